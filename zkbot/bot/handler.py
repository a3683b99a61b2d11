"""One update's way from the wire to its commit and its toast. The one error boundary for updates."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, repeat
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from telegram.error import NetworkError

from zkbot.bot import membership, metrics
from zkbot.bot.api import Api
from zkbot.bot.faults import database_refused
from zkbot.bot.reading import Asked, News, StrayTap, read
from zkbot.bot.slips import Slips
from zkbot.bot.tasks import Tasks
from zkbot.bot.thinker import Thinker
from zkbot.chat import entrance
from zkbot.chat.core.request import Alert, Later, Link, Request
from zkbot.chat.core.route import Route
from zkbot.chat.entrance import Handled
from zkbot.games.core.answers import Confirm, Done, Hint, NeedsSlowRead, Refused
from zkbot.games.core.world import World
from zkbot.games.table.hints import advice
from zkbot.presenting.notes import toast
from zkbot.store import upkeep
from zkbot.store.database import Database
from zkbot.values.notes import Note, Phrase

log = logging.getLogger(__name__)

# A toast would fade before these are read.
_ALERTS = {
    Phrase.FORGOTTEN,
    Phrase.SAVED_MINE,
    Phrase.TRY_AGAIN,
    Phrase.ADMINS_ONLY,
    Phrase.OPENER_OR_ADMIN,
    Phrase.SHEET_OTHERS_ONLY,
    Phrase.SHEET_NEEDS_ADMIN,
    Phrase.SHEET_NOT_YOU,
    Phrase.PLAYED_TOGETHER,
    Phrase.FORGOTTEN_BUT_A_GUEST,
}
_FIRST_PAUSES, _LONGEST_PAUSE = (0.5, 1, 2), 5
_PREPARATIONS = 3
_PATIENCE = 0.5  # Seconds that a tap waits for slow reading before it is told so.

T = TypeVar("T")
Also = Callable[[Connection], None] | None  # More work for the transaction that handles an update.


@dataclass
class Handler:
    api: Api
    database: Database
    world: World
    tasks: Tasks
    thinker: Thinker
    hurry: Callable[[], None]  # Called after each request from a private chat.
    _turns: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    _lines: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    _preparing: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    _slips: Slips = field(default_factory=Slips)

    async def handle(self, update: dict[str, Any]) -> bool:
        """Handle an update up to its commit. False if nothing was done and it should be offered again."""
        wanted = self._read(update)
        return wanted is None or await self._attempt(wanted, update["update_id"], None)

    async def see_through(self, update: dict[str, Any], also: Also) -> None:
        """Handle an update that Telegram will not offer again.

        If that fails, whoever tapped is asked to tap again. Anything else is retried until it is done.
        """
        wanted = self._read(update)
        if wanted is None:
            return
        attempt = partial(self._attempt, wanted, update["update_id"], also)
        if isinstance(wanted, Asked) and wanted.request.query_id:
            await attempt()
            return
        chat_id = wanted.chat_id if isinstance(wanted, News) else wanted.request.chat_id
        # Held between tries, or a /join would overtake the /new that has to wait.
        async with self._lines.setdefault(chat_id, asyncio.Lock()):
            for pause in chain(_FIRST_PAUSES, repeat(_LONGEST_PAUSE)):
                if await attempt():
                    return
                await asyncio.sleep(pause)

    def wants(self, update: dict[str, Any]) -> bool:
        """Whether there is anything to do. Chatter and nonsense never wait, and so are never stored."""
        with suppress(Exception):
            return isinstance(read(update, self.api.bot), Asked | News)
        return False

    def _read(self, update: dict[str, Any]) -> Asked | News | None:
        try:
            wanted = read(update, self.api.bot)
            if isinstance(wanted, Asked) and self._slipped(update, wanted):
                return None
        except Exception as error:
            # Not the update or the traceback: either may hold a hand.
            log.warning("Skipping an update that cannot be parsed (%s).", type(error).__name__)
            metrics.UPDATES.labels("unparseable").inc()
            return None
        if isinstance(wanted, StrayTap):
            self._toast(wanted.query_id, Note(Phrase.STALE), self.world.language)
        if wanted is None or isinstance(wanted, StrayTap):
            metrics.UPDATES.labels("ignored").inc()
            return None
        return wanted

    async def _attempt(self, wanted: Asked | News, update_id: int, also: Also) -> bool:
        try:
            with metrics.HANDLING.time():
                if isinstance(wanted, News):
                    await self._record(wanted, update_id, also)
                else:
                    await self._answer(wanted, also)
        except Exception as error:
            return self._failed(wanted, error)
        metrics.UPDATES.labels("handled").inc()
        return True

    def _slipped(self, update: dict[str, Any], asked: Asked) -> bool:
        tap, person = update.get("callback_query"), asked.request.actor.person
        if not (tap and person and self._slips.is_slip(tap, self.world.clock(), self.world.double_tap)):
            return False
        self._toast(tap["id"], Note(Phrase.DOUBLE_TAP), self.world.language_for(person.language))
        metrics.UPDATES.labels("ignored").inc()
        return True

    async def _record(self, news: News, update_id: int, also: Also) -> None:
        await self._write_once(update_id, news.chat_id, lambda conn: news.record(conn, self.world), also)

    async def _answer(self, asked: Asked, also: Also) -> None:
        route, request = asked
        # Before the chat's turn, or a flood of these would make every move wait for Telegram.
        if request.shows_groups and (person := request.actor.person):
            await membership.vouch(self.api, self.database, person)
        if route.concerns_admins and (person := request.actor.person):
            request = replace(request, actor=await membership.identify(self.api, request.chat_id, person))
        try:
            answer = await self._enter(route, request, also)
        except NeedsSlowRead as need:
            answer = await self._answer_in_time(route, request, also, need)
        if request.private:
            self.hurry()
        if request.query_id:
            self._answer_tap(request.query_id, answer)

    async def _answer_in_time(
        self, route: Route, request: Request, also: Also, need: NeedsSlowRead
    ) -> Handled:
        work = asyncio.ensure_future(self._read_and_enter(route, request, also, need))
        try:
            done, _ = await asyncio.wait([work], timeout=_PATIENCE)
            if done or not (request.query_id and request.actor.person):
                return await work
            self._toast(
                request.query_id,
                Note(Phrase.TAKES_A_WHILE),
                self.world.language_for(request.actor.person.language),
            )
            return (await work)._replace(reply=Later.NEVER)
        finally:
            work.cancel()

    async def _read_and_enter(
        self, route: Route, request: Request, also: Also, need: NeedsSlowRead
    ) -> Handled:
        # One at a time, as each would outdate the next. Only another worker still can.
        async with self._preparing.setdefault(request.chat_id, asyncio.Lock()):
            for _ in range(_PREPARATIONS):
                prepared = await self.database.slow_read(need.work)
                try:
                    return await self._enter(route, replace(request, prepared=prepared), also)
                except NeedsSlowRead as again:
                    need = again
        raise need

    async def _enter(self, route: Route, request: Request, also: Also) -> Handled:
        work = partial(entrance.handle, world=self.world, route=route, request=request)
        handled = await self._write_once(request.update_id, request.chat_id, work, also)
        return handled or Handled(Later.NEVER, self.world.language)

    async def _write_once(
        self, update_id: int, chat_id: int, work: Callable[[Connection], T], also: Also
    ) -> T | None:
        """Run an update's transaction in its chat's turn. None if Telegram has repeated the update."""

        def whole(conn: Connection) -> T | None:
            result = work(conn) if upkeep.first_sight(conn, update_id, self.world.clock()) else None
            if also:
                also(conn)
            return result

        # Keeps a chat's updates in order, and a flooded chat from filling the database's queue.
        async with self._turns.setdefault(chat_id, asyncio.Lock()):
            return await self.database.write(whole)

    def _answer_tap(self, query_id: str, answer: Handled) -> None:
        match answer.reply:
            case Done(note=Note() as note) | Refused(note=note):
                self._toast(query_id, note, answer.language)
            case Alert(text):
                self.tasks.start(self.api.answer(query_id, text, alert=True))
            case Link(group, table):
                self.tasks.start(self.api.answer(query_id, url=self.api.link_to_hand(group, table)))
            case Done(hint=Hint() as hint):
                self.tasks.start(self._hint(query_id, hint, answer.language))
            case Done() | Confirm() | None:
                self.tasks.start(self.api.answer(query_id))
            case Later.BY_SENDER | Later.NEVER:
                pass

    async def _hint(self, query_id: str, hint: Hint, language: str) -> None:
        move = await self.thinker.advise(hint.view, hint.history)
        self._toast(query_id, advice(hint.view, move), language)

    def _toast(self, query_id: str, note: Note, language: str) -> None:
        self.tasks.start(self.api.answer(query_id, toast(note, language), alert=note.word in _ALERTS))

    def _failed(self, wanted: Asked | News, error: Exception) -> bool:
        metrics.UPDATES.labels("failed").inc()
        refused = database_refused(error, "an update, and nothing was written")
        if isinstance(error, NetworkError):
            log.warning("Could not ask Telegram who is an admin: %s", error)
        elif not refused:
            log.error("An update failed, and nothing was written.", exc_info=error)
        if isinstance(wanted, Asked) and wanted.request.query_id:
            # The group's language is in the database, so the person's own is the best guess.
            person = wanted.request.actor.person
            language = self.world.language_for(person.language if person else None)
            self._toast(wanted.request.query_id, Note(Phrase.TRY_AGAIN), language)
            return True
        return not (refused or isinstance(error, NetworkError))
