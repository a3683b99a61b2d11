"""A tap in the app on its way through the gate, with the checks that only the app needs."""

from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.games import gate
from zkbot.games.core.actor import Actor
from zkbot.games.core.answers import Answer, Confirm, Done, Refused
from zkbot.games.core.app_links import followed, game_named
from zkbot.games.core.visit import Visit
from zkbot.games.core.world import World
from zkbot.store import groups, players
from zkbot.values.actions import Action, Back, EnterApp, Join, Kick, Solo, SoloAnew, Unseat, WatchTable
from zkbot.values.app_links import group_in
from zkbot.values.notes import Note, Phrase


class Tap(NamedTuple):
    action: Action
    sure: bool = False  # It answers an `AreYouSure`.


class AreYouSure(NamedTuple):
    """Nobody is removed by one tap: the action waits until it comes again as a sure one."""

    action: Kick | Unseat
    player: int


class Unconfirmed:
    """Telegram has not said that the actor is in the group, and a link can be forwarded to a stranger."""


Reply = Answer | AreYouSure | Unconfirmed


def needs_membership(action: Action) -> bool:
    """Whether Telegram must be asked first what the actor is in the group."""
    return isinstance(action, Join | WatchTable) or gate.concerns_admins(type(action))


def perform(conn: Connection, world: World, parameter: str, actor: Actor, tap: Tap) -> Reply:
    assert actor.person is not None
    number = group_in(parameter)
    group = None if number is None else groups.lock(conn, number)
    game = game_named(world, group, parameter) if group else None
    if group is None or game is None:
        return Refused(Phrase.STALE)
    known = players.find(conn, actor.person.user_id)
    me = known.id if known else None
    game = followed(group, game, me)
    if not actor.member:
        if isinstance(tap.action, Join) and me not in game.queue:
            return Unconfirmed()
        if me is None or not (game.has(me) or me in game.watchers):
            return Refused(Phrase.NOT_PLAYING)
    with gate.visiting(conn, world, group, actor, me, game.thread) as visit:
        return _at_the_table(visit.at(game.table), tap)


def _at_the_table(visit: Visit, tap: Tap) -> Reply:
    action = tap.action
    gate.perform(visit, EnterApp())  # First, so that a deal sends this player no hand in the chat.
    if isinstance(action, Kick | Unseat) and not tap.sure and not gate.objection(visit, action):
        player = action.player if isinstance(action, Unseat) else visit.deal.seats[action.seat].player
        return AreYouSure(action, player)
    answer = gate.perform(visit, action)
    if isinstance(answer, Confirm) and tap.sure:  # An admin's removal, which has been asked about already.
        answer = gate.perform(visit, answer.choices[0].action)
    if isinstance(action, Join | Solo | SoloAnew):
        gate.perform(visit, EnterApp())
    if isinstance(action, Back) and visit.running and visit.running.seat_of(visit.my_id) is not None:
        return Done(Note(Phrase.WELCOME_BACK))  # The app sends it only to say so, on turn or not.
    return answer
