"""Engines and transactions: synchronous SQLAlchemy, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

T = TypeVar("T")

LOCK_WAIT = 3  # Seconds; a tap must still be answered in time.
_POSTGRES_THREADS = 4
_DEADLOCK = "40P01"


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
        patience = {"connect_timeout": 5, "options": f"-c lock_timeout={LOCK_WAIT}s"}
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
    engine.dialect.do_begin = lambda connection: connection.execute(begin)  # type: ignore[method-assign,assignment]
    return engine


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
        if retries and getattr(error.orig, "sqlstate", None) == _DEADLOCK:
            return _transact(engine, work, retries - 1)
        raise
