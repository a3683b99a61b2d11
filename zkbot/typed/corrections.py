"""What follows /oprava: a round to put right, an old league's balances, or a guest's new name."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from zkbot.typed.balances import Balance, read_balances
from zkbot.typed.misread import Cause, Misread
from zkbot.typed.names import Roster, Who, Written, guest_name
from zkbot.typed.rounds import read_rounds
from zkbot.typed.tokens import Kind, Line, lines_of, parts_of, tokens_of
from zkbot.typed.words import Role, Words
from zkbot.values.typed import match_name, name_key

_RENAME = re.compile(r"(.+?) ?(?:=>?|→|->) ?(.+)")
_ROUND_NUMBER = re.compile(
    r"(?:(?P<before>[^\W\d]+) )?#?(?P<number>[0-9]{1,9})(?P<dot>[.)])?(?![\w/])"
    r"(?: (?P<after>[^\W\d]+)\b)?"
)
_FIGURE = re.compile(r"[^\W\d]\W+[0-9]+\b(?![.)])")
_ORDINAL = re.compile(r"(?<![\w(])[1-9][.)](?![0-9]|$)")


@dataclass(frozen=True, slots=True)
class PutRight:
    """Round `number` as it really was. `places` is empty if no name was typed."""

    number: int
    places: tuple[Who, ...]
    day: date | None


@dataclass(frozen=True, slots=True)
class Balances:
    balances: tuple[Balance, ...]


@dataclass(frozen=True, slots=True)
class Rename:
    guest: int
    name: str


class _Numbered(NamedTuple):
    number: int
    rest: str
    listed: bool  # The number is one of several, as in „1. Jana 2. Petr“, and so is no round's.


def read_correction(text: str, roster: Roster, words: Words, now: datetime) -> PutRight | Balances | Rename:
    """Reads the text after /oprava, or raises `Misread`. `now` is the group's local time."""
    lines = [line for line in lines_of(text) if line.text]
    if not lines:
        raise Misread(Cause.CORRECTION)
    numbered = _round_number(lines, words)
    if numbered is None and len(lines) == 1 and (rename := _rename(lines[0].text, roster, words)):
        return rename
    try:
        return Balances(read_balances(lines, roster, words))
    except Misread as refusal:
        if numbered is None or refusal.cause is not Cause.CORRECTION:
            raise
        if numbered.listed:
            figures = any(_FIGURE.search(line.text) for line in lines)
            raise refusal if figures else Misread(Cause.NO_ROUND_NUMBER) from None
    read = read_rounds(numbered.rest, roster, words, now)
    if len(read.rounds) > 1:
        raise Misread(Cause.ONE_ROUND_ONLY)
    return PutRight(numbered.number, read.rounds[0] if read.rounds else (), read.day)


def _round_number(lines: list[Line], words: Words) -> _Numbered | None:
    """The number that the text opens with, as „3“, „#3“, „3. kolo“ or „kolo 3“, and the rest of the text."""

    def says_round(word: str | None) -> bool:
        meaning = words.get(name_key(word or ""))
        return meaning is not None and meaning.role is Role.ROUND

    text = "\n".join(line.text for line in lines)
    found = _ROUND_NUMBER.match(text)
    if found is None or (found["before"] and not says_round(found["before"])):
        return None
    end = found.end() if says_round(found["after"]) else max(found.end("number"), found.end("dot"))
    rest = text[end:].lstrip(" :,;=–-")
    bare = not found["before"] and not says_round(found["after"])
    listed = bare and found["dot"] and _ORDINAL.search(rest) and not _ORDINAL.match(rest.lstrip())
    return _Numbered(int(found["number"]), rest, bool(listed))


def _rename(text: str, roster: Roster, words: Words) -> Rename | None:
    sides = _RENAME.fullmatch(text)
    if sides is None:
        return None
    tokens = [token for part in parts_of(sides[2]) for token in tokens_of(part, roster, words)]
    if tokens and tokens[0].kind in (Kind.NUMBER, Kind.ORDINAL):  # „Děda = 8 31“ is a balance.
        return None
    guests = {player: name for player, name in roster.names.items() if name.user_id is None}
    found = match_name(sides[1], guests) or [each for each in roster.plainly(sides[1]) if each in guests]
    if len(found) != 1:
        raise Misread(Cause.NO_SUCH_GUEST, count=len(found))
    name = guest_name(Written(sides[2], 0))
    others = [(name_key(f"{each.first} {each.last}"), player) for player, each in roster.names.items()]
    if any(
        key == name_key(name) and player != found[0] for key, player in (*others, *roster.nicknames.items())
    ):
        raise Misread(Cause.NAME_TAKEN)
    return Rename(found[0], name)
