"""Lines as JSON values: one to a line, or a single one spread over the whole file."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from zkbot.replay.limits import MAX_DIGITS, MAX_NESTING, MAX_RECORD_CHARS
from zkbot.replay.lines import Line
from zkbot.rules.cards import Malformed

# The closing quote is optional, or a line of unclosed strings would be scanned once for each.
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+')
_ONE_LINER = re.compile(r'\{ *"')


class Entry(NamedTuple):
    line: int
    data: object = None
    fault: str | None = None


def entries(lines: Iterator[Line]) -> Iterator[Entry]:
    head = _head(lines)
    if len(head) > 1:
        whole = _entry(head)
        if whole.fault is None or _is_pretty(head):
            yield whole
            return
    for line in chain(head, lines):
        yield _entry([line])


def _head(lines: Iterator[Line]) -> list[Line]:
    """Reads the first line and, if that is no value by itself, as many more as one record could fill."""
    head: list[Line] = []
    size = 0
    for line in lines:
        head.append(line)
        size += len(line.text)
        if size > MAX_RECORD_CHARS or (len(head) == 1 and _entry(head).fault is None):
            break
    return head


def _is_pretty(head: Sequence[Line]) -> bool:
    """Tells whether the lines are one pretty-printed record, with no one-line records among them."""
    opens = any(line.text.strip() in ("{", "[") for line in head[:2])
    return opens and not any(_ONE_LINER.match(line.text) for line in head)


def _entry(lines: Sequence[Line]) -> Entry:
    try:
        return Entry(lines[0].number, _parse("\n".join(line.text for line in lines)))
    except json.JSONDecodeError as error:
        return Entry(lines[error.lineno - 1].number, fault=_syntax(error))
    except Malformed as error:
        return Entry(lines[0].number, fault=str(error))


def _parse(text: str) -> object:
    if len(text) > MAX_RECORD_CHARS:
        raise Malformed(f"the record is over the limit of {MAX_RECORD_CHARS:,} characters")
    if "\0" in text:
        raise Malformed("this is not UTF-8 text; save the file as UTF-8")
    if _too_deep(text):
        raise Malformed(f"the record is nested deeper than the limit of {MAX_NESTING} levels")
    data = json.loads(text, parse_int=_whole_number, object_pairs_hook=_object)
    if isinstance(data, list):
        raise Malformed("this is a JSON list; write each record as an object on a line of its own")
    return data


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
    return any(depth > MAX_NESTING for depth in depths)


def _whole_number(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise Malformed(f"a number is over the limit of {MAX_DIGITS} digits")
    return int(digits)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Malformed(f"the key {key[:20]!r} is given more than once")
    return data


def _syntax(error: json.JSONDecodeError) -> str:
    if error.msg == "Extra data":
        return f"more text follows at column {error.colno}; several records must each be on one line"
    if error.pos >= len(error.doc.rstrip()):
        return "the JSON ends too soon; only a record that is alone in its file may span several lines"
    what = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"not JSON at column {error.colno}: {what[0].lower()}{what[1:]}"
