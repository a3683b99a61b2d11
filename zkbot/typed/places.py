"""The names on one line, each with the place and the points that are written beside it."""

import re
from dataclasses import dataclass
from itertools import groupby

from zkbot.rules.cards import MAX_SEATS
from zkbot.typed.misread import Cause, Misread
from zkbot.typed.names import Roster, means_the_writer
from zkbot.typed.tokens import Kind, Line, Token, parts_of, tokens_of
from zkbot.typed.words import Role, Words
from zkbot.values.typed import name_key

LAST = -1
_MOST_WORDS = 100  # On a line. More are not even looked at.
_UNSAID = (Role.THEN, Role.FILLER)
_ALSO_IN_NAMES = (Role.DAY, Role.WEEKDAY, Role.PAST_WEEKDAY, Role.MONTH, Role.ROUND, Role.BEHIND)
_JOINER = re.compile(r"[-–—/\\>+&.]")


@dataclass(slots=True)
class Place:
    name: str
    line: int
    stated: int | None = None  # A place from 1, or `LAST`.
    points: int | None = None


def places_on(line: Line, roster: Roster, words: Words, *, only_line: bool) -> list[Place]:
    """Reads a line's names in the order in which they are written."""
    parts = parts_of(line.text)
    if (count := len(" ".join(parts).split())) > _MOST_WORDS:
        raise Misread(Cause.COUNT, line.number, count=count)
    cut = [tokens_of(part, roster, words) for part in parts]
    if any(_compares(tokens, roster) for tokens in cut) or (len(cut) > 1 and _has_a_caption(cut[0], roster)):
        raise Misread(Cause.PLACES, line.number)
    if cut and cut[-1][-1].kind is Kind.ORDINAL and sum(map(_ordinals, cut)) == 1:
        cut[-1][-1] = Token(Kind.NUMBER, cut[-1][-1].text)  # The full stop of a sentence.
    if cut:
        cut[0] = _without_heading(cut[0])
    runs = [_runs(tokens, roster) for tokens in cut if tokens]
    unseparated = sum(token.kind is Kind.NAME for tokens in runs for token in tokens) == 1
    places: list[Place] = []
    for tokens in runs:
        apart = []
        for token in tokens:
            if token.kind is Kind.NAME:
                names = _names_in(token.text, roster, words, unseparated, only_line)
                apart += [Token(Kind.NAME, name) for name in names]
            else:
                apart.append(token)
        places += _marked(apart, places, line.number)
    return places


def _compares(tokens: list[Token], roster: Roster) -> bool:
    """Whether it has „Jana = Petr“ or „Jana < Petr“, where the order written is not the order meant.

    „Petr prohrál s Janou“ is the same, while „Franta za pecí“ may be a guest.
    """
    return any(
        left.kind is right.kind is Kind.NAME
        and (between.text in ("=", "<") or (between.role is Role.BEHIND and roster.resembling(right.text)))
        for left, between, right in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _has_a_caption(tokens: list[Token], roster: Roster) -> bool:
    """Whether it opens like „v hospodě: Jana“, where unknown words before a colon would win the round."""
    colon = next((at for at, token in enumerate(tokens[:-1]) if token.text == ":"), 0)
    if not colon or not tokens[colon - 1].kind is tokens[colon + 1].kind is Kind.NAME:
        return False
    return not roster.plainly(tokens[colon - 1].text) and bool(name_key(tokens[colon - 1].text))


def _ordinals(tokens: list[Token]) -> int:
    return sum(token.kind is Kind.ORDINAL for token in tokens)


def _without_heading(tokens: list[Token]) -> list[Token]:
    """Drops „2. kolo:“, „druhé kolo“ or „kolo 2:“."""
    if len(tokens) > 1 and tokens[1].role is Role.ROUND and tokens[0].kind is not Kind.NAME:
        return tokens[2:]
    if tokens[0].role is Role.ROUND:
        return tokens[2:] if tokens[1:] and tokens[1].kind is Kind.NUMBER else tokens[1:]
    return tokens


def _runs(tokens: list[Token], roster: Roster) -> list[Token]:
    """Joins neighbouring words of names, and keeps only those and what marks a place or points."""

    def of_a_name(at: int) -> bool:
        token = tokens[at]
        if token.role is Role.THEN:  # With nothing after it, it is an initial: „Jana A.“
            return at == len(tokens) - 1
        if token.role is Role.FILLER:  # Alone or inside a name, it is none: „Vláďa z Lhoty“.
            inside = 0 < at < len(tokens) - 1 and tokens[at - 1].kind is tokens[at + 1].kind is Kind.NAME
            return inside or len(tokens) == 1
        return token.kind is Kind.NAME or token.role in _ALSO_IN_NAMES

    runs = []
    for named, run in groupby(range(len(tokens)), of_a_name):
        found = [tokens[at] for at in run]
        if named:
            runs.append(Token(Kind.NAME, " ".join(token.text for token in found)))
        else:
            runs += [each for each in found if each.kind is not Kind.SIGN and each.role not in _UNSAID]
    decorated = any(token.kind is Kind.NAME and name_key(token.text) for token in runs)
    return [token for token in runs if name_key(token.text) or roster.spells(token.text) or not decorated]


def _names_in(text: str, roster: Roster, words: Words, unseparated: bool, only_line: bool) -> list[str]:
    """Splits „Petr Eva“ or „Jana-Petr“, but not „Jana Nová“ or „Anna-Marie“.

    It splits more readily when the line has no other name, and most readily when there is no other line.
    """
    if roster.plainly(text):
        return [text]

    def sure(name: str) -> bool:
        mention = name.startswith("@")
        return mention or roster.has(name) or means_the_writer(name, words)

    def likely(name: str) -> bool:
        return sure(name) or bool(roster.plainly(name) or roster.resembling(name))

    spaced = [token.text for token in tokens_of(text, roster, {}) if name_key(token.text)]
    joined = [piece.strip() for piece in _JOINER.split(text) if name_key(piece)]
    readings = (
        (spaced, all(map(sure, spaced))),
        (joined, all(map(sure, joined)) or (unseparated and (only_line or any(map(sure, joined))))),
        (spaced, unseparated and only_line and len(spaced) <= MAX_SEATS and all(map(likely, spaced))),
    )
    for names, holds in readings:
        if holds and len(names) > 1:
            return [each for name in names for each in _names_in(name, roster, words, False, only_line)]
    return [text]


def _marked(tokens: list[Token], before: list[Place], line: int) -> list[Place]:
    """Gives each mark to the name that it stands before or, where that is the writer's way, after."""
    places = [Place(token.text, line) for token in tokens if token.kind is Kind.NAME]
    if not tokens:
        return []
    if not places and not before:
        raise Misread(Cause.PLACES, line)
    leading, trailing = tokens[0].kind is not Kind.NAME, _stated(tokens[-1]) is not None
    passed = 0
    for at, token in enumerate(tokens):
        if token.kind is Kind.NAME:
            passed += 1
            continue
        previous = places[passed - 1] if passed else None
        following = places[passed] if passed < len(places) else None
        stated = _stated(token)
        if stated is None:
            opens = tokens[0].kind is Kind.NUMBER and following and tokens[at + 1].kind is Kind.NAME
            if previous is None or opens:
                stated = token.number
            elif previous.points is None:
                previous.points = token.number
                continue
            else:
                raise Misread(Cause.POINTS, line)
        shout = token.kind is Kind.WORD and stated == 1 and passed == 1 and not before
        behind = previous and (following is None or shout or (trailing and not leading))
        place = previous if behind else following
        if place is None or (place.stated not in (None, stated) and LAST not in (place.stated, stated)):
            raise Misread(Cause.PLACES, line)
        place.stated = stated if place.stated in (None, LAST) else place.stated
    return places


def _stated(token: Token) -> int | None:
    if token.kind is Kind.ORDINAL:
        return token.number
    if token.word is None:
        return None
    return LAST if token.role is Role.LAST else token.word.number
