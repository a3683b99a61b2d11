"""A sheet: what someone is writing into the league, until it is confirmed. Stored by field name."""

from dataclasses import dataclass
from enum import StrEnum

LONGEST_GUEST_NAME = 40
MOST_BALANCES = 30
MOST_OLD_ROUNDS = 100_000


@dataclass(frozen=True, slots=True)
class Entry:
    """A member, or a new guest. With neither, it must still be asked who is meant."""

    player: int = 0
    guest: str = ""
    among: tuple[int, ...] = ()  # Whom to offer then; by default everyone.
    lesni: int = 0  # These two are an opening balance.
    rounds: int = 0

    @property
    def open(self) -> bool:
        return not (self.player or self.guest)


@dataclass(frozen=True, slots=True)
class Sheet:
    number: int
    author: int
    entries: tuple[Entry, ...] = ()  # From first place to last.
    balances: bool = False  # An old league's, rather than a round.
    picking: bool = False  # More players may follow.
    line_up: tuple[int, ...] = ()  # Of the last round: offered first, and enough to end the picking.
    page: int = 0
    revision: int = 0  # Ano holds only for the entries that it was drawn with.

    @property
    def players(self) -> list[int]:
        return [entry.player for entry in self.entries if entry.player]

    @property
    def asking(self) -> int | None:
        """The first entry that does not say who is meant."""
        return next((index for index, entry in enumerate(self.entries) if entry.open), None)

    @property
    def complete(self) -> bool:
        return not self.picking and self.asking is None


class Amendment(StrEnum):
    UNDO = "undo"
    DONE = "done"
    REOPEN = "reopen"
    MORE = "more"  # The next page of players.
    ME = "me"  # Whoever taps wants to be among those offered.
    DISCARD = "discard"
