"""Check a recorded request against aiogram's models, a description of the Bot API written elsewhere."""

from collections.abc import Iterator
from typing import Any

from aiogram import methods
from aiogram.types import BufferedInputFile
from pydantic import BaseModel, ValidationError

from zkbot.demo import Call, Upload

# aiogram still lists these on send methods, but a server that ignores them posts to the whole group.
_SUPERSEDED = {"receiver_user_id", "callback_query_id"}


def check_call(call: Call) -> None:
    """Fail on an unknown method, a missing or mistyped field, or an unknown field at any depth."""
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
            return BufferedInputFile(value.content, value.name)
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
