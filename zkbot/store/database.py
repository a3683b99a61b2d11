"""Engines and transactions: synchronous SQLAlchemy, kept off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from typing import Any, NamedTuple, TypeGuard, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

T = TypeVar("T")

_CHANGES = "zkbot.changes"
LOCK_WAIT = 3  # Seconds; a tap must still be answered in time.
_POSTGRES_THREADS = 4
_FROZEN_AFTER = 30  # Seconds; then PostgreSQL takes back the locks of a worker that has gone silent.
# A deadlock, and a key that another worker took first. The second try sees what that worker did.
_LOST_RACE = {"40P01", "23505"}
_READ_ONLY = "25006"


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
        return _connect_postgres(url)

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


def _connect_postgres(url: URL) -> Engine:
    patience = {} if "connect_timeout" in url.query else {"connect_timeout": 5}
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=patience)
    # Not start-up options, which PgBouncer refuses and which would replace those in the URL.
    limits = (
        f"SET lock_timeout = '{LOCK_WAIT}s'; SET idle_in_transaction_session_timeout = '{_FROZEN_AFTER}s'"
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        # A pooler makes up a process id, and may give each transaction another session.
        if connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,):
            connection.execute(limits)
        else:
            connection.prepare_threshold = None
        connection.commit()

    def begin(connection: Any) -> None:
        if connection.prepare_threshold is None:
            connection.execute(limits.replace("SET", "SET LOCAL"))

    engine.dialect.do_begin = begin  # type: ignore[method-assign,assignment]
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


def is_fault(error: BaseException) -> TypeGuard[SQLAlchemyError]:
    """Whether the database is to blame, and not the work, which should succeed once it recovers."""
    if isinstance(error, DataError | IntegrityError):
        return _state(error) in _LOST_RACE
    if isinstance(error, ProgrammingError):
        return _state(error) is not None  # The server's word, as for a right taken away; not the driver's.
    return isinstance(error, DBAPIError | PoolTimeout)


def explain(error: SQLAlchemyError) -> str:
    """The driver's own first line, which names the trouble and holds no data."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0]


class Committed(NamedTuple):
    group: int
    deadline: float | None


def tell_after_commit(conn: Connection, change: Committed) -> None:
    conn.info.get(_CHANGES, []).append(change)


class Database:
    def __init__(self, url: URL) -> None:
        self.sqlite = is_sqlite(url)
        self._writing = connect(url)
        self._reading = connect(url, begin="BEGIN") if self.sqlite else self._writing
        # More threads add nothing on SQLite but waiting.
        self._writers = ThreadPoolExecutor(1 if self.sqlite else _POSTGRES_THREADS, "write")
        self._readers = ThreadPoolExecutor(2, "read")
        self._students = ThreadPoolExecutor(1, "study")
        self._subscribers: list[Callable[[Committed], None]] = []

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` as one transaction. It may be run again, so it must have no other effects."""

        def noting_changes(conn: Connection) -> tuple[T, list[Committed]]:
            changes: list[Committed] = []
            conn.info[_CHANGES] = changes
            return work(conn), changes

        loop = asyncio.get_running_loop()
        result, changes = await loop.run_in_executor(self._writers, _transact, self._writing, noting_changes)
        for change, subscriber in product(changes, self._subscribers):
            subscriber(change)
        return result

    def subscribe(self, subscriber: Callable[[Committed], None]) -> None:
        """Called on the event loop after each commit, for each group that was entered in it."""
        self._subscribers.append(subscriber)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run `work` without holding up any move."""
        return await asyncio.get_running_loop().run_in_executor(self._readers, _transact, self._reading, work)

    async def study(self, work: Callable[[Connection], T]) -> T:
        """A read that may take seconds. It waits only for its like, and holds up no other read."""
        return await asyncio.get_running_loop().run_in_executor(
            self._students, _transact, self._reading, work
        )

    def close(self) -> None:
        for threads in (self._students, self._readers, self._writers):
            threads.shutdown(cancel_futures=True)
        self._reading.dispose()
        self._writing.dispose()


def _transact(engine: Engine, work: Callable[[Connection], T], retries: int = 2) -> T:
    try:
        with engine.begin() as connection:
            return work(connection)
    except DBAPIError as error:
        if retries and _state(error) in _LOST_RACE:
            return _transact(engine, work, retries - 1)
        if _state(error) == _READ_ONLY:
            engine.dispose()  # After a failover, these sessions would stay read-only for good.
        raise


def _state(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)
