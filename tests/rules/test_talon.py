from tests.support.positions import after, hands, options, played, position, refusal
from zkbot.rules.cards import spell
from zkbot.rules.moves import Foul


def test_the_pile_is_turned_over_so_that_its_oldest_card_is_drawn_first():
    round = after(position("8a | 9a", "Kb 7r 8r 9g", talon=""), "draw")
    assert (hands(round)[0], spell(round.talon), spell(round.pile)) == ("Kb 8a", "7r 8r", "9g")


def test_the_pile_stays_until_a_card_must_be_drawn_from_an_empty_talon():
    round = after(position("8a | 9a", "Kb 9g", talon="7r"), "draw")
    assert (round.talon, spell(round.pile)) == ((), "Kb 9g")


def test_a_penalty_uses_up_the_talon_before_the_turned_pile():
    round, events = played(position("7g 8a | 9a", "Kb 8r 9g", talon="Ab"), "7g draw")
    assert (hands(round)[1], spell(round.talon)) == ("Kb Ab 9a", "8r 9g")
    assert [event.what for event in events] == ["plays", "recycles", "takes"]


def test_a_wish_outlasts_the_turning_of_the_pile():
    assert options(after(position("8a | 8r 8b", "7g 9g Qb>r", talon=""), "draw")) == "8r draw"


def test_with_too_few_cards_a_player_draws_what_there_is_and_owes_nothing():
    round = after(position("Kg 8g 8a | 9a", "9g", talon="Ab"), "Kg draw")
    assert (hands(round)[1], round.threat) == ("9g Ab 9a", None)
    assert hands(after(round, "8g draw"))[1] == "9g Kg Ab 9a"


def test_giving_in_is_a_draw_even_with_nothing_left_to_draw():
    threatened = after(position("7g 8a | 9a", "9g"), "7g")
    round = threatened._replace(talon=(), pile=threatened.pile[-1:])
    assert options(round) == "draw"
    assert (hands(after(round, "draw")), after(round, "draw").turn) == (["8a", "9a"], 0)


def test_with_nothing_to_draw_a_card_that_fits_must_be_played():
    round = position("8g 8a | 9a", "9g", talon="")
    assert options(round) == "8g"
    assert (refusal(round, "draw"), refusal(round, "pass")) == (Foul.NOTHING_TO_DRAW, Foul.CANNOT_PASS)


def test_with_nothing_to_draw_and_nothing_that_fits_a_player_passes():
    round = position("8a | 9a", "9g", talon="")
    assert (options(round), after(round, "pass").turn) == ("pass", 1)
