"""Reads a file that anyone may have made, a line at a time, and refuses all that is not a whole league."""

import gzip
import io
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import combinations

from zkbot.league.ledger import Fix
from zkbot.store.league_file.lines import (
    FORMAT,
    MARK,
    SECTIONS,
    ClosedSeason,
    Correction,
    Cup,
    Header,
    Nickname,
    Round,
    Row,
)
from zkbot.values.league_file import MOST_BYTES, MOST_ROUNDS, BadFile, Contents, Flaw

_MOST_UNPACKED = 200 * 2**20
_LONGEST_LINE = 2**20
_MOST_TALLIES = 100_000  # Pairs of rivals, and players in each season: what the standings grow with.
_LINE = re.compile(rb'\{ ?"(\w+)": ?(\{.*\}) ?\}\s*')


class LeagueFile:
    """An untrusted file, whose header and length are checked on opening. Any use may raise `BadFile`."""

    def __init__(self, content: bytes) -> None:
        if len(content) > MOST_BYTES:
            raise BadFile(Flaw.TOO_LARGE)
        self._content = content
        with self._unpacking() as file:
            first = file.readline(_LONGEST_LINE)
            _check_format(first)
            while file.read(2**20):
                if file.tell() > _MOST_UNPACKED:
                    raise BadFile(Flaw.TOO_LARGE)
        with _on_line(1):
            self.header = Header.model_validate_json(first)
        if self.header.rounds > MOST_ROUNDS:
            raise BadFile(Flaw.TOO_LARGE)

    def contents(self) -> Contents:
        """Check every line, and say what the league holds."""
        last, corrections, played = 0.0, 0, set[int]()
        for row in self.rows({person.id: person.id for person in self.header.people}):
            if isinstance(row, Round):
                last = max(last, row.finished_at)
                played.update(result.player_id for result in row.results)
            elif isinstance(row, Correction):
                corrections += 1
                played.update([row.subject] if row.fix is Fix.BALANCE else [])
        header = self.header
        return Contents(header.title, header.rounds, len(played), header.season, corrections, last)

    def rows(self, ids: Mapping[int, int]) -> Iterator[Row]:
        """The rows after the header, with each player's id in the file replaced by the one in `ids`."""
        ledger = _Ledger(self.header)
        with self._unpacking() as file:
            file.readline()
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 2):
                with _on_line(number):
                    found = _LINE.fullmatch(line)
                    if found is None or found[1].decode() not in SECTIONS:
                        raise ValueError("an unknown line")
                    row = SECTIONS[found[1].decode()].model_validate_json(found[2], context=ids)
                    ledger.add(row)
                yield row
        if not ledger.complete:
            raise BadFile(Flaw.CUT)

    @contextmanager
    def _unpacking(self) -> Iterator[gzip.GzipFile]:
        if not self._content.startswith(b"\x1f\x8b"):
            raise BadFile(Flaw.WRONG)
        try:
            with gzip.GzipFile(fileobj=io.BytesIO(self._content)) as file:
                yield file
        except EOFError:
            raise BadFile(Flaw.CUT) from None
        except (gzip.BadGzipFile, zlib.error):
            raise BadFile(Flaw.DAMAGED) from None


def _check_format(first: bytes) -> None:
    try:
        header = json.loads(first)
    except (ValueError, RecursionError):
        raise BadFile(Flaw.WRONG) from None
    if not isinstance(header, dict) or header.get("file") != MARK:
        raise BadFile(Flaw.WRONG)
    if isinstance(header.get("format"), int) and header["format"] > FORMAT:
        raise BadFile(Flaw.NEWER)


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, RecursionError):
        raise BadFile(Flaw.DAMAGED, number) from None


class _Ledger:
    """Checks what no single line shows: that all rounds and seasons are there once, within bounds."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._seen = Counter[type[Row]]()
        self._nicknames = set[str]()
        self._tallies = set[tuple[int, int]]()

    @property
    def complete(self) -> bool:
        return (self._seen[Round], self._seen[ClosedSeason]) == (self._header.rounds, self._header.season - 1)

    def add(self, row: Row) -> None:
        self._seen[type(row)] += 1
        if isinstance(row, Round | ClosedSeason):
            last = self._header.rounds if isinstance(row, Round) else self._header.season - 1
            if not row.number == self._seen[type(row)] <= last:
                raise ValueError("a number out of turn")
        if isinstance(row, Round):
            if row.season > self._header.season:
                raise ValueError("a season that has not begun")
            players = sorted(result.player_id for result in row.results)
            self._tallies.update(combinations(players, 2), ((-row.season, each) for each in players))
        if isinstance(row, Cup):
            played = (table.round or 0 for stage in row.data.stages for table in stage.tables)
            if row.number != self._seen[Cup] or max(played, default=0) > self._header.rounds:
                raise ValueError("a cup out of turn, or of rounds that are not there")
        if isinstance(row, Nickname):
            if row.nickname in self._nicknames:
                raise ValueError("a nickname of two players")
            self._nicknames.add(row.nickname)
        if self._seen[type(row)] > MOST_ROUNDS or len(self._tallies) > _MOST_TALLIES:
            raise BadFile(Flaw.TOO_LARGE)
