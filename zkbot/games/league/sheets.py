"""A sheet's life: it is opened, changed, reminded of once, and dropped unless someone confirms it."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.core.answers import Refused
from zkbot.games.core.events import Event, OptionChanged
from zkbot.games.core.quiet import by_day
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.core.visit import Visit
from zkbot.games.league import seasons, timing
from zkbot.games.league.events import (
    RoundRewritten,
    SeasonClosed,
    SheetChanged,
    SheetDropped,
    SheetOpened,
    SheetOverdue,
)
from zkbot.games.league.repeats import is_repeat
from zkbot.league.sheets import Dropped, Entry, Fate, Purpose, Sheet
from zkbot.store import rounds, sheets
from zkbot.values.actions import OnSheet
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Phrase
from zkbot.values.options import DAY

MOST_WAITING = 10
REMINDED_AFTER = 12 * 3600  # It may wait for an admin who is not at the pub.
LAPSES_AFTER = 2 * DAY  # From its reminder.

on = Reactions()


def require_real_cards(room: Room) -> None:
    if not room.group.options.real_cards:
        raise Refused(Phrase.SHEETS_OFF)


def waiting(room: Room) -> list[Sheet]:
    return sheets.of_group(room.conn, room.group.id)


def tapped(room: Room, action: OnSheet) -> Sheet:
    """The sheet that an action names. Refuses one that no longer waits."""
    if sheet := sheets.get(room.conn, room.group.id, action.sheet):
        return sheet
    raise Refused(Phrase.SHEET_GONE)


def played_in(conn: Connection, group: int, sheet: Sheet) -> list[int]:
    """Those who were there: in every round of the sheet, or in the round that it would put right."""
    if sheet.purpose is Purpose.CORRECTION:
        wrong = rounds.by_number(conn, group, sheet.number)
        return wrong.by_place if wrong else []
    if sheet.purpose is not Purpose.ROUNDS:
        return []
    if sheet.tag:
        return [*sheet.line_up, *sheet.keepers]
    rows = [{entry.player for entry in row} for row in sheet.rows]
    return [player for player in dict.fromkeys(sheet.players) if all(player in row for row in rows)]


def begin(visit: Visit, sheet: Sheet) -> None:
    """Open the actor's sheet, in place of one that they began by buttons and never finished."""
    others = [each for each in waiting(visit) if not each.tag]
    begun = [each for each in others if each.author == sheet.author and each.picking and not each.timing]
    if len(others) - len(begun) >= MOST_WAITING:
        raise Refused(Phrase.SHEETS_PENDING, most=MOST_WAITING)
    for each in begun:
        drop(visit, each, Fate.REPLACED)
    add(visit, sheet)


def open_for(room: Room, tag: str, line_up: Sequence[int], keepers: Sequence[int], dealt: int) -> None:
    """Open a sheet on which these players place themselves. Its round stays out of the match.

    It neither lapses nor can be discarded: whoever owns the tag drops it.
    """
    add(room, Sheet(0, picking=True, line_up=tuple(line_up), tag=tag, keepers=tuple(keepers), dealt=dealt))


def add(room: Room, sheet: Sheet) -> None:
    sheet = _timed(room, sheet)
    sheet = replace(sheet, repeats=is_repeat(room, sheet), due_at=_due_in(room, REMINDED_AFTER))
    sheet = sheets.add(room.conn, room.group.id, sheet)
    _set_deadline(room)
    room.at(NO_TABLE).tell(SheetOpened(sheet))
    _replace_tagged(room, sheet)


def change(room: Room, old: Sheet, new: Sheet) -> None:
    """Store what someone has made of a sheet. An Ano that was drawn with other entries no longer holds."""
    new = _timed(room, new)
    if (old.rows, old.picking) != (new.rows, new.picking):
        new = replace(new, repeats=is_repeat(room, new), revision=old.revision + 1)
    save(room, new)
    _replace_tagged(room, new)


def _replace_tagged(room: Room, sheet: Sheet) -> None:
    """Put a sheet in place of a tagged one that was waiting for the same round, so that it counts once."""
    one_round = sheet.purpose is Purpose.ROUNDS and len(sheet.rows) == 1 and sheet.complete
    if not (one_round and sheet.timing) or sheet.tag or sheet.day or sheet.repeats:
        return
    for tagged in waiting(room):
        placed = tuple(each for each in sheet.rows[0] if each.player not in tagged.resigned)
        if tagged.tag and tagged.id < sheet.id and {each.player for each in placed} == set(tagged.line_up):
            rows = ((*placed, *map(Entry, tagged.resigned)),)
            played = replace(sheet.timing, in_match=False, dealt=tagged.dealt)
            filled = replace(tagged, rows=rows, picking=False, timing=played)
            save(room, replace(filled, id=sheet.id, author=sheet.author, revision=sheet.revision + 1))
            drop(room, replace(tagged, tag=""), Fate.REPLACED)  # Without its tag, as its round still stands.


def save(room: Room, sheet: Sheet) -> None:
    sheets.save(room.conn, sheet)
    room.at(NO_TABLE).tell(SheetChanged(sheet))


def drop(room: Room, sheet: Sheet, fate: Fate, by: int | None = None) -> None:
    """Give a sheet up without counting it."""
    remove(room, sheet)
    room.at(NO_TABLE).tell(SheetDropped(Dropped(sheet, fate, by)))
    _clear_repeats(room)
    if season := sheet.holds_up:
        seasons.stopped_waiting(room, season, asked_for=by is not None)


def drop_those_of(room: Room, author: int) -> None:
    for sheet in waiting(room):
        if sheet.author == author and not sheet.tag:
            drop(room, sheet, Fate.AUTHOR_GONE)


def remove(room: Room, sheet: Sheet) -> None:
    sheets.remove(room.conn, sheet)
    _set_deadline(room)


def attend(room: Room) -> None:
    """Remind the group of the sheets that have waited long, and drop those that it was reminded of."""
    if room.group.sheets_due is None or room.group.sheets_due > room.now:
        return
    for due in [each for each in waiting(room) if each.due_at is not None and each.due_at <= room.now]:
        sheet = sheets.get(room.conn, room.group.id, due.id) or due  # Dropping another may have changed it.
        if sheet.reminded or not (sheet.entries or sheet.tag):  # A blank one is not worth a reminder.
            drop(room, sheet, Fate.LAPSED)
        else:
            sheet = replace(sheet, reminded=True, due_at=None if sheet.tag else _due_in(room, LAPSES_AFTER))
            sheets.save(room.conn, sheet)
            room.tell(SheetOverdue(sheet))
    _set_deadline(room)


@on(OptionChanged)
def _drop_if_switched_off(room: Room, _: Event) -> None:
    for sheet in () if room.group.options.real_cards else waiting(room):
        if sheet.purpose is Purpose.ROUNDS and not sheet.tag:
            drop(room, sheet, Fate.SWITCHED_OFF)


@on(RoundRewritten)
def _follow_the_round(room: Room, rewritten: RoundRewritten) -> None:
    """Have the other corrections of a round looked at again, as they now start from something else."""
    for sheet in waiting(room):
        if sheet.number == rewritten.after.number:
            save(room, replace(sheet, revision=sheet.revision + 1))
    _clear_repeats(room)


@on(SeasonClosed)
def _redraw_corrections(room: Room, _: Event) -> None:
    """Redraw the waiting corrections, which may now change a champion and so take an admin."""
    for sheet in waiting(room):
        if sheet.purpose is Purpose.CORRECTION:
            room.tell(SheetChanged(sheet))


def _clear_repeats(room: Room) -> None:
    for sheet in waiting(room):
        if sheet.repeats and not is_repeat(room, sheet):
            save(room, replace(sheet, repeats=False))


def _timed(room: Room, sheet: Sheet) -> Sheet:
    """Fix when a sheet's rounds were played, as soon as all their places have been written down."""
    moves = sheet.purpose is Purpose.ROUNDS or sheet.day is not None
    if sheet.timing or sheet.picking or not moves:
        return sheet
    return replace(sheet, timing=timing.as_written_now(room, sheet))


def _due_in(room: Room, seconds: float) -> float:
    """The time after so many seconds, or the end of the quiet hours that it falls in."""
    return by_day(room.now + seconds, room.group.options)


def _set_deadline(room: Room) -> None:
    room.group.sheets_due = min((each.due_at for each in waiting(room) if each.due_at), default=None)
