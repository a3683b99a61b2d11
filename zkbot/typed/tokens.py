"""Cuts typed text into lines, a line into parts, and a part into names, numbers and known words."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from zkbot.typed.names import Roster
from zkbot.typed.words import Role, Word, Words
from zkbot.values.typed import fold, name_key

_SEPARATOR = re.compile(r"[,;，、|→⇒➡]\ufe0f?|[-=]>|\s>\s")
_BULLET = re.compile(r"^(?:[-–—*•·▪◦]\ufe0f?\s*)+")
_MEDALS = {ord(medal): f" {place}. " for place, medal in enumerate("🥇🥈🥉", 1)}
_KEYCAP = re.compile("([0-9])\ufe0f?\u20e3")
_TOKEN = re.compile(
    r"(?P<ordinal>[0-9]{1,9}[.)]+(?![0-9]))"
    r"|(?P<number>[#(]?[0-9]{1,9}(?:[x×b]|\))?)(?![^\s:/=)])"
    r"|(?P<sign>[-–—:=/·]+(?=[\s0-9]|$)(?<![-–—](?=[0-9]))|[:=])"
    r"|[^\s:=]+"
)
_LONGEST_PHRASE = 6  # Words.


class Kind(Enum):
    NAME = auto()  # A known name, or one word of any other.
    WORD = auto()
    ORDINAL = auto()
    NUMBER = auto()
    SIGN = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    word: Word | None = None

    @property
    def role(self) -> Role | None:
        return self.word.role if self.word else None

    @property
    def number(self) -> int:
        return int(re.sub("[^0-9]", "", self.text))


class Line(NamedTuple):
    number: int  # 0 if it is the only one.
    text: str


def lines_of(text: str) -> list[Line]:
    """The lines without their bullets. Blank ones between others are kept, as empty."""
    rows = unicodedata.normalize("NFC", text).strip().splitlines()
    plain = [" ".join(re.sub("[\u200b\u2060\u2066-\u2069\ufeff]", " ", row).split()) for row in rows]
    return [
        Line(number if len(rows) > 1 else 0, _BULLET.sub("", row) if fold(row) else "")
        for number, row in enumerate(plain, 1)
    ]


def parts_of(text: str) -> list[str]:
    """What stands between commas, semicolons and arrows."""
    return [part.strip() for part in _SEPARATOR.split(text) if fold(part)]


def tokens_of(part: str, roster: Roster, words: Words) -> list[Token]:
    """Takes the longest reading at each step. A name in the group wins over a word that is spelt alike."""
    if roster.spells(part):
        return [Token(Kind.NAME, part)]
    part = _KEYCAP.sub(r" \1. ", part.translate(_MEDALS))
    found, tokens, at = list(_TOKEN.finditer(part)), [], 0
    while at < len(found):
        token, length = _longest(part, found[at : at + _LONGEST_PHRASE], roster, words)
        tokens.append(token)
        at += length
    return tokens


def _longest(part: str, ahead: list[re.Match[str]], roster: Roster, words: Words) -> tuple[Token, int]:
    first = ahead[0]
    for length in range(len(ahead), 0, -1):
        last = ahead[length - 1]
        text = part[first.start() : last.end()]
        if not (name_key(first[0]) and name_key(last[0])) or last.lastgroup == "ordinal":
            continue
        if roster.has(text) or (length > 1 and _is_numbered_namesake(text, roster)):
            return Token(Kind.NAME, text), length
        if (word := words.get(name_key(text))) and word.role is not Role.MYSELF:
            return Token(Kind.WORD, text, word), length
    return Token(Kind[(first.lastgroup or "name").upper()], first[0]), 1


def _is_numbered_namesake(text: str, roster: Roster) -> bool:
    """The bot prints a namesake as „Petr (7)“. After any other name, such a number is a place or points."""
    found = re.fullmatch(r"(.+) \([0-9]+\)", text)
    return found is not None and len(roster.plainly(found[1])) > 1 and bool(roster.plainly(text))
