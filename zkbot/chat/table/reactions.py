"""What a table's events do to its message and its notes in the group."""

from dataclasses import replace

from zkbot.chat.core.posting import (
    announce,
    find,
    post,
    post_table,
    screens_at,
    touch_outlook,
    touch_table,
    withdraw,
)
from zkbot.chat.table import covering
from zkbot.chat.table.hands import close_old_panels
from zkbot.chat.table.results import leave_result_behind
from zkbot.games.core import events
from zkbot.games.core.events import Closure, Event
from zkbot.games.core.quiet import is_quiet
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.store import outbox, players, watchers
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values import actions
from zkbot.values.buttons import SetupMenu
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import HOUR, NO_CLOCK

WATCHERS_REST = 4 * HOUR  # Between two notices of a new table.
_FAREWELLS = {
    Closure.NEVER_DEALT: Phrase.LOBBY_CLOSED,
    Closure.ALL_LEFT: Phrase.ALL_LEFT,
    Closure.STOPPED: Phrase.STOPPED,
    Closure.AGREED: Phrase.STOPPED_BY_CONSENT,
    Closure.SET_ASIDE: Phrase.SET_ASIDE,
}
_SOLO_FAREWELLS = _FAREWELLS | {Closure.ALL_LEFT: None, Closure.STOPPED: Phrase.STOPPED_SOLO}

on = Reactions()


@on(events.RoundChanged, events.CameBack, events.AbsenceChanged, events.TableLinked)
def _edit_table(room: Room, _: Event) -> None:
    touch_table(room)


@on(events.OutlookChanged)
def _bring_tables_back(room: Room, _: Event) -> None:
    """Send a table anew whose line was deleted, once it is no longer aside."""
    for each in room.tables():
        if each.game.deal and not each.aside and not find(each, Kind.TABLE):
            post_table(each)


@on(events.TableSought)
def _send_table(room: Room, _: Event) -> None:
    if not room.group.solo:
        _make_way(room)
        post(room, Kind.TABLE, Kind.TABLE, Priority.TURN)


@on(events.LobbyReopened)
def _show_lobby(room: Room, _: Event) -> None:
    """Edit the result into the lobby where it stands, so that hands stay. Failing that, send the lobby."""
    if covering.can_turn_in_place(room) and find(room, Kind.TABLE):
        touch_table(room)
    else:
        leave_result_behind(room)
        close_old_panels(room)
        post_table(room)


def _make_way(room: Room) -> None:
    """Prepare for the table to be sent anew: the old hands go, and a lobby's last result stays."""
    close_old_panels(room)
    if room.game.lobby and not room.aside:
        leave_result_behind(room)


@on(events.TableOpened, events.RollCalled)
def _call_to_table(room: Room, _: Event) -> None:
    _make_way(room)
    touch_outlook(room)
    post_table(room, loud=True)


@on(events.TableOpened)
def _tell_watchers(room: Room, opened: events.TableOpened) -> None:
    if room.game.private:
        return  # Nobody else can sit down there.
    conn, group = room.conn, room.group
    at_night = is_quiet(room.now, replace(group.options, pace=NO_CLOCK))  # Even if this table is live.
    for number in watchers.untold_since(conn, group.id, room.now - WATCHERS_REST):
        player = players.get(conn, number)
        if player.reachable and number != opened.by:
            watchers.told(conn, group.id, number, room.now)
            announce(room, Note(Phrase.TABLE_OPENED), number, private_chat=player.user_id, loud=not at_night)


@on(events.TableMoved)
def _move_screens(room: Room, moved: events.TableMoved) -> None:
    for screen in screens_at(room):
        if screen.thread_id == moved.former_thread and screen.chat_id == room.group.chat_id:
            outbox.move_to_topic(room.conn, screen, room.game.thread, room.now)


@on(events.TableClosing)
def _clear_table(room: Room, closing: events.TableClosing) -> None:
    people = {} if closing.by is None else {"name": closing.by}
    stopped = closing.why in (Closure.STOPPED, Closure.AGREED) and not room.group.solo
    if room.open_game:
        leave_result_behind(room)
    for screen in screens_at(room):
        if stopped and screen.kind == Kind.HAND and screen.message_id:
            # Its owner may never look into the group.
            note = Note(Phrase.STOPPED_THERE, room.table_named, people)
            announce(room, note, about=screen.player_id, private_chat=screen.chat_id)
        if screen.kind in outbox.LASTING and screen.kind != Kind.QUESTION:
            outbox.withdraw(room.conn, screen, room.now)
    if phrase := (_SOLO_FAREWELLS if room.group.solo else _FAREWELLS).get(closing.why):
        announce(room, Note(phrase, room.table_named, people))


@on(events.Unseated)
def _say_who_was_unseated(room: Room, event: events.Unseated) -> None:
    room.game.menu = SetupMenu.CLOSED
    announce(room, Note(Phrase.UNSEATED, people={"name": event.by, "called": event.player}), event.player)


@on(events.Removed)
def _say_who_was_removed(room: Room, event: events.Removed) -> None:
    announce(room, Note(Phrase.REMOVED, people={"name": event.by, "called": event.player}), event.player)


@on(events.StopProposed)
def _say_who_proposes(room: Room, proposed: events.StopProposed) -> None:
    announce(room, Note(Phrase.STOP_PROPOSED, people={"name": proposed.by}), about=proposed.by)


@on(events.Paused)
def _say_paused(room: Room, paused: events.Paused) -> None:
    if room.group.present:
        word, people = (
            (Phrase.PAUSED_ITSELF, {}) if paused.by is None else (Phrase.PAUSED, {"name": paused.by})
        )
        note = Note(word, people=people, buttons=(actions.Resume(room.stamp).data(room),))
        post(room, Kind.PAUSE, Kind.PAUSE, Priority.RESULT, Payload(note=note), loud=paused.by is None)


@on(events.Resumed)
def _unsay_paused(room: Room, _: Event) -> None:
    withdraw(room, Kind.PAUSE)


@on(events.Resumed)
def _shorten_table(room: Room, _: Event) -> None:
    """Replace a full table with a line if it has lost the foot in its pause, and so could not keep up."""
    if room.aside and room.options.live and (table := find(room, Kind.TABLE)) and table.picture:
        post_table(room)
