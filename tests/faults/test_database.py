"""A database that is locked, full, frozen or read-only."""

import asyncio
import time
from contextlib import contextmanager

import pytest
from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError

from tests.faults.table import TRY_AGAIN, about_to_win, data_of, dealt, moves, stale
from tests.support.evening import Evening
from tests.support.process import until
from zkbot.bot.sender import claim
from zkbot.games import deadlines
from zkbot.store import database, groups


@pytest.fixture(autouse=True)
def short_wait(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 1)


@contextmanager
def locked(evening, chat):
    """By another program: the whole file on SQLite, the group's row on PostgreSQL."""
    engine = database.connect(database.parse_url(evening.settings["database_url"].get_secret_value()))
    try:
        with engine.begin() as conn:
            groups.lock_chat(conn, chat.id)
            yield
    finally:
        engine.dispose()


async def fill_up(evening):
    """The room runs out at a move's last write, when its other rows are already written."""
    if evening.app.database.sqlite:
        await evening.sql("CREATE TABLE ballast (data)")
        await evening.sql(
            "CREATE TRIGGER no_room AFTER UPDATE ON screens "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END"
        )
        await evening.sql("PRAGMA max_page_count = 1")  # As low as it can go: the present size.
    else:
        await evening.sql(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
            "AS $$BEGIN RAISE disk_full USING MESSAGE = 'disk is full'; END$$"
        )
        await evening.sql("CREATE TRIGGER no_room AFTER UPDATE ON screens EXECUTE FUNCTION no_room()")


async def test_a_tap_on_a_locked_database_is_told_to_try_again_and_then_works(evening):
    jana, _ = company = await dealt(evening)
    with locked(evening, company.chat):
        toast = await jana.press(company.hand(jana), data_of(company, jana, "🍃 8")).answer(30)
    assert TRY_AGAIN in toast.text and toast.alert
    assert await moves(evening) == []
    await company.play(jana, "8g")
    assert await moves(evening) == ["8g"]
    evening.expect_errors("The database refused an update, and nothing was written")


async def test_taps_do_not_each_wait_in_turn_for_a_locked_file(lite):
    jana, _ = company = await dealt(lite)
    with locked(lite, company.chat):
        started = time.monotonic()
        taps = [jana.press(company.hand(jana), data_of(company, jana, "🍃 8")) for _ in range(30)]
        toasts = await asyncio.gather(*(tap.answer(15) for tap in taps))
        assert time.monotonic() - started < 15
    assert all(TRY_AGAIN in toast.text for toast in toasts)
    await lite.settle()
    lite.expect_errors("database is locked")


async def test_a_command_waits_for_a_locked_database(evening):
    [jana] = company = await evening.company("Jana")
    with locked(evening, company.chat):
        jana.say(company.chat, "/new")
        await until(lambda: any("refused an update" in line for line in evening.errors.lines))
    await evening.settle()
    assert len(company.showing("Kdo si přisedne?")) == 1
    evening.expect_errors("lock")


async def test_a_full_database_leaves_nothing_of_a_rounds_last_move(evening):
    jana, _ = company = await about_to_win(evening)
    before = await company.state()
    await fill_up(evening)
    assert TRY_AGAIN in (await company.play(jana, "Qa")).text
    assert await company.state() == before
    assert await evening.sql("SELECT count(*) FROM results") == [(0,)]
    assert not company.showing("Vyhrává")
    evening.expect_errors("disk is full")

    await evening.sql("DROP TRIGGER no_room" + ("" if evening.app.database.sqlite else " ON screens"))
    await company.play(jana, "Qa")
    assert len(company.showing("Vyhrává Jana")) == 1


async def test_a_group_that_stays_locked_stops_no_other_and_repeats_no_message(postgres_url, monkeypatch):
    monkeypatch.setattr(claim, "BATCH", 1)  # So that the stuck chat alone can fill one.
    async with Evening(postgres_url) as evening:
        stuck, other = await dealt(evening), await dealt(evening)
        evening.tg.fail("slow", chat=stuck.chat, delay=1)
        stuck.people[0].say(stuck.chat, "/leaderboard")
        await until(lambda: stuck.showing("Zatím žádné"))
        with locked(evening, stuck.chat):
            await until(lambda: evening.errors.lines)  # The call has ended, and cannot be recorded.
            evening.now += 25  # Its claim runs out.
            other.people[0].press(other.hand(other.people[0]), data_of(other, other.people[0], "🍃 8"))
            await until(lambda: "Na tahu: Petr" in other.table.text, 15)
        async with asyncio.timeout(30):
            while await stale(evening):
                await asyncio.sleep(0.05)
        assert len(stuck.showing("Zatím žádné")) == 1
        evening.expect_errors("The database refused the sender")


async def test_the_bot_outlives_its_connections_to_postgresql(postgres_url):
    async with Evening(postgres_url) as evening:
        jana, _ = company = await dealt(evening)
        engine = database.connect(database.parse_url(postgres_url))
        with engine.connect() as conn:
            ours = "datname = current_database() AND pid <> pg_backend_pid()"
            assert conn.scalar(
                text(f"SELECT count(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity WHERE {ours}")
            )
        engine.dispose()
        await company.play(jana, "8g")
        assert await moves(evening) == ["8g"]
        evening.errors.lines.clear()  # A transaction may have been under way.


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
    async with Evening(postgres_url) as evening:
        jana, _ = company = await dealt(evening)
        freeze_once(monkeypatch, claim, "view_of")
        await company.play(jana, "8g")
        await evening.settle()
        assert not await stale(evening)
        evening.expect_errors("refused the sender: terminating connection due to idle-in-transaction")

        freeze_once(monkeypatch, deadlines, "attend")
        await evening.wait((await company.state()).options.pace / 2)
        await evening.settle()
        assert (await company.state()).running and company.showing("jsi na tahu")
        evening.expect_errors("refused a deadline")


async def test_a_command_outlasts_a_read_only_spell(postgres_url, cluster):
    name = postgres_url.rpartition("/")[2]
    async with Evening(postgres_url) as evening:
        [jana] = company = await evening.company("Jana")
        cluster.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        cluster.sql(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
        jana.say(company.chat, "/new")
        await until(lambda: any("refused an update" in line for line in evening.errors.lines))
        cluster.sql(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        await evening.settle()
        assert len(company.showing("Kdo si přisedne?")) == 1
        evening.expect_errors("read-only transaction")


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
