import shutil
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError

from tests.commands.shell import file_of, files_in, query_file
from zkbot.errors import Fatal
from zkbot.store import schema
from zkbot.store.database import connect, parse_url
from zkbot.store.models import metadata
from zkbot.store.revision import scripts_folder
from zkbot.store.schema import Schema

HEAD = ScriptDirectory(scripts_folder()).get_current_head()

REBUILD_GROUPS = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {head!r}

def upgrade():
    with op.batch_alter_table("groups", recreate={recreate!r}) as groups:
        groups.add_column(sa.Column("motto", sa.Text))
    op.execute({then!r})
"""


def next_release(folder, recreate="always", then="SELECT 1"):
    scripts = shutil.copytree(scripts_folder(), folder / "100% next")
    (scripts / "versions/next.py").write_text(REBUILD_GROUPS.format(head=HEAD, recreate=recreate, then=then))
    return scripts


def test_the_models_equal_the_migrations(database_url):
    with schema.reading(parse_url(database_url)) as conn:
        context = MigrationContext.configure(conn, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []


def test_sqlite_tables_have_the_options_that_alembic_does_not_compare(sqlite_url):
    created = dict(query_file(file_of(sqlite_url), "SELECT name, sql FROM sqlite_master"))
    for name, table in metadata.tables.items():
        options = table.dialect_options["sqlite"]
        assert ("AUTOINCREMENT" in created[name]) == options["autoincrement"], name
        assert ("WITHOUT ROWID" not in created[name]) == options["with_rowid"], name


async def test_an_upgrade_backs_up_first_and_keeps_child_rows(on_sqlite, sqlite_url, tmp_path):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.quick_round(friends.people[0])
    await on_sqlite.stop()
    live = file_of(sqlite_url)
    children = {
        name: query_file(live, f"SELECT * FROM {name}")
        for name in ("members", "rounds", "results", "screens")
    }
    assert all(children.values())

    schema.migrate(parse_url(sqlite_url), next_release(tmp_path))

    backup = live.with_name(f"{live.name}.{HEAD}.backup")
    assert query_file(backup, "SELECT * FROM alembic_version") == [(HEAD,)]
    assert query_file(live, "SELECT title, motto FROM groups") == [("Chalupa", None)]
    for name, rows in children.items():
        assert (
            query_file(live, f"SELECT * FROM {name}") == rows == query_file(backup, f"SELECT * FROM {name}")
        )


def test_a_failed_upgrade_changes_nothing(database_url, tmp_path):
    url = parse_url(database_url)
    with pytest.raises(DBAPIError):
        schema.migrate(url, next_release(tmp_path, "auto", then="SELECT * FROM nowhere"))
    assert schema.state_of(url) is Schema.CURRENT
    with schema.reading(url) as conn:
        assert compare_metadata(MigrationContext.configure(conn), metadata) == []


def test_a_current_database_is_neither_backed_up_nor_written(sqlite_url, tmp_path):
    before = files_in(tmp_path)
    schema.migrate(parse_url(sqlite_url))
    assert files_in(tmp_path) == before


def test_a_newer_database_is_refused(database_url):
    url = parse_url(database_url)
    engine = connect(url)
    with engine.begin() as conn:
        conn.exec_driver_sql("UPDATE alembic_version SET version_num = 'next'")
    engine.dispose()
    for use in (schema.migrate, schema.require_current):
        with pytest.raises(Fatal, match="newer release"):
            use(url)
    assert schema.revision_of(url) == "next"


def test_a_newer_database_stays_byte_for_byte_with_the_log_that_a_crash_left(sqlite_url, tmp_path):
    live, crashed = file_of(sqlite_url), tmp_path / "crashed.sqlite3"
    with closing(sqlite3.connect(live, isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = 'next'")
        files = [shutil.copy(f"{live}{end}", f"{crashed}{end}") for end in ("", "-wal")]
    before = {path: data for path, data in files_in(tmp_path).items() if str(path) in files}

    with pytest.raises(Fatal, match="newer release"):
        schema.migrate(parse_url(f"sqlite:///{crashed}"))

    assert len(before) == 2 and before.items() <= files_in(tmp_path).items()


def test_releases_that_migrate_at_once_take_turns(cluster):
    url = parse_url(cluster.create("contested"))
    # Alembic's context is global, so threads would not do.
    with ProcessPoolExecutor(2, get_context("spawn")) as releases:
        list(releases.map(schema.migrate, [url, url]))
    assert schema.state_of(url) is Schema.CURRENT
