"""Bringing a database to this release's schema."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, inspect, text

from zkbot.errors import Fatal
from zkbot.store import files
from zkbot.store.database import connect, is_sqlite, sqlite_file, transact
from zkbot.store.revision import scripts_folder, shipped

log = logging.getLogger(__name__)

_MIGRATION_LOCK = 0x7A6B626F74


class Schema(Enum):
    EMPTY = auto()
    OLDER = auto()
    CURRENT = auto()
    NEWER = auto()


@contextmanager
def reading(url: URL) -> Iterator[Connection]:
    """A connection that leaves a SQLite file byte for byte as it was."""
    if is_sqlite(url):
        engine = create_engine("sqlite://", creator=lambda: files.peek(sqlite_file(url)), poolclass=NullPool)
    else:
        engine = connect(url)
    try:
        with engine.connect() as conn:
            yield conn
    finally:
        engine.dispose()


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def revision_of(url: URL) -> str | None:
    if is_sqlite(url) and not sqlite_file(url).exists():
        return None
    with reading(url) as conn:
        if not inspect(conn).has_table("alembic_version"):
            return None
        revision: str | None = conn.scalar(text("SELECT version_num FROM alembic_version"))
        return revision


def state_of(url: URL, scripts: Path | None = None) -> Schema:
    revision = revision_of(url)
    if revision is None:
        return Schema.EMPTY
    if scripts is None and revision == shipped():
        return Schema.CURRENT
    # Only now: Alembic takes a sixth of a start's time, and stays in memory.
    from alembic.script import ScriptDirectory

    known = [each.revision for each in ScriptDirectory(scripts or scripts_folder()).walk_revisions()]
    if revision not in known:
        return Schema.NEWER
    return Schema.CURRENT if revision == known[0] else Schema.OLDER


def refuse_newer(state: Schema) -> None:
    if state is Schema.NEWER:
        raise Fatal("The database comes from a newer release of zkbot and was left untouched: upgrade zkbot.")


def require_league(url: URL) -> None:
    """Refuse a SQLite path with no zkbot database, which would otherwise be copied as an empty league."""
    if revision_of(url) is None:
        raise Fatal(f"There is no zkbot database at {sqlite_file(url).absolute()}: check the path.")


def require_current(url: URL) -> None:
    state = state_of(url)
    refuse_newer(state)
    if state is not Schema.CURRENT:
        raise Fatal("The database is not up to date: run `zkbot migrate` first.")


def migrate(url: URL, scripts: Path | None = None, *, back_up: bool = True) -> None:
    state = state_of(url, scripts)
    refuse_newer(state)
    if state is Schema.CURRENT:
        return
    if is_sqlite(url):
        file = sqlite_file(url).resolve()
        if not file.exists():
            _create(file, scripts)
            return
        if state is Schema.OLDER and back_up:
            copy = file.with_name(f"{file.name}.{revision_of(url)}.backup")
            files.copy(file, copy)
            log.info("Backed up to %s before upgrading.", copy)
    _migrate_in_place(url, scripts)


def _create(file: Path, scripts: Path | None) -> None:
    """Make a new database under another name, so that an empty file is never one of ours."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with files.partial(file) as new:
        _migrate_in_place(url_of(new), scripts)
        if not file.exists():
            new.replace(file)


def _migrate_in_place(url: URL, scripts: Path | None) -> None:
    # With foreign keys on, a batch migration on SQLite deletes the child rows of a table that it rebuilds.
    engine = connect(url, foreign_keys=False)
    try:
        transact(engine, lambda conn: upgrade(conn, scripts))
    finally:
        engine.dispose()


def upgrade(conn: Connection, scripts: Path | None = None) -> None:
    """Apply the missing migrations within the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    if conn.dialect.name != "sqlite":
        conn.execute(text("SET LOCAL lock_timeout = 0"))
        conn.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        if inspect(conn).has_table("alembic_version"):
            # Each write of a running worker reads it first, so none is under way while the schema changes.
            conn.execute(text("LOCK TABLE alembic_version"))
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(scripts or scripts_folder()).replace("%", "%%"))
    command.upgrade(config, "head")
