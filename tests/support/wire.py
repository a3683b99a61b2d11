"""Check a recorded request against aiogram's models, a description of the Bot API written elsewhere."""

import pickle
import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from unittest.mock import patch

from pydantic import BaseModel, ValidationError

from zkbot.demo import Call, Upload

# Importing aiogram builds all its models, which takes seconds. This way each is built when first used,
# and finds the names in its annotations in its own module.
with patch.object(BaseModel, "model_rebuild"), patch.dict(BaseModel.model_config, defer_build=True):
    from aiogram import methods, types
for _name, _module in list(sys.modules.items()):
    if _name.startswith("aiogram.types."):
        vars(_module).update({name: getattr(types, name) for name in types.__all__} | vars(_module))

# aiogram still lists these on send methods, but a server that ignores them posts to the whole group.
_SUPERSEDED = {"receiver_user_id", "callback_query_id"}


def check_call(call: Call) -> None:
    """Fail on an unknown method, a missing or mistyped field, or an unknown field at any depth."""
    # Unlike ==, the bytes tell 1 from True. The check does not look inside an upload.
    params = {name: Upload(v.name, b"") if isinstance(v, Upload) else v for name, v in call.params.items()}
    _check_once(pickle.dumps(Call(call.method, params, at=0)))


@lru_cache(maxsize=10_000)
def _check_once(pickled: bytes) -> None:
    """Most calls come again in test after test."""
    call = pickle.loads(pickled)
    model = getattr(methods, call.method[:1].upper() + call.method[1:], None)
    if getattr(model, "__api_method__", None) != call.method:
        raise AssertionError(f"{call.method} is not a Bot API method")
    assert model is not None
    try:
        request = model.model_validate(_with_files(call.params))
    except ValidationError as error:
        raise AssertionError(f"{call.method} is malformed: {error}") from None
    unknown = list(_unknown_fields(request, ""))
    if call.method.startswith("send"):
        unknown += sorted(_SUPERSEDED.intersection(call.params))
    if unknown:
        raise AssertionError(f"{call.method} has unknown fields: {', '.join(unknown)}")


def _with_files(params: dict[str, Any]) -> dict[str, Any]:
    """Put each upload where it is referred to; one that nothing refers to stays, as an unknown field."""
    attached: set[str] = set()

    def convert(value: Any) -> Any:
        if isinstance(value, str) and value.startswith("attach://"):
            name = value.removeprefix("attach://")
            if isinstance(params.get(name), Upload):
                attached.add(name)
                value = params[name]
        if isinstance(value, Upload):
            return types.BufferedInputFile(value.content, value.name)
        if isinstance(value, dict):
            return {key: convert(item) for key, item in value.items()}
        return [convert(item) for item in value] if isinstance(value, list) else value

    return {name: value for name, value in convert(params).items() if name not in attached}


def _unknown_fields(value: object, path: str) -> Iterator[str]:
    if isinstance(value, BaseModel):
        yield from (f"{path}{name}" for name in value.model_extra or ())
        for name in sorted(value.model_fields_set.intersection(type(value).model_fields)):
            yield from _unknown_fields(getattr(value, name), f"{path}{name}.")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _unknown_fields(item, f"{path}{index}.")
