"""Makes polled updates safe to acknowledge: each is committed, or else stored until it is."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlalchemy import Connection

from zkbot.bot.faults import database_refused
from zkbot.bot.handler import Handler
from zkbot.bot.tasks import Tasks
from zkbot.store import inbox
from zkbot.store.inbox import Letter
from zkbot.values.options import DAY

Update = dict[str, Any]

COMMIT_WAIT = 0.5  # After this, one chat's trouble must not hold up the next batch.
PER_CHAT = 100  # In memory. The rest of a chat's updates wait in the database alone.
IN_ALL = 2000  # In memory. Beyond this, Telegram keeps them.
_TAP_LIFETIME = 150  # As on Telegram's side; nobody still means a tap after that.
_AFTER_FAILURE = 0.5
# All that is read of a tapped or quoted message. The rest may be a hand, or someone's words.
_OF_ANOTHER_MESSAGE = {
    *("message_id", "ephemeral_message_id", "message_thread_id", "is_topic_message", "forum_topic_created"),
    *("date", "chat", "from", "sender_chat"),
}


@dataclass
class _Lane:
    """A chat that has updates in the inbox."""

    started: dict[int, asyncio.Task[None]] = field(default_factory=dict)
    overflowing: bool = False  # Some are not started, so newer ones must go behind them.


class Inbox:
    def __init__(self, handler: Handler, tasks: Tasks) -> None:
        self._handler, self._tasks = handler, tasks
        self._database, self._clock = handler.database, handler.world.clock
        self._lanes: dict[int, _Lane] = {}
        self._stored: set[int] = set()  # Started updates that have a row.
        self._changing = asyncio.Lock()  # Keeps the lanes in step with the table.

    async def resume(self) -> None:
        """Take up what another process has left."""
        async with self._changing:
            for chat in await self._database.read(inbox.chats):
                if chat not in self._lanes:
                    self._lane(chat).overflowing = True

    async def take(self, updates: list[Update], stalled: Callable[[], None]) -> None:
        """Handle or store a batch. Until all are durable and there is room for more, call `stalled`."""
        waiting = [(update, None if self._must_queue(update) else self._start(update)) for update in updates]
        if started := [task for _, task in waiting if task]:
            await asyncio.wait(started, timeout=COMMIT_WAIT)
        while late := [(update, task) for update, task in waiting if not (task and task.done())]:
            if await self._store(late):
                break
            stalled()
            await asyncio.sleep(_AFTER_FAILURE)
        while len(self._stored) >= IN_ALL:
            stalled()
            await asyncio.sleep(_AFTER_FAILURE)

    def _must_queue(self, update: Update) -> bool:
        lane = self._lanes.get(_chat_of(update)) if self._lanes else None
        full = lane is not None and (lane.overflowing or len(lane.started) >= PER_CHAT)
        return full and self._handler.wants(update)

    def _start(self, update: Update) -> asyncio.Task[None]:
        def cross_out(conn: Connection) -> None:
            if update["update_id"] in self._stored:
                inbox.remove(conn, [update["update_id"]])

        return self._tasks.start(self._handler.see_through(update, cross_out))

    async def _store(self, late: list[tuple[Update, asyncio.Task[None] | None]]) -> bool:
        now = self._clock()
        kept = [(_letter(update, now), task) for update, task in late]
        async with self._changing:
            try:
                await self._database.write(partial(inbox.add, letters=[letter for letter, _ in kept]))
            except Exception as error:
                if database_refused(error, "updates, which Telegram keeps meanwhile"):
                    return False
                raise
            for letter, task in kept:
                lane = self._lane(letter.chat_id)
                if task:
                    lane.started.setdefault(letter.id, task)
                    self._stored.add(letter.id)
                else:
                    lane.overflowing = True
        return True

    def _lane(self, chat: int) -> _Lane:
        if chat not in self._lanes:
            self._lanes[chat] = _Lane()
            self._tasks.start(self._drain(chat, self._lanes[chat]))
        return self._lanes[chat]

    async def _drain(self, chat: int, lane: _Lane) -> None:
        while self._lanes.get(chat) is lane:
            await asyncio.gather(*lane.started.values(), return_exceptions=True)
            try:
                async with self._changing:
                    await self._turn_page(chat, lane)
            except Exception as error:
                if not database_refused(error, "the inbox"):
                    raise
                await asyncio.sleep(_AFTER_FAILURE)

    async def _turn_page(self, chat: int, lane: _Lane) -> None:
        ended = [number for number, task in lane.started.items() if task.done() and not task.cancelled()]
        idle = len(ended) == len(lane.started)

        def turn(conn: Connection) -> list[Letter]:
            # Left are those that ended with no commit, or committed before their row did.
            inbox.remove(conn, ended)
            return inbox.oldest(conn, chat, PER_CHAT, self._clock()) if idle else []

        letters = await self._database.write(turn)
        for number in ended:
            del lane.started[number]
            self._stored.discard(number)
        for letter in letters:
            self._stored.add(letter.id)
            lane.started[letter.id] = self._start(json.loads(letter.body))
        if not lane.started:
            del self._lanes[chat]


def _chat_of(update: Update) -> int:
    """The id of the update's chat, or 0 if it names none."""
    for body in update.values():
        match body:
            case {"chat": {"id": int(chat)}} | {"message": {"chat": {"id": int(chat)}}} if abs(chat) < 2**63:
                return chat
    return 0


def _letter(update: Update, now: float) -> Letter:
    lifetime = _TAP_LIFETIME if "callback_query" in update else DAY
    return Letter(update["update_id"], _chat_of(update), now + lifetime, json.dumps(essentials(update)))


def essentials(update: Update) -> Update:
    """The update without the contents of any message but its own."""
    for kind, other in (("callback_query", "message"), ("message", "reply_to_message")):
        if message := update.get(kind, {}).get(other):
            bare = {key: value for key, value in message.items() if key in _OF_ANOTHER_MESSAGE}
            return update | {kind: update[kind] | {other: bare}}
    return update
