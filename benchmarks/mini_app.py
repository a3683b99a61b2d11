"""The Mini App: how soon a move shows, what a socket weighs, and what a phone downloads."""

import asyncio
import gzip
import random
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from time import monotonic
from typing import Any

import aiohttp
from yarl import URL

from benchmarks.report import Line, percentile
from benchmarks.rig import Rig, open_rig
from benchmarks.table import NAMES, PATIENCE
from tests.support.app_player import (
    AppPlayer,
    app_environment,
    deal_tap,
    in_the_app,
    launch_from,
    my_turn,
    next_tap,
)
from tests.support.postgres import Cluster, postgres_bin
from zkbot.demo import LocalTelegram, Person

TABLES = 100
EVERY = 3  # Seconds between a table's moves.
SOCKETS = 1000
_RATE = 20  # As shipped, so that the group's table is kept up beside the app.


class AppTable:
    """Four people who do what the page does."""

    def __init__(self, tg: LocalTelegram) -> None:
        self.people = [tg.person(name) for name in NAMES]
        self.group = tg.group("Chalupa", self.people, admins=self.people[:1])
        self.players: list[AppPlayer] = []
        self.launches: list[str] = []
        self.delays: list[float] = []
        self._changed_at: dict[int, float] = {}

    async def enter(self, stack: AsyncExitStack, ports: list[int]) -> None:
        self.group.add_bot(self.people[0])
        for seat, person in enumerate(self.people):
            await self._press(person, "Přisednout" if seat else "Nová hra")
        self.launches = [launch_from(person, self.group) for person in self.people]
        for seat, launch in enumerate(self.launches):
            page = in_the_app(launch, partial(self._note, seat), ports[seat % len(ports)])
            self.players.append(await stack.enter_async_context(page))
            await self.players[-1].socket.send_json({"type": "here"})

    async def deal(self) -> None:
        await self.players[0].tap(deal_tap(self.players[0].view))
        for player in self.players:
            await player.shows(lambda view: view["type"] == "table")

    async def _press(self, person: Person, label: str) -> None:
        async with asyncio.timeout(PATIENCE):
            while True:
                await asyncio.sleep(1)
                with suppress(LookupError):
                    await person.tap(self.group, label, PATIENCE)
                    return

    async def play(self, moves: int) -> None:
        chance = random.Random()
        began = monotonic() + chance.uniform(0, EVERY)
        for number in range(moves):
            await asyncio.sleep(began + number * EVERY - monotonic())
            mover = next((each for each in self.players if my_turn(each.view)), self.players[0])
            before, tapped = _progress(mover.view), monotonic()
            answer = await mover.tap(next_tap(mover.view, chance) or deal_tap(mover.view))
            if answer["refused"]:
                raise RuntimeError(f"The bot refused a tap: {answer['text']}")
            if (after := _progress(mover.view)) == before:
                continue  # A draw that is still secret.
            others = [seat for seat, each in enumerate(self.players) if each is not mover]
            for seat in others:
                await self.players[seat].shows(lambda view, after=after: _progress(view) == after)
            self.delays.append(max(self._changed_at[seat] for seat in others) - tapped)

    def _note(self, seat: int, frame: dict[str, Any]) -> None:
        if frame["type"] == "table":
            self._changed_at[seat] = monotonic()


def _progress(view: dict[str, Any]) -> tuple[int, int]:
    return view["stamp"], view["log"][-1]["number"] if view["log"] else 0


async def run(quick: bool) -> list[Line]:
    async with open_rig() as rig, _seated(rig, [await _add_worker(rig)], quick) as tables:
        delay = await _delay(rig, tables, "one worker, SQLite", 100, quick)
        return [delay, await _memory(rig, tables, quick), await _first_load(rig.tg.apps["stul"])]


async def across_workers(quick: bool) -> list[Line]:
    if postgres_bin() is None:
        return [Line("app-workers", "Across workers", "–", "not measured: PostgreSQL is not installed")]
    with Cluster(durable=True) as cluster:
        async with open_rig(cluster.create("bench")) as rig:
            ports = [await _add_worker(rig) for _ in range(2)]
            async with _seated(rig, ports, quick) as playing:
                delay = await _delay(rig, playing, "two workers, PostgreSQL", 500, quick)
                return [delay._replace(row="app-workers")]


async def _add_worker(rig: Rig) -> int:
    settings = app_environment(rig.tg)
    hook = URL(settings["ZKBOT_APP_URL"]).with_path("/hook")
    await rig.start(**settings, ZKBOT_RATE=_RATE, ZKBOT_WEBHOOK_URL=hook)
    return int(settings["PORT"])


@asynccontextmanager
async def _seated(rig: Rig, ports: list[int], quick: bool) -> AsyncIterator[list[AppTable]]:
    tables = [AppTable(rig.tg) for _ in range(TABLES // 10 if quick else TABLES)]
    async with AsyncExitStack() as stack:
        await asyncio.gather(*(table.enter(stack, ports) for table in tables))
        await asyncio.gather(*(table.deal() for table in tables))
        await asyncio.gather(*(table.play(2) for table in tables))  # To fill the bot's caches.
        yield tables


async def _delay(rig: Rig, playing: list[AppTable], where: str, goal: int, quick: bool) -> Line:
    for each in playing:
        each.delays.clear()
    cpu, began = rig.cpu(), monotonic()
    await asyncio.gather(*(each.play(2 if quick else 10) for each in playing))
    cores = (rig.cpu() - cpu) / (monotonic() - began)
    delays = [1000 * delay for each in playing for delay in each.delays]
    p95, median = percentile(delays, 0.95), percentile(delays, 0.5)
    what = f"From a tap to every other screen, {len(playing)} tables, {where}"
    return Line(
        "app",
        what,
        f"p95 under {goal} ms",
        f"{p95:.0f} ms; median {median:.0f} ms; {cores:.2f} cores",
        p95 < goal,
    )


async def _memory(rig: Rig, tables: list[AppTable], quick: bool) -> Line:
    wanted, before = SOCKETS // 10 if quick else SOCKETS, rig.resident()
    seats = [launch for table in tables for launch in table.launches]
    async with AsyncExitStack() as stack:
        for number in range(len(seats), wanted):
            await stack.enter_async_context(in_the_app(seats[number % len(seats)]))
        resident = rig.resident()
    each = (resident - before) / (wanted - len(seats)) / 2**10
    text = f"{resident / 2**20:.0f} MiB; {each:.0f} KiB for one more"
    return Line(
        "app", f"Resident memory with {wanted:,} sockets", "within 200 MiB", text, resident <= 200 * 2**20
    )


async def _first_load(url: str) -> Line:
    """Bodies as they travel. Telegram's script is its own download."""
    async with aiohttp.ClientSession(auto_decompress=False, headers={"Accept-Encoding": "gzip"}) as session:
        async with session.get(url) as response:
            page = await response.read()
        total = again = len(page)
        for path in set(re.findall(r'(?:href|src)="(/[^"]+)"', gzip.decompress(page).decode())):
            async with session.get(URL(url).with_path(path), raise_for_status=True) as response:
                size = len(await response.read())
            total += size
            again += 0 if "immutable" in response.headers["Cache-Control"] else size
    text = f"{total / 1000:.0f} KB, then {again / 1000:.0f} KB"
    return Line("app", "The first load, and later ones", "under 400 KB, then cached", text, total < 400_000)
