"""Taking down questions and menus once what they ask about has changed."""

from zkbot.chat.core.posting import (
    withdraw,
)
from zkbot.chat.core.questions import question_key, withdraw_questions
from zkbot.games.core import events
from zkbot.games.core.events import Event
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.values.actions import Act
from zkbot.values.buttons import SetupMenu
from zkbot.values.ids import NO_TABLE

# Questions that a deal, or the end of a round, makes into something else than what was asked.
_ABOUT_A_ROUND = (Act.STOP, Act.RESIGN, Act.CLEAR, Act.SOLO_ANEW, Act.REMOVE, Act.FREE_SEAT, Act.MORE)

on = Reactions()


@on(events.SatDown)
def _stop_offering_a_table(room: Room, sat: events.SatDown) -> None:
    withdraw(room.at(NO_TABLE), question_key(Act.ANOTHER_TABLE, sat.player))


@on(events.RoundDealt, events.RoundEnded)
def _stop_asking_about_the_round(room: Room, _: Event) -> None:
    withdraw_questions(room, *_ABOUT_A_ROUND)
    room.game.menu = SetupMenu.CLOSED


@on(events.LeftRound)
def _stop_asking_to_resign(room: Room, left: events.LeftRound) -> None:
    withdraw(room, question_key(Act.RESIGN, left.player))


@on(events.CameBack, events.LeftRound)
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


@on(events.TableClosing)
def _stop_asking_about_the_table(room: Room, _: Event) -> None:
    withdraw_questions(room, *_ABOUT_A_ROUND)
    withdraw_questions(room.at(NO_TABLE), Act.PICK_TABLE, Act.ANOTHER_TABLE, Act.PICK_PACE)
