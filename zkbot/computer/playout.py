"""Plays a guessed layout on, with a simple player in every seat.

This repeats the rules of a turn on bit sets, for speed. A test checks it against the engine.
"""

from functools import cache
from typing import NamedTuple

from zkbot.computer.bits import ANY, OBERS, card_at, copies, fitting, lowest, split, where
from zkbot.rules.cards import Rank, pack_for
from zkbot.rules.fit import GREEN_KING_OWED, owed_for
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import PASS, Move
from zkbot.rules.views import PublicView

_PLAIN = ANY & ~OBERS
_WISHING = OBERS | where(lambda card: card.rank is Rank.UNTER)
_CALM = -1  # In place of the cards owed, when there is no threat.


class Layout(NamedTuple):
    hands: list[int]
    talon: list[int]  # Top card first.
    pile: list[int]  # Oldest card first.


class FinalPosition(NamedTuple):
    layout: Layout
    turn: int
    out: bool  # The seat in `turn` has gone out.
    moves: int


class _Effect(NamedTuple):
    owed: int
    answers: int
    fits: int
    suit_wished: int  # What fits once this card's suit is named.
    rank_wished: int


@cache
def _effects(rules: HouseRules) -> dict[int, _Effect]:
    effects = {}
    for bit in split(ANY):
        card = card_at(bit)
        owed = owed_for(card)
        effects[bit] = _Effect(
            _CALM if owed is None else owed,
            fitting(card, None, True, rules),
            fitting(card, None, False, rules),
            fitting(card, card.suit, False, rules) | OBERS,
            fitting(card, card.rank, False, rules) | OBERS,
        )
    return effects


class Playouts:
    """Playouts from one position, in which the seat on turn makes a given move first."""

    def __init__(self, public: PublicView, seat: int) -> None:
        self.public, self.seat = public, seat
        seats = len(public.counts)
        self.still_in = public.still_in
        self.after = [next((s for s in self.still_in if s > each), self.still_in[0]) for each in range(seats)]
        self.effects = _effects(public.rules)
        self.fits = fitting(public.top, public.wish, False, public.rules)
        self.answers = fitting(public.top, None, True, public.rules)

    def run(self, layout: Layout, first: Move, dice: bytes) -> FinalPosition:
        """Play until someone goes out, or for one move to each die. The same dice make the same choices."""
        # One loop over local names, since nearly all the thinking time is spent here.
        hands, talon, pile = layout.hands[:], layout.talon[::-1], layout.pile[:]
        rules, after, effects = self.public.rules, self.after, self.effects
        any_finish, shuffled = rules.finish == "any", rules.recycle == "shuffle"
        faces = len(pack_for(len(hands))) - 1
        seat, fits, answers = self.seat, self.fits, self.answers
        owed, threat_by = self.public.threat or (_CALM, seat)
        card = lowest(hands[seat] & copies(first.card)) if first.card else 0
        wished = fitting(first.card, first.wish, False, rules) if first.card and first.wish else 0
        if first == PASS:
            owed = 0  # Like standing for an ace: nothing is drawn and the turn ends.
        moves = 0

        for die in dice:
            hand = hands[seat]
            if moves:
                options = hand & (fits if owed < 0 else answers)
                card = options & _PLAIN
                if options and not card:
                    # Only obers fit. One of several goes half the time, and the last when there is no choice.
                    spare = options & options - 1 and die & 128
                    if spare or any_finish or not hand & _PLAIN or not (talon or len(pile) > 1):
                        card = options
                if card & card - 1:
                    # The first from the die's place upwards, or else the first of all.
                    card = card >> (die & faces) << (die & faces) or card
                    card &= -card
            moves += 1

            taker, due = seat, 0
            if card:
                hands[seat] = hand = hand ^ card
                pile.append(card)
                if not hand and (any_finish or card & OBERS):
                    return FinalPosition(Layout(hands, talon[::-1], pile), seat, True, moves)
                adds, answers, fits, _, _ = effects[card]
                if adds >= 0:
                    owed, threat_by = adds + owed if owed > 0 else adds, seat
                elif owed >= 0:  # Only the red king answers without a threat of its own.
                    owed = _CALM
                    if threat_by in self.still_in:
                        taker, due = threat_by, GREEN_KING_OWED
                        if after[seat] == taker:
                            seat = taker
                elif wished:
                    fits, wished = wished, 0
                elif card & _WISHING:
                    held = hand & _PLAIN or card
                    held = held >> (die & faces) << (die & faces) or held
                    named = effects[held & -held]
                    fits = named.suit_wished if card & OBERS else named.rank_wished
            else:
                due = 1 if owed < 0 else owed

            if due:
                if len(talon) < due:
                    turned = pile[-2::-1]
                    if shuffled:
                        # Mixed by the dice, so that the moves being compared share their luck.
                        turned.sort(key=lambda bit: hash((bit, dice[0], dice[-1])))
                    talon[:0] = turned
                    del pile[:-1]
                if due == 1 and talon:
                    hands[taker] |= talon.pop()
                else:
                    hands[taker] |= sum(talon[-due:])
                    del talon[-due:]
            if not card:
                if owed < 0 and not hand and hands[seat] & fits:
                    continue  # An empty hand may play what it drew.
                owed = _CALM
            seat = after[seat]
        return FinalPosition(Layout(hands, talon[::-1], pile), seat, False, moves)
