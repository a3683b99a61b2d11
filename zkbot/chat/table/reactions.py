"""What a table's events do to its message, its questions and its notes in the group."""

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
from zkbot.chat.core.questions import question_key, withdraw_questions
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
from zkbot.values.actions import Act
from zkbot.values.buttons import SetupMenu
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import HOUR, NO_CLOCK

WATCHERS_REST = 4 * HOUR  # Between two notices of a new table.
# Questions that a deal, or the end of a round, makes into something else than what was asked.
_ABOUT_A_ROUND = (Act.STOP, Act.RESIGN, Act.CLEAR, Act.SOLO_ANEW, Act.REMOVE, Act.MORE)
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
        post(room, Kind.TABLE, Kind.TABLE, Priority.TURN)


@on(events.LobbyReopened)
def _send_lobby(room: Room, _: Event) -> None:
    if room.aside and (table := find(room, Kind.TABLE)) and not table.picture:
        touch_table(room)  # One more message would cover the live table.
    else:
        leave_result_behind(room)
        post_table(room)


@on(events.TableOpened, events.RollCalled)
def _call_to_table(room: Room, _: Event) -> None:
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
    if room.open_game and not room.game.lobby:
        leave_result_behind(room)
    for screen in screens_at(room):
        if stopped and screen.kind == Kind.HAND and screen.message_id:
            # Its owner may never look into the group.
            note = Note(Phrase.STOPPED_THERE, room.table_named, people)
            announce(room, note, about=screen.player_id, private_chat=screen.chat_id)
        if screen.kind in outbox.LASTING and screen.kind != Kind.QUESTION:
            outbox.withdraw(room.conn, screen, room.now)
    withdraw_questions(room, *_ABOUT_A_ROUND)
    withdraw_questions(room.at(NO_TABLE), Act.PICK_TABLE, Act.ANOTHER_TABLE)
    if phrase := (_SOLO_FAREWELLS if room.group.solo else _FAREWELLS).get(closing.why):
        announce(room, Note(phrase, room.table_named, people))


@on(events.SatDown)
def _stop_offering_a_table(room: Room, sat: events.SatDown) -> None:
    withdraw(room.at(NO_TABLE), question_key(Act.ANOTHER_TABLE, sat.player))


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


@on(events.RoundDealt, events.RoundEnded)
def _stop_asking_about_the_round(room: Room, _: Event) -> None:
    withdraw_questions(room, *_ABOUT_A_ROUND)
    room.game.menu = SetupMenu.CLOSED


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


@on(events.LeftRound)
def _stop_asking_to_resign(room: Room, left: events.LeftRound) -> None:
    withdraw(room, question_key(Act.RESIGN, left.player))


@on(events.CameBack)
def _stop_asking_to_remove(room: Room, _: Event) -> None:
    withdraw_questions(room, Act.REMOVE)


@on(events.RoundRevived)
def _stop_asking_to_clear(room: Room, _: Event) -> None:
    withdraw_questions(room, Act.CLEAR)


@on(events.Nudged)
def _close_menu_after_nudge(room: Room, nudged: events.Nudged) -> None:
    withdraw(room, question_key(Act.MORE, nudged.by))


@on(events.AbsenceChanged)
def _close_menu_after_absence(room: Room, changed: events.AbsenceChanged) -> None:
    withdraw(room, question_key(Act.MORE, changed.player))
