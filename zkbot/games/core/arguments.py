"""What a tapped button carries, and whether that still holds."""

from typing import TypeVar

from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.store.snapshot import Game
from zkbot.values.actions import Action, Stamped
from zkbot.values.notes import Phrase

A = TypeVar("A", bound=Action)


def pressed(visit: Visit, shape: type[A]) -> A:
    try:
        return shape.read(visit.request.args)
    except ValueError:
        raise Refused(Phrase.STALE) from None


def require_this_table(visit: Visit) -> None:
    if visit.request.tapped and not visit.game.opened <= pressed(visit, Stamped).stamp <= visit.stamp:
        raise Refused(Phrase.STALE)


def require_this_round(visit: Visit) -> None:
    if visit.request.tapped and pressed(visit, Stamped).stamp != visit.stamp:
        raise Refused(Phrase.STALE)


def require_between_rounds(visit: Visit) -> Game:
    require_this_round(visit)
    if visit.game.running:
        raise Refused(Phrase.ROUND_RUNNING)
    return visit.game
