"""Joining one group's cups to another's, when the two turn out to be one chat."""

from zkbot.games.core.room import Room
from zkbot.games.cup import ending
from zkbot.games.cup.events import CupCancelled, CupOpened
from zkbot.games.cup.keeping import hold, open_cup
from zkbot.store import cups
from zkbot.store.groups import Group


def wind_up(early: Room) -> None:
    """End a cup that has started, as its tables close with their group. Otherwise take its message down."""
    if (cup := open_cup(early)) and cup.stages:
        ending.end(early, cup, by=None)
    elif cup:
        early.tell(CupCancelled(cup, by=None))


def absorb(room: Room, early: Group) -> None:
    """Take over a group's ended cups and one that is signing up. Call it before the rounds are taken over."""
    cups.append(room.conn, early.id, room.group.id, after=room.group.rounds)
    if (cup := cups.open_in(early)) and not open_cup(room):
        room.group.stamp += 1
        cup.stamp = room.group.stamp
        hold(room, cup)
        room.tell(CupOpened())
