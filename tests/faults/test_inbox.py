"""A polled update is durable before it is acknowledged."""

import asyncio
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.commands.shell import file_of, on_sqlite
from tests.faults.table import data_of, dealt, moves
from tests.faults.test_database import locked
from tests.soak.lives import Lives
from tests.support.evening import Evening
from tests.support.process import until
from zkbot.bot import app, inbox
from zkbot.bot.reading import read
from zkbot.store import database


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.2)
    monkeypatch.setattr(inbox, "COMMIT_WAIT", 0.05)
    monkeypatch.setattr(app, "_DRAIN", 0.1)


async def acknowledged(evening):
    await until(lambda: not evening.tg.unconfirmed)


async def stuck(evening, company):
    """Its commands wait behind one that needs an answer from Telegram."""
    evening.tg.fail("502", "getChatMember", times=None)
    company.people[0].say(company.chat, "/settings pace 300")
    await acknowledged(evening)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["SIGTERM", "SIGKILL"])
async def test_a_backlog_on_a_slow_database_survives_a_stop(tg, sqlite_url, tmp_path, how):
    def count(table):
        return on_sqlite(file_of(sqlite_url), f"SELECT count(*) FROM {table}")[0][0]

    slow = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000) SELECT count(*) FROM n"
    on_sqlite(file_of(sqlite_url), f"CREATE TRIGGER slow AFTER INSERT ON updates BEGIN SELECT ({slow}); END")
    people = [tg.person(name) for name in ("Jana", "Petr")]
    for person in people * 75:
        person.say(person.private, "/help")
    async with Lives(tg, sqlite_url, tmp_path) as lives:
        await lives.begin()
        await until(lambda: tg.unconfirmed <= 50)
        assert await lives.end(how) == (0 if how == signal.SIGTERM else -how)
        assert count("updates") < 150 - tg.unconfirmed

        on_sqlite(file_of(sqlite_url), "DROP TRIGGER slow")
        await lives.begin()
        await until(lambda: count("updates") == 150 and not count("inbox"))


async def test_nothing_is_acknowledged_while_nothing_can_be_written(lite, sqlite_url):
    [jana] = company = await lite.company("Jana")
    with closing(sqlite3.connect(file_of(sqlite_url))) as other:
        other.execute("BEGIN IMMEDIATE")
        jana.say(company.chat, "/new")
        await until(lambda: sum("Telegram keeps" in line for line in lite.errors.lines) > 1)
        assert lite.tg.unconfirmed == 1 and not lite.app.hearing()
        await lite.stop()
    await lite.start()
    assert len(company.showing("Kdo si přisedne?")) == 1
    lite.expect_errors("database is locked")


async def test_a_locked_chat_holds_up_no_other_and_keeps_its_order(postgres_url):
    async with Evening(postgres_url) as evening:
        jana, petr = held = await evening.company("Jana", "Petr")
        [eva] = other = await evening.company("Eva")
        with locked(evening, held.chat):
            for person, command in (jana, "/new"), (petr, "/join"), (jana, "/deal"):
                person.say(held.chat, command)
            await acknowledged(evening)
            eva.say(other.chat, "/new")
            await until(lambda: other.showing("Kdo si přisedne?") and evening.errors.lines)
        await evening.settle()
        assert len((await held.state()).running.seats) == 2
        assert await evening.sql("SELECT * FROM inbox") == []
        evening.expect_errors("lock timeout")


async def test_a_flood_in_a_stuck_chat_waits_on_disk_and_outlives_a_restart(lite, monkeypatch):
    monkeypatch.setattr(inbox, "PER_CHAT", 3)
    jana, petr = held = await lite.company("Jana", "Petr")
    [eva] = other = await lite.company("Eva")
    await stuck(lite, held)
    for batch in ["/new", "/help"], ["/help"] * 50 + ["Ahoj, tajnosti"]:
        for words in batch:
            jana.say(held.chat, words)
        await acknowledged(lite)
    petr.say(held.chat, "/join")
    jana.say(held.chat, "/deal")
    eva.say(other.chat, "/new")
    await until(lambda: other.showing("Kdo si přisedne?"))
    await acknowledged(lite)

    assert sum("see_through" in repr(task.get_coro()) for task in asyncio.all_tasks()) == 3
    stored = await lite.sql("SELECT body FROM inbox WHERE chat_id = :chat", chat=held.chat.id)
    assert len(stored) == 55 and "tajnosti" not in str(stored)
    await lite.stop()
    lite.tg.heal()
    await lite.start()
    state = await held.state()
    assert state.options.pace == 300 and len(state.running.seats) == 2
    assert await lite.sql("SELECT * FROM inbox") == []


async def test_polling_waits_while_memory_is_full(lite, monkeypatch):
    [jana] = company = await lite.company("Jana")
    monkeypatch.setattr(inbox, "IN_ALL", 1)
    lite.tg.fail("502", "getChatMember", times=None)
    jana.say(company.chat, "/settings pace 300")
    await until(lambda: not lite.app.hearing())
    jana.say(company.chat, "/new")
    await until(lambda: lite.tg.counts["getChatMember"] > 1)
    assert lite.tg.unconfirmed == 2
    lite.tg.heal()
    await lite.settle()
    assert company.showing("Kdo si přisedne?")


@pytest.mark.parametrize(("down_for", "played"), [(5, ["8g"]), (200, [])])
async def test_a_stored_tap_holds_no_hand_and_is_played_only_while_fresh(lite, monkeypatch, down_for, played):
    jana, _ = company = await dealt(lite)
    monkeypatch.setattr(inbox, "PER_CHAT", 1)
    await stuck(lite, company)
    jana.press(company.hand(jana), data_of(company, jana, "🍃 8"))
    await acknowledged(lite)
    [_, (tap,)] = await lite.sql("SELECT body FROM inbox ORDER BY id")
    assert "8g" in tap and not any(part in tap for part in ("9r", "text", "reply_markup"))
    await lite.stop()
    lite.tg.heal()
    await lite.restart(down_for)
    assert await moves(lite) == played


async def test_what_is_stored_of_an_update_reads_as_the_whole(lite):
    jana, petr = company = await dealt(lite, topic=True)
    quoted = petr.say(company.chat, "Tajnosti", thread=company.thread)
    for act in (
        lambda: jana.say(company.chat, "/stats", thread=company.thread, reply_to=quoted),
        lambda: jana.say(company.chat, "/stats", thread=company.thread),
        lambda: jana.press(company.hand(jana), data_of(company, jana, "🍃 8")),
        lambda: jana.press(company.table, company.table.buttons[0][0].data),
    ):
        act()
        update, bot = lite.tg.last_update, lite.app._api.bot
        assert read(inbox.essentials(update), bot) == read(update, bot) is not None
        assert "Tajnosti" not in str(inbox.essentials(update))
    await lite.settle()
