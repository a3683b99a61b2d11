"""Rounds as people type them: one on a line, or a name on a line, with an optional day."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby

from zkbot.rules.cards import MAX_SEATS, MIN_SEATS
from zkbot.typed.days import split_day
from zkbot.typed.misread import Cause, Misread
from zkbot.typed.names import Roster, Who, Written, identify
from zkbot.typed.places import LAST, Place, places_on
from zkbot.typed.tokens import Line, lines_of
from zkbot.typed.words import Words
from zkbot.values.typed import name_key

MOST_ROUNDS = 12
_MOST_LINES = MOST_ROUNDS * (MAX_SEATS + 2)


@dataclass(frozen=True, slots=True)
class Rounds:
    """Rounds in the order of play, each from first place to last. None, if no name was typed."""

    rounds: tuple[tuple[Who, ...], ...]
    day: date | None  # The evening that they belong to, if one was named.


def read_rounds(text: str, roster: Roster, words: Words, now: datetime) -> Rounds:
    """Reads the text after /zapis, or raises `Misread`. `now` is the group's local time."""
    lines = lines_of(text)
    if sum(bool(line.text) for line in lines) > _MOST_LINES:
        raise Misread(Cause.MANY_ROUNDS, most=MOST_ROUNDS)
    day, lines = _without_day(lines, roster, words, now)
    only_line = sum(bool(line.text) for line in lines) == 1
    rows = [places_on(line, roster, words, only_line=only_line) for line in lines]
    blocks = [list(block) for filled, block in groupby(rows, bool) if filled]
    if all(len(block) == 1 and len(block[0]) == 1 for block in blocks):  # Names with blank lines between.
        blocks = [[block[0] for block in blocks]] if blocks else []
    rounds = [each for block in blocks for each in _rounds_in(block, roster)]
    if len(rounds) > MOST_ROUNDS:
        raise Misread(Cause.MANY_ROUNDS, most=MOST_ROUNDS)
    return Rounds(tuple(identify([_in_order(each, roster) for each in rounds], roster, words)), day)


def _without_day(
    lines: Sequence[Line], roster: Roster, words: Words, now: datetime
) -> tuple[date | None, list[Line]]:
    day, rest = None, list[Line]()
    for line in lines:
        named, remainder = split_day(line, roster, words, now)
        # A day that turns up between rounds may be meant for the later ones alone.
        midway = day is None and any(each.text for each in rest) and (remainder.text or line != lines[-1])
        if named and (midway or day not in (None, named)):
            raise Misread(Cause.TWO_DAYS, line.number)
        day = day or named
        rest.append(remainder)
    return day, rest


def _rounds_in(rows: list[list[Place]], roster: Roster) -> list[list[Place]]:
    """Takes neighbouring lines as one round or as a round each."""
    everyone = [place for row in rows for place in row]
    stated = [place.stated for place in everyone]
    if all(len(row) == 1 for row in rows) or (None not in stated and len(set(stated)) == len(stated)):
        return [everyone]
    lone = [row[0].name for row in rows if len(row) == 1]
    distinct = len({name_key(place.name) for place in everyone}) == len(everyone) <= MAX_SEATS
    if lone and distinct and all(" " not in name or roster.plainly(name) for name in lone):
        return [everyone]
    numbers = [row[0].stated for row in rows]
    if len(rows) > 1 and numbers[0] and numbers == list(range(numbers[0], numbers[0] + len(rows))):
        for row in rows:
            if all(place.stated in (None, LAST) for place in row[1:]):
                row[0].stated = None  # It numbers the round.
    return rows


def _in_order(places: list[Place], roster: Roster) -> list[Written]:
    line = places[0].line
    if len(places) == 1 and " " in places[0].name and not roster.plainly(places[0].name):
        raise Misread(Cause.COMMAS, line)
    if not MIN_SEATS <= len(places) <= MAX_SEATS:
        raise Misread(Cause.COUNT, line if places[-1].line == line else 0, count=len(places))
    ranked = _ranked(places)
    scored = [place.points for place in ranked if place.points is not None]
    namesakes = len({name_key(place.name) for place in places}) < len(places)
    if len(scored) < 2 or namesakes:  # The number is then part of a name: „Honza 2“.
        return [
            Written(place.name if place.points is None else f"{place.name} {place.points}", place.line)
            for place in ranked
        ]
    # Points and places both rise. Falling numbers could be either, or a score in wins.
    if scored != sorted(scored) and any(place.stated is None for place in places):
        raise Misread(Cause.POINTS, line)
    return [Written(place.name, place.line) for place in ranked]


def _ranked(places: list[Place]) -> list[Place]:
    """Sorts by the stated places. Unless all have one, only the winner and the last may be out of turn."""
    count, seen = len(places), Counter[int]()
    last = next((place for place in places if place.stated == LAST), None)
    for place in places:
        if place.stated is not None:
            place.stated = count if place.stated == LAST else place.stated
            seen[place.stated] += 1
            if seen[place.stated] > 1:
                raise Misread(Cause.TIE, place.line, number=place.stated)
    if len(seen) == count:
        ranked = sorted(places, key=lambda place: place.stated or 0)
    else:
        ranked = sorted(places, key=lambda place: (place.stated != 1, place is last))
    for number, place in enumerate(ranked, 1):
        if place.stated not in (None, number):
            raise Misread(Cause.PLACES, place.line)
    return ranked
