"""A request's parameters, the same whether they came as JSON, a form or multipart."""

import contextlib
import json

from aiohttp import web

from .errors import bad_request
from .model import Json, Upload

# A form carries only strings, and a text of "7" must stay one, so the name decides what is decoded.
_ENCODED = frozenset(
    {
        "allow_sending_without_reply",
        "allowed_updates",
        "cache_time",
        "caption_entities",
        "chat_id",
        "commands",
        "disable_content_type_detection",
        "disable_notification",
        "disable_web_page_preview",
        "drop_pending_updates",
        "entities",
        "ephemeral_message_id",
        "ephemeral_message_parameters",
        "has_spoiler",
        "limit",
        "link_preview_options",
        "max_connections",
        "media",
        "message_id",
        "message_thread_id",
        "offset",
        "protect_content",
        "receiver_user_id",
        "reply_markup",
        "reply_parameters",
        "reply_to_message_id",
        "scope",
        "show_alert",
        "show_caption_above_media",
        "timeout",
        "user_id",
    }
)


async def read_params(request: web.Request) -> Json:
    params: Json = dict(request.query) if request.query_string else {}
    try:
        if request.content_type == "application/json":
            body = json.loads(await request.read() or b"{}")
            if not isinstance(body, dict):
                raise ValueError
            params.update(body)
        else:
            for name, value in (await request.post()).items():
                if isinstance(value, web.FileField):
                    with value.file:
                        params[name] = Upload(value.filename, value.file.read())
                else:
                    params[name] = value if isinstance(value, str) else value.decode()
    except ValueError:
        raise bad_request("can't parse the request body") from None
    for name in _ENCODED.intersection(params):
        if isinstance(text := params[name], str):
            # What does not decode is left for the method to refuse in its own words.
            with contextlib.suppress(ValueError):
                params[name] = json.loads(text.lower() if text in ("True", "False") else text)
    return params


def integer(params: Json, name: str) -> int:
    """A whole-number parameter, 0 if absent."""
    try:
        return int(params.get(name) or 0)
    except (TypeError, ValueError):
        raise bad_request(f'field "{name}" must be a valid Number') from None


def string(params: Json, name: str) -> str:
    value = params.get(name)
    text = "" if value is None else str(value)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    return text


def mapping(params: Json, name: str) -> Json:
    value = params.get(name) or {}
    if not isinstance(value, dict):
        raise bad_request(f"can't parse {name} JSON object")
    return value
