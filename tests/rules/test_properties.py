"""What holds in every position of random rounds, under any house rules, seats and deal sizes."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.positions import backwards, random_round, with_hidden_cards_swapped
from zkbot.rules.cards import PACK, pack_for
from zkbot.rules.moves import DRAW, PASS, Illegal, plays
from zkbot.rules.round import legal_moves
from zkbot.rules.step import step
from zkbot.rules.views import seat_view

seeded = settings(derandomize=True, deadline=None, max_examples=60)
generators = st.integers(0, 2**32).map(random.Random)
EVERY_MOVE = [DRAW, PASS, *(move for card in PACK for move in plays(card))]


def accepted(round, move):
    try:
        step(round, move, backwards)
    except Illegal:
        return False
    return True


@seeded
@given(generators)
def test_cards_are_conserved(rng):
    for round, _ in random_round(rng):
        assert sorted(sum(round.hands, round.talon + round.pile)) == sorted(pack_for(len(round.hands)))


@seeded
@given(generators)
def test_the_seat_on_turn_is_still_in_and_always_has_a_move(rng):
    for round, _ in random_round(rng):
        assert round.over or (round.is_in(round.turn) and legal_moves(round))


@seeded
@given(generators)
def test_a_finished_round_places_every_seat_once(rng):
    *_, (round, _) = random_round(rng, moves=400)
    assert not round.over or sorted(round.places) == list(range(len(round.hands)))


@seeded
@given(generators)
def test_swapping_hidden_cards_changes_no_one_elses_view(rng):
    for round, _ in random_round(rng):
        seat = rng.randrange(len(round.hands))
        assert seat_view(with_hidden_cards_swapped(round, seat, rng), seat) == seat_view(round, seat)


@settings(seeded, max_examples=40)
@given(generators)
def test_the_legal_moves_are_exactly_those_that_a_step_accepts(rng):
    for round, _ in random_round(rng):
        legal = legal_moves(round)
        assert len(legal) == len(set(legal))
        assert set(legal) == {move for move in EVERY_MOVE if accepted(round, move)}
