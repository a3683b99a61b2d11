"""The bot's tables as the app reaches them: through the same gate and use cases as the chat."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection
from telegram.error import NetworkError

from zkbot.games import gate
from zkbot.games.core.actor import Actor, Person
from zkbot.games.core.answers import Answer, Done, Refused
from zkbot.games.core.app_links import game_named, table_named
from zkbot.games.core.world import World
from zkbot.games.table.hints import advice
from zkbot.miniapp import sights
from zkbot.miniapp.changes import Changes
from zkbot.miniapp.looks import Looks
from zkbot.miniapp.tables import Finished, Sight, Viewer
from zkbot.rules.events import Events
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView
from zkbot.store import groups, players
from zkbot.store.database import Database, explain, is_fault
from zkbot.values.actions import Action, EnterApp
from zkbot.values.app_links import group_in
from zkbot.values.buttons import Page
from zkbot.values.notes import Phrase
from zkbot.values.pages import LeaderboardView

log = logging.getLogger(__name__)

_NO_GROUP = 0


@dataclass
class LiveTables:
    database: Database
    world: World
    identify: Callable[[int, Person], Awaitable[Actor]]  # Asks Telegram what a person is in a chat.
    advise: Callable[[SeatView, Events], Awaitable[Move]]
    start: Callable[[Coroutine[Any, Any, Answer]], Awaitable[Answer]]  # As work that a stop waits for.

    def __post_init__(self) -> None:
        self.changes = Changes(self.database)
        self._looks = Looks(self.database, self.world)
        self._admins: Counter[Viewer] = Counter()  # Their open sockets.

    @asynccontextmanager
    async def watch(self, viewer: Viewer, changed: Callable[[], None]) -> AsyncIterator[Actor]:
        """Call `changed` after each commit that may have changed the table. Gives who the viewer is."""
        actor = await self.standing(viewer)
        admin = Counter(
            {viewer: int(actor.admin)}
        )  # It only decides what is drawn: actions are checked afresh.
        self._admins += admin
        try:
            with self.changes.watching(group_in(viewer.table) or _NO_GROUP, changed):
                yield actor
        finally:
            self._admins -= admin

    async def standing(self, viewer: Viewer) -> Actor:
        """What Telegram says that the viewer is in the table's group now, if it answers."""
        with suppress(NetworkError):
            return await self._identified(viewer)
        return Actor(viewer.person)

    async def look(self, viewer: Viewer) -> Sight | None:
        """The table as the viewer may see it. None if their link names no open table."""
        return await self._looks.look(viewer.table, Actor(viewer.person, admin=viewer in self._admins))

    async def act(self, viewer: Viewer, action: Action) -> Answer:
        """Do an action at the viewer's table. A hint comes back worked out, as the answer's note."""
        answer = await self.start(self._perform(viewer, action))
        if isinstance(answer, Done) and (hint := answer.hint):
            # The chat may be waiting for the same advice.
            return Done(advice(hint.view, await asyncio.shield(self.advise(hint.view, hint.history))))
        return answer

    async def standings(self, viewer: Viewer, scope: int, page: int, order: Page) -> LeaderboardView | None:
        """A page of the league. None unless the viewer is a known member."""
        return await self.database.study(
            lambda conn: sights.standings(conn, self.world, viewer, scope, page, order)
        )

    async def replay(self, viewer: Viewer) -> Finished | None:
        """The round just finished. None while it runs, or unless the viewer is a known member."""
        return await self.database.study(partial(sights.finished, world=self.world, viewer=viewer))

    async def _identified(self, viewer: Viewer) -> Actor:
        found = await self.database.read(lambda conn: table_named(conn, self.world, viewer.table))
        return await self.identify(found[0].chat_id, viewer.person) if found else Actor(viewer.person)

    async def _perform(self, viewer: Viewer, action: Action) -> Answer:
        try:
            asks = gate.concerns_admins(type(action))
            actor = await self._identified(viewer) if asks else Actor(viewer.person)
            return await self.database.write(lambda conn: self._pass_gate(conn, viewer, actor, action))
        except NetworkError as error:
            log.warning("Could not ask Telegram who is an admin: %s", error)
        except Exception as error:
            if not is_fault(error):
                raise
            log.warning("The database refused a tap in the Mini App: %s", explain(error))
        return Refused(Phrase.TRY_AGAIN)

    def _pass_gate(self, conn: Connection, viewer: Viewer, actor: Actor, action: Action) -> Answer:
        group = groups.lock(conn, group_in(viewer.table) or _NO_GROUP)
        game = game_named(self.world, group, viewer.table) if group else None
        if group is None or game is None:
            return Refused(Phrase.STALE)
        me = players.find(conn, viewer.person.user_id)
        with gate.visiting(conn, self.world, group, actor, me and me.id, game.thread) as visit:
            at_table = visit.at(game.table)
            # This refuses whoever is not at the table: a link can be forwarded to a stranger.
            entered = gate.perform(at_table, EnterApp())
            return entered if isinstance(entered, Refused) else gate.perform(at_table, action)
