"""The strong player: tries each move on many guesses at the hidden cards, and takes the best."""

import random
from math import ceil, log2

from zkbot.computer import easy
from zkbot.computer.bits import OBERS
from zkbot.computer.counting import count_cards
from zkbot.computer.guessing import guesses
from zkbot.computer.playout import FinalPosition, Playouts
from zkbot.rules.events import Events
from zkbot.rules.moves import Move
from zkbot.rules.views import SeatView

WORK = 24_000  # In simulated moves. Not a timer, so that a seed fixes the choice on any machine.
HORIZON = 16  # Beyond this many moves a playout adds more noise than knowledge.
PATIENCE = 500  # Events in a round, after which it plays as Easy does, to get the round over.
_PLAYOUT_WORK = 6  # Setting up and scoring, in simulated moves.


def choose(view: SeatView, history: Events, rng: random.Random) -> Move:
    if view.winning is not None:
        return next(move for move in view.legal if move.card == view.winning)
    if len(view.legal) == 1 or len(history) > PATIENCE:
        return easy.choose(view, rng)

    public = view.public
    layouts = guesses(view, count_cards(public, history), rng)
    guess_work = sum(public.counts) + public.talon
    playouts = Playouts(public, view.seat)
    # A player who sees only so far can always find a reason to wait, which makes a dull, endless round.
    reluctance = 0.02 + 0.2 * len(history) / PATIENCE

    # Successive halving: each stage drops the worse half, so most work goes on the close calls.
    moves = list(view.legal)
    scores = dict.fromkeys(moves, 0.0)
    stages = ceil(log2(len(moves)))
    for _ in range(stages):
        work = WORK // stages
        while work > 0:
            layout, dice = next(layouts), rng.randbytes(HORIZON)
            work -= guess_work
            for move in moves:
                outcome = playouts.run(layout, move, dice)
                chance = _chance(outcome, view.seat, playouts.still_in)
                scores[move] += chance if move.card else chance - reluctance
                work -= outcome.moves + _PLAYOUT_WORK
        moves.sort(key=scores.__getitem__, reverse=True)
        del moves[ceil(len(moves) / 2) :]
    return moves[0]


def _chance(outcome: FinalPosition, seat: int, still_in: list[int]) -> float:
    """Roughly how likely the seat is to be the next one out."""
    if outcome.out:
        return float(outcome.turn == seat)
    hands = outcome.layout.hands
    return _promise(hands[seat]) / sum(_promise(hands[each]) for each in still_in)


def _promise(hand: int) -> float:
    obers = (hand & OBERS).bit_count()
    return (1 + obers) / (1 + 0.3 * (hand.bit_count() - obers))
