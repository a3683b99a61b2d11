"""A polled update is durable before it is acknowledged."""

import asyncio
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.commands.shell import file_of, query_file
from tests.faults.table import data_of, dealt, moves
from tests.faults.test_database import locked
from tests.soak.restarts import Restarts
from tests.support.harness import Harness
from tests.support.process import until
from zkbot.bot import app, inbox
from zkbot.bot.reading import read
from zkbot.store import database


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.2)
    monkeypatch.setattr(inbox, "COMMIT_WAIT", 0.05)
    monkeypatch.setattr(app, "_DRAIN", 0.1)


async def acknowledged(harness):
    await until(lambda: not harness.tg.unconfirmed)


async def stuck(harness, friends):
    """Its commands wait behind one that needs an answer from Telegram."""
    harness.tg.fail("502", "getChatMember", times=None)
    friends.people[0].say(friends.chat, "/settings pace 300")
    await acknowledged(harness)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["SIGTERM", "SIGKILL"])
async def test_a_backlog_on_a_slow_database_survives_a_stop(tg, sqlite_url, tmp_path, how):
    def count(table):
        return query_file(file_of(sqlite_url), f"SELECT count(*) FROM {table}")[0][0]

    slow = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000) SELECT count(*) FROM n"
    query_file(file_of(sqlite_url), f"CREATE TRIGGER slow AFTER INSERT ON updates BEGIN SELECT ({slow}); END")
    people = [tg.person(name) for name in ("Jana", "Petr")]
    for person in people * 75:
        person.say(person.private, "/help")
    async with Restarts(tg, sqlite_url, tmp_path) as restarts:
        await restarts.begin()
        await until(lambda: tg.unconfirmed <= 50)
        assert await restarts.end(how) == (0 if how == signal.SIGTERM else -how)
        assert count("updates") < 150 - tg.unconfirmed

        query_file(file_of(sqlite_url), "DROP TRIGGER slow")
        await restarts.begin()
        await until(lambda: count("updates") == 150 and not count("inbox"))


async def test_nothing_is_acknowledged_while_nothing_can_be_written(on_sqlite, sqlite_url):
    [jana] = friends = await on_sqlite.group_of("Jana")
    with closing(sqlite3.connect(file_of(sqlite_url))) as other:
        other.execute("BEGIN IMMEDIATE")
        jana.say(friends.chat, "/new")
        await until(lambda: sum("Telegram keeps" in line for line in on_sqlite.errors.lines) > 1)
        assert on_sqlite.tg.unconfirmed == 1 and not on_sqlite.app.hearing()
        await on_sqlite.stop()
    await on_sqlite.start()
    assert len(friends.showing("Kdo si přisedne?")) == 1
    on_sqlite.expect_errors("database is locked")


async def test_a_locked_chat_holds_up_no_other_and_keeps_its_order(postgres_url):
    async with Harness(postgres_url) as harness:
        jana, petr = held = await harness.group_of("Jana", "Petr")
        [eva] = other = await harness.group_of("Eva")
        with locked(harness, held.chat):
            for person, command in (jana, "/new"), (petr, "/join"), (jana, "/deal"):
                person.say(held.chat, command)
            await acknowledged(harness)
            eva.say(other.chat, "/new")
            await until(lambda: other.showing("Kdo si přisedne?") and harness.errors.lines)
        await harness.settle()
        assert len((await held.running()).seats) == 2
        assert await harness.sql("SELECT * FROM inbox") == []
        harness.expect_errors("lock timeout")


async def test_a_flood_in_a_stuck_chat_waits_on_disk_and_outlives_a_restart(on_sqlite, monkeypatch):
    monkeypatch.setattr(inbox, "PER_CHAT", 3)
    jana, petr = held = await on_sqlite.group_of("Jana", "Petr")
    [eva] = other = await on_sqlite.group_of("Eva")
    await stuck(on_sqlite, held)
    for batch in ["/new", "/help"], ["/help"] * 50 + ["Ahoj, tajnosti"]:
        for words in batch:
            jana.say(held.chat, words)
        await acknowledged(on_sqlite)
    petr.say(held.chat, "/join")
    jana.say(held.chat, "/deal")
    eva.say(other.chat, "/new")
    await until(lambda: other.showing("Kdo si přisedne?"))
    await acknowledged(on_sqlite)

    assert sum("see_through" in repr(task.get_coro()) for task in asyncio.all_tasks()) == 3
    stored = await on_sqlite.sql("SELECT body FROM inbox WHERE chat_id = :chat", chat=held.chat.id)
    assert len(stored) == 55 and "tajnosti" not in str(stored)
    await on_sqlite.stop()
    on_sqlite.tg.heal()
    await on_sqlite.start()
    state = await held.state()
    assert state.options.pace == 300 and len(state.games[1].running.seats) == 2
    assert await on_sqlite.sql("SELECT * FROM inbox") == []


async def test_polling_waits_while_memory_is_full(on_sqlite, monkeypatch):
    [jana] = friends = await on_sqlite.group_of("Jana")
    monkeypatch.setattr(inbox, "IN_ALL", 1)
    on_sqlite.tg.fail("502", "getChatMember", times=None)
    jana.say(friends.chat, "/settings pace 300")
    await until(lambda: not on_sqlite.app.hearing())
    jana.say(friends.chat, "/new")
    await until(lambda: on_sqlite.tg.counts["getChatMember"] > 1)
    assert on_sqlite.tg.unconfirmed == 2
    on_sqlite.tg.heal()
    await on_sqlite.settle()
    assert friends.showing("Kdo si přisedne?")


@pytest.mark.parametrize(("down_for", "played"), [(5, ["8g"]), (200, [])])
async def test_a_stored_tap_holds_no_hand_and_is_played_only_while_fresh(
    on_sqlite, monkeypatch, down_for, played
):
    jana, _ = friends = await dealt(on_sqlite)
    monkeypatch.setattr(inbox, "PER_CHAT", 1)
    await stuck(on_sqlite, friends)
    jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8"))
    await acknowledged(on_sqlite)
    [_, (tap,)] = await on_sqlite.sql("SELECT body FROM inbox ORDER BY id")
    assert "8g" in tap and not any(part in tap for part in ("9r", "text", "reply_markup"))
    await on_sqlite.stop()
    on_sqlite.tg.heal()
    await on_sqlite.restart(down_for)
    assert await moves(on_sqlite) == played


async def test_what_is_stored_of_an_update_reads_as_the_whole(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite, topic=True)
    quoted = petr.say(friends.chat, "Tajnosti", thread=friends.thread)
    for act in (
        lambda: jana.say(friends.chat, "/stats", thread=friends.thread, reply_to=quoted),
        lambda: jana.say(friends.chat, "/stats", thread=friends.thread),
        lambda: jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8")),
        lambda: jana.press(friends.table, friends.table.buttons[0][0].data),
    ):
        act()
        update, bot = on_sqlite.tg.last_update, on_sqlite.app._api.bot
        assert read(inbox.essentials(update), bot) == read(update, bot) is not None
        assert "Tajnosti" not in str(inbox.essentials(update))
    await on_sqlite.settle()
