"""Find where source code relies on the table of moved names."""

import ast
import re
from importlib import import_module
from importlib.util import resolve_name


def old_names_in(root, file, moved):
    """The old names that a file imports, reaches through a module, or spells out for `monkeypatch`."""
    modules = {old.partition(":")[0] for old in moved}
    package = ".".join(file.relative_to(root).parent.parts)
    found = set()
    for dotted in _mentions(ast.parse(file.read_text(encoding="utf-8")), package):
        for module in (each for each in modules if f"{dotted}.".startswith(f"{each}.")):
            name = dotted[len(module) + 1 :].partition(".")[0]
            if not _exists(root, module):
                found.add(module)
            elif name[:1].isalpha() and not _has(root, module, name):
                found.add(f"{module}:{name}")
    return sorted(found)


def _has(root, module, name):
    return _exists(root, f"{module}.{name}") or name in vars(import_module(module))


def _exists(root, module):
    path = root.joinpath(*module.split("."))
    return path.with_suffix(".py").exists() or (path / "__init__.py").exists()


def _mentions(tree, package):
    nodes = list(ast.walk(tree))
    bound = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name
                top = alias.name.partition(".")[0]
                bound[alias.asname or top] = alias.name if alias.asname else top
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{module}.{alias.name}"
                bound[alias.asname or alias.name] = f"{module}.{alias.name}"
    for node in nodes:
        if isinstance(node, ast.Attribute) and (dotted := _dotted(node, bound)):
            yield dotted
        elif isinstance(node, ast.Constant) and re.fullmatch(r"\w+(\.\w+)+", str(node.value)):
            yield str(node.value)


def _dotted(node, bound):
    if isinstance(node, ast.Attribute):
        return (owner := _dotted(node.value, bound)) and f"{owner}.{node.attr}"
    return bound.get(node.id) if isinstance(node, ast.Name) else None
