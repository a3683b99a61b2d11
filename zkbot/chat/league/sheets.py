"""A sheet as a message, and the answer that it turns into."""

from dataclasses import replace

from zkbot.chat.core.posting import find, post, touch, withdraw
from zkbot.chat.core.questions import withdraw_questions
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.league import events
from zkbot.league.sheets import Fate, Purpose, Sheet
from zkbot.store import outbox, rounds
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload, read_payload
from zkbot.values.actions import Act
from zkbot.values.buttons import Page

# The newest answers say who deals next, so every change of seats redraws them. Older ones are history, which
# only a correction redraws, and the oldest are let go.
LIVE_ANSWERS = 3
KEPT_ANSWERS = 20

on = Reactions()


@on(events.SheetOpened)
def _post(room: Room, opened: events.SheetOpened) -> None:
    post(room, Kind.SHEET, sheet_key(opened.sheet), Priority.HAND, Payload(numbers=(opened.sheet.id, 0)))


@on(events.SheetChanged)
def _redraw(room: Room, changed: events.SheetChanged) -> None:
    touch(room, sheet_key(changed.sheet), Priority.HAND)


@on(events.SheetOverdue)
def _remind(room: Room, overdue: events.SheetOverdue) -> None:
    """Send the sheet anew at the foot of the chat, in its own topic."""
    if screen := find(room, sheet_key(overdue.sheet)):
        outbox.want(room.conn, room.group.id, screen.key, room.now, fresh=True, loud=True)
    else:
        payload = Payload(numbers=(overdue.sheet.id, 0))
        post(room, Kind.SHEET, sheet_key(overdue.sheet), Priority.HAND, payload, loud=True)


@on(events.SheetDropped)
def _say_what_was_dropped(room: Room, event: events.SheetDropped) -> None:
    """Leave what it said in the chat, so that it can be written again, unless its author discarded it."""
    sheet, fate = event.dropped.sheet, event.dropped.fate
    withdraw_questions(room, Act.CONFIRM_ANYWAY)
    if not sheet.entries or (fate is Fate.DISCARDED and event.dropped.by == sheet.author):
        withdraw(room, sheet_key(sheet))
    else:
        payload, unseen = Payload(dropped=event.dropped), fate is Fate.LAPSED
        _turn_into(room, sheet, Kind.NOTE, f"dropped:{sheet.id}", payload, anew=unseen)


@on(events.SheetConfirmed)
def _answer(room: Room, confirmed: events.SheetConfirmed) -> None:
    sheet = confirmed.sheet
    withdraw_questions(room, Act.CONFIRM_ANYWAY)
    if confirmed.rounds:
        ids = tuple(rounds.id_of(room.conn, room.group.id, number) for number in confirmed.rounds)
        _retire_answers(room, set(sheet.players), LIVE_ANSWERS - 1)
        _turn_into(room, sheet, Kind.RESULT, f"answer:{sheet.id}", Payload(written=ids, asked_at=room.now))
    elif sheet.purpose is Purpose.BALANCES:
        _turn_into(room, sheet, Kind.PAGE, f"balances:{sheet.id}", Payload(page=Page.BALANCES))
    else:
        withdraw(room, sheet_key(sheet))


@on(events.RoundScored)
def _retire_its_players_answers(room: Room, scored: events.RoundScored) -> None:
    _retire_answers(room, {result.player for result in scored.results}, LIVE_ANSWERS)


@on(events.RoundRewritten)
def _redraw_its_answer(room: Room, rewritten: events.RoundRewritten) -> None:
    _redraw_answers(room, {rewritten.after.number})


@on(events.PastRewritten)
def _redraw_ends_of_matches(room: Room, rewritten: events.PastRewritten) -> None:
    if rewritten.endings:
        _redraw_answers(room, set(rewritten.endings))


def _turn_into(
    room: Room, sheet: Sheet, kind: Kind, key: str, payload: Payload, *, anew: bool = False
) -> None:
    """Show something else in a sheet's message, or `anew` in its topic while the message goes."""
    screen = find(room, sheet_key(sheet))
    into = screen.message_id if screen and not anew else None
    post(room, kind, key, Priority.RESULT, payload, into=into)
    if screen and into:
        outbox.drop(room.conn, screen.id)
    elif screen:
        outbox.withdraw(room.conn, screen, room.now)
    if screen and screen.thread_id and (posted := find(room, key)):
        outbox.move_to_topic(room.conn, posted, screen.thread_id, room.now)


def _retire_answers(room: Room, playing: set[int], keep: int) -> None:
    """Make history of the answers whose players have played again, and of all but the newest few."""
    for age, (screen, payload) in enumerate(reversed(_answers(room))):
        if age >= KEPT_ANSWERS and not screen.behind:
            outbox.drop(room.conn, screen.id)
        elif not payload.history:
            played_again = not playing.isdisjoint(rounds.by_id(room.conn, payload.written[-1]).by_place)
            keep -= not played_again
            if played_again or keep < 0:
                outbox.change(
                    room.conn, screen.id, kind=Kind.PAGE, payload=replace(payload, history=True).write()
                )
            if not played_again and keep < 0:
                touch(room, screen.name, Priority.REPLY)  # No later answer tells its players what holds now.


def _redraw_answers(room: Room, numbers: set[int]) -> None:
    answers = _answers(room)
    number_of = rounds.numbers_of(room.conn, [each for _, payload in answers for each in payload.written])
    for screen, payload in answers:
        if any(number_of[each] in numbers for each in payload.written):
            touch(room, screen.name, Priority.REPLY)


def _answers(room: Room) -> list[tuple[Screen, Payload]]:
    screens = (each for each in outbox.of_group(room.conn, room.group.id) if each.key.startswith("answer:"))
    return [(screen, read_payload(screen.payload)) for screen in screens]


def sheet_key(sheet: Sheet) -> str:
    return f"sheet:{sheet.id}"
