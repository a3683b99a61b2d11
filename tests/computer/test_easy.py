import random

import pytest

from tests.support.positions import after, position
from zkbot.computer import Level, choose
from zkbot.rules.views import seat_view


def choices(round):
    view = seat_view(round, round.turn)
    return {str(choose(Level.EASY, view, (), random.Random(seed))) for seed in range(40)}


def test_it_plays_any_card_that_fits_rather_than_draw():
    assert choices(position("8g 9r 8b | 7a", "9g")) == {"8g", "9r"}


def test_it_draws_when_nothing_fits():
    assert choices(position("8b | 7a", "9g")) == {"draw"}


def test_it_answers_a_threat_when_it_can():
    assert choices(after(position("7g 8a | 10b 8g", "9g"), "7g")) == {"10b"}


def test_it_draws_rather_than_spend_its_last_ober_early():
    assert choices(position("Qa 8b | 7a", "9g")) == {"draw"}


def test_it_spends_that_ober_when_there_is_nothing_to_draw():
    assert choices(position("Qa 8b | 7a", "9g", talon="")) == {"Qa>b"}


def test_it_goes_out_on_its_last_ober():
    assert {move[:2] for move in choices(position("Qa | 7a", "9g"))} == {"Qa"}


def test_a_spare_ober_names_the_suit_it_holds_most_of():
    assert choices(position("Qr Qa 7b 8b 8a | 7a", "9g")) == {"Qr>b", "Qa>b"}


def test_an_unter_names_the_rank_it_holds_most_of():
    assert choices(position("Jg 7b 8b 8a | 7a", "9g")) == {"Jg>8"}


@pytest.mark.parametrize("level", Level)
def test_a_seat_that_is_not_on_turn_has_no_choice_to_make(level):
    with pytest.raises(ValueError, match="not on turn"):
        choose(level, seat_view(position("8g | 7a", "9g"), 1), (), random.Random(0))
