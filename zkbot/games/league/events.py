"""What the league says has happened. These are told at no table."""

from collections.abc import Sequence

from zkbot.games.core.events import Event
from zkbot.league.ledger import Correction
from zkbot.league.results import Result


class RoundScored(Event):
    results: Sequence[Result]


class Corrected(Event):
    correction: Correction
    number: int  # Of its entry in the trail.


class PastRewritten(Event):
    """A round that had been counted now counts otherwise."""


class GuestChanged(Event):
    guest: int
    heir: int | None  # Who has their results now, if they were handed over.


class SeasonClosed(Event): ...


class SeasonDecided(Event):
    """A closed season's champion is known, or is once its last rounds have ended."""

    season: int
    asked_for: bool  # By an admin, rather than by the calendar.


class ChampionChanged(Event):
    season: int
