from tests.support.positions import after, hands, options, played, position, refusal
from zkbot.rules.moves import Foul


def test_an_ober_as_the_last_card_goes_out():
    assert after(position("Qb | 9a", "9g"), "Qb>r").lesni == 0


def test_any_other_last_card_leaves_its_player_in_with_an_empty_hand():
    round = after(position("8g | 9a", "9g"), "8g draw")
    assert (round.over, round.turn, options(round)) == (False, 0, "draw")


def test_an_ober_that_is_not_the_last_card_does_not_go_out():
    assert after(position("Qb Qa | 9a", "9g"), "Qb>r").lesni is None


def test_a_drawn_card_that_fits_may_be_played_at_once_with_its_effect():
    round = after(position(" | 9a", "9g", talon="7g 8b 9b"), "draw")
    assert (round.turn, options(round)) == (0, "7g pass")
    assert hands(after(round, "7g draw")) == ["", "8b 9b 9a"]


def test_a_drawn_card_that_fits_may_be_kept():
    round = after(position(" | 9a", "9g", talon="8g 8b"), "draw pass")
    assert (hands(round)[0], round.turn, options(round)) == ("8g", 1, "9a draw")


def test_an_empty_hand_draws_only_once_in_a_turn():
    assert refusal(after(position(" | 9a", "9g", talon="8g 8b"), "draw"), "draw") is Foul.ALREADY_DRAWN


def test_a_drawn_card_that_does_not_fit_ends_the_turn():
    assert after(position(" | 9a", "9g", talon="8b"), "draw").turn == 1


def test_a_drawn_card_must_meet_the_wish():
    assert after(position(" | 9a", "Qg>r", talon="8g"), "draw").turn == 1


def test_keeping_a_card_makes_the_same_events_as_drawing_one_that_does_not_fit():
    _, kept = played(position(" | 9a", "9g", talon="8g"), "draw pass")
    _, missed = played(position(" | 9a", "9g", talon="8b"), "draw")
    assert kept == missed


def test_a_drawn_ober_played_at_once_goes_out():
    assert after(position(" | 9a", "9g", talon="Qb"), "draw Qb>g").places == (0, 1)


def test_a_card_drawn_for_a_threat_is_not_played_that_turn():
    round = after(position("10g 8a | ", "9g", talon="Qb"), "10g draw")
    assert (hands(round)[1], round.turn) == ("Qb", 0)


def test_an_empty_hand_stands_for_an_ace():
    assert options(after(position("Ag 8a | ", "9g"), "Ag")) == "pass"


def test_an_empty_hand_with_nothing_to_draw_passes():
    assert options(position(" | 9a", "9g", talon="")) == "pass"
