"""Bringing a database to this release's schema."""

import logging
import sqlite3
from contextlib import closing
from enum import Enum, auto
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, NullPool, create_engine, text

from zkbot.errors import Fatal
from zkbot.store.database import connect, is_sqlite

log = logging.getLogger(__name__)

_MIGRATION_LOCK = 0x7A6B626F74


class Schema(Enum):
    EMPTY = auto()
    OLDER = auto()
    CURRENT = auto()
    NEWER = auto()


def scripts_folder() -> Path:
    package = Path(__file__).resolve().parents[1]
    # A checkout comes first: an editable install holds a frozen copy of the scripts.
    checkout = package.parent / "alembic"
    return checkout if (package.parent / "pyproject.toml").is_file() else package / "migrations"


def sqlite_file(url: URL) -> Path:
    return Path(url.database or "")


def revision_of(url: URL) -> str | None:
    """Reads only: a database from a newer release must stay untouched."""
    if is_sqlite(url) and not sqlite_file(url).exists():
        return None
    engine = create_engine(url, poolclass=NullPool) if is_sqlite(url) else connect(url)
    try:
        with engine.connect() as conn:
            return MigrationContext.configure(conn).get_current_revision()
    finally:
        engine.dispose()


def state_of(url: URL, scripts: Path | None = None) -> Schema:
    revision = revision_of(url)
    directory = ScriptDirectory(scripts or scripts_folder())
    if revision is None:
        return Schema.EMPTY
    if revision == directory.get_current_head():
        return Schema.CURRENT
    return (
        Schema.OLDER
        if any(each.revision == revision for each in directory.walk_revisions())
        else Schema.NEWER
    )


def require_current(url: URL) -> None:
    state = state_of(url)
    _refuse_newer(state)
    if state is not Schema.CURRENT:
        raise Fatal("The database is not up to date: run `zkbot migrate` first.")


def migrate(url: URL, scripts: Path | None = None) -> None:
    state = state_of(url, scripts)
    _refuse_newer(state)
    if state is Schema.CURRENT:
        return
    if is_sqlite(url):
        file = sqlite_file(url)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)  # It holds hands and names.
        if state is Schema.OLDER:
            copy = file.with_name(f"{file.name}.{revision_of(url)}.backup")
            copy_sqlite(file, copy)
            log.info("Backed up to %s before upgrading.", copy)

    # With foreign keys on, a batch migration on SQLite deletes the child rows of a table that it rebuilds.
    engine = connect(url, foreign_keys=False)
    config = Config()
    config.set_main_option("script_location", str(scripts or scripts_folder()).replace("%", "%%"))
    try:
        with engine.begin() as conn:
            if not is_sqlite(url):
                conn.execute(text("SET LOCAL lock_timeout = 0"))
                conn.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            config.attributes["connection"] = conn
            command.upgrade(config, "head")
    finally:
        engine.dispose()


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy of a database that may be in use. It gets its name only once it is whole."""
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # So that the copy is one file.
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _refuse_newer(state: Schema) -> None:
    if state is Schema.NEWER:
        raise Fatal("The database comes from a newer release of zkbot and was left untouched: upgrade zkbot.")
