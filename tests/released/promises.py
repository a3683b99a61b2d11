"""Hold today's code against the lines that scripts/pin_release.py wrote for a release."""

import inspect
import re
from importlib import import_module
from inspect import Parameter
from pkgutil import resolve_name

from scripts.pin_release import members, shape

_LINE = re.compile(r"([\w.]+)(?::([\w.]+)(.*))?")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def broken(lines):
    """A sentence for each line that no longer holds."""
    return [f"{line} {fault}" for line in lines if not line.startswith("#") and (fault := _fault(line))]


def _fault(line):
    path, dotted, old = _LINE.fullmatch(line).groups()
    try:
        module = import_module(path)
        if not dotted:
            return None
        cls, _, name = dotted.rpartition(".")
        owner = resolve_name(f"{path}:{cls}") if cls else module
    except (ImportError, AttributeError) as error:
        return f"is gone: {error}"
    # A field with no default is only an annotation on its class.
    if not hasattr(owner, name) and not (cls and name in members(owner, path.partition(".")[0])):
        return "is gone"
    new = shape(owner, name)
    if new == old:
        return None
    if old and new and old.endswith("async") == new.endswith("async") and _takes(_parse(old), _parse(new)):
        return None
    return f"is now {name}{new}" if new else "is no longer called"


def _parse(text):
    return list(inspect.signature(eval(f"lambda {text[1 : text.rindex(')')]}: None")).parameters.values())


def _takes(old, new):
    """Whether every call that fitted the old parameters means the same to the new ones."""
    old_order, new_order = ([each.name for each in side if each.kind in _POSITIONAL] for side in (old, new))
    gathered = any(each.kind == Parameter.VAR_POSITIONAL for each in old)
    if old_order != (new_order if gathered else new_order[: len(old_order)]):
        return False
    added = {_key(each): each for each in new}
    for before in old:
        now = added.pop(_key(before), None)
        if now is None or now.kind not in (before.kind, Parameter.POSITIONAL_OR_KEYWORD):
            return False
        if _optional(before) and not _optional(now):
            return False
    return all(map(_optional, added.values()))


def _key(parameter):
    return parameter.kind if parameter.kind in _VARIADIC else parameter.name


def _optional(parameter):
    return parameter.default is not Parameter.empty or parameter.kind in _VARIADIC
