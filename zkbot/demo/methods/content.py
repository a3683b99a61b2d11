"""The text or caption of a send or an edit, parsed and measured."""

import html
from typing import NamedTuple

from .. import encode
from ..chat import Chat
from ..decode import string
from ..errors import bad_request
from ..markup import parse_html, trim, units, with_commands
from ..model import Json

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_EPHEMERAL_EDIT = 1024
_MENTION = "tg://user?id="


class Content(NamedTuple):
    text: str
    html: str
    entities: list[Json]


def read_text(chat: Chat, params: Json, limit: int = MAX_TEXT) -> Content:
    content = _read(chat, params, "text", "entities")
    if not content.text:
        raise bad_request("message text is empty")
    if units(content.text) > limit:
        raise bad_request("message is too long")
    return content


def read_caption(chat: Chat, params: Json) -> Content:
    content = _read(chat, params, "caption", "caption_entities")
    if units(content.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return content


def _read(chat: Chat, params: Json, field: str, entities_field: str) -> Content:
    source, mode = string(params, field), string(params, "parse_mode").lower()
    if mode == "html":
        text, entities = parse_html(source)
    elif mode:
        raise bad_request("unsupported parse_mode")
    else:
        text, entities = source, _given_entities(params.get(entities_field) or [])
        source = html.escape(source, quote=False)
    text, entities = trim(text, [kept for entity in entities if (kept := _resolve_link(chat, entity))])
    return Content(text, source, with_commands(text, entities))


def _given_entities(given: object) -> list[Json]:
    shape = {"type": str, "offset": int, "length": int}
    if not isinstance(given, list) or not all(
        isinstance(entity, dict) and all(isinstance(entity.get(key), kind) for key, kind in shape.items())
        for entity in given
    ):
        raise bad_request("can't parse entities: expected an Array of MessageEntity")
    return given


def _resolve_link(chat: Chat, entity: Json) -> Json | None:
    """A bad link, or a mention of someone who is not in the group, silently becomes plain text."""
    if entity["type"] != "text_link":
        return entity
    url = str(entity.get("url"))
    if not url.startswith(_MENTION):
        return entity if url.startswith(("https://", "http://", "tg://", "t.me/")) else None
    user_id = url.removeprefix(_MENTION)
    person = chat.tg.people.get(int(user_id)) if user_id.isdecimal() else None
    if person is None or not (chat.owner or person in chat.members):
        return None
    span = {"offset": entity["offset"], "length": entity["length"]}
    return {"type": "text_mention", **span, "user": encode.user(person)}
