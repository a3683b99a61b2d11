"""Voids, exports, charts and hints hold up no move, no deadline and no health check."""

import asyncio
import threading
from contextlib import contextmanager
from functools import partial

import pytest

from tests.faults.table import data_of, dealt, moves
from tests.faults.test_webhook import ask, hooked
from tests.support.leagues import derived_league
from tests.support.process import until
from tests.support.worlds import a_world
from zkbot.bot import thinker
from zkbot.bot.sender import loop
from zkbot.computer import Level
from zkbot.games.league import rewriting
from zkbot.league.ledger import Correction, Fix
from zkbot.rules.views import seat_view
from zkbot.store import derivations, leagues, rounds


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


async def with_rounds(harness, count):
    jana, _ = friends = await harness.group_of("Jana", "Petr")
    await friends.set(pictures="off")
    for _ in range(count):
        await friends.quick_round(jana)
    await friends.say(jana, "/correct")
    return friends, (await friends.state()).id


async def standings_are_right(harness, group, counted):
    stored, derived = await harness.app.database.read(
        lambda conn: (leagues.load(conn, group, 1), derived_league(conn, group))
    )
    assert stored.all_time == derived.all_time and stored.match == derived.match
    assert stored.all_time.rounds == counted


@pytest.fixture(autouse=True)
def every_league_is_long(monkeypatch):
    monkeypatch.setattr(rewriting, "MOST_UNDER_LOCK", 0)


@pytest.fixture
def derived_by(monkeypatch):
    """The threads that have gone through a whole league."""
    real, threads = derivations.work_out, []

    def work_out(*args):
        threads.append(threading.current_thread().name.partition("_")[0])
        return real(*args)

    monkeypatch.setattr(derivations, "work_out", work_out)
    return threads


async def test_voids_and_a_deal_size_at_once_never_derive_in_the_writer(on_sqlite, monkeypatch, derived_by):
    friends, group = await with_rounds(on_sqlite, 3)
    jana, message = friends.people[0], friends.last
    derived_by.clear()
    with held(monkeypatch, derivations, "derive") as begun:
        for number in 1, 2:
            jana.press(message, f"void:{group}:{number}:1:0")
        await until(lambda: begun)
        await jana.press(message, f"size:{group}:2:3:0").answer(30)
    await on_sqlite.settle()
    assert derived_by == ["slow", "slow"]
    await standings_are_right(on_sqlite, group, 1)


async def test_a_void_outdated_by_another_worker_is_worked_out_again(on_sqlite, monkeypatch, derived_by):
    friends, group = await with_rounds(on_sqlite, 2)

    def void_elsewhere(conn):
        rounds.rewrite(conn, group, rounds.numbered(conn, group, 2)._replace(voided=True), None)
        leagues.add_correction(conn, group, Correction(Fix.VOID, on_sqlite.now, 1, 2))

    derived_by.clear()
    with held(monkeypatch, derivations, "derive") as begun:
        friends.people[0].press(friends.last, f"void:{group}:1:1:0")
        await until(lambda: begun)
        await on_sqlite.app.database.write(void_elsewhere)
    await on_sqlite.settle()
    assert derived_by == ["slow", "slow"]
    await standings_are_right(on_sqlite, group, 0)


async def test_a_slow_void_is_answered_before_it_is_done_and_then_announced(on_sqlite, monkeypatch):
    friends, group = await with_rounds(on_sqlite, 1)
    jana, petr = friends
    void = f"void:{group}:1:1:0"
    with held(monkeypatch, derivations, "derive"):
        assert "přepočítávám" in (await jana.press(friends.last, void).answer(10)).text
        assert "jen správce" in (await petr.press(friends.last, void).answer(10)).text
        assert not friends.showing("ruší")
    await on_sqlite.settle()
    assert friends.showing("Jana ruší 1. kolo")
    await standings_are_right(on_sqlite, group, 0)


async def test_exports_in_many_chats_leave_room_for_moves_deadlines_and_healthz(sqlite_url, monkeypatch):
    async with hooked(sqlite_url) as harness:
        readers = [await with_rounds(harness, 1) for _ in range(3)]
        jana, _ = friends = await dealt(harness)
        with held(monkeypatch, loop, "render") as begun:
            for reader, _ in readers:
                reader.people[0].say(reader.chat, "/export")
            await jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8")).answer(10)
            await until(lambda: begun and "Na tahu: Petr" in friends.table.text)
            while await harness.sql("SELECT 1 FROM screens WHERE key = 'table' AND wanted > shown"):
                await asyncio.sleep(0.01)  # Or the table would seem to have come 35 s late.
            await harness.app.database.write(partial(harness._skip_to, moment=harness.now + 35))
            await until(lambda: friends.showing("jsi na tahu"), 10)
            assert (await asyncio.wait_for(ask(harness, "GET", "/healthz"), 10))[0] == 200
            assert await moves(harness) == ["8g"] and not harness.tg.counts["sendDocument"]
        await harness.settle()
        assert harness.tg.counts["sendDocument"] == 12


async def test_a_flood_of_hints_is_thought_about_once_and_delays_no_computer(on_sqlite, monkeypatch):
    view = seat_view((await (await dealt(on_sqlite)).running()).round, 0)
    brain = thinker.Thinker(a_world())
    with held(monkeypatch, thinker, "choose", lambda level, *_: level is Level.STRONG) as begun:
        hints = asyncio.gather(*(brain.advise(view, ()) for _ in range(20)))
        await until(lambda: begun)
        assert await asyncio.wait_for(brain.choose(Level.EASY, view, ()), 10) in view.legal
    assert len(set(await hints)) == len(begun) == 1
    brain.close()
