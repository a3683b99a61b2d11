"""The sender's loop: settle the calls that have ended, claim the next ones, make them."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import groupby
from time import monotonic

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from zkbot.bot import metrics
from zkbot.bot.api import Api
from zkbot.bot.backend import CALL_TIMEOUT
from zkbot.bot.faults import database_refused
from zkbot.bot.sender import calls
from zkbot.bot.sender.allowance import Allowance
from zkbot.bot.sender.claim import Claims, Undrawable
from zkbot.bot.sender.delivery import Delivery, Report, Trouble
from zkbot.bot.sender.refusals import Refusals
from zkbot.bot.sender.settle import release_run, settle_all
from zkbot.bot.tasks import Tasks
from zkbot.chat.screen_views import view_of
from zkbot.games.core.world import World
from zkbot.screens.content import Content
from zkbot.screens.render import render
from zkbot.store import budgets, groups, outbox
from zkbot.store.budgets import Budget
from zkbot.store.database import Database, is_fault
from zkbot.store.payloads import read_payload

log = logging.getLogger(__name__)

_LOOK_EVERY = 1.0  # For what another worker marked, or left behind.
_AFTER_FAILURE = 0.5
# A busy sender lets work gather, as a turn costs much the same for one chat or several.
_GATHER_A_CHAT, _GATHER_AT_MOST = 0.007, 0.12  # Seconds, for each chat served in the last second.
_FEW_CHATS = 6  # One table and its private hands.


class Sender:
    def __init__(self, api: Api, database: Database, world: World, allowance: Allowance) -> None:
        self._api, self._database, self._world, self._allowance = api, database, world, allowance
        self._in_flight = Tasks()
        self._stragglers = Tasks()
        self._busy: set[int] = set()  # Chats with a call that is not recorded yet, however long that takes.
        self._refusals = Refusals()
        self._file_ids: dict[str, str] = {}
        self._painter = ThreadPoolExecutor(1, "paint")  # One picture at a time keeps memory low.
        self._ended: dict[int, list[Report]] = {}  # Each chat's run that awaits its record.
        self._woken = asyncio.Event()
        self._hurried = asyncio.Event()
        self._resting = asyncio.Event()
        self._made = 0
        self._served: dict[int, float] = {}  # When each chat last had a turn.

    def wake(self) -> None:
        self._resting.clear()
        self._woken.set()

    def hurry(self) -> None:
        """Stop letting work gather, for a tap in a private chat, where no budget hides that wait."""
        self._hurried.set()

    async def flush(self) -> bool:
        """Wait until all that the budgets allow now has been sent. True if that was anything."""
        before = self._made
        self.wake()
        await self._resting.wait()
        return self._made > before

    async def run(self) -> None:
        while True:
            self._woken.clear()
            self._hurried.clear()
            began = monotonic()
            rest = await self._turn()
            if not self._woken.is_set():
                if rest and not self._in_flight:
                    self._resting.set()
                await _wait_for(self._woken, rest)
            if rest:
                await self._gather(began)

    async def _gather(self, began: float) -> None:
        self._served = {chat: at for chat, at in self._served.items() if at > began - 1}
        gap = min(_GATHER_A_CHAT * len(self._served), _GATHER_AT_MOST)
        if self._gathering and (left := began + gap - monotonic()) > 0:
            await _wait_for(self._hurried, left)

    @property
    def _gathering(self) -> bool:
        return len(self._served) > _FEW_CHATS

    async def close(self) -> None:
        await self._in_flight.cancel()
        await self._stragglers.cancel()
        self._painter.shutdown(cancel_futures=True)

    async def _turn(self) -> float:
        """Record the calls that have ended and start the next. Returns how long there is nothing to do."""
        ended, self._ended = self._ended, {}
        busy = frozenset(self._busy - ended.keys())
        try:
            deliveries, rest = await self._database.write(
                partial(self._settle_and_claim, ended=ended, busy=busy)
            )
        except Exception as error:
            # The trouble may be one chat's, so each gets a transaction of its own.
            for chat, reports in ended.items():
                self._stragglers.start(self._settle_alone(chat, reports))
            return await self._recover(error)
        self._busy.difference_update(ended)
        for chat, run in groupby(deliveries, lambda each: each.screen.chat_id):
            self._made += 1
            self._busy.add(chat)
            self._served[chat] = monotonic()
            self._resting.clear()
            self._in_flight.start(self._deliver_run(chat, list(run))).add_done_callback(lambda _: self.wake())
        return rest

    async def _recover(self, error: Exception) -> float:
        if isinstance(error, Undrawable):
            screen = error.screen
            log.error("The %s of group %d cannot be drawn.", screen.kind, screen.group_id, exc_info=error)
            with suppress(SQLAlchemyError):
                # It is tried again when it next changes.
                await self._database.write(partial(outbox.look_again, screen=screen, at=None))
                return 0
        elif not database_refused(error, "the sender"):
            log.error("The sender failed.", exc_info=error)
        await asyncio.sleep(_AFTER_FAILURE)
        return _LOOK_EVERY

    async def _settle_alone(self, chat: int, run: list[Report]) -> None:
        def record(conn: Connection) -> None:
            now = self._world.clock()
            budgets.save(conn, self._settle(conn, {chat: run}, now).values(), now)

        try:
            while True:
                try:
                    return await self._database.write(record)
                except Exception as error:
                    if not is_fault(error):
                        raise
                await asyncio.sleep(_AFTER_FAILURE)
        finally:
            # After any other error, the call is made again when its claim runs out.
            self._busy.discard(chat)
            self.wake()

    def _settle_and_claim(
        self, conn: Connection, ended: dict[int, list[Report]], busy: frozenset[int]
    ) -> tuple[list[Delivery], float]:
        """Record and claim for all chats in one transaction, so that a busy bot syncs the disk less often."""
        now = self._world.clock()
        held = self._settle(conn, ended, now)
        claims = Claims(
            conn, self._world, self._allowance.limits, now, held, busy, self._refusals, self._file_ids
        )
        deliveries = claims.take()
        budgets.save(conn, claims.held.values(), now)
        if claims.more:
            return deliveries, 0
        if self._gathering:
            return deliveries, _GATHER_AT_MOST
        due_at = outbox.next_due(conn, now)
        return deliveries, min(max(due_at - now, 0.01), _LOOK_EVERY) if due_at else _LOOK_EVERY

    def _settle(self, conn: Connection, ended: dict[int, list[Report]], now: float) -> dict[int, Budget]:
        """Record the ended calls. Returns the budgets that it has locked and changed."""
        reports = [report for run in ended.values() for report in run]
        groups.lock_all(conn, {report.delivery.screen.group_id for report in reports})
        settle_all(conn, self._world, reports, now)
        # Only now, because settling an upgrade changes budgets too.
        held = budgets.lock_own(conn, ended)
        for chat, run in ended.items():
            if budget := held.get(chat):
                release_run(budget, run)
        return held

    async def _deliver_run(self, chat: int, run: list[Delivery]) -> None:
        """Make a chat's calls in order, leaving any that follow a failure or would outlast the claim."""
        reports = [await self._deliver(run[0])]
        for delivery in run[1:]:
            last = reports[-1]
            if last.trouble or last.at + CALL_TIMEOUT >= delivery.claimed_until:
                reports.append(Report(delivery, last.at, Trouble.NOT_TRIED))
            else:
                reports.append(await self._deliver(delivery))
        self._ended[chat] = reports

    async def _deliver(self, delivery: Delivery) -> Report:
        try:
            if delivery.content is None and delivery.screen.kind == outbox.Kind.PAGE:
                delivery.content = await self._database.slow_read(
                    partial(self._draw_heavy, delivery=delivery)
                )
            upload = None
            if delivery.picture and calls.needs_upload(delivery):
                upload = await asyncio.get_running_loop().run_in_executor(
                    self._painter, delivery.picture.draw
                )
            report = await calls.make(self._api, delivery, upload)
        except Exception as error:
            screen = delivery.screen
            if not database_refused(error, f"a page of group {screen.group_id}"):
                log.exception("The %s of group %d could not be made.", screen.kind, screen.group_id)
            report = Report(delivery, trouble=Trouble.NETWORK)
        report.at = self._world.clock()
        self._refusals.note(report)
        if report.trouble is Trouble.BAD_FILE:
            self._file_ids.pop(delivery.picture_key or "", None)
        await self._allowance.note(report)
        metrics.CALLS.labels(report.trouble.name.lower() if report.trouble else "ok").inc()
        return report

    def _draw_heavy(self, conn: Connection, delivery: Delivery) -> Content:
        screen = delivery.screen
        group = groups.get(conn, screen.group_id)
        view = group and view_of(conn, self._world, group, screen, read_payload(screen.payload))
        if not view:
            raise LookupError("the group is gone")
        return render(view)


async def _wait_for(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
