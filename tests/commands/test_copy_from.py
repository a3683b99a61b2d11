import subprocess
from uuid import uuid4

import psycopg
import pytest
from pydantic import SecretStr
from sqlalchemy import select

from tests.commands.shell import file_of, files_in, query_file
from tests.support.postgres import postgres_bin
from zkbot.commands.migrate import copy_from
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store import copying, models, schema
from zkbot.store.database import parse_url


@pytest.fixture
def bare_postgres(cluster):
    name = f"bare_{uuid4().hex}"
    yield cluster.create(name)
    cluster.drop(name)


def rows_of(url):
    with schema.reading(parse_url(url)) as conn:
        return {name: set(conn.execute(select(table))) for name, table in models.metadata.tables.items()}


async def leaderboard(friends):
    seen = friends.last
    await friends.say(friends.people[0], "/leaderboard")
    assert friends.last is not seen
    return friends.last.text


async def move_to(harness, url):
    harness.settings["database_url"] = SecretStr(url)
    await harness.restart()


async def test_a_league_moves_to_postgresql_mid_round(zkbot, on_sqlite, mid_round, sqlite_url, bare_postgres):
    jana, petr = mid_round
    standing = await leaderboard(mid_round)
    await on_sqlite.sql(
        "UPDATE sqlite_sequence SET seq = 40 WHERE name = 'groups'"
    )  # As if some were deleted.
    await on_sqlite.stop()
    before = files_in(zkbot.folder)

    outcome = await zkbot("migrate", "--copy-from", sqlite_url, DATABASE_URL=bare_postgres)

    assert outcome.status == 0 and "groups: 1, players: 2, rounds: 2" in outcome.output, outcome
    assert files_in(zkbot.folder) == before
    assert rows_of(bare_postgres) == rows_of(sqlite_url)

    await move_to(on_sqlite, bare_postgres)
    assert await leaderboard(mid_round) == standing
    await mid_round.play(jana, "Qa")
    await mid_round.quick_round(petr)
    await (await on_sqlite.group_of("Eva", "Ota")).sit()
    assert await on_sqlite.sql("SELECT count(*) FROM results WHERE lesni") == [(3,)]
    assert await on_sqlite.sql("SELECT max(id) FROM groups") == [(41,)]
    await on_sqlite.stop()


async def test_a_failure_half_way_leaves_nothing(zkbot, on_sqlite, mid_round, sqlite_url, bare_postgres):
    await on_sqlite.sql("UPDATE results SET beers = 1 << 40")  # Fits only SQLite's integers.

    outcome = await zkbot("migrate", "--copy-from", file_of(sqlite_url), DATABASE_URL=bare_postgres)

    assert "nothing was copied" in outcome.refusal()
    with psycopg.connect(bare_postgres) as connection:
        assert connection.execute("SELECT * FROM pg_tables WHERE schemaname = 'public'").fetchall() == []


async def test_an_idle_workers_traces_give_way_but_a_league_does_not(
    zkbot, on_sqlite, mid_round, sqlite_url, postgres_url
):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("INSERT INTO pulse VALUES (1, 0)")
    copying.to_postgres(parse_url(sqlite_url), parse_url(postgres_url))
    copied = rows_of(postgres_url)
    await mid_round.play(mid_round.people[0], "Qa")

    outcome = await zkbot("migrate", "--copy-from", sqlite_url, DATABASE_URL=postgres_url)

    assert "already holds a league" in outcome.refusal()
    assert rows_of(postgres_url) == copied


def test_what_cannot_be_copied_is_named(zkbot, sqlite_url):
    elsewhere = "postgresql://zkbot:hunter2@127.0.0.1:9/league"
    query_file(file_of(sqlite_url), "UPDATE alembic_version SET version_num = '9999'")
    before = files_in(zkbot.folder)

    for source, target, why in [
        (elsewhere, elsewhere, "should name a SQLite database"),
        (sqlite_url, sqlite_url, "fills a PostgreSQL database"),
        (str(zkbot.folder / "misspelt.sqlite3"), elsewhere, "no zkbot database"),
        (sqlite_url, elsewhere, "newer release"),
    ]:
        with pytest.raises(Fatal, match=why) as refusal:
            copy_from(Settings.model_construct(database_url=SecretStr(target)), source)
        assert "hunter2" not in str(refusal.value)
    assert files_in(zkbot.folder) == before


async def test_the_documented_pg_dump_is_restored_and_played_on(
    zkbot, on_sqlite, mid_round, sqlite_url, postgres_url, bare_postgres
):
    await on_sqlite.stop()
    copying.to_postgres(parse_url(sqlite_url), parse_url(postgres_url))
    dump, tools = zkbot.folder / "zkbot.dump", postgres_bin()

    subprocess.run([tools / "pg_dump", "--format=custom", f"--file={dump}", postgres_url], check=True)
    restore = [tools / "pg_restore", "--no-owner", "--single-transaction", f"--dbname={bare_postgres}"]
    subprocess.run([*restore, dump], check=True)

    await move_to(on_sqlite, bare_postgres)
    await mid_round.play(mid_round.people[0], "Qa")
    assert await on_sqlite.sql("SELECT count(*) FROM results WHERE lesni") == [(2,)]
    await on_sqlite.stop()
