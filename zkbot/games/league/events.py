"""What the league says has happened. These are told at no table."""

from collections.abc import Collection, Sequence

from zkbot.games.core.events import Event
from zkbot.league.ledger import Correction, Played
from zkbot.league.results import Result
from zkbot.league.sheets import Dropped, Sheet
from zkbot.values.notes import Note

# Rounds


class RoundScored(Event):
    """A round has entered the league, and the standings count it."""

    results: Sequence[Result]
    number: int
    tag: str  # Of the sheet that it came from, if that had one.


class RewriteProposed(Event):
    """Rounds that were counted are about to count otherwise, or new ones are to join a closed season.

    Nothing has changed yet. A listener may add a question, to which an admin must then say yes first.
    """

    before: Sequence[Played]
    after: Sequence[Played]  # A guest who does not exist yet has a negative number.
    questions: list[Note]


class RoundRewritten(Event):
    """A round has been put right, voided or restored, and the standings follow that."""

    before: Played
    after: Played


class PastRewritten(Event):
    """The league has been derived again."""

    endings: Collection[int]  # The rounds whose end of a match has come, gone or changed.


class GuestChanged(Event):
    """A guest's results have become an heir's. One who was erased is their own heir."""

    guest: int
    heir: int


class Corrected(Event):
    correction: Correction
    number: int  # Of its entry in the trail.


# Sheets


class SheetOpened(Event):
    sheet: Sheet


class SheetChanged(Event):
    sheet: Sheet


class SheetOverdue(Event):
    """It has waited long enough for its one reminder."""

    sheet: Sheet


class SheetDropped(Event):
    dropped: Dropped


class SheetConfirmed(Event):
    sheet: Sheet
    rounds: Sequence[int]  # The numbers of those that it entered or put right.


# Seasons


class SeasonClosed(Event): ...


class SeasonDecided(Event):
    """A closed season's champion is known, or is once its last rounds and sheets are in."""

    season: int
    asked_for: bool  # Someone is there to see it.


class ChampionChanged(Event):
    season: int
