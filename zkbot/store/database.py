"""Engines and transactions: synchronous SQLAlchemy, kept off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

T = TypeVar("T")

LOCK_WAIT = 3  # Seconds; a tap must still be answered in time.
_POSTGRES_THREADS = 4
_FROZEN_AFTER = 30  # Seconds; then PostgreSQL takes back the locks of a worker that has gone silent.
# A deadlock, and a key that another worker took first. The second try sees what that worker did.
_LOST_RACE = {"40P01", "23505"}


def parse_url(text: str) -> URL:
    url = make_url(text)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    return url


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def connect(url: URL, *, begin: str = "BEGIN IMMEDIATE", foreign_keys: bool = True) -> Engine:
    """An engine whose errors never show parameters, which may hold hands."""
    if not is_sqlite(url):
        options = f"-c lock_timeout={LOCK_WAIT}s -c idle_in_transaction_session_timeout={_FROZEN_AFTER}s"
        patience = {"connect_timeout": 5, "options": options}
        return create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=patience)

    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT})

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        connection.isolation_level = None  # The driver's own BEGIN would come too late to lock.
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "secure_delete=ON",
            f"foreign_keys={foreign_keys}",
        ):
            connection.execute(f"PRAGMA {pragma}")

    # Not the "begin" event: any listener on the engine slows down every statement.
    engine.dialect.do_begin = _Begin(begin)  # type: ignore[method-assign,assignment]
    return engine


class _Begin:
    """Waits for a locked file only once: queued taps would each wait in turn, and go unanswered."""

    def __init__(self, statement: str) -> None:
        self._statement = statement
        self._locked = False

    def __call__(self, connection: Any) -> None:
        impatient = self._locked
        if impatient:
            connection.execute("PRAGMA busy_timeout=0")
        try:
            connection.execute(self._statement)
            self._locked = False
        except sqlite3.OperationalError:
            self._locked = True
            raise
        finally:
            if impatient:
                connection.execute(f"PRAGMA busy_timeout={LOCK_WAIT * 1000}")


def explain(error: SQLAlchemyError) -> str:
    """The driver's own first line, which names the trouble and holds no data."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0]


class Database:
    def __init__(self, url: URL) -> None:
        self.sqlite = is_sqlite(url)
        self._writing = connect(url)
        self._reading = connect(url, begin="BEGIN") if self.sqlite else self._writing
        # More threads add nothing on SQLite but waiting.
        self._writers = ThreadPoolExecutor(1 if self.sqlite else _POSTGRES_THREADS, "write")
        self._readers = ThreadPoolExecutor(2, "read")

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` as one transaction. It may be run again, so it must have no other effects."""
        return await asyncio.get_running_loop().run_in_executor(self._writers, _transact, self._writing, work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run `work` without holding up any move."""
        return await asyncio.get_running_loop().run_in_executor(self._readers, _transact, self._reading, work)

    def close(self) -> None:
        for threads, engine in ((self._readers, self._reading), (self._writers, self._writing)):
            threads.shutdown(cancel_futures=True)
            engine.dispose()


def _transact(engine: Engine, work: Callable[[Connection], T], retries: int = 2) -> T:
    try:
        with engine.begin() as connection:
            return work(connection)
    except DBAPIError as error:
        if retries and getattr(error.orig, "sqlstate", None) in _LOST_RACE:
            return _transact(engine, work, retries - 1)
        raise
