"""What the cup says has happened. These are told at no table."""

from collections.abc import Sequence

from zkbot.cup.state import OpenCup, Standing
from zkbot.games.core.events import Event


class CupOpened(Event): ...


class CupSought(Event):
    """Someone wants to see the cup, or its entrants have something to do."""

    urgently: bool = False


class CupChanged(Event): ...


class StageDrawn(Event):
    """A stage has its line-ups, but its tables have no cards or sheets yet."""


class StageBegan(Event): ...


class CupEnded(Event):
    cup: OpenCup
    number: int
    standings: Sequence[Standing]


class CupCancelled(Event):
    """A cup has ended before any of its rounds did, and leaves no result."""

    cup: OpenCup
    by: int | None


class PodiumCorrected(Event):
    number: int
    other_people: bool  # Rather than only other scores.
