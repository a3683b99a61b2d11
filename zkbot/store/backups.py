"""The folder of a SQLite database's automatic backups: when a copy is due, and which are kept."""

import glob
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from zkbot.store import files, forgotten, holdings, schema
from zkbot.values.options import DAY

T = TypeVar("T")

DAILY, WEEKLY = 7, 4
ERASED_NAMES_STAY = 35 * DAY  # The question that /forgetme asks promises this.
_WEEK = 7 * DAY
_STAMP, _FINE_STAMP = "%Y-%m-%dT%H%M%S%z", "%Y-%m-%dT%H%M%S.%f%z"


class Copy(NamedTuple):
    made: float
    file: Path

    def is_good(self) -> bool:
        try:
            return files.is_sound(self.file) and schema.revision_of(schema.url_of(self.file)) is not None
        except (OSError, sqlite3.Error, SQLAlchemyError):
            return False

    def is_fresh(self, now: float) -> bool:
        return abs(now - self.made) < DAY


class BadCopy(Exception):
    """A copy failed its check."""


def default_folder(database: Path) -> Path:
    return database.resolve().parent / "backups"


def before_upgrades(database: Path) -> list[Path]:
    """The copies that migrations have left beside the database."""
    database = database.resolve()
    return sorted(database.parent.glob(f"{glob.escape(database.name)}.[0-9][0-9][0-9][0-9].backup"))


def name_when_replaced(database: Path, now: float) -> Path:
    """Where `zkbot restore` keeps the database that it replaces."""
    stamp = f"{datetime.fromtimestamp(now, UTC):%Y-%m-%dT%H%M%S.%fZ}"
    return database.with_name(f"{database.name}.{stamp}.replaced")


def replaced(database: Path) -> list[Copy]:
    """What restores have left beside the database. Of one that was lost, only the log may exist."""
    database, found = database.resolve(), set()
    for file in database.parent.glob(f"{glob.escape(database.name)}.*.replaced*"):
        with suppress(ValueError):
            stamp = file.name.removeprefix(f"{database.name}.").partition(".replaced")[0]
            made = datetime.strptime(stamp, _FINE_STAMP).timestamp()  # noqa: DTZ007
            found.add(Copy(made, file.with_suffix(".replaced")))
    return sorted(found)


@dataclass(frozen=True)
class Backups:
    """One database's copies in a folder. Others may share it, so only files made here are ever removed."""

    database: Path
    folder: Path

    def copies(self) -> list[Copy]:
        """The copies in the folder, newest first."""
        found = []
        for file in self.folder.glob(f"{glob.escape(self._prefix)}*.sqlite3"):
            with suppress(ValueError, FileNotFoundError):
                named = datetime.strptime(file.stem.removeprefix(self._prefix), _STAMP).timestamp()  # noqa: DTZ007
                # Moving the folder may renew the file's time, and a clock that ran ahead spoils its name.
                found.append(Copy(min(named, file.stat().st_mtime), file))
        return sorted(found, reverse=True)

    def holds_any(self) -> bool:
        """Whether there is a copy of this database, counting one that was made by hand and dated."""
        return any(self.folder.glob(f"{glob.escape(self._prefix)}[0-9][0-9][0-9][0-9]*.sqlite3"))

    def newest_good(self) -> Copy | None:
        return next((copy for copy in self.copies() if copy.is_good()), None)

    def is_due(self, newest: Copy | None, now: float) -> bool:
        """Whether the league has changed, and its newest good copy is missing or a day old."""
        if newest is None:
            return _read(self.database, holdings.has_league)
        if newest.is_fresh(now):
            return False
        return _read(self.database, holdings.fingerprint) != _read(newest.file, holdings.fingerprint)

    def write(self, now: float) -> Copy:
        with closing(files.peek(self.database)) as live:
            return self.write_from(live, now)

    def write_from(self, source: sqlite3.Connection, now: float) -> Copy:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = self.folder / f"{self._prefix}{datetime.fromtimestamp(now, UTC):%Y-%m-%dT%H%M%SZ}.sqlite3"
        if not files.copy_open(source, file):
            raise BadCopy("the copy failed its check")
        os.utime(file, (now, now))
        return Copy(now, file)

    def tidy(self, newest: Copy | None, now: float) -> None:
        """Remove what is no longer kept. `newest` has passed its check, and always stays."""
        copies = self.copies()
        kept = _rotation(copies)
        unwanted = [copy for copy in copies if copy not in kept] + self._naming_the_erased(kept, now)
        for copy in unwanted:
            if newest is None or copy.file != newest.file:
                files.remove(copy.file)

    def _naming_the_erased(self, kept: list[Copy], now: float) -> list[Copy]:
        """The old copies of any kind that still hold a name which has been erased since."""
        upgrades = [Copy(file.stat().st_mtime, file) for file in before_upgrades(self.database)]
        erased = _read(self.database, holdings.erased_players)
        requests = _read(self.database, forgotten.requests_in)
        # What a restore replaced may be another league, in which the same numbers are other people.
        suspects = dict.fromkeys(kept + upgrades, erased) | {
            copy: set[int]() for copy in replaced(self.database)
        }
        return [
            copy
            for copy, players in suspects.items()
            if now - copy.made > ERASED_NAMES_STAY and _names_any(copy, players, requests)
        ]

    def sweep(self) -> None:
        """Remove the unfinished copies of killed processes, here and beside the database."""
        files.sweep(self.folder / self.database.name)
        files.sweep(self.database.resolve())

    @property
    def _prefix(self) -> str:
        return f"{self.database.name.removesuffix('.sqlite3')}-"


def _rotation(copies: list[Copy]) -> list[Copy]:
    """The newest copies, and of the older ones the first of each week."""
    weekly = {copy.made // _WEEK: copy for copy in copies[DAILY:]}
    return copies[:DAILY] + list(weekly.values())[:WEEKLY]


def _names_any(copy: Copy, players: set[int], requests: forgotten.Requests) -> bool:
    """Whether the copy names one of these players, or someone who has since asked to be forgotten."""
    since = {person: at for person, at in requests.items() if at >= copy.made}

    def names(conn: Connection) -> bool:
        return bool(players & holdings.named_players(conn) or forgotten.still_known(conn, since))

    try:
        return bool(players or since) and _read(copy.file, names)
    except (FileNotFoundError, sqlite3.Error, SQLAlchemyError):
        return True  # It cannot be restored, but its bytes may still hold a name.


def _read(file: Path, query: Callable[[Connection], T]) -> T:
    with schema.reading(schema.url_of(file)) as conn:
        return query(conn)
