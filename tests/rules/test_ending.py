"""Going out, points and places, resigning and agreeing."""

import pytest

from tests.support.positions import after, hands, options, position, refusal
from zkbot.rules.cards import spell
from zkbot.rules.moves import Foul


def test_the_first_player_out_ends_the_round_and_the_rest_are_placed_by_points():
    round = after(position("Qb | Aa | Jr Qr Kb | 7a", "9g"), "Qb>r")
    assert (round.lesni, round.places, options(round)) == (0, (0, 3, 2, 1), "")


def test_an_empty_hand_has_no_points_and_comes_next():
    assert after(position("Qb | Ja | ", "9g"), "Qb>r").places == (0, 2, 1)


def test_a_tie_on_points_goes_to_fewer_cards():
    assert after(position("Qb | 7a Ja | 9b", "9g"), "Qb>r").places == (0, 2, 1)


def test_a_full_tie_goes_to_the_player_whose_turn_would_have_come_sooner():
    assert after(position("8a | Qb | 8b", "9g", turn=1), "Qb>r").places == (1, 2, 0)


@pytest.mark.parametrize("move", ["draw", "pass", "9a", "resign:1", "agree:1"])
def test_no_move_follows_the_end(move):
    assert refusal(after(position("Qb | 9a", "9g"), "Qb>a"), move) is Foul.OVER


def test_a_resigners_hand_goes_under_the_talon_in_card_order():
    round = after(position("8a | Aa 7r Kg | 9a", "9g", talon="8b 9b"), "resign:1")
    assert (spell(round.talon), hands(round)[1]) == ("8b 9b Kg 7r Aa", "")


def test_resigning_out_of_turn_leaves_the_turn_and_the_threat():
    round = after(position("7g 8a | 9a | 8b", "9g"), "7g resign:0")
    assert (round.turn, round.threat.owed) == (1, 2)


def test_a_resigner_is_passed_over():
    assert after(position("8a | 9a | 8b", "9g"), "resign:1 draw").turn == 2


def test_resigning_on_turn_lets_the_threat_lapse():
    round = after(position("7g 8a | 9a | 8g", "9g"), "7g resign:1")
    assert (round.turn, options(round)) == (2, "8g draw")


def test_resigning_on_turn_leaves_the_wish():
    assert options(after(position("8a | 8r 8b | 9a", "Qb>r"), "resign:0")) == "8r draw"


def test_resigning_with_a_card_just_drawn_gives_the_next_seat_a_whole_turn():
    assert options(after(position(" | 8a | 8b", "9g", talon="8g"), "draw resign:0")) == "draw"


def test_a_resigner_draws_nothing_for_a_red_king():
    round = after(position("Kg 8a | Kr 9a | 8b", "9g"), "Kg resign:0 Kr")
    assert (hands(round), round.turn) == (["", "9a", "8b"], 2)


def test_resigners_take_the_last_places_and_the_earliest_the_lowest():
    round = after(position("Qb | Ja | Jb | Aa Ab", "9g"), "resign:1 resign:2 Qb>r")
    assert round.places == (0, 3, 2, 1)


def test_the_last_player_in_is_first_but_gets_no_lesni():
    round = after(position("8a | 9a | 8b", "9g"), "resign:0 resign:2")
    assert (round.places, round.lesni) == ((1, 2, 0), None)


def test_the_last_player_in_is_placed_after_any_who_went_out():
    round = after(position("Qb | 9a | 8b", "9g", ending="play_on"), "Qb>r resign:1")
    assert (round.places, round.lesni) == ((0, 2, 1), 0)


@pytest.mark.parametrize("move", ["resign:0", "resign:1", "resign:4", "agree:0", "agree:1", "agree:4"])
def test_resigning_and_agreeing_name_a_seat_that_is_still_in(move):
    round = after(position("Qb | 9a | 8b | 8a", "9g", ending="play_on"), "Qb>r resign:1")
    assert refusal(round, move) is Foul.NOT_IN


@pytest.mark.parametrize("ending", ["score", "play_on"])
def test_there_is_no_agreeing_until_someone_is_out(ending):
    assert refusal(position("Qb | 9a | 8b", "9g", ending=ending), "agree:1") is Foul.NO_AGREEMENT


def test_the_agreed_shuffler_is_placed_below_those_still_in_and_above_resigners():
    round = position("Qb | Ja | Aa | 8b | 7b", "9g", ending="play_on")
    assert after(round, "resign:4 Qb>r agree:1").places == (0, 3, 2, 1, 4)


def test_ties_at_an_agreement_are_counted_from_the_seat_on_turn():
    round = position("Qb | 8a | 8b | 8r", "9g", talon="", ending="play_on")
    assert after(round, "Qb>g agree:2").places == (0, 1, 3, 2)
    assert after(after(round, "Qb>g")._replace(turn=3), "agree:2").places == (0, 3, 1, 2)
