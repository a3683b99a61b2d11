"""Reading tables for many sockets in one transaction, as a move wakes all of its table at once."""

import asyncio
from collections import defaultdict

from sqlalchemy import Connection

from zkbot.games.core.actor import Actor
from zkbot.games.core.world import World
from zkbot.miniapp import sights
from zkbot.miniapp.views import Sight
from zkbot.store.database import Database, is_fault

_Found = dict[Actor, Sight] | Exception


class Looks:
    def __init__(self, database: Database, world: World) -> None:
        self._database, self._world = database, world
        self._asked: dict[str, set[Actor]] = defaultdict(set)  # By a table's parameter.
        self._next: asyncio.Task[dict[str, _Found]] | None = None
        self._reading = asyncio.Lock()

    async def look(self, parameter: str, actor: Actor) -> Sight | None:
        """Read a table in a batch that has yet to begin, so as to miss no commit from before the call."""
        self._asked[parameter].add(actor)
        self._next = self._next or asyncio.create_task(self._read())
        found = (await asyncio.shield(self._next))[parameter]
        if isinstance(found, Exception):
            raise found
        return found.get(actor)

    async def _read(self) -> dict[str, _Found]:
        async with self._reading:
            asked, self._asked, self._next = self._asked, defaultdict(set), None
            return await self._database.read(
                lambda conn: {each: self._at(conn, each, actors) for each, actors in asked.items()}
            )

    def _at(self, conn: Connection, parameter: str, actors: set[Actor]) -> _Found:
        try:
            return sights.of_table(conn, self._world, parameter, actors)
        except Exception as error:
            if is_fault(error):
                raise
            return error  # One table's trouble stops no other.
