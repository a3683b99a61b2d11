import pytest

from tests.support.positions import after, hands, options, played, position, refusal
from zkbot.rules.cards import spell
from zkbot.rules.moves import Foul


def counts(round):
    return [len(hand) for hand in round.hands]


@pytest.mark.parametrize(("card", "owed"), [("7g", 2), ("10g", 1), ("Kg", 5)])
def test_giving_in_draws_what_the_card_asks_and_ends_the_turn(card, owed):
    round = after(position(f"{card} 8a | 9a | 8b", "9g"), f"{card} draw")
    assert (counts(round), round.turn, round.threat) == ([1, 1 + owed, 1], 2, None)


@pytest.mark.parametrize("card", ["7g", "10g"])
def test_only_a_seven_or_ten_answers_a_seven_or_ten(card):
    round = after(position(f"{card} 8a | 8g Jg Qg Kg Ag 7r 10b", "9g"), card)
    assert options(round) == "7r 10b draw"
    assert refusal(round, "Qg>r") is Foul.SEVEN_OR_TEN


def test_sevens_and_tens_add_up_and_pass_the_total_on():
    round = after(position("7g 8a | 10r 9a | 7b 8b", "9g"), "7g 10r 7b draw")
    assert counts(round) == [6, 1, 1]


def test_a_player_who_could_answer_may_give_in():
    assert hands(after(position("7g 8a | 7r", "9g", talon="8b 9b"), "7g draw"))[1] == "7r 8b 9b"


def test_cards_owed_cannot_be_passed_over():
    assert refusal(after(position("7g 8a | 9a", "9g"), "7g"), "pass") is Foul.CANNOT_PASS


@pytest.mark.parametrize(("card", "giving_in"), [("7g", "draw"), ("Kg", "draw"), ("Ag", "pass")])
def test_a_spent_threat_is_an_ordinary_card_that_an_ober_may_cover(card, giving_in):
    round = after(position(f"{card} 8g 10r Qa | 9a", "9g"), f"{card} {giving_in}")
    assert options(round) == "8g Qa draw"


def test_a_spent_seven_adds_nothing_to_the_next_one():
    assert after(position("7g 7r 8a | 9a", "9g"), "7g draw 7r").threat.owed == 2


def test_only_an_ace_answers_an_ace():
    round = after(position("Ag 8a | 7g Jg Qg Ar", "9g"), "Ag")
    assert options(round) == "Ar pass"
    assert refusal(round, "7g") is refusal(round, "draw") is Foul.ACE


def test_standing_plays_nothing_and_draws_nothing():
    round = after(position("Ag 8a | Ar | 8b", "9g"), "Ag pass")
    assert (hands(round), round.turn, round.threat) == (["8a", "Ar", "8b"], 2, None)


def test_an_ace_in_answer_passes_on_one_stand_not_two():
    round = after(position("Ag 8r | Ar 9a | 9r", "9g"), "Ag Ar")
    assert options(round) == "pass"
    assert options(after(round, "pass")) == "8r draw"


def test_only_the_red_king_answers_the_green_king():
    round = after(position("Kg 8a | 7g Jg Qg Kr Kb", "9g"), "Kg")
    assert options(round) == "Kr draw"
    assert refusal(round, "Kb") is Foul.RED_KING


def test_the_red_king_makes_the_green_kings_player_draw_five_at_once():
    round, events = played(position("Kg 8a | Kr 9a | 8b", "9g"), "Kg Kr")
    assert (counts(round), spell(round.pile), round.turn) == ([6, 1, 1], "9g Kg Kr", 2)
    assert (events[-1].what, events[-1].seat, events[-1].cards) == ("bounced", 0, 5)


def test_with_two_players_the_red_kings_player_moves_again():
    round = after(position("Kg 8a | Kr 9a", "9g"), "Kg Kr")
    assert (counts(round), round.turn) == ([6, 1], 1)


def test_with_two_left_of_three_the_red_kings_player_moves_again():
    assert after(position("Kg 8a | Kr 9a | 8b", "9g"), "resign:2 Kg Kr").turn == 1


def test_a_second_green_king_does_not_answer_the_first():
    assert options(after(position("Kg 8a | Kg 9a | 8b | 8b | 9b", "9g"), "Kg")) == "draw"


def test_nothing_answers_the_red_king_so_a_green_king_on_it_is_a_new_threat():
    round = after(position("Kg 8a | Kr 9a | Kg 8b | 8b | 9b", "9g"), "Kg Kr Kg draw")
    assert counts(round) == [6, 1, 1, 6, 1]


@pytest.mark.parametrize("pile", ["9r", "Kb", "Kg"])
def test_at_any_other_time_the_red_king_is_an_ordinary_king(pile):
    round = after(position("Kr 8a | 8r", pile), "Kr")
    assert (counts(round), options(round)) == ([1, 1], "8r draw")
