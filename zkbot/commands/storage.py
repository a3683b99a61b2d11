"""What the commands share about where the data lives."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from zkbot.errors import Fatal
from zkbot.store.database import explain, is_sqlite, sqlite_file

# Each host sets this variable, and gives every restart an empty disk.
_WIPING_HOSTS = {"DYNO": "Heroku", "K_SERVICE": "Cloud Run", "GAE_ENV": "App Engine"}
# These keep only what is on a volume.
_VOLUME_HOSTS = {"RAILWAY_PROJECT_ID": "Railway", "RENDER": "Render", "FLY_APP_NAME": "Fly.io"}


def describe(url: URL) -> str:
    return str(sqlite_file(url).absolute()) if is_sqlite(url) else f"{url.database} on PostgreSQL"


def refuse_wiped_disk(url: URL) -> None:
    for variable, host in _WIPING_HOSTS.items():
        if is_sqlite(url) and os.environ.get(variable):
            raise Fatal(
                f"{host} wipes its disk, and the league with it: set DATABASE_URL to a PostgreSQL database."
            )


def volume_warning(url: URL) -> str | None:
    """No refusal, since a volume is told only by its being mounted."""
    host = next((host for variable, host in _VOLUME_HOSTS.items() if os.environ.get(variable)), None)
    if host is None or not is_sqlite(url):
        return None
    if any(os.path.ismount(folder) for folder in sqlite_file(url).resolve().parents[:-1]):
        return None
    return (
        f"{describe(url)} is on no volume, so {host} will wipe the league at the next deploy: "
        "set DATABASE_URL to a file on a volume, or to a PostgreSQL database."
    )


@contextmanager
def plain_errors(url: URL, setting: str = "DATABASE_URL") -> Iterator[None]:
    """Turn a failure of this database or of a file into a sentence."""
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error) as error:
        why = explain(error) if isinstance(error, SQLAlchemyError) else str(error)
        raise Fatal(
            f"The database {describe(url)} cannot be used ({why.rstrip('.')}): check {setting}."
        ) from None
    except OSError as error:
        raise Fatal(f"Cannot use {error.filename or 'a file'}: {error.strerror}.") from None
