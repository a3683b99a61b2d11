import pytest

from tests.support.positions import after, hands, options, position, refusal
from zkbot.rules.cards import spell
from zkbot.rules.moves import Foul
from zkbot.rules.round import legal_moves


def test_the_same_suit_the_same_rank_and_any_ober_fit():
    round = position("8g 9r 8b Qa | 7a", "9g")
    assert options(round) == "8g 9r Qa draw"
    assert refusal(round, "8b") is Foul.SUIT_OR_RANK


def test_a_played_card_leaves_the_hand_and_tops_the_pile():
    round = after(position("8g 8b | 7a", "9g"), "8g")
    assert (hands(round), spell(round.pile), round.turn) == (["8b", "7a"], "9g 8g", 1)


def test_only_a_card_in_the_hand_can_be_played():
    assert refusal(position("8b | 8g", "9g"), "8g") is Foul.NOT_HELD


def test_play_goes_up_the_seats_and_round_the_table():
    round = position("8b | 8a | 8r", "9g", turn=1)
    assert [after(round, "draw " * draws).turn for draws in (1, 2, 3)] == [2, 0, 1]


def test_a_player_may_draw_although_a_card_fits():
    assert hands(after(position("8g | 7a", "9g", talon="Ab Kb"), "draw")) == ["8g Ab", "7a"]


def test_drawing_ends_the_turn_even_if_the_card_fits():
    assert after(position("8b | 7a", "9g", talon="8g"), "draw").turn == 1


def test_a_player_who_can_draw_cannot_pass():
    assert refusal(position("8b | 7a", "9g"), "pass") is Foul.CANNOT_PASS


def test_an_ober_names_any_suit():
    assert str(legal_moves(position("Qb 7a | 8a", "9g"))) == "[Qb>g, Qb>r, Qb>b, Qb>a, draw]"


def test_after_an_ober_only_the_named_suit_and_obers_fit():
    round = after(position("Qb 7a | 8r Jg 8b Qa", "9g"), "Qb>r")
    assert options(round) == "8r Qa draw"
    assert refusal(round, "8b") is Foul.WISHED_SUIT


def test_an_unter_names_any_of_the_eight_ranks():
    named = [move.wish for move in legal_moves(position("Jg | 8a", "9g")) if move.card]
    assert named == ["7", "8", "9", "10", "J", "Q", "K", "A"]


def test_after_an_unter_the_named_rank_unters_and_obers_fit():
    assert options(after(position("Jg 7a | 8r 9r Jb Qa", "9g"), "Jg>8")) == "8r Jb Qa draw"


def test_the_unters_own_suit_does_not_fit():
    assert refusal(position("9g | 7a", "Jg>8"), "9g") is Foul.WISHED_RANK


@pytest.mark.parametrize("rank", ["7", "10", "A"])
def test_naming_a_seven_ten_or_ace_threatens_no_one(rank):
    round = after(position("Jg 8a | Qa 9b", "9g", talon="8r 9r"), f"Jg>{rank}")
    assert options(round) == "Qa draw"
    assert hands(after(round, "draw"))[1] == "8r 9b Qa"


def test_an_unter_is_not_wild():
    assert options(position("Jg Jr | 7a", "9g")) == "Jg draw"


@pytest.mark.parametrize("pile", ["Qb>r", "Jb>8"])
def test_a_wish_stands_however_many_players_draw(pile):
    round = position("8r 9b | 7a | 9a", pile, talon="7g 9g 10g Kg")
    assert options(after(round, "draw draw draw")) == "8r draw"


def test_the_next_card_ends_a_wish():
    assert options(after(position("8r 7a | 9r 8b", "Jg>8"), "8r")) == "9r 8b draw"


def test_twins_from_two_packs_are_one_move_and_go_one_at_a_time():
    round = position("8g 8g | 7a | 7a | 9a | 9a", "9g")
    assert str(legal_moves(round)) == "[8g, draw]"
    assert hands(after(round, "8g"))[0] == "8g"
