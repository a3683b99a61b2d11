"""Sets of cards as integers, which is what makes looking ahead cheap. A second pack takes the upper bits."""

from collections.abc import Callable, Iterable
from functools import cache

from zkbot.rules.cards import PACK, Card, Rank
from zkbot.rules.fit import Threat, misfit
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Wish


def copies(card: Card) -> int:
    """Gives the bits of the card's copies in both packs."""
    return (1 | 1 << len(PACK)) << card.order


def card_at(bit: int) -> Card:
    return PACK[(bit.bit_length() - 1) % len(PACK)]


def where(test: Callable[[Card], bool]) -> int:
    return sum(copies(card) for card in PACK if test(card))


def lowest(cards: int) -> int:
    return cards & -cards


def split(cards: int) -> list[int]:
    return [1 << place for place in range(cards.bit_length()) if cards >> place & 1]


def pick(cards: Iterable[Card], pool: int) -> list[int]:
    """Takes a bit from the pool for each card, and a different one for each copy."""
    picked = []
    for card in cards:
        picked.append(lowest(pool & copies(card)))
        pool ^= picked[-1]
    return picked


@cache
def fitting(top: Card, wish: Wish | None, threatened: bool, rules: HouseRules) -> int:
    threat = Threat(0, 0) if threatened else None
    return where(lambda card: misfit(card, top, wish, threat, rules) is None)


ANY = where(lambda card: True)
OBERS = where(lambda card: card.rank is Rank.OBER)
