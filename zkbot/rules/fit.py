"""What may be played on the pile. It all follows from what every player can see."""

from typing import NamedTuple

from zkbot.rules.cards import GREEN_KING, RED_KING, Card, Rank, Suit
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Foul, Wish

_OWED = {Rank.SEVEN: 2, Rank.TEN: 1, Rank.ACE: 0}
GREEN_KING_OWED = 5


class Threat(NamedTuple):
    """The top card's threat to the seat on turn."""

    owed: int  # Cards to draw on giving in; none for an ace.
    by: int


def owed_for(card: Card) -> int | None:
    """Counts the cards that this one adds to a threat, or gives None if it threatens no one."""
    return GREEN_KING_OWED if card == GREEN_KING else _OWED.get(card.rank)


def misfit(card: Card, top: Card, wish: Wish | None, threat: Threat | None, rules: HouseRules) -> Foul | None:
    """Tells why the card does not fit, or gives None if it does."""
    if threat is not None:
        return _no_answer(card, top)
    if card.rank is Rank.OBER:
        return Foul.STRICT_OBER if rules.ober == "strict" and owed_for(top) is not None else None
    if isinstance(wish, Suit):
        return None if card.suit is wish else Foul.WISHED_SUIT
    if isinstance(wish, Rank):
        return None if card.rank in (wish, Rank.UNTER) else Foul.WISHED_RANK
    return None if card.suit is top.suit or card.rank is top.rank else Foul.SUIT_OR_RANK


def _no_answer(card: Card, top: Card) -> Foul | None:
    if top == GREEN_KING:
        return None if card == RED_KING else Foul.RED_KING
    if top.rank is Rank.ACE:
        return None if card.rank is Rank.ACE else Foul.ACE
    return None if card.rank in (Rank.SEVEN, Rank.TEN) else Foul.SEVEN_OR_TEN
