"""The day that a line begins or ends with: „včera“, „v pátek“, „30. 12.“, „30. prosince“, „2026-12-30“."""

import re
from datetime import date, datetime, timedelta

from zkbot.league.evenings import evening_of
from zkbot.typed.misread import Cause, Misread
from zkbot.typed.names import Roster
from zkbot.typed.tokens import Line
from zkbot.typed.words import Role, Word, Words
from zkbot.values.typed import name_key

_YEAR = r"(?:,? ?(?P<year>[0-9]{4})|(?<=[./])(?P<short_year>[0-9]{2}))?"
_FORMS = (
    r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})-(?P<day>[0-9]{1,2})",
    rf"(?P<day>[0-9]{{1,2}})(?:\. ?|/)(?P<month>[0-9]{{1,2}})[./]?{_YEAR}",
    rf"(?P<day>[0-9]{{1,2}})(?:\.|st|nd|rd|th)? ?(?P<word>[^\W\d]+){_YEAR}",
    rf"(?P<word>[^\W\d]+) (?P<day>[0-9]{{1,2}})(?:st|nd|rd|th)?{_YEAR}",
    r"(?P<word>[^\W\d]+ [^\W\d]+ [^\W\d]+)",
    r"(?P<word>[^\W\d]+ [^\W\d]+)",
    r"(?P<word>[^\W\d]+)",
)
_GAP = r"[\s,;:.()–—-]"
_OPENING = [re.compile(rf"^\(?{form}(?:{_GAP}+|$|(?<=\.)(?=[^\W\d]))") for form in _FORMS]
# A date in figures is taken at the end only after a comma or in brackets, as points may stand there.
_CLOSING = [re.compile(rf"(?:[,;(] ?{'| ' if 'word' in form else ''}){form}[.)!]*$") for form in _FORMS]
_OLDEST_WITHOUT_A_YEAR = timedelta(days=335)  # Beyond it, a slip for a day soon to come is likelier.
_EARLIEST_YEAR = 2000


def split_day(line: Line, roster: Roster, words: Words, now: datetime) -> tuple[date | None, Line]:
    """The evening that the line names, if any, and the rest of the line."""
    text, day = line.text, None
    if roster.spells(text):
        return None, line
    for pattern in (*_OPENING, *_OPENING, *_CLOSING):  # Twice, for „v pátek 30. 12.“.
        found = pattern.search(text)
        if found and (named := _day(found, roster, words, now, line.number)):
            day = named if day is None or "day" in pattern.groupindex else day
            text = text[: found.start()] + text[found.end() :]
    return day, Line(line.number, text)


def _day(found: re.Match[str], roster: Roster, words: Words, now: datetime, line: int) -> date | None:
    said = found.groupdict()
    if "word" not in said:
        return _dated(said, int(said["month"]), now, line)
    word = None if roster.plainly(said["word"]) else words.get(name_key(said["word"]))
    tonight = evening_of(now)
    match word, "day" in said:
        case Word(Role.MONTH, month), True:
            return _dated(said, month, now, line)
        case Word(Role.DAY, number), False:
            return tonight - timedelta(days=number - 1)
        case Word(Role.WEEKDAY, number), False:
            return min(tonight, now.date() - timedelta(days=(now.isoweekday() - number) % 7))
        case Word(Role.PAST_WEEKDAY, number), False:
            return tonight - timedelta(days=(tonight.isoweekday() - number - 1) % 7 + 1)
    return None


def _dated(said: dict[str, str], month: int, now: datetime, line: int) -> date:
    day, today = int(said["day"]), now.date()
    year = int(said["year"] or 0) or (said.get("short_year") and _EARLIEST_YEAR + int(said["short_year"]))
    try:
        named = date(year or today.year - ((month, day) > (today.month, today.day)), month, day)
    except ValueError:
        raise Misread(Cause.NO_SUCH_DAY, line) from None
    if named.year < _EARLIEST_YEAR:
        raise Misread(Cause.NO_SUCH_DAY, line)
    if named > today or (not year and today - named > _OLDEST_WITHOUT_A_YEAR):
        raise Misread(Cause.FUTURE_DAY, line)
    return min(named, evening_of(now))  # After midnight, today's date means the evening that goes on.
