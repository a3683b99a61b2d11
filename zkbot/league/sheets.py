"""A sheet: what someone is writing into the league, until it is confirmed. Stored by field name."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self


class Purpose(StrEnum):
    ROUNDS = "rounds"  # New ones, played with real cards.
    CORRECTION = "correction"  # The right places of one that is in the league.
    BALANCES = "balances"  # An old league's.
    RENAME = "rename"  # A guest's new name.


@dataclass(frozen=True, slots=True)
class Entry:
    """A member, or a new guest. With neither, it must still be asked who is meant."""

    player: int = 0
    guest: str = ""
    among: tuple[int, ...] = ()  # Whom to offer then; by default everyone.
    typed: str = ""  # The name that was asked about.
    lesni: int = 0  # These two are an opening balance.
    rounds: int = 0

    @property
    def open(self) -> bool:
        return not (self.player or self.guest)


Row = tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Timing:
    """When a sheet's rounds were played and under which rules, fixed as it is written down."""

    finished_at: float
    moment: int  # Of its first round. The others follow it one by one.
    season: int
    in_match: bool
    beer: bool
    day: date | None = None  # The earlier evening that it names.


@dataclass(frozen=True, slots=True)
class Sheet:
    author: int  # 0 if the bot opened it.
    purpose: Purpose = Purpose.ROUNDS
    rows: tuple[Row, ...] = ((),)  # Each round from first place to last. Other purposes have one row.
    timing: Timing | None = None  # Once new rounds have been written down.
    number: int = 0  # The round that it puts right.
    name: str = ""  # The guest's new name.
    picking: bool = False  # More players may follow.
    line_up: tuple[int, ...] = ()  # Offered first, and enough to end the picking.
    tag: str = ""  # Whose it is, if the bot opened it. Exactly its line-up must then be placed.
    another: bool = False  # Someone has said that it repeats no round, although it equals one.
    page: int = 0  # Of the players offered.
    revision: int = 0  # Ano holds only for the entries that it was drawn with.
    due_at: float | None = None  # When it is reminded of, or after that, when it lapses.
    reminded: bool = False
    id: int = 0

    @property
    def entries(self) -> list[Entry]:
        return [entry for row in self.rows for entry in row]

    @property
    def players(self) -> list[int]:
        return [entry.player for entry in self.entries if entry.player]

    @property
    def question(self) -> Entry | None:
        """The first entry that does not say who is meant."""
        return next((entry for entry in self.entries if entry.open), None)

    @property
    def complete(self) -> bool:
        return not self.picking and self.question is None

    def with_player(self, old: int, new: int) -> Self:
        """The sheet after one player's results have become another's."""

        def moved(ids: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(dict.fromkeys(new if each == old else each for each in ids))

        def entry(each: Entry) -> Entry:
            return replace(each, player=new if each.player == old else each.player, among=moved(each.among))

        rows = tuple(tuple(map(entry, row)) for row in self.rows)
        return replace(self, rows=rows, line_up=moved(self.line_up))
