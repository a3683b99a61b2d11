"""What use cases say has happened. Listeners hear of it at once, in the same transaction.

An event comes with the room that told it, so it names neither its group nor its table.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import dataclass_transform

from zkbot.league.results import Result
from zkbot.store.snapshot import Deal
from zkbot.values.views import Evening


@dataclass_transform(frozen_default=True)
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False, repr=False)(cls)


class Event(_Frozen): ...


# The group


class Saving(Event):
    """The transaction is about to save the group."""


class OutlookChanged(Event):
    """Who plays the next round, who deals it, or with how many cards, may now differ at any table."""


class PlayerGone(Event):
    """A player has left the chat, or asked to be forgotten."""

    player: int


class OptionChanged(Event):
    """A setting has changed. It is told at the table if that must be named, and otherwise at none."""

    option: str
    by: int
    typed: bool
    default: bool  # Whether it is the group's that has changed, with or without a table's.
    at_a_table: bool


# The table


class TableOpened(Event):
    by: int | None


class TableSought(Event):
    """Someone wants to see the table."""


class TableMoved(Event):
    former_thread: int | None


class TableLinked(Event):
    """The table has got its link to the Mini App."""


class Closure(Enum):
    QUIETLY = auto()  # Nobody is there to be told, or another table takes its place at once.
    NEVER_DEALT = auto()
    ALL_LEFT = auto()
    STOPPED = auto()
    AGREED = auto()
    SET_ASIDE = auto()


class TableClosing(Event):
    """The table is about to close. Its game is still there, unless it was set aside."""

    why: Closure
    by: int | None


class EveningEnded(Event):
    """The table's live play is over, for now or for good."""

    evening: Evening | None  # If it deserves a recap.


class SatDown(Event):
    player: int


class Unseated(Event):
    player: int
    by: int


class LobbyReopened(Event):
    """The lobby takes the place of the last round's result."""


class RollCalled(Event):
    """Those who sat here before a long break are asked whether they still play."""


class WentToApp(Event):
    player: int


# The round


class Dealing(Event):
    """The last round is about to give way to a new one."""


class RoundDealt(Event): ...


class TurnBegan(Event): ...


class TurnEnding(Event):
    """A turn is about to end. The player on turn and the clock are still its own."""


class HandChanged(Event):
    player: int


class LeftRound(Event):
    """A player has gone out or resigned."""

    player: int


class RoundChanged(Event):
    """Something has changed that everyone may see: a move, a clock, a vote or who is away."""


class CameBack(Event):
    """A player has tapped again after a timeout."""

    player: int


class RoundRevived(Event):
    """Someone has acted in a round that lay abandoned."""


class Removed(Event):
    player: int
    by: int


class StopProposed(Event):
    by: int


class Paused(Event):
    by: int | None  # None if nobody was playing.


class Resumed(Event): ...


class RoundPlayed(Event):
    """A round's results are known. The listener that counts them adds to the deal's outcome."""

    deal: Deal
    results: Sequence[Result]


class RoundEnded(Event):
    """A round has been counted, and the seats have passed on."""

    deal: Deal


class RoundAbandoned(Event):
    """A round was stopped, and leaves no result."""

    deal: Deal
    by: int
    agreed: bool


# The clock


class ReminderDue(Event):
    """The player on turn is to be reminded."""


class Nudged(Event):
    by: int


class AbsenceChanged(Event):
    player: int


class TimedOut(Event):
    player: int


class EndNoticeDue(Event):
    """The players of a slow round are to hear that it has ended."""

    deal: Deal
