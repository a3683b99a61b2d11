"""The bot's real tables: the same gate, routes and transactions as a tap in the chat."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy import Connection

from zkbot.games import gate
from zkbot.games.core.app_links import table_named
from zkbot.games.core.request import Hint, Person, Reply, Request
from zkbot.games.core.world import World
from zkbot.games.table import in_app
from zkbot.games.table.hints import advice
from zkbot.miniapp import sights
from zkbot.miniapp.changes import Changes
from zkbot.miniapp.looks import Looks
from zkbot.miniapp.tables import Finished, Guest, Sight, Tap
from zkbot.rules.events import Events
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView
from zkbot.store import players
from zkbot.store.database import Database, explain, is_fault
from zkbot.values.actions import Act
from zkbot.values.app_links import group_in
from zkbot.values.buttons import Page
from zkbot.values.notes import Note, Phrase
from zkbot.values.pages import LeaderboardView

log = logging.getLogger(__name__)

_NO_UPDATE = 0  # A tap's revision is what keeps it from being made twice.
_NO_GROUP = 0


@dataclass
class LiveTables:
    database: Database
    world: World
    buttons: Mapping[Act, gate.Route]
    advise: Callable[[SeatView, Events], Awaitable[Move]]
    start: Callable[[Coroutine[Any, Any, Reply]], Awaitable[Reply]]  # As work that a stop waits for.

    def __post_init__(self) -> None:
        self.changes = Changes(self.database)
        self._looks = Looks(self.database, self.world)

    @asynccontextmanager
    async def watch(self, guest: Guest, changed: Callable[[], None]) -> AsyncIterator[None]:
        with self.changes.watching(group_in(guest.table) or _NO_GROUP, changed):
            yield

    async def look(self, guest: Guest) -> Sight | None:
        return await self._looks.look(guest)

    async def act(self, guest: Guest, tap: Tap) -> Note | None:
        route = self.buttons[tap.act]
        route = replace(route, use_case=in_app.arriving(route.use_case))
        reply = await self.start(self._ask(guest, route, tap.args))
        if isinstance(reply, Hint):
            # The chat may be waiting for the same answer.
            return advice(reply.view, await asyncio.shield(self.advise(reply.view, reply.history)))
        return reply if isinstance(reply, Note) else None

    async def here(self, guest: Guest) -> None:
        await self.start(self._ask(guest, gate.Route(in_app.arrive)))

    async def seen(self, guest: Guest, stamp: int, revision: int) -> None:
        await self.start(
            self._ask(guest, gate.Route(partial(in_app.turn_shown, stamp=stamp, revision=revision)))
        )

    async def standings(self, guest: Guest, scope: int, page: int, order: Page) -> LeaderboardView | None:
        return await self.database.study(
            lambda conn: sights.standings(conn, self.world, guest, scope, page, order)
        )

    async def replay(self, guest: Guest) -> Finished | None:
        return await self.database.study(partial(sights.finished, world=self.world, guest=guest))

    async def _ask(self, guest: Guest, route: gate.Route, args: tuple[str, ...] = ()) -> Reply:
        try:
            return await self.database.write(lambda conn: self._pass_gate(conn, guest, route, args))
        except Exception as error:
            if not is_fault(error):
                raise
            log.warning("The database refused a tap in the Mini App: %s", explain(error))
            return Note(Phrase.TRY_AGAIN)

    def _pass_gate(self, conn: Connection, guest: Guest, route: gate.Route, args: tuple[str, ...]) -> Reply:
        found, me = table_named(conn, self.world, guest.table), players.find(conn, guest.user.id)
        if found is None:
            return Note(Phrase.STALE)
        group, game = found
        # The request will pass for one from the table's own chat, where an onlooker may never have been.
        if me is None or not game.has(me.id):
            return Note(Phrase.NOT_PLAYING)
        request = Request(
            update_id=_NO_UPDATE,
            chat_id=group.chat_id,
            title=group.title,
            thread=game.thread,
            person=Person(guest.user.id, me.first_name, me.last_name),  # A launch's name may be a day old.
            args=args,
            group=group.id,
            tapped=True,
            table=game.table,
            from_app=True,
        )
        return gate.handle(conn, self.world, route, request).reply
