"""What the league's events do to the chat."""

from zkbot.chat.core.posting import announce, find, post, touch_outlook
from zkbot.chat.core.questions import withdraw_questions
from zkbot.chat.league import sheets
from zkbot.games.core.events import Event
from zkbot.games.core.quiet import by_day
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.league import events
from zkbot.league.ledger import Fix
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values.actions import Act
from zkbot.values.trail import describe

on = Reactions(sheets.on)


@on(events.RoundScored)
def _stop_asking_to_restart(room: Room, _: Event) -> None:
    withdraw_questions(room, Act.RESTART_NOW)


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


@on(events.SeasonClosed)
def _stop_asking_to_close(room: Room, _: Event) -> None:
    withdraw_questions(room, Act.CLOSE_SEASON)


@on(events.SeasonDecided)
def _crown(room: Room, decided: events.SeasonDecided) -> None:
    """Post the champion. If nobody is waiting for that, it waits for the morning, whatever the pace."""
    key = _champion_key(decided.season)
    post(room, Kind.CHAMPION, key, Priority.RESULT, Payload(numbers=(decided.season, 0)))
    if not decided.asked_for and (screen := find(room, key)):
        outbox.look_again(room.conn, screen, by_day(room.now, room.group.options))


@on(events.ChampionChanged)
def _tell_new_champions(room: Room, changed: events.ChampionChanged) -> None:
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
