"""`zkbot restore`: put a backup in the place of the SQLite database, and keep what was there."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from zkbot.commands.asking import agrees
from zkbot.commands.refusals import require_lasting_place
from zkbot.commands.storage import contents, describe, plain_errors
from zkbot.errors import Fatal
from zkbot.settings import Settings, user_path
from zkbot.store import backups, files, forgotten, forgotten_list, schema
from zkbot.store.database import is_sqlite, sqlite_file
from zkbot.store.schema import Schema


def restore(settings: Settings, file: str, confirmed: bool) -> int:
    url, source = settings.database, user_path(file)
    if not is_sqlite(url):
        raise Fatal(
            "Restore PostgreSQL with its own tool, pg_restore. To fill an empty one from a SQLite backup, "
            "run `zkbot migrate --copy-from FILE`."
        )
    live = sqlite_file(url).resolve()
    with plain_errors(url, "DATABASE_URL and the room left on the disk"):
        require_lasting_place(url)
        with plain_errors(schema.url_of(source), "the backup"):
            _check_backup(source, live)
            held = contents(schema.url_of(source))
        try:
            with files.held(live):
                pass  # Refuses before the question, as well as after it.
            print(f"The backup {source} holds {held}.")
            print(f"The database {describe(url)} {_present_state(url)}.")
            if not (confirmed or agrees("Put the backup in its place?")):
                raise Fatal("Nothing was restored. To go ahead, answer yes or add --yes.")
            _keep_forgetting(url, settings.backup_folder)
            kept = _swap(source, live)
        except files.InUse:
            raise Fatal(f"{describe(url)} is in use, so nothing was restored: stop the bot first.") from None
    print(f"Restored {describe(url)}." + (f" What was there is kept as {kept}." if kept else ""))
    return 0


def _check_backup(source: Path, live: Path) -> None:
    if source.is_dir():
        raise Fatal(f"{source} is a folder: name one backup in it.")
    if not source.is_file():
        raise Fatal(f"There is no file {source}: check the path.")
    if source.resolve() in files.family(live):
        raise Fatal(f"{source} belongs to the live database: name a backup.")
    if live.is_dir():
        raise Fatal(f"{live} is not a file: check DATABASE_URL.")
    if source.suffix == ".zkbot":
        raise Fatal(f"{source} is one group's export, not a backup: reply /import to it in the group.")
    if not files.looks_like_sqlite(source):
        raise Fatal(f"{source} is not a SQLite database: name a backup, unpacked.")
    if not files.is_sound(source):
        raise Fatal(f"{source} is damaged or cut short: try an earlier backup.")
    match schema.state_of(schema.url_of(source)):
        case Schema.EMPTY:
            raise Fatal(f"{source} holds no zkbot database: name a backup.")
        case Schema.NEWER:
            raise Fatal(f"{source} comes from a newer release of zkbot: upgrade zkbot first.")


def _present_state(url: URL) -> str:
    if not sqlite_file(url).exists():
        return "does not exist"
    with suppress(SQLAlchemyError, sqlite3.Error):
        return f"now holds {contents(url)}"
    return "is empty or damaged"


def _keep_forgetting(url: URL, backup_folder: Path | None) -> None:
    """List who has said /forgetme in the database that is about to go, if it can still be read."""
    with suppress(SQLAlchemyError, sqlite3.Error, OSError), schema.reading(url) as conn:
        forgotten_list.add(forgotten_list.path(sqlite_file(url), backup_folder), forgotten.requests_in(conn))


def _swap(source: Path, live: Path) -> Path | None:
    """Put a copy of `source` in the live file's place, and return what was moved away.

    Wherever this is cut short, a start finds a whole database or refuses.
    """
    live.parent.mkdir(parents=True, exist_ok=True)
    aside = backups.name_when_replaced(live, time.time())
    with files.partial(live) as new:
        files.copy(source, new)
        with files.held(live):
            # The log goes with its file, or SQLite would apply it to the backup.
            pairs = zip(files.family(live), files.family(aside), strict=True)
            moved = [old.replace(kept) for old, kept in pairs if old.exists()]
            new.replace(live)
    return moved[0] if moved else None
