"""List what a release offers to other programs, for tests/released to hold from then on.

Run from the repository's root: python -m scripts.pin_release COMMIT > tests/fixtures/release-VERSION.txt
"""

import ast
import inspect
import logging
import pkgutil
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from enum import Enum
from importlib import import_module
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, TypeVar


def listing(package: str) -> Iterator[str]:
    root = import_module(package)
    below = (found.name for found in pkgutil.walk_packages(root.__path__, f"{package}."))
    for path in sorted([package, *(path for path in below if "._" not in path)]):
        module = import_module(path)
        yield path
        for name in _defined_in(module):
            value = getattr(module, name)
            if isinstance(value, logging.Logger | TypeVar):
                continue
            yield f"{path}:{name}{shape(module, name)}"
            if inspect.isclass(value):
                yield from (f"{path}:{name}.{each}{shape(value, each)}" for each in members(value, package))


def members(cls: type, package: str) -> list[str]:
    """Fields, methods, properties and enum members, with those inherited from the package's own classes."""
    own = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == package]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if name[0] != "_")


def shape(owner: object, name: str) -> str:
    """How it is called, as in "(a, b=..., *, c) async", or nothing for what is only read."""
    value: Any = getattr(owner, name, None)
    if inspect.isclass(value):
        called = not issubclass(value, Enum) and not getattr(value, "_is_protocol", False)
    else:
        called = inspect.isroutine(inspect.unwrap(value)) and not inspect.isdatadescriptor(value)
    if not called:
        return ""
    on_instance = inspect.isclass(owner) and not (
        inspect.isclass(value) or isinstance(inspect.getattr_static(owner, name), staticmethod | classmethod)
    )
    return _parameters(value, skip=on_instance) + " async" * inspect.iscoroutinefunction(value)


def _parameters(function: Callable[..., object], skip: int) -> str:
    try:
        parameters = list(inspect.signature(function).parameters.values())[skip:]
    except ValueError:  # Built in, as a plain exception's constructor is.
        return "(*args)"
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in parameters
        # Settings inherit such options from their library.
        if each.name[0] != "_" or each.default is each.empty
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def _defined_in(module: ModuleType) -> list[str]:
    """What it merely imports is not its own, unless `__all__` says so."""
    names = set(vars(module).get("__all__", ()))
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            names.update(n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name))
    return sorted(name for name in names if name[0] != "_")


def main(commit: str) -> None:
    with TemporaryDirectory() as folder:
        subprocess.run(["git", "archive", "-o", f"{folder}/release.zip", commit, "zkbot"], check=True)
        shutil.unpack_archive(f"{folder}/release.zip", folder)
        sys.path.insert(0, folder)
        print(f"# What commit {commit} released, listed by scripts/pin_release.py. Never edit it.")
        print(*listing("zkbot"), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1])
