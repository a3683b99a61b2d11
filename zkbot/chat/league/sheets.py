"""Filling in a sheet. It is its question's payload, so it outlasts a restart and goes with it."""

from collections.abc import Iterator
from dataclasses import replace

from zkbot.chat.core.posting import (
    find,
    post,
    touch,
)
from zkbot.chat.core.questions import has_lapsed, question_key
from zkbot.chat.core.request import ChatVisit
from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.rights import is_admin
from zkbot.games.core.room import Room
from zkbot.rules.cards import MAX_SEATS, MIN_SEATS
from zkbot.store import outbox, players, rounds
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload, read_payload
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import ANONYMOUS_ADMIN, Note, Phrase
from zkbot.values.sheets import Amendment, Entry, Sheet

MOST_PENDING = 10
_LOOK_BACK = 20  # Rounds, for the author's last line-up.


def require_real_cards(room: Room) -> None:
    if not room.group.options.real_cards:
        raise Refused(Phrase.SHEETS_OFF)


def enrol(visit: ChatVisit) -> None:
    """Whoever plays only with real cards has sat at no table, yet must be there to be named."""
    if visit.actor.person and not visit.actor.incognito:
        players.enrol(visit.conn, visit.group.id, visit.register())


def begin(
    visit: ChatVisit, entries: tuple[Entry, ...] = (), *, balances: bool = False, after: int = 0
) -> None:
    """With no entries, they are picked by buttons. It replaces one that its author left unfinished."""
    author, waiting = visit.sign(), 0
    for screen, sheet in pending(visit):
        if sheet.author == author and not sheet.complete:
            outbox.withdraw(visit.conn, screen, visit.now)
        else:
            waiting += 1
    if waiting >= MOST_PENDING:
        raise Refused(Phrase.SHEETS_PENDING, most=MOST_PENDING)
    number = visit.request.update_id % 2**31  # No earlier sheet's buttons carry it.
    sheet = Sheet(number, author, entries, balances, not entries, _line_up(visit, after))
    post(visit, Kind.QUESTION, _key(number), Priority.HAND, Payload(sheet=sheet), player=author)


def next_sheet(visit: ChatVisit, action: actions.NewSheet) -> None:
    require_real_cards(visit)
    after = action.after
    enrol(visit)
    begin(visit, after=after)


def place(visit: ChatVisit, action: actions.PlaceOnSheet) -> None:
    screen, sheet = _own(visit, action)
    player, entries, asking = action.player, list(sheet.entries), sheet.asking
    if player in sheet.players:
        return  # A double tap.
    if player not in players.members_of(visit.conn, visit.group.id) or sheet.complete:
        raise Refused(Phrase.STALE)
    if asking is not None:
        if player not in (entries[asking].among or (player,)):
            raise Refused(Phrase.STALE)
        entries[asking] = replace(entries[asking], player=player, among=())
    elif len(entries) < MAX_SEATS:
        entries.append(Entry(player))
    else:
        raise Refused(Phrase.SHEET_COUNT, count=MAX_SEATS + 1)
    everyone = len(entries) == MAX_SEATS or {entry.player for entry in entries} == set(sheet.line_up)
    save(visit, screen, replace(sheet, entries=tuple(entries), picking=sheet.picking and not everyone))


def amend(visit: ChatVisit, action: actions.AmendSheet) -> Done | None:
    how = action.how
    screen, sheet = tapped(visit, action) if how in (Amendment.ME, Amendment.DISCARD) else _own(visit, action)
    match how:
        case Amendment.ME:
            enrol(visit)
            touch(visit, screen.name, Priority.HAND)
            return Done(Note(Phrase.SHEET_OFFERS_YOU))
        case Amendment.DISCARD:
            if not (
                is_admin(visit) or visit.my_id in (sheet.author, *(() if sheet.balances else sheet.players))
            ):
                raise Refused(Phrase.NOT_YOURS)
            outbox.withdraw(visit.conn, screen, visit.now)
        case Amendment.MORE:
            save(visit, screen, replace(sheet, page=sheet.page + 1))
        case _ if sheet.balances or sheet.asking is not None:
            raise Refused(Phrase.STALE)
        case Amendment.UNDO:
            save(visit, screen, replace(sheet, entries=sheet.entries[:-1], picking=True))
        case Amendment.REOPEN:
            save(visit, screen, replace(sheet, picking=True))
        case Amendment.DONE if len(sheet.entries) < MIN_SEATS:
            raise Refused(Phrase.SHEET_COUNT, count=len(sheet.entries))
        case Amendment.DONE:
            save(visit, screen, replace(sheet, picking=False))
    return None


def tapped(visit: ChatVisit, action: actions.OnSheet) -> tuple[Screen, Sheet]:
    screen = find(visit, _key(action.sheet))
    sheet = screen and read_payload(screen.payload).sheet
    if screen is None or sheet is None or has_lapsed(screen, visit.now):
        raise Refused(Phrase.SHEET_GONE)
    return screen, sheet


def pending(room: Room) -> Iterator[tuple[Screen, Sheet]]:
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.kind == Kind.QUESTION and (sheet := read_payload(screen.payload).sheet):
            yield screen, sheet


def save(room: Room, screen: Screen, sheet: Sheet) -> None:
    old = read_payload(screen.payload).sheet
    if old and old.entries != sheet.entries:
        sheet = replace(sheet, revision=old.revision + 1)
    outbox.set_payload(room.conn, screen, Payload(sheet=sheet).write())
    touch(room.at(screen.table), screen.name, Priority.HAND)


def withdraw_rounds(room: Room) -> None:
    for screen, sheet in pending(room):
        if not sheet.balances:
            outbox.withdraw(room.conn, screen, room.now)


def _key(number: int) -> str:
    return question_key(Act.CONFIRM_SHEET, number)


def _own(visit: ChatVisit, action: actions.OnSheet) -> tuple[Screen, Sheet]:
    """Were a player free to change another's sheet, they could confirm their own words."""
    screen, sheet = tapped(visit, action)
    if not (visit.my_id == sheet.author or (sheet.author == ANONYMOUS_ADMIN and is_admin(visit))):
        raise Refused(Phrase.SHEET_AUTHOR_ONLY)
    return screen, sheet


def _line_up(visit: ChatVisit, after: int) -> tuple[int, ...]:
    """Of the round tapped, else of the author's last, else of the group's. Real rounds come first."""
    recent = rounds.line_ups(visit.conn, visit.group.id, _LOOK_BACK)
    best = max(
        recent,
        key=lambda each: (each.number == after, each.real_cards, visit.my_id in each.by_place),
        default=None,
    )
    return tuple(best.by_place) if best else ()
