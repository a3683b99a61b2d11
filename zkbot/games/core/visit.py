"""A room, as an actor finds it."""

from dataclasses import dataclass

from sqlalchemy import Connection

from zkbot.games.core.actor import Actor
from zkbot.games.core.answers import Refused
from zkbot.games.core.room import Room
from zkbot.games.core.world import World
from zkbot.store import players
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
from zkbot.values.notes import ANONYMOUS_ADMIN, Phrase


@dataclass
class Visit(Room):
    actor: Actor
    my_id: int | None  # The actor's number as a player. Nobody is stored for merely looking.
    came_from: int | None  # The topic in which the actor is.
    prepared: object = None  # What came of the use case's `NeedsSlowRead`, if this is its second run.

    @property
    def thread(self) -> int | None:
        return self.came_from

    @property
    def me(self) -> int:
        """The actor's number. Refuses whoever has never played."""
        if self.my_id is None:
            raise Refused(Phrase.NOT_PLAYING if self.actor.person else Phrase.ANONYMOUS)
        return self.my_id

    def register(self) -> int:
        """The actor's number, for which they are stored now if they are new."""
        if self.my_id is None and (person := self.actor.person):
            self.my_id = players.create(self.conn, person.user_id, person.first_name, person.last_name).id
        return self.me

    def enrol(self) -> None:
        """Make the actor a member, so that a sheet can name them although they have sat at no table."""
        if self.actor.person and not self.actor.incognito:
            players.enrol(self.conn, self.group.id, self.register())

    def sign(self) -> int:
        """The number under which the actor is named in public, stored now if they are new."""
        return ANONYMOUS_ADMIN if self.actor.incognito else self.register()


def onlooking(
    conn: Connection, world: World, group: Group, game: Game, actor: Actor, me: int | None
) -> Visit:
    """A visit to a table that is not locked, which is good only for asking what is on offer."""
    return Visit(conn, world, group, world.clock(), game.table, {}, actor, me, game.thread)
