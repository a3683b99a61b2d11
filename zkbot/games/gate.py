"""The way in for both front ends: an actor and an action go in, and an answer comes out."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection

from zkbot.games.clock import slow_play
from zkbot.games.core.actor import Actor
from zkbot.games.core.answers import Answer, Done, Refused
from zkbot.games.core.room import enter
from zkbot.games.core.use_case import Admins, UseCase
from zkbot.games.core.visit import Visit
from zkbot.games.core.world import World
from zkbot.games.cup import at_table, entering, naming, organising, watching, withdrawing
from zkbot.games.group import options, preferences
from zkbot.games.league import confirming, corrections, filling_in, guests, moving, seasons, writing
from zkbot.games.table import (
    dealing,
    decisions,
    in_app,
    lobby,
    offers,
    opening,
    presence,
    set_up,
    solo,
    stopping,
    taps,
)
from zkbot.store.groups import Group
from zkbot.values.actions import Action
from zkbot.values.notes import Note, Phrase

_AT_A_TABLE = (dealing, decisions, in_app, lobby, set_up, slow_play, solo, stopping, taps)
_IN_THE_GROUP = (
    moving,
    confirming,
    corrections,
    filling_in,
    guests,
    writing,
    opening,
    options,
    preferences,
    seasons,
)
_OF_A_CUP = (entering, naming, organising, watching, withdrawing)
TABLE_ACTIONS = frozenset({*(shape for module in _AT_A_TABLE for shape in module.cases), *at_table.ACTIONS})
USE_CASES: dict[type[Action], UseCase[Any]] = {
    shape: use_case
    for module in (*_AT_A_TABLE, *_IN_THE_GROUP, *_OF_A_CUP)
    for shape, use_case in module.cases.items()
}


def concerns_admins(shape: type[Action]) -> bool:
    """Whether a front end must find out if the actor is an admin, before it brings such an action."""
    return USE_CASES[shape].admins is not Admins.LIKE_ANYONE


@contextmanager
def visiting(
    conn: Connection, world: World, group: Group, actor: Actor, me: int | None, thread: int | None
) -> Iterator[Visit]:
    """Enter a locked group on an actor's behalf, at no table."""
    with enter(conn, world, group) as room:
        visit = Visit(**vars(room), actor=actor, my_id=me, came_from=thread)
        seasons.roll_over(visit)
        moving.recognise(visit)
        yield visit


def perform(visit: Visit, action: Action) -> Answer:
    """Run the action's use case, if it is on offer to the actor."""
    use_case, came_back = _use_case(visit, action), presence.show_up_for(visit, action)
    try:
        use_case.require(visit, action)
        return use_case.run(visit, action)
    except Refused as refusal:
        # Any button takes a seat back, and then it is no failure that the button itself was out of date.
        if came_back and refusal.note.word in (Phrase.STALE, Phrase.NOT_YOUR_TURN):
            return Done(Note(Phrase.WELCOME_BACK))
        return refusal


def objection(visit: Visit, action: Action) -> Refused | None:
    """Why the action is not open to the actor now, if it is not. Changes nothing."""
    try:
        _use_case(visit, action).require(visit, action)
    except Refused as refusal:
        return refusal
    return None


def offers_to(visit: Visit) -> tuple[Action, ...]:
    """What the actor may do at the visit's table now, besides moving."""
    return tuple(each for each in offers.at_table(visit.group, visit.game) if not objection(visit, each))


def _use_case(visit: Visit, action: Action) -> UseCase[Any]:
    usual = USE_CASES[type(action)]
    return at_table.use_case_for(action, usual) if visit.open_game and visit.game.cup else usual
