"""The playouts repeat the rules for speed, so the engine checks their moves."""

import random
from dataclasses import replace
from itertools import islice

from tests.support.positions import backwards, random_round
from zkbot.computer.bits import ANY, card_at, pick, split
from zkbot.computer.playout import Layout, Playouts
from zkbot.rules.round import legal_moves
from zkbot.rules.step import step
from zkbot.rules.views import public_view


def layout_of(round):
    bits = iter(pick(sum(round.hands, ()) + round.talon + round.pile, ANY))
    hands = [sum(islice(bits, len(hand))) for hand in round.hands]
    return Layout(hands, list(islice(bits, len(round.talon))), list(bits))


def matches(outcome, round):
    hands, talon, pile = outcome.layout
    cards = (
        tuple(tuple(sorted(map(card_at, split(hand)))) for hand in hands),
        tuple(map(card_at, talon)),
        tuple(map(card_at, pile)),
    )
    turn = round.out[-1:] if outcome.out else (round.turn,)
    return cards == (round.hands, round.talon, round.pile) and turn == (outcome.turn,)


def test_each_move_of_a_playout_is_one_that_the_engine_allows_and_ends_the_same_way():
    checked = 0
    for seed in range(60):
        rng = random.Random(seed)
        for start, _ in islice(random_round(rng), 0, None, 12):
            if start.over:
                continue
            # A playout shuffles in its own way, which the engine could not follow.
            start = start._replace(rules=replace(start.rules, recycle="flip"))
            playouts, layout = Playouts(public_view(start), start.turn), layout_of(start)
            first, dice = rng.choice(legal_moves(start)), rng.randbytes(12)
            # A playout does not tell what it wished for, so every round that fits it is followed.
            rounds = {step(start, first, backwards)[0]}
            for length in range(1, len(dice) + 1):
                outcome = playouts.run(layout, first, dice[:length])
                rounds = {round for round in rounds if matches(outcome, round)}
                assert rounds, (seed, start, first, length)
                assert all((round.out != start.out) == outcome.out for round in rounds)
                checked += 1
                if outcome.out:
                    break
                rounds = {step(round, move, backwards)[0] for round in rounds for move in legal_moves(round)}
    assert checked > 2000
