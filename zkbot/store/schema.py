"""Bringing a database to this release's schema."""

import logging
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import Enum, auto
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, inspect, text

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


@contextmanager
def reading(url: URL) -> Iterator[Connection]:
    """A connection that leaves a SQLite file byte for byte as it was."""
    if is_sqlite(url):
        engine = create_engine("sqlite://", creator=lambda: _peek(sqlite_file(url)), poolclass=NullPool)
    else:
        engine = connect(url)
    try:
        with engine.connect() as conn:
            yield conn
    finally:
        engine.dispose()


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
    if scripts is None and revision == _newest_shipped():
        return Schema.CURRENT
    # Only now: Alembic takes a sixth of a start's time, and stays in memory.
    from alembic.script import ScriptDirectory

    known = [each.revision for each in ScriptDirectory(scripts or scripts_folder()).walk_revisions()]
    if revision not in known:
        return Schema.NEWER
    return Schema.CURRENT if revision == known[0] else Schema.OLDER


def _newest_shipped() -> str:
    """Each migration's file name begins with its number."""
    return max(file.stem.partition("_")[0] for file in scripts_folder().glob("versions/*.py"))


def refuse_newer(state: Schema) -> None:
    if state is Schema.NEWER:
        raise Fatal("The database comes from a newer release of zkbot and was left untouched: upgrade zkbot.")


def require_league(url: URL) -> None:
    """Before copying a SQLite file, so that a wrong path is not taken for an empty league."""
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
        file = sqlite_file(url)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)  # It holds hands and names.
        if state is Schema.OLDER and back_up:
            copy = file.with_name(f"{file.name}.{revision_of(url)}.backup")
            copy_sqlite(file, copy)
            log.info("Backed up to %s before upgrading.", copy)

    # With foreign keys on, a batch migration on SQLite deletes the child rows of a table that it rebuilds.
    engine = connect(url, foreign_keys=False)
    try:
        with engine.begin() as conn:
            upgrade(conn, scripts)
    finally:
        engine.dispose()


def upgrade(conn: Connection, scripts: Path | None = None) -> None:
    """Apply the missing migrations within the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    if conn.dialect.name != "sqlite":
        conn.execute(text("SET LOCAL lock_timeout = 0"))
        conn.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(scripts or scripts_folder()).replace("%", "%%"))
    command.upgrade(config, "head")


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy of a database that may be in use. It gets its name only once it is whole."""
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)  # For its owner alone.
    os.close(handle)
    partial = Path(name)
    try:
        with closing(_peek(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # So that the copy is one file.
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Fatal(f"{source} is damaged, so it was not copied: restore an earlier backup.")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _peek(file: Path) -> sqlite3.Connection:
    # On closing, a writer folds a leftover log into the file, and a reader leaves an empty log behind.
    file = file.resolve()
    mode = "ro" if file.with_name(f"{file.name}-wal").exists() else "rw"
    connection = sqlite3.connect(f"{file.as_uri()}?mode={mode}", uri=True)
    connection.execute("PRAGMA query_only=ON")
    return connection
