"""A tap in the app on its way through the gate, with the checks that only the app needs."""

from sqlalchemy import Connection

from zkbot.games import gate
from zkbot.games.core.actor import Actor
from zkbot.games.core.answers import Answer, Done, Refused
from zkbot.games.core.app_links import followed, game_named
from zkbot.games.core.visit import Visit
from zkbot.games.core.world import World
from zkbot.store import groups, players
from zkbot.values.actions import Action, Back, EnterApp, Join, Solo, SoloAnew, WatchTable
from zkbot.values.app_links import group_in
from zkbot.values.notes import Note, Phrase


class Unconfirmed:
    """Telegram has not said that the actor is in the group, and a link can be forwarded to a stranger."""


Reply = Answer | Unconfirmed


def needs_membership(action: Action) -> bool:
    """Whether Telegram must be asked first what the actor is in the group."""
    return isinstance(action, Join | WatchTable) or gate.concerns_admins(type(action))


def perform(conn: Connection, world: World, parameter: str, actor: Actor, action: Action) -> Reply:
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
        if isinstance(action, Join) and me not in game.queue:
            return Unconfirmed()
        if me is None or not (game.has(me) or me in game.watchers):
            return Refused(Phrase.NOT_PLAYING)
    with gate.visiting(conn, world, group, actor, me, game.thread) as visit:
        return _at_the_table(visit.at(game.table), action)


def _at_the_table(visit: Visit, action: Action) -> Reply:
    gate.perform(visit, EnterApp())  # First, so that a deal sends this player no hand in the chat.
    answer = gate.perform(visit, action)
    if isinstance(action, Join | Solo | SoloAnew):
        gate.perform(visit, EnterApp())
    if isinstance(action, Back) and visit.running and visit.running.seat_of(visit.my_id) is not None:
        return Done(Note(Phrase.WELCOME_BACK))  # The app sends it only to say so, on turn or not.
    return answer
