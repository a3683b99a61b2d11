import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, func, select, text

from zkbot.store import schema
from zkbot.store.database import connect, parse_url
from zkbot.store.revision import scripts_folder

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(params=["sqlite", "postgres"])
def thaw(request, tmp_path):
    """Gives the address of a frozen database, once it has been migrated on the kind under test."""

    def thawed(name, *changes):
        with closing(sqlite3.connect(tmp_path / "frozen.sqlite3")) as frozen:
            frozen.executescript((FIXTURES / name).read_text(encoding="utf-8"))
            frozen.executescript(";".join(changes))
        url = f"sqlite:///{tmp_path}/frozen.sqlite3"
        if request.param == "postgres":
            source, url = url, request.getfixturevalue("cluster").create(f"thawed_{uuid4().hex}")
            copy_as_it_was(parse_url(source), parse_url(url))
        schema.migrate(parse_url(url))
        return url

    return thawed


def copy_as_it_was(source, target):
    """In the schema of its own release, so that PostgreSQL runs the later migrations on real rows."""
    engine, tables = connect(target), MetaData()
    with schema.reading(source) as old, engine.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", str(scripts_folder()))
        command.upgrade(config, schema.revision_of(source))
        tables.reflect(new)
        for table in tables.sorted_tables:
            new.execute(table.delete())
            if rows := [dict(row) for row in old.execute(select(table)).mappings()]:
                new.execute(table.insert(), rows)
        for name, last in old.execute(text("SELECT name, seq FROM sqlite_sequence")):
            new.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last + 1, False)))
    engine.dispose()
