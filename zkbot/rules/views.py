"""The one filter between a round and its readers. Views are built field by field, never by deleting."""

from dataclasses import dataclass

from zkbot.rules.cards import Card, Cards
from zkbot.rules.fit import Threat
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Move, Wish
from zkbot.rules.round import Round, legal_moves


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: HouseRules
    pile: Cards  # Oldest card first; each was played face up.
    wish: Wish | None
    threat: Threat | None
    turn: int | None
    counts: tuple[int, ...]
    talon: int
    out: tuple[int, ...]
    resigned: tuple[int, ...]
    places: tuple[int, ...]

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.counts)) if seat not in self.out + self.resigned]

    @property
    def next_out_ends_it(self) -> bool:
        return self.rules.ending == "score" or len(self.still_in) == 2


@dataclass(frozen=True, slots=True)
class SeatView:
    public: PublicView
    seat: int
    hand: Cards
    legal: tuple[Move, ...]  # Empty unless on turn.
    just_drew: bool
    winning: Card | None  # The card that would go out if played now.

    @property
    def on_turn(self) -> bool:
        return self.public.turn == self.seat

    @property
    def playable(self) -> list[Card]:
        return list(dict.fromkeys(move.card for move in self.legal if move.card is not None))


def public_view(round: Round) -> PublicView:
    return PublicView(
        rules=round.rules,
        pile=round.pile,
        wish=round.wish,
        threat=round.threat,
        turn=None if round.over else round.turn,
        counts=tuple(map(len, round.hands)),
        talon=len(round.talon),
        out=round.out,
        resigned=round.resigned,
        places=round.places,
    )


def seat_view(round: Round, seat: int) -> SeatView:
    on_turn = not round.over and seat == round.turn
    legal = tuple(legal_moves(round)) if on_turn else ()
    return SeatView(
        public=public_view(round),
        seat=seat,
        hand=round.hands[seat],
        legal=legal,
        just_drew=on_turn and round.just_drew,
        winning=next((move.card for move in legal if move.card and round.goes_out_with(move.card)), None),
    )
