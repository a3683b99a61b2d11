"""A round as an immutable value: how it is dealt, and what the seat on turn may do."""

from collections.abc import Sequence
from typing import NamedTuple

from zkbot.rules.cards import FULL_DEAL, MAX_SEATS, MIN_SEATS, Card, Cards, Malformed, Rank, pack_for, points
from zkbot.rules.fit import Threat, misfit, owed_for
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import DRAW, PASS, Move, Wish, plays


class Round(NamedTuple):
    rules: HouseRules
    hands: tuple[Cards, ...]  # Each in card order.
    talon: Cards  # Top card first.
    pile: Cards  # Oldest card first.
    turn: int  # Meaningless once the round is over.
    wish: Wish | None = None
    threat: Threat | None = None
    just_drew: bool = False  # An empty hand drew a card that fits, and may play or keep it.
    out: tuple[int, ...] = ()
    resigned: tuple[int, ...] = ()
    places: tuple[int, ...] = ()

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def over(self) -> bool:
        return bool(self.places)

    @property
    def lesni(self) -> int | None:
        return self.out[0] if self.out else None

    @property
    def can_draw(self) -> bool:
        return bool(self.talon) or len(self.pile) > 1

    @property
    def can_agree(self) -> bool:
        # Only `ending=play_on` lets a round go on with someone out.
        return bool(self.out) and not self.over

    def is_in(self, seat: int) -> bool:
        return 0 <= seat < len(self.hands) and seat not in self.out and seat not in self.resigned

    def still_in(self, first: int = 0) -> list[int]:
        """The seats still playing, in the order of play from `first`."""
        seats = len(self.hands)
        return [seat % seats for seat in range(first, first + seats) if self.is_in(seat % seats)]

    def by_points(self, first: int) -> list[int]:
        """The seats still playing, best hand first. A full tie keeps the order of play from `first`."""
        hands = self.hands
        return sorted(self.still_in(first), key=lambda seat: (points(hands[seat]), len(hands[seat])))

    def fits(self, card: Card) -> bool:
        return misfit(card, self.top, self.wish, self.threat, self.rules) is None

    def goes_out_with(self, card: Card) -> bool:
        """Whether the seat on turn would go out by playing this card."""
        return len(self.hands[self.turn]) == 1 and (card.rank is Rank.OBER or self.rules.finish == "any")


def deal(rules: HouseRules, sizes: Sequence[int], dealer: int, deck: Cards) -> Round:
    seats = len(sizes)
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise Malformed(f"a round has {MIN_SEATS} to {MAX_SEATS} seats")
    if not all(0 <= size <= FULL_DEAL for size in sizes):
        raise Malformed(f"a deal size is 0 to {FULL_DEAL}")
    if not 0 <= dealer < seats:
        raise Malformed("the dealer is not one of the seats")
    if sorted(deck) != sorted(pack_for(seats)):
        raise Malformed(f"the deck is not the whole pack of {len(pack_for(seats))} cards for {seats} seats")

    order = [(dealer + step) % seats for step in range(1, seats + 1)]
    takers = [seat for lap in range(FULL_DEAL) for seat in order if lap < sizes[seat]]
    hands = tuple(
        tuple(sorted(card for card, taker in zip(deck, takers, strict=False) if taker == seat))
        for seat in range(seats)
    )
    top = deck[len(takers)]
    owed = owed_for(top) if rules.opening == "live" else None
    threat = None if owed is None else Threat(owed, dealer)
    return Round(rules, hands, deck[len(takers) + 1 :], (top,), order[0], threat=threat)


def playable(round: Round) -> list[Card]:
    """The distinct cards that the seat on turn may play."""
    return [] if round.over else [card for card in dict.fromkeys(round.hands[round.turn]) if round.fits(card)]


def giving_in(round: Round) -> Move | None:
    """The one way to end this turn without a card, or None if a card must be played."""
    if round.threat is not None:
        return DRAW if round.threat.owed else PASS
    if round.just_drew:
        return PASS
    if round.can_draw:
        return DRAW
    return None if playable(round) else PASS


def legal_moves(round: Round) -> list[Move]:
    """The distinct moves open to the seat on turn, without resigning and agreeing."""
    if round.over:
        return []
    moves = [move for card in playable(round) for move in plays(card)]
    give_in = giving_in(round)
    return moves if give_in is None else [*moves, give_in]
