"""Moves, in the one notation that records, buttons and tests share, and the reasons to refuse one."""

from enum import Enum, StrEnum
from functools import cache
from typing import NamedTuple

from zkbot.rules.cards import MAX_SEATS, Card, Malformed, Rank, Suit, parse_card

Wish = Suit | Rank


class Verb(StrEnum):
    PLAY = "play"
    DRAW = "draw"
    PASS = "pass"
    RESIGN = "resign"
    AGREE = "agree"


class Move(NamedTuple):
    verb: Verb
    card: Card | None = None
    wish: Wish | None = None
    seat: int | None = None  # Who resigns, or who is agreed to shuffle.

    def __repr__(self) -> str:
        if self.card is not None:
            return f"{self.card}>{self.wish}" if self.wish else str(self.card)
        return str(self.verb) if self.seat is None else f"{self.verb}:{self.seat}"


DRAW = Move(Verb.DRAW)
PASS = Move(Verb.PASS)
_SEATS = {str(seat): seat for seat in range(MAX_SEATS)}


class Foul(Enum):
    """Why the rules refuse a move. The values word it for records; players get their own language."""

    OVER = "the round is over"
    NOT_IN = "that seat is not in the round"
    NOT_HELD = "the card is not in the hand"
    SUIT_OR_RANK = "the card matches neither suit nor rank"
    WISHED_SUIT = "the card is not of the suit that was named"
    WISHED_RANK = "the card is not of the rank that was named"
    STRICT_OBER = "no ober is played on a seven, ten, ace or green king"
    SEVEN_OR_TEN = "only a seven or a ten answers a seven or a ten"
    RED_KING = "only the red king answers the green king"
    ACE = "only an ace answers an ace"
    ALREADY_DRAWN = "the card just drawn must be played or kept"
    NOTHING_TO_DRAW = "there is nothing to draw"
    CANNOT_PASS = "the player must play or draw"
    NO_AGREEMENT = "players may agree only when playing on, once someone is out"


class Illegal(ValueError):
    """A well-formed move that the rules refuse."""

    def __init__(self, foul: Foul) -> None:
        super().__init__(foul.value)
        self.foul = foul


@cache
def wishes(card: Card) -> tuple[Wish, ...]:
    """Lists the suits or ranks that the player of this card may name."""
    if card.rank is Rank.OBER:
        return tuple(Suit)
    return tuple(Rank) if card.rank is Rank.UNTER else ()


@cache
def plays(card: Card) -> tuple[Move, ...]:
    return tuple(Move(Verb.PLAY, card, wish) for wish in wishes(card) or (None,))


def parse_wish(text: str) -> Wish:
    named: tuple[Wish, ...] = (*Suit, *Rank)
    for wish in named:
        if wish == text:
            return wish
    raise Malformed(f"{text[:20]!r} is neither a suit nor a rank")


def parse_move(text: str) -> Move:
    if text in (Verb.DRAW, Verb.PASS):
        return Move(Verb(text))
    verb, _, seat = text.partition(":")
    if verb in (Verb.RESIGN, Verb.AGREE):
        if seat not in _SEATS:
            raise Malformed(f"{verb} must name a seat, as in {verb}:1")
        return Move(Verb(verb), seat=_SEATS[seat])
    name, named, wish = text.partition(">")
    try:
        card = parse_card(name)
    except Malformed:
        raise Malformed(f"{text[:20]!r} is not a move such as 8g, Qb>r, Jg>10, draw or pass") from None
    move = Move(Verb.PLAY, card, parse_wish(wish) if named else None)
    if move not in plays(card):
        raise Malformed(
            f"{text!r}: an ober names a suit, an unter names a rank, and no other card names anything"
        )
    return move
