"""Voids, exports, charts and hints hold up no move, no deadline and no health check."""

import asyncio
import threading
from contextlib import contextmanager
from functools import partial

import pytest

from tests.faults.table import data_of, dealt, moves
from tests.faults.test_webhook import ask, hooked
from tests.support.process import until
from zkbot.bot import thinker
from zkbot.bot.sender import loop
from zkbot.computer import Level
from zkbot.games import corrections
from zkbot.games.world import World
from zkbot.league.ledger import Correction, Fix
from zkbot.rules.views import seat_view
from zkbot.store import leagues, rounds
from zkbot.values.buttons import Act, pack


@contextmanager
def held(monkeypatch, module, name, when=lambda *_: True):
    """Calls of this function last until the block ends. Yields those that have begun."""
    real, begun, released = getattr(module, name), [], threading.Event()

    def slow(*args):
        if when(*args):
            begun.append(args)
            released.wait(30)
        return real(*args)

    monkeypatch.setattr(module, name, slow)
    try:
        yield begun
    finally:
        released.set()


async def with_rounds(evening, count):
    jana, _ = company = await evening.company("Jana", "Petr")
    await company.set(pictures="off")
    for _ in range(count):
        await company.quick_round(jana)
    return company, (await company.state()).id


async def standings_are_right(evening, group, counted):
    stored, derived = await evening.app.database.read(
        lambda conn: (leagues.load(conn, group, 1), leagues.derived(conn, group))
    )
    assert stored.all_time == derived.all_time and stored.match == derived.match
    assert stored.all_time.rounds == counted


@pytest.fixture
def derived_by(monkeypatch):
    """The threads that have gone through a whole league."""
    real, threads = rounds.played, []

    def played(conn, group, after=0, flipping=0):
        if not after:
            threads.append(threading.current_thread().name.partition("_")[0])
        return real(conn, group, after, flipping)

    monkeypatch.setattr(rounds, "played", played)
    return threads


async def test_voids_and_a_deal_size_at_once_never_derive_in_the_writer(lite, monkeypatch, derived_by):
    company, group = await with_rounds(lite, 3)
    jana, message = company.people[0], company.last
    derived_by.clear()
    with held(monkeypatch, corrections, "derive") as begun:
        for number in 1, 2:
            jana.press(message, pack(Act.VOID, group, number, 1, 0))
        await until(lambda: begun)
        await jana.press(message, pack(Act.SIZE, group, 2, 3, 0)).answer(30)
    await lite.settle()
    assert derived_by == ["study", "study"]
    await standings_are_right(lite, group, 1)


async def test_a_void_outdated_by_another_worker_is_worked_out_again(lite, monkeypatch, derived_by):
    company, group = await with_rounds(lite, 2)

    def void_elsewhere(conn):
        rounds.set_voided(conn, group, 2, True)
        leagues.add_correction(conn, group, Correction(Fix.VOID, 2, lite.now, 1, 2))

    derived_by.clear()
    with held(monkeypatch, corrections, "derive") as begun:
        company.people[0].press(company.last, pack(Act.VOID, group, 1, 1, 0))
        await until(lambda: begun)
        await lite.app.database.write(void_elsewhere)
    await lite.settle()
    assert derived_by == ["study", "study"]
    await standings_are_right(lite, group, 0)


async def test_exports_in_many_chats_leave_room_for_moves_deadlines_and_healthz(sqlite_url, monkeypatch):
    async with hooked(sqlite_url) as evening:
        readers = [await with_rounds(evening, 1) for _ in range(3)]
        jana, _ = company = await dealt(evening)
        with held(monkeypatch, loop, "render") as begun:
            for reader, _ in readers:
                reader.people[0].say(reader.chat, "/export")
            await jana.press(company.hand(jana), data_of(company, jana, "🍃 8")).answer(10)
            await until(lambda: begun and "Na tahu: Petr" in company.table.text)
            await evening.app.database.write(partial(evening._skip_to, moment=evening.now + 35))
            await until(lambda: company.showing("jsi na tahu"), 10)
            assert (await asyncio.wait_for(ask(evening, "GET", "/healthz"), 10))[0] == 200
            assert await moves(evening) == ["8g"] and not evening.tg.counts["sendDocument"]
        await evening.settle()
        assert evening.tg.counts["sendDocument"] == 6


async def test_a_flood_of_hints_is_thought_about_once_and_delays_no_computer(lite, monkeypatch):
    view = seat_view((await (await dealt(lite)).state()).running.round, 0)
    brain = thinker.Thinker(World())
    with held(monkeypatch, thinker, "choose", lambda level, *_: level is Level.STRONG) as begun:
        hints = asyncio.gather(*(brain.advise(view, ()) for _ in range(20)))
        await until(lambda: begun)
        assert await asyncio.wait_for(brain.choose(Level.EASY, view, ()), 10) in view.legal
    assert len(set(await hints)) == len(begun) == 1
    brain.close()
