from tests.support.positions import after, position
from zkbot.rules.cards import spell
from zkbot.rules.views import public_view, seat_view


def test_everyone_sees_the_pile_the_wish_and_how_many_cards_lie_where():
    view = public_view(position("8g 8b | 9a", "9g Qb>r", talon="7a"))
    assert (spell(view.pile), view.wish, view.counts, view.talon, view.turn) == ("9g Qb", "r", (2, 1), 1, 0)


def test_a_seat_off_turn_sees_its_hand_but_no_moves():
    view = seat_view(position("8g | Qa", "9g"), 1)
    assert (spell(view.hand), view.legal, view.winning, view.on_turn) == ("Qa", (), None, False)


def test_only_a_last_ober_that_fits_is_the_winning_card():
    assert str(seat_view(position("Qa | 9a", "9g"), 0).winning) == "Qa"
    assert seat_view(position("8g | 9a", "9g"), 0).winning is None
    assert seat_view(after(position("7g 8a | Qa", "9g"), "7g"), 1).winning is None


def test_only_its_holder_is_told_that_a_drawn_card_can_be_played():
    round = after(position(" | 9a", "9g", talon="8g"), "draw")
    assert [seat_view(round, seat).just_drew for seat in (0, 1)] == [True, False]


def test_no_one_is_on_turn_once_the_round_is_over():
    assert public_view(after(position("Qa | 9a", "9g"), "Qa>r")).turn is None
