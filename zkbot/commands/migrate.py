"""`zkbot migrate`: bring the database up to date, or fill an empty PostgreSQL from SQLite."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from zkbot.commands.refusals import require_safe_database
from zkbot.commands.storage import describe, plain_errors
from zkbot.errors import Fatal
from zkbot.settings import Settings, database_address, user_path
from zkbot.store import copying, files, schema
from zkbot.store.database import is_sqlite, sqlite_file


def migrate(settings: Settings) -> int:
    url = settings.database
    with plain_errors(url):
        require_safe_database(settings)
        schema.migrate(url)
    print(f"The database {describe(url)} is up to date.")
    return 0


def copy_from(settings: Settings, given: str) -> int:
    source, target = _source(given), settings.database
    if is_sqlite(target):
        raise Fatal("--copy-from fills a PostgreSQL database: set DATABASE_URL to an empty one.")

    with TemporaryDirectory(prefix="zkbot-copy-") as folder:
        # An older source must be upgraded, and only a snapshot of it may be.
        snapshot = schema.url_of(Path(folder) / "snapshot.sqlite3")
        with plain_errors(source, "--copy-from"):
            schema.require_league(source)
            files.copy(sqlite_file(source), sqlite_file(snapshot))
            schema.migrate(snapshot, back_up=False)
        with plain_errors(target, "DATABASE_URL and --copy-from; nothing was copied"):
            rows = copying.to_postgres(snapshot, target)
    counts = ", ".join(f"{table}: {rows[table]}" for table in ("groups", "players", "rounds"))
    print(f"Copied {describe(source)} to {describe(target)} ({counts}).")
    return 0


def _source(given: str) -> URL:
    if ":/" not in given:
        return schema.url_of(user_path(given))
    try:
        if is_sqlite(url := database_address(given)):
            return url
    except ValueError:
        pass
    raise Fatal("--copy-from should name a SQLite database, as a file or as sqlite:///zkbot.sqlite3.")
