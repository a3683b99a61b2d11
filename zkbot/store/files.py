"""SQLite files as files: reading one untouched, checking it, and writing one whole or not at all."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from zkbot.errors import Fatal
from zkbot.store.database import is_damage

if sys.platform != "win32":
    import fcntl

_HEADER = b"SQLite format 3\0"
_LOGS = ("-wal", "-shm", "-journal")


class InUse(Exception):
    """Another process has the database open."""


def family(file: Path) -> list[Path]:
    """The file, then the names that SQLite uses beside it, whether or not they exist."""
    return [file, *(file.with_name(file.name + end) for end in _LOGS)]


def peek(file: Path) -> sqlite3.Connection:
    """Open a file so that it and its log stay byte for byte as they were."""
    file = file.resolve()
    if not file.stat().st_size:
        return sqlite3.connect(":memory:")  # Opening an empty file would discard the log beside it.
    # On closing, a writer folds a leftover log into the file, and a reader leaves an empty log behind.
    mode = "ro" if file.with_name(f"{file.name}-wal").exists() else "rw"
    connection = sqlite3.connect(f"{file.as_uri()}?mode={mode}", uri=True)
    connection.execute("PRAGMA query_only=ON")
    return connection


def looks_like_sqlite(file: Path) -> bool:
    """Whether the file is empty or begins as a database does. Not for one that this process has open."""
    with file.open("rb") as opened:
        return opened.read(len(_HEADER)) in (b"", _HEADER)


def is_sound(file: Path) -> bool:
    """Whether every page can be read, and every index agrees with its table."""
    with closing(peek(file)) as connection:
        return _passes_check(connection)


def copy(source: Path, target: Path) -> None:
    """Write a consistent, checked copy of a database that may be in use."""
    with closing(peek(source)) as live:
        try:
            sound = copy_open(live, target)
        except sqlite3.OperationalError as error:
            raise Fatal(
                f"{source} could not be copied to {target.absolute().parent} ({error}): "
                "check the room left on that disk."
            ) from None
    if not sound:
        raise Fatal(f"{source} is damaged, so it was not copied: restore an earlier backup.")


def copy_open(source: sqlite3.Connection, target: Path) -> bool:
    """Write a copy for its owner alone. False, with nothing written, if it fails the check."""
    with partial(target) as unfinished:
        with closing(sqlite3.connect(f"{unfinished.as_uri()}?mode=rw", uri=True)) as copied:
            copied.execute("PRAGMA locking_mode=EXCLUSIVE")  # Tells `sweep` that it is still being written.
            source.backup(copied)
            if not _passes_check(copied):
                return False
            copied.execute("PRAGMA journal_mode=DELETE")  # So that the copy is one file.
        unfinished.replace(target)
    return True


@contextmanager
def partial(target: Path) -> Iterator[Path]:
    """A new owner-only file beside `target`, which is removed unless it has been renamed."""
    sweep(target)
    handle, name = tempfile.mkstemp(".zkbot.partial", f"{target.name}.", target.parent.absolute())
    os.close(handle)
    try:
        yield Path(name)
    finally:
        remove(Path(name))


def sweep(neighbour: Path) -> None:
    """Remove the unfinished copies that killed processes have left in this file's folder."""
    for file in neighbour.parent.glob("*.partial"):
        name = file.name
        if name.endswith(".zkbot.partial") or ".sqlite3." in name or name.startswith(f"{neighbour.name}."):
            with suppress(InUse, OSError), held(file):
                remove(file)


@contextmanager
def held(file: Path) -> Iterator[None]:
    """Keep other processes from opening a database, or raise `InUse`. It changes nothing.

    Not for a database that this process has open: closing any handle on a file drops all of our locks.
    """
    with ExitStack() as handles:
        # Windows needs none of this, as it will not rename or delete an open file.
        if sys.platform != "win32":
            for each in filter(Path.is_file, family(file)):
                handle = handles.enter_context(each.open("r+b"))
                try:
                    fcntl.lockf(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except (BlockingIOError, PermissionError):
                    raise InUse from None
        yield


def remove(file: Path) -> None:
    """Delete a database with its log."""
    for each in reversed(family(file)):
        each.unlink(missing_ok=True)


def _passes_check(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise
