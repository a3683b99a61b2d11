"""What the league's events do to the chat."""

from dataclasses import replace

from zkbot.chat.core.posting import announce, find, post, touch_outlook
from zkbot.chat.core.questions import withdraw_questions
from zkbot.chat.league import sheets
from zkbot.games.core.events import Event, OptionChanged
from zkbot.games.core.quiet import advance
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.league import events
from zkbot.league.ledger import Fix
from zkbot.store import outbox, rounds
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload, read_payload
from zkbot.values.actions import Act
from zkbot.values.buttons import Page
from zkbot.values.options import NO_CLOCK
from zkbot.values.trail import describe

on = Reactions()


@on(events.RoundScored)
def _close_answers(room: Room, scored: events.RoundScored) -> None:
    """Stop keeping up a real round's answer, which says who deals next, once a player of it plays again."""
    withdraw_questions(room, Act.RESTART_NOW)
    playing = {result.player for result in scored.results}
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.kind == Kind.RESULT and (payload := read_payload(screen.payload)).page is Page.WRITTEN:
            round_id, _ = payload.numbers
            if playing.isdisjoint(rounds.by_id(room.conn, round_id).by_place):
                continue
            if screen.wanted == screen.shown:
                outbox.drop(room.conn, screen.id)
            else:
                outbox.set_payload(
                    room.conn, screen, Payload(page=Page.WRITTEN, numbers=(round_id, 1)).write()
                )


@on(events.Corrected)
def _announce_correction(room: Room, corrected: events.Corrected) -> None:
    if corrected.correction.fix is Fix.RESTART:
        withdraw_questions(room, Act.RESTART_NOW)
    # By its number, so that voiding and undoing it neither merge nor arrive in the wrong order.
    announce(room, describe(corrected.correction), about=corrected.number)
    touch_outlook(room)


@on(events.PastRewritten)
def _stop_asking_to_void(room: Room, _: Event) -> None:
    withdraw_questions(room, Act.VOID_ANYWAY)


@on(events.GuestChanged)
def _redraw_sheets(room: Room, changed: events.GuestChanged) -> None:
    guest, heir = changed.guest, changed.heir
    for screen, sheet in sheets.pending(room):
        if guest in sheet.players and heir in sheet.players:
            outbox.withdraw(room.conn, screen, room.now)
        else:
            entries = (
                replace(each, player=heir or guest) if each.player == guest else each
                for each in sheet.entries
            )
            sheets.save(room, screen, replace(sheet, entries=tuple(entries)))


@on(OptionChanged)
def _withdraw_sheets(room: Room, _: Event) -> None:
    if not room.group.options.real_cards:
        sheets.withdraw_rounds(room)


@on(events.SeasonClosed)
def _stop_asking_to_close(room: Room, _: Event) -> None:
    withdraw_questions(room, Act.CLOSE_SEASON)


@on(events.SeasonDecided)
def _crown(room: Room, decided: events.SeasonDecided) -> None:
    """Post the champion. If nobody is waiting for that, it waits for the morning, whatever the pace."""
    key = _champion_key(decided.season)
    post(room, Kind.CHAMPION, key, Priority.RESULT, Payload(numbers=(decided.season, 0)))
    if not decided.asked_for and (screen := find(room, key)):
        outbox.look_again(room.conn, screen, advance(room.now, 0, replace(room.group.options, pace=NO_CLOCK)))


@on(events.ChampionChanged)
def _crown_anew(room: Room, changed: events.ChampionChanged) -> None:
    """Post the new champion, after the note that says why."""
    post(
        room,
        Kind.CHAMPION,
        _champion_key(changed.season),
        Priority.REPLY,
        Payload(numbers=(changed.season, 1)),
    )


def _champion_key(season: int) -> str:
    return f"champion:{season}"
