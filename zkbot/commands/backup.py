"""`zkbot backup`: a consistent copy of a SQLite database, which may be in use."""

from pathlib import Path

from zkbot.commands.storage import contents, describe, plain_errors
from zkbot.errors import Fatal
from zkbot.settings import Settings, user_path
from zkbot.store import files, schema
from zkbot.store.database import is_sqlite, sqlite_file


def backup(settings: Settings, file: str) -> int:
    url = settings.database
    if not is_sqlite(url):
        raise Fatal(
            'Back up PostgreSQL with its own tool: pg_dump --format=custom --file=FILE "$DATABASE_URL".'
        )
    live, target = sqlite_file(url), user_path(file)
    with plain_errors(url, "DATABASE_URL and the room left on the disk"):
        schema.require_league(url)
        _refuse_target(live, target)
        files.copy(live, target)
        held = contents(schema.url_of(target))
    print(f"Backed up {describe(url)} to {target}. It holds {held}.")
    return 0


def _refuse_target(live: Path, target: Path) -> None:
    # SQLite would take a file with one of these names for its own, and delete it.
    if target.resolve() in files.family(live.resolve()):
        raise Fatal(f"{target} belongs to the live database: name another file.")
    if target.is_dir():
        raise Fatal(f"{target} is a folder: name a new file, such as {target / 'zkbot.sqlite3'}.")
    if target.exists() or target.is_symlink():
        raise Fatal(f"{target} already exists and was left as it is: name a new file.")
    if not target.parent.is_dir():
        raise Fatal(f"There is no folder {target.parent}: create it first.")
