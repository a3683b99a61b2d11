"""The bot's tables as the app reaches them: through the same gate and use cases as the chat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from telegram.error import NetworkError

from zkbot.games.core.actor import Actor, Person
from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.world import World
from zkbot.games.table.hints import advice
from zkbot.miniapp import sights, taps
from zkbot.miniapp.changes import Changes
from zkbot.miniapp.looks import Looks
from zkbot.miniapp.views import Sight, Viewer
from zkbot.rules.events import Events
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView
from zkbot.store.database import Database, explain, is_fault
from zkbot.values.actions import Action, Join
from zkbot.values.notes import Phrase

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class LiveTables:
    database: Database
    world: World
    identify: Callable[[int, Person], Awaitable[Actor]]  # Asks Telegram what a person is in a chat.
    advise: Callable[[SeatView, Events], Awaitable[Move]]
    # Runs a tap as work that the bot finishes before it stops.
    start: Callable[[Coroutine[Any, Any, taps.Reply]], Awaitable[taps.Reply]]

    def __post_init__(self) -> None:
        self.changes = Changes(self.database)
        self._looks = Looks(self.database, self.world)

    async def membership(self, viewer: Viewer) -> Actor:
        """What Telegram says that the viewer is in the link's group now, if it answers."""
        with suppress(NetworkError):
            return await self._identified(viewer)
        return Actor(viewer.person)

    async def look(self, viewer: Viewer, admin: bool) -> Sight | None:
        """The table as the viewer may see it. None if their link names no open table."""
        return await self._looks.look(viewer.parameter, Actor(viewer.person, admin))

    async def read(
        self,
        sight: Callable[Concatenate[Connection, World, str, P], T],
        viewer: Viewer,
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """Run one of `sights` for the viewer's link, where it holds up no move."""

        def look(conn: Connection) -> T:
            parameter = sights.parameter_for(conn, self.world, viewer.parameter, viewer.person.user_id)
            return sight(conn, self.world, parameter, *args, **named)

        return await self.database.slow_read(look)

    async def act(self, viewer: Viewer, action: Action) -> taps.Reply:
        """Do an action at the viewer's table. A hint comes back worked out, as the answer's note."""
        answer = await self.start(self._perform(viewer, action))
        if isinstance(answer, Done) and (hint := answer.hint):
            # The chat may be waiting for the same advice.
            return Done(advice(hint.view, await asyncio.shield(self.advise(hint.view, hint.history))))
        return answer

    async def _identified(self, viewer: Viewer) -> Actor:
        group = await self.database.read(lambda conn: sights.group_named(conn, self.world, viewer.parameter))
        return await self.identify(group.chat_id, viewer.person) if group else Actor(viewer.person)

    async def _perform(self, viewer: Viewer, action: Action) -> taps.Reply:
        try:
            # Without an answer nobody sits down, whereas an admin's tap is worth another try.
            ask = self.membership if isinstance(action, Join) else self._identified
            actor = await ask(viewer) if taps.needs_membership(action) else Actor(viewer.person)
            return await self.database.write(
                lambda conn: taps.perform(conn, self.world, viewer.parameter, actor, action)
            )
        except NetworkError as error:
            log.warning("Could not ask Telegram who is an admin: %s", error)
        except Exception as error:
            if not is_fault(error):
                raise
            log.warning("The database refused a tap in the Mini App: %s", explain(error))
        return Refused(Phrase.TRY_AGAIN)
