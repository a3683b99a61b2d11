"""Engines and transactions: synchronous SQLAlchemy, kept off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, TypeGuard, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from zkbot.store import revision

T = TypeVar("T")

_CHANGES, _ERASED = "zkbot.changes", "zkbot.erased"
LOCK_WAIT = 3  # Seconds; a tap must still be answered in time.
_POSTGRES_THREADS = 4
_FROZEN_AFTER = 30  # Seconds; then PostgreSQL takes back the locks of a worker that has gone silent.
# A deadlock, and a key that another worker took first. The second try sees what that worker did.
_LOST_RACE = {"40P01", "23505"}
_READ_ONLY = "25006"
_CORRUPT = {"XX001", "XX002"}


class Unusable(SQLAlchemyError):
    """The bot must not go on with this database. Raised by every transaction from then on."""


class SchemaMoved(Unusable):
    """Another release has migrated it."""


class Damaged(Unusable):
    """A page of it cannot be read."""


class FileGone(Unusable):
    """Its file was deleted, emptied or replaced, so what is written would not last."""


def parse_url(text: str) -> URL:
    url = make_url(text)
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    return url


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def sqlite_file(url: URL) -> Path:
    return Path(url.database or "")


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
    """Begins transactions. It waits for a locked file only once, or queued taps would each wait in turn."""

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
    return isinstance(error, DBAPIError | PoolTimeout | Unusable)


def is_damage(error: BaseException | None) -> bool:
    """Whether a driver's error says that the stored data is corrupt."""
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return getattr(error, "sqlstate", None) in _CORRUPT


def explain(error: SQLAlchemyError) -> str:
    """The driver's own first line, which names the trouble and holds no data."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0]


class Stopped(NamedTuple):
    secret: str  # Of the table's link.
    by: int


class Committed(NamedTuple):
    group: int
    deadline: float | None
    errand: bool = False  # An import or a copy is due.
    stopped: Stopped | None = None  # A table leaves no row, so only this worker learns who has stopped it.


def tell_after_commit(conn: Connection, change: Committed) -> None:
    conn.info.get(_CHANGES, []).append(change)


def empty_log_after_commit(conn: Connection) -> None:
    """Have SQLite's write-ahead log emptied, as it still holds the rows that this transaction erases."""
    conn.info[_ERASED] = True


class Database:
    """Runs transactions in worker threads, until the database turns out to be `Unusable`."""

    def __init__(self, url: URL) -> None:
        self.sqlite = is_sqlite(url)
        self._writing = connect(url)
        self._reading = connect(url, begin="BEGIN") if self.sqlite else self._writing
        # More threads add nothing on SQLite but waiting.
        self._writers = ThreadPoolExecutor(1 if self.sqlite else _POSTGRES_THREADS, "write")
        self._readers = ThreadPoolExecutor(2, "read")
        self._slow_reader = ThreadPoolExecutor(1, "slow")
        self._kept_open: Connection | None = None
        self._subscribers: list[Callable[[Committed], None]] = []
        self._revision = revision.shipped()
        self._file = sqlite_file(url).absolute() if self.sqlite else None
        self._inode = _inode(self._file)
        self._log_owed = self.sqlite  # The process before may have died before it emptied the log.
        self._unusable: Unusable | None = None
        self._given_up = asyncio.Event()

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run `work` as one transaction. It may be run again, so it must have no other effects."""
        result, changes = await self._run(self._writers, lambda: self._write(work))
        for change, subscriber in product(changes, self._subscribers):
            subscriber(change)
        return result

    def subscribe(self, subscriber: Callable[[Committed], None]) -> None:
        """Have `subscriber` called on the event loop after each commit, for each group entered in it."""
        self._subscribers.append(subscriber)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run `work` without holding up any move."""
        return await self._run(self._readers, lambda: transact(self._reading, work))

    async def slow_read(self, work: Callable[[Connection], T]) -> T:
        """Run a read that may take seconds. It waits only for other slow reads, and holds up nothing else."""
        return await self._run(self._slow_reader, lambda: transact(self._reading, work))

    def give_up(self, why: Unusable) -> None:
        self._unusable = self._unusable or why
        self._given_up.set()

    async def until_unusable(self) -> Unusable:
        await self._given_up.wait()
        assert self._unusable is not None
        return self._unusable

    async def use_open_file(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` on the writer's connection, which can still read a file that has been deleted."""

        def use() -> T:
            driver = self._writer.connection.driver_connection
            assert isinstance(driver, sqlite3.Connection)
            return work(driver)

        return await asyncio.get_running_loop().run_in_executor(self._writers, use)

    def close(self) -> None:
        for threads in (self._slow_reader, self._readers, self._writers):
            threads.shutdown(cancel_futures=True)
        if self._kept_open:
            self._kept_open.close()
        self._reading.dispose()
        self._writing.dispose()

    async def _run(self, threads: ThreadPoolExecutor, transaction: Callable[[], T]) -> T:
        def if_usable() -> T:
            if self._unusable:
                raise type(self._unusable)(*self._unusable.args)
            if _inode(self._file) != self._inode:
                raise FileGone("its file is gone")
            try:
                return transaction()
            except DBAPIError as error:
                if is_damage(error.orig):
                    raise Damaged(explain(error)) from None
                raise

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, if_usable)
        except Unusable as error:
            self.give_up(error)
            raise

    def _write(self, work: Callable[[Connection], T]) -> tuple[T, list[Committed]]:
        def whole(conn: Connection) -> tuple[T, list[Committed]]:
            # A migration locks this table first, so none can commit between here and our own commit.
            if conn.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() != self._revision:
                raise SchemaMoved("another release has migrated it")
            changes: list[Committed] = []
            conn.info[_CHANGES] = changes
            result = work(conn)
            self._log_owed |= conn.info.pop(_ERASED, False) and self.sqlite
            return result, changes

        done = self._commit(whole)
        if self._log_owed:
            with suppress(sqlite3.Error):  # The work is committed, and the next write tries this again.
                self._log_owed = not self._empty_log()
        return done

    def _commit(self, work: Callable[[Connection], T]) -> T:
        if not self.sqlite:
            return transact(self._writing, work)
        with self._writer.begin():
            return work(self._writer)

    @property
    def _writer(self) -> Connection:
        """SQLite's one writing connection, which stays open: the pool would cost a thirtieth of a move."""
        self._kept_open = self._kept_open or self._writing.connect()
        return self._kept_open

    def _empty_log(self) -> bool:
        """Empty the write-ahead log. False if a reader still needs it, as play does not wait for one."""
        with closing(self._writer.connection.cursor()) as cursor:
            cursor.execute("PRAGMA busy_timeout=0")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return not cursor.fetchall()[0][0]
            finally:
                cursor.execute(f"PRAGMA busy_timeout={LOCK_WAIT * 1000}")


def _inode(file: Path | None) -> int | None:
    try:
        return found.st_ino if file and (found := file.stat()).st_size else None
    except FileNotFoundError:
        return None


def transact(engine: Engine, work: Callable[[Connection], T], retries: int = 2) -> T:
    """Run `work` as one transaction, and again if it loses a race to another."""
    try:
        with engine.begin() as connection:
            return work(connection)
    except DBAPIError as error:
        if retries and _state(error) in _LOST_RACE:
            return transact(engine, work, retries - 1)
        if _state(error) == _READ_ONLY:
            engine.dispose()  # After a failover, these sessions would stay read-only for good.
        raise


def _state(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)
