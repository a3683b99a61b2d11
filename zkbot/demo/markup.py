"""Telegram's HTML dialect, turned into plain text and entities counted in UTF-16 units."""

import re

from .errors import ApiError, bad_request
from .model import Json

MAX_ENTITIES = 100

_TYPES = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)>""")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")


def units(text: str) -> int:
    """The length as Telegram counts it: most emoji are two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    unclosed: list[tuple[str, Json]] = []
    length = position = 0
    while True:
        start = source.find("<", position)
        piece = _unescape(source[position:] if start < 0 else source[position:start])
        pieces.append(piece)
        length += units(piece)
        if start < 0:
            break
        tag = _TAG.match(source, start)
        if tag is None:
            raise _unparsable("Unclosed start tag", source, start)
        position, name = tag.end(), tag[2].lower()
        if not tag[1]:
            if name not in _TYPES:
                raise _unparsable(f'Unsupported start tag "{name}"', source, start)
            attributes = {m[1]: _unescape(m[2] or m[3] or m[4] or "") for m in _ATTRIBUTE.finditer(tag[3])}
            if name == "span" and attributes.get("class") != "tg-spoiler":
                raise _unparsable('Tag "span" must have class "tg-spoiler"', source, start)
            entities.append(_entity(name, attributes, length))
            unclosed.append((name, entities[-1]))
        elif not unclosed:
            raise _unparsable("Unexpected end tag", source, start)
        else:
            expected, entity = unclosed.pop()
            if name != expected:
                raise _unparsable(f'Unmatched end tag "</{name}>", expected "</{expected}>"', source, start)
            entity["length"] = length - entity["offset"]
    if unclosed:
        raise bad_request(
            f"can't parse entities: Can't find end tag corresponding to start tag \"{unclosed[-1][0]}\""
        )
    return "".join(pieces), entities


def trim(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Strip outer white space, and drop entities that are left empty or are past the hundredth."""
    # Formatted leading spaces stay, or a table in <pre> would lose its first row's alignment.
    first = min((entity["offset"] for entity in entities), default=len(text))
    shift = min(len(text) - len(text.lstrip(" \n")), first)
    text = text[shift:].rstrip(" \n\t\r")
    end = units(text)
    kept = []
    for entity in entities:
        offset = entity["offset"] - shift
        length = min(entity["length"], end - offset)
        if length > 0:
            kept.append({**entity, "offset": offset, "length": length})
    return text, kept[:MAX_ENTITIES]


def with_commands(text: str, entities: list[Json]) -> list[Json]:
    """Add the /commands that Telegram finds by itself, outside code and links."""
    if "/" not in text:
        return entities
    literal = [
        e for e in entities if e["type"] in ("code", "pre", "text_link", "text_mention", "bot_command")
    ]
    found: list[Json] = []
    for match in _COMMAND.finditer(text):
        offset, length = units(text[: match.start()]), len(match[0])
        if not any(e["offset"] < offset + length and offset < e["offset"] + e["length"] for e in literal):
            found.append({"type": "bot_command", "offset": offset, "length": length})
    return sorted(entities + found, key=lambda entity: (entity["offset"], -entity["length"]))


def _entity(tag: str, attributes: dict[str, str], offset: int) -> Json:
    entity: Json = {"type": _TYPES[tag], "offset": offset, "length": 0}
    if tag == "a":
        entity["url"] = attributes.get("href", "")
    elif tag == "blockquote" and "expandable" in attributes:
        entity["type"] = "expandable_blockquote"
    elif tag == "tg-time":
        entity |= _time(attributes.get("unix", ""), attributes.get("format", ""))
    return entity


def _time(unix: str, shape: str) -> Json:
    """Telegram keeps the moment as a 32-bit count of whole seconds."""
    if not re.fullmatch(r"[0-9]{1,10}", unix) or not 0 < int(unix) < 2**31:
        raise bad_request(f'can\'t parse entities: Invalid Unix time "{unix}"')
    if not _TIME_FORMAT.fullmatch(shape):
        raise bad_request(f'can\'t parse entities: Invalid date format "{shape}"')
    return {"unix_time": int(unix), "date_time_format": shape}


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    if reference[1]:
        return _NAMED[reference[1]]
    code = int(reference[2]) if reference[2] else int(reference[3], 16)
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _unparsable(reason: str, source: str, position: int) -> ApiError:
    offset = len(source[:position].encode(errors="replace"))
    return bad_request(f"can't parse entities: {reason} at byte offset {offset}")
