"""A database that is locked, full, frozen or read-only."""

import asyncio
import time
from contextlib import contextmanager

import pytest
from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError

from tests.faults.table import TRY_AGAIN, about_to_win, data_of, dealt, moves, stale
from tests.support.harness import Harness
from tests.support.process import until
from zkbot.bot.sender import claim
from zkbot.games.clock import deadlines
from zkbot.store import database, groups


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 1)


@contextmanager
def locked(harness, chat):
    """By another program: the whole file on SQLite, the group's row on PostgreSQL."""
    engine = database.connect(database.parse_url(harness.settings["database_url"].get_secret_value()))
    try:
        with engine.begin() as conn:
            groups.lock_chat(conn, chat.id)
            yield
    finally:
        engine.dispose()


async def fill_up(harness):
    """The room runs out at a move's last write, when its other rows are already written."""
    if harness.app.database.sqlite:
        await harness.sql("CREATE TABLE ballast (data)")
        await harness.sql(
            "CREATE TRIGGER no_room AFTER UPDATE ON screens "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
        )
        await harness.sql("PRAGMA max_page_count = 1")  # As low as it can go: the present size.
    else:
        await harness.sql(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
            "AS $$BEGIN RAISE disk_full USING MESSAGE = 'disk is full'; END$$"
        )
        await harness.sql("CREATE TRIGGER no_room AFTER UPDATE ON screens EXECUTE FUNCTION no_room()")


async def test_a_tap_on_a_locked_database_is_told_to_try_again_and_then_works(harness):
    jana, _ = friends = await dealt(harness)
    with locked(harness, friends.chat):
        toast = await jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8")).answer(30)
    assert TRY_AGAIN in toast.text and toast.alert
    assert await moves(harness) == []
    await friends.play(jana, "8g")
    assert await moves(harness) == ["8g"]
    harness.expect_errors("The database refused an update, and nothing was written")


async def test_taps_do_not_each_wait_in_turn_for_a_locked_file(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    with locked(on_sqlite, friends.chat):
        started = time.monotonic()
        taps = [jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8")) for _ in range(30)]
        toasts = await asyncio.gather(*(tap.answer(15) for tap in taps))
        assert time.monotonic() - started < 15
    assert all(TRY_AGAIN in toast.text for toast in toasts)
    await on_sqlite.settle()
    on_sqlite.expect_errors("database is locked")


async def test_a_command_waits_for_a_locked_database(harness):
    [jana] = friends = await harness.group_of("Jana")
    with locked(harness, friends.chat):
        jana.say(friends.chat, "/new")
        await until(lambda: any("refused an update" in line for line in harness.errors.lines))
    await harness.settle()
    assert len(friends.showing("Kdo si přisedne?")) == 1
    harness.expect_errors("lock")


async def test_a_full_database_leaves_nothing_of_a_rounds_last_move(harness):
    jana, _ = friends = await about_to_win(harness)
    before = await friends.state()
    await fill_up(harness)
    assert TRY_AGAIN in (await friends.play(jana, "Qa")).text
    assert await friends.state() == before
    assert await harness.sql("SELECT count(*) FROM results") == [(0,)]
    assert not friends.showing("Vyhrává")
    harness.expect_errors("disk is full")

    await harness.sql("DROP TRIGGER no_room" + ("" if harness.app.database.sqlite else " ON screens"))
    await friends.play(jana, "Qa")
    assert len(friends.showing("Vyhrává Jana")) == 1


async def test_a_group_that_stays_locked_stops_no_other_and_repeats_no_message(postgres_url, monkeypatch):
    monkeypatch.setattr(claim, "BATCH", 1)  # So that the stuck chat alone can fill one.
    async with Harness(postgres_url) as harness:
        stuck, other = await dealt(harness), await dealt(harness)
        harness.tg.fail("slow", chat=stuck.chat, delay=1)
        stuck.people[0].say(stuck.chat, "/leaderboard")
        await until(lambda: stuck.showing("Zatím žádné"))
        with locked(harness, stuck.chat):
            await until(lambda: harness.errors.lines)  # The call has ended, and cannot be recorded.
            harness.now += 25  # Its claim runs out.
            other.people[0].press(other.hand(other.people[0]), data_of(other, other.people[0], "🍃 8"))
            await until(lambda: "Na tahu: Petr" in other.table.text, 15)
        async with asyncio.timeout(30):
            while await stale(harness):
                await asyncio.sleep(0.05)
        assert len(stuck.showing("Zatím žádné")) == 1
        harness.expect_errors("The database refused the sender")


async def test_the_bot_outlives_its_connections_to_postgresql(postgres_url):
    async with Harness(postgres_url) as harness:
        jana, _ = friends = await dealt(harness)
        engine = database.connect(database.parse_url(postgres_url))
        with engine.connect() as conn:
            ours = "datname = current_database() AND pid <> pg_backend_pid()"
            assert conn.scalar(
                text(f"SELECT count(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity WHERE {ours}")
            )
        engine.dispose()
        await friends.play(jana, "8g")
        assert await moves(harness) == ["8g"]
        harness.errors.lines.clear()  # A transaction may have been under way.


def freeze_once(monkeypatch, module, name):
    """The next call of this function finds that PostgreSQL has ended its transaction as idle."""
    real = getattr(module, name)

    def frozen(conn, *args, **named):
        monkeypatch.setattr(module, name, real)
        conn.execute(text("SET LOCAL idle_in_transaction_session_timeout = 1"))
        time.sleep(0.1)
        return real(conn, *args, **named)

    monkeypatch.setattr(module, name, frozen)


async def test_a_freeze_inside_a_transaction_costs_no_game_and_no_screen(postgres_url, monkeypatch):
    async with Harness(postgres_url) as harness:
        jana, _ = friends = await dealt(harness)
        freeze_once(monkeypatch, claim, "view_of")
        await friends.play(jana, "8g")
        await harness.settle()
        assert not await stale(harness)
        # The driver names the cause only if it reads the server's farewell before the connection closes.
        harness.expect_errors("refused the sender")

        freeze_once(monkeypatch, deadlines, "attend")
        await harness.wait((await friends.state()).options.pace / 2)
        await harness.settle()
        assert await friends.running() and friends.showing("jsi na tahu")
        harness.expect_errors("refused a deadline")


async def test_a_command_outlasts_a_read_only_spell(postgres_url, cluster):
    name = postgres_url.rpartition("/")[2]
    async with Harness(postgres_url) as harness:
        [jana] = friends = await harness.group_of("Jana")
        cluster.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        cluster.sql(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        jana.say(friends.chat, "/new")
        await until(lambda: any("refused an update" in line for line in harness.errors.lines))
        cluster.sql(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        await harness.settle()
        assert len(friends.showing("Kdo si přisedne?")) == 1
        harness.expect_errors("read-only transaction")


@pytest.mark.parametrize(
    ("statement", "values", "to_blame"),
    [
        ("SELECT * FROM gone", {}, True),
        ("INSERT INTO pulse (id) VALUES (1)", {}, False),
        ("SELECT :odd", {"odd": object()}, False),
    ],
)
def test_the_database_is_not_blamed_for_our_own_mistakes(database_url, statement, values, to_blame):
    engine = database.connect(database.parse_url(database_url))
    with pytest.raises(SQLAlchemyError) as failure, engine.begin() as conn:
        conn.execute(text(statement), values)
    engine.dispose()
    assert database.is_fault(failure.value) == to_blame


async def test_a_group_whose_row_is_damaged_holds_up_no_others_screens(on_sqlite):
    await dealt(on_sqlite)
    friends = await dealt(on_sqlite)
    await on_sqlite.sql("UPDATE groups SET options = :damaged WHERE id = 1", damaged='{"pace": "x"}')
    await on_sqlite.sql("UPDATE screens SET wanted = wanted + 1, due_at = 1 WHERE group_id = 1")
    await friends.play(friends.people[0], "8g")
    assert "Na tahu: Petr" in friends.table.text
    on_sqlite.expect_errors("of group 1 cannot be drawn")
