"""What happens at the table for all to see. No event holds a hidden card."""

from enum import StrEnum
from typing import NamedTuple

from zkbot.rules.cards import Card
from zkbot.rules.moves import Wish


class Happening(StrEnum):
    PLAYS = "plays"
    DRAWS = "draws"
    TAKES = "takes"  # Draws for a threat.
    BOUNCED = "bounced"  # Draws because the red king answered their green king.
    STANDS = "stands"
    PASSES = "passes"  # Nothing to draw and nothing fits.
    RECYCLES = "recycles"  # The pile is turned over, within the draw that follows.
    GOES_OUT = "goes-out"
    RESIGNS = "resigns"
    SHUFFLES = "shuffles"  # By agreement.


class Event(NamedTuple):
    what: Happening
    seat: int
    card: Card | None = None
    wish: Wish | None = None
    cards: int = 0  # How many were drawn.


Events = tuple[Event, ...]
