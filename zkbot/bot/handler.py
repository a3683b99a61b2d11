"""One update's way from the wire to its commit and its toast. The one error boundary for updates."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError
from telegram.error import NetworkError

from zkbot.bot import metrics
from zkbot.bot.api import Api
from zkbot.bot.reading import Asked, News, StrayTap, read
from zkbot.bot.tasks import Tasks
from zkbot.bot.thinker import Thinker
from zkbot.computer import Level
from zkbot.games import gate
from zkbot.games.visit import Hint, Later, Link
from zkbot.games.world import World
from zkbot.screens.notes import toast
from zkbot.store import upkeep
from zkbot.store.database import Database, explain
from zkbot.values.notes import Note, Word

log = logging.getLogger(__name__)

# A toast would fade before these are read.
_ALERTS = {Word.FORGOTTEN, Word.SAVED_MINE, Word.TRY_AGAIN}


@dataclass
class Handler:
    api: Api
    database: Database
    world: World
    tasks: Tasks
    thinker: Thinker
    committed: Callable[[float | None], None]  # Told the group's next deadline.
    _turns: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def handle(self, update: dict[str, Any]) -> bool:
        """Returns once it is committed. False if nothing was done and it should be offered again."""
        try:
            wanted = read(update, self.api.bot)
        except Exception as error:
            # Not the update or the traceback: either may hold a hand.
            log.warning("Skipping an update that cannot be parsed (%s).", type(error).__name__)
            metrics.UPDATES.labels("unparseable").inc()
            return True
        if isinstance(wanted, StrayTap):
            self._toast(wanted.query_id, Note(Word.STALE), self.world.language)
        if wanted is None or isinstance(wanted, StrayTap):
            metrics.UPDATES.labels("ignored").inc()
            return True

        try:
            with metrics.HANDLING.time():
                if isinstance(wanted, News):
                    await self._record(wanted, update["update_id"])
                else:
                    await self._answer(wanted)
        except Exception as error:
            return self._failed(wanted, error)
        metrics.UPDATES.labels("handled").inc()
        return True

    async def _record(self, news: News, update_id: int) -> None:
        def record_once(conn: Connection) -> None:
            # Old news is not harmless: a member who left may be back at the table by now.
            if upkeep.first_sight(conn, update_id, self.world.clock()):
                news.record(conn, self.world)

        async with self._turn_of(news.chat_id):
            await self.database.write(record_once)
        self.committed(None)

    async def _answer(self, asked: Asked) -> None:
        route, request = asked
        # Before the chat's turn, or a flood of these would make every move wait for Telegram.
        if route.ranked and request.person and not request.private:
            admin, incognito = await self.api.rank(request.chat_id, request.person.user_id)
            request = replace(request, admin=admin, incognito=incognito)
        if prepare := route.prepare:
            request = replace(request, prepared=await self.database.read(lambda conn: prepare(conn, request)))
        async with self._turn_of(request.chat_id):
            answer = await self.database.write(
                partial(gate.handle, world=self.world, route=route, request=request)
            )
        if request.query_id:
            self._answer_tap(request.query_id, answer)
        self.committed(answer.deadline)

    def _turn_of(self, chat_id: int) -> asyncio.Lock:
        """Keeps a chat's updates in order, and a flooded chat from filling the database's queue."""
        return self._turns.setdefault(chat_id, asyncio.Lock())

    def _answer_tap(self, query_id: str, answer: gate.Answer) -> None:
        match answer.reply:
            case Note() as note:
                self._toast(query_id, note, answer.language)
            case Link(group):
                self.tasks.start(self.api.answer(query_id, url=self.api.link_to_hand(group)))
            case Hint() as hint:
                self.tasks.start(self._hint(query_id, hint, answer.language))
            case None:
                self.tasks.start(self.api.answer(query_id))
            case Later.BY_SENDER | Later.NEVER:
                pass

    async def _hint(self, query_id: str, hint: Hint, language: str) -> None:
        move = await self.thinker.choose(Level.STRONG, hint.view, hint.history)
        self._toast(query_id, Note(Word.HINT, {"move": str(move)}), language)

    def _toast(self, query_id: str, note: Note, language: str) -> None:
        self.tasks.start(self.api.answer(query_id, toast(note, language), alert=note.word in _ALERTS))

    def _failed(self, wanted: Asked | News, error: Exception) -> bool:
        metrics.UPDATES.labels("failed").inc()
        if isinstance(error, OperationalError):
            metrics.DATABASE_ERRORS.inc()
            log.error("The database refused an update, and nothing was written: %s", explain(error))
        elif isinstance(error, NetworkError):
            log.warning("Could not ask Telegram who is an admin: %s", error)
        else:
            log.error("An update failed, and nothing was written.", exc_info=error)
        if isinstance(wanted, Asked) and wanted.request.query_id:
            # The group's language is in the database, so the person's own is the best guess.
            person = wanted.request.person
            language = self.world.language_for(person.language if person else None)
            self._toast(wanted.request.query_id, Note(Word.TRY_AGAIN), language)
            return True
        return not isinstance(error, OperationalError | NetworkError)
