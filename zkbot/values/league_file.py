"""What is said about `liga.zkbot`: its limits, what one holds, and why one is refused."""

from enum import StrEnum
from typing import NamedTuple

FILE_NAME = "liga.zkbot"
COPIES_BY_START = "copies"  # With a group's number, it follows /start to ask for the weekly copies.
MOST_BYTES = 20 * 2**20  # Telegram lets a bot download no more.
MOST_ROUNDS = 100_000


class Contents(NamedTuple):
    title: str
    rounds: int
    players: int
    season: int
    corrections: int
    last_played: float  # 0 if there is only an old league.


class Flaw(StrEnum):
    WRONG = "wrong"
    CUT = "cut"
    DAMAGED = "damaged"
    NEWER = "newer"
    TOO_LARGE = "too-large"
    UNREACHABLE = "unreachable"  # Telegram does not hand it over.
    FAILED = "failed"  # The fault is ours.


class BadFile(Exception):
    """Refuses a file. `line` is 0 if none is at fault."""

    def __init__(self, flaw: Flaw, line: int = 0) -> None:
        super().__init__(flaw, line)
        self.flaw, self.line = flaw, line
