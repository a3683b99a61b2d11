"""The import hook that serves old paths. It works only at run time, so mypy refuses them to our own code."""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType


class OldPaths:
    """An import hook that imports nothing until an old name is asked for."""

    def __init__(self, moved: Mapping[str, str]) -> None:
        self._homes = {old: new.split() for old, new in moved.items() if ":" not in old}
        self._names: dict[str, dict[str, str]] = {}
        for old, new in moved.items():
            module, _, name = old.partition(":")
            if name:
                self._names.setdefault(module, {})[name] = new

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._homes and name not in self._names:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            spec = ModuleSpec(name, None, is_package=True)  # Old modules may lie below it.
        spec.loader = _Loader(name, spec.origin or "", self._homes.get(name, []), self._names.get(name, {}))
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, homes: list[str], names: dict[str, str]) -> None:
        super().__init__(name, path)
        self._homes = homes
        self._names = names

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        elif len(self._homes) == 1 and not self._names:
            home = import_module(self._homes[0])
            # Through a package's new path, each module in it would be loaded a second time.
            if not hasattr(home, "__path__"):
                sys.modules[self.name] = home
        vars(module)["__getattr__"] = lambda name: self._find(module, name)
        for old, new in self._names.items():
            cls, _, member = old.partition(".")
            if member:
                setattr(getattr(module, cls), member, resolve_name(new))

    def _find(self, module: ModuleType, name: str) -> object:
        if name == "__all__":
            everything = (module, *map(import_module, self._homes))
            old = (each for each in self._names if "." not in each)
            return [*old, *(each for home in everything for each in vars(home) if each[0] != "_")]
        if name in self._names:
            return resolve_name(self._names[name])
        # `from package import module` asks here first, and is no reason to import anything else.
        if name[0] != "_" and not PathFinder.find_spec(name, vars(module).get("__path__", [])):
            for home in map(import_module, self._homes):
                if name in vars(home):
                    return vars(home)[name]
        raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
