"""What the commands share about where the data lives."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from zkbot.errors import Fatal
from zkbot.store import holdings, schema
from zkbot.store.database import explain, is_sqlite, sqlite_file


def describe(url: URL) -> str:
    return str(sqlite_file(url).absolute()) if is_sqlite(url) else f"{url.database} on PostgreSQL"


def contents(url: URL) -> str:
    """What the database holds, as in "2 groups and 31 rounds, last played 2027-01-15 20:31"."""
    with schema.reading(url) as conn:
        return str(holdings.count(conn))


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
