"""Beginning a sheet, by a button or from typed text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import TypeVar

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.rights import require_admin
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import sheets
from zkbot.games.league.timing import evening_at
from zkbot.league.sheets import Entry, Purpose, Row, Sheet
from zkbot.store import nicknames, players, rounds
from zkbot.typed import corrections
from zkbot.typed.misread import Misread
from zkbot.typed.names import Known, Newcomer, Roster, Who
from zkbot.typed.rounds import read_rounds
from zkbot.typed.words import Words, typed_words
from zkbot.values.actions import NewSheet, PutRight, WriteCorrection, WriteRounds
from zkbot.values.notes import Phrase

_LOOK_BACK = 20  # Rounds, for the author's last line-up.

T = TypeVar("T")

cases = UseCases()


def _real_cards(visit: Visit, _: object) -> None:
    sheets.require_real_cards(visit)


@cases.takes(NewSheet, _real_cards, admins=Admins.MAY_MORE)
def new_sheet(visit: Visit, action: NewSheet) -> Done:
    visit.enrol()
    sheets.begin(visit, Sheet(visit.sign(), picking=True, line_up=_line_up(visit, action.after)))
    return Done()


@cases.takes(WriteRounds, _real_cards)
def write_rounds(visit: Visit, action: WriteRounds) -> Done:
    """Open a sheet with the rounds that were typed. With no names, they are picked by buttons."""
    read = _read(visit, read_rounds, action.text)
    rows = tuple(map(_row, read.rounds))
    day = None if read.day == evening_at(visit.group, visit.now) else read.day
    sheet = Sheet(visit.sign(), rows=rows or ((),), day=day, picking=not rows, line_up=_line_up(visit, 0))
    sheets.begin(visit, sheet)
    return Done()


@cases.takes(PutRight, admins=Admins.MAY_MORE)
def put_right(visit: Visit, action: PutRight) -> Done:
    visit.enrol()
    sheets.begin(visit, _correction(visit, action.round, (), None))
    return Done()


@cases.takes(WriteCorrection, admins=Admins.MAY_MORE)
def write_correction(visit: Visit, action: WriteCorrection) -> Done:
    """Open a sheet with a round's right places or, for an admin, with balances or a guest's new name."""
    read = _read(visit, corrections.read_correction, action.text)
    if isinstance(read, corrections.PutRight):
        sheets.begin(visit, _correction(visit, read.number, _row(read.places), read.day))
        return Done()
    require_admin(visit)
    if isinstance(read, corrections.Rename):
        sheet = Sheet(visit.sign(), Purpose.RENAME, ((Entry(read.guest),),), name=read.name)
    else:
        row = (replace(_entry(each.who), lesni=each.lesni, rounds=each.rounds or 0) for each in read.balances)
        sheet = Sheet(visit.sign(), Purpose.BALANCES, (tuple(row),))
    sheets.begin(visit, sheet)
    return Done()


def _correction(visit: Visit, number: int, row: Row, day: date | None) -> Sheet:
    """A sheet that puts a round right. A day alone keeps its places, and with neither they are picked."""
    round = rounds.by_number(visit.conn, visit.group.id, number)
    if round is None:
        raise Refused(Phrase.NO_SUCH_ROUND, number=str(number))
    if not round.real_cards:
        raise Refused(Phrase.NOT_REAL_CARDS, number=str(number))
    if day and not row:
        row = tuple(map(Entry, round.by_place))
    if day == evening_at(visit.group, round.finished_at):
        day = None
    if not day and [entry.player for entry in row] == round.by_place:
        raise Refused(Phrase.ALREADY_RIGHT, number=str(number))
    line_up = tuple(round.by_place)
    return Sheet(
        visit.sign(), Purpose.CORRECTION, (row,), day=day, number=number, picking=not row, line_up=line_up
    )


def _read(visit: Visit, reader: Callable[[str, Roster, Words, datetime], T], text: str) -> T:
    conn, group = visit.conn, visit.group
    visit.enrol()
    names = players.names(conn, players.members_of(conn, group.id))
    roster = Roster(names, nicknames.of_group(conn, group.id), None if visit.actor.incognito else visit.my_id)
    now = datetime.fromtimestamp(visit.now, group.options.tz)
    try:
        return reader(text, roster, typed_words(group.options.language), now)
    except Misread as misread:
        raise Refused(Phrase.MISREAD, **misread.arguments) from None


def _row(places: Sequence[Who]) -> Row:
    return tuple(map(_entry, places))


def _entry(who: Who) -> Entry:
    if isinstance(who, Known):
        return Entry(who.player)
    if isinstance(who, Newcomer):
        return Entry(guest=who.name)
    return Entry(among=who.among, typed=who.typed, near=who.near, like=who.like)


def _line_up(visit: Visit, after: int) -> tuple[int, ...]:
    """The players of the round tapped, else of the actor's last, else of the group's. Real rounds first."""
    best = max(
        rounds.latest(visit.conn, visit.group.id, _LOOK_BACK),
        key=lambda each: (each.number == after, each.real_cards, visit.my_id in each.by_place),
        default=None,
    )
    return tuple(best.by_place) if best else ()
