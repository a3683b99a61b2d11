"""Computer players. They know what a person in their seat could know: its view and the public events."""

import random
from enum import StrEnum

from zkbot.computer import easy, strong
from zkbot.rules.events import Events
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView


class Level(StrEnum):
    EASY = "easy"
    STRONG = "strong"


def choose(level: Level, view: SeatView, history: Events, rng: random.Random) -> Move:
    """Picks one of `view.legal`. `history` is every event of the round so far; Easy does not read it."""
    if not view.legal:
        raise ValueError("the seat is not on turn")
    return strong.choose(view, history, rng) if level == Level.STRONG else easy.choose(view, rng)
