"""The German-suited pack and its notation: a rank, then a suit, as in `10b` or `Kg`."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple


class Malformed(ValueError):
    """Text or data that is not in the game's notation at all."""


class Suit(StrEnum):
    GREEN = "g"
    RED = "r"
    BELLS = "b"
    ACORNS = "a"


class Rank(StrEnum):
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    UNTER = "J"
    OBER = "Q"
    KING = "K"
    ACE = "A"


class Card(NamedTuple):
    order: int  # First, so that cards sort by suit, then by rank.
    suit: Suit
    rank: Rank

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit}"


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(order, suit, rank) for order, (suit, rank) in enumerate(product(Suit, Rank)))
_BY_NAME = {str(each): each for each in PACK}
_NAMES = tuple(_BY_NAME)
_POINTS = dict(zip(Rank, (7, 8, 9, 10, 2, 3, 4, 11), strict=True))

GREEN_KING = _BY_NAME["Kg"]
RED_KING = _BY_NAME["Kr"]

MIN_SEATS = 2
MAX_SEATS = 5
FULL_DEAL = 5


def parse_card(name: str) -> Card:
    try:
        return _BY_NAME[name]
    except KeyError:
        raise Malformed(f"{name[:20]!r} is not a card") from None


@lru_cache(maxsize=2048)  # A snapshot is read twice a move, and most of its hands have not changed.
def parse_cards(names: str) -> Cards:
    return tuple(map(parse_card, names.split()))


def spell(cards: Iterable[Card]) -> str:
    return " ".join([_NAMES[card.order] for card in cards])


def pack_for(seats: int) -> Cards:
    return PACK * 2 if seats == MAX_SEATS else PACK


def points(cards: Iterable[Card]) -> int:
    return sum(_POINTS[card.rank] for card in cards)
