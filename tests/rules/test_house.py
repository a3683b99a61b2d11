import pytest

from tests.support.positions import after, hands, options, position, refusal
from zkbot.rules.cards import PACK, Malformed, parse_cards, spell
from zkbot.rules.house import PRESETS, HouseRules
from zkbot.rules.moves import Foul
from zkbot.rules.round import deal


def live(first, sizes=(1, 1)):
    """The last seat deals from a pack that starts with these cards."""
    top = parse_cards(first)
    deck = top + tuple(card for card in PACK if card not in top)
    return deal(HouseRules(opening="live"), sizes, len(sizes) - 1, deck)


def test_the_defaults_are_the_classic_game():
    assert HouseRules().named() == {
        "finish": "ober",
        "ending": "score",
        "recycle": "flip",
        "opening": "inert",
        "ober": "wild",
        "dealer": "loser",
        "hand": "full",
        "beer": "off",
    }


def test_the_presets_change_only_the_dealer_the_finish_and_the_hand():
    assert {name: rules.changed() for name, rules in PRESETS.items()} == {
        "klasika": {},
        "stridacka": {"dealer": "rotate"},
        "rychlovka": {"dealer": "rotate", "finish": "any"},
        "blesk": {"dealer": "rotate", "finish": "any", "hand": "three"},
    }


@pytest.mark.parametrize("named", [{"jokers": "on"}, {"beer": "yes"}, {"beer": True}, {"beer": ["on"]}])
def test_an_unknown_rule_or_value_is_refused(named):
    with pytest.raises(Malformed, match="house rule"):
        HouseRules.parse(named)


def test_under_finish_any_every_last_card_goes_out():
    assert after(position("8g | 9a", "9g", finish="any"), "8g").lesni == 0


def test_under_finish_any_being_dealt_nothing_is_still_not_a_win():
    round = position(" | 9a", "9g", talon="8g", finish="any")
    assert (options(round), after(round, "draw 8g").lesni) == ("draw", 0)


def test_the_last_cards_effect_lapses_when_the_round_ends():
    round = after(position("Kg Ja | Kr | 8b", "9g", finish="any"), "Kg Kr")
    assert (hands(round), round.places) == (["Ja", "", "8b"], (1, 0, 2))


def test_playing_on_places_players_as_they_go_out_until_one_is_left():
    round = after(position("Qb | Ja | Qa", "9g", talon="8b", ending="play_on"), "Qb>r draw")
    assert (round.over, round.lesni) == (False, 0)
    assert (after(round, "Qa>r").places, after(round, "Qa>r").lesni) == ((0, 2, 1), 0)


def test_playing_on_passes_over_those_who_are_out():
    assert after(position("Qb | 9a | 8b", "9g", ending="play_on"), "Qb>r draw draw").turn == 1


@pytest.mark.parametrize(("move", "answers"), [("Qb>r", "8r draw"), ("7g", "10b draw"), ("Ag", "pass")])
def test_playing_on_lets_the_last_card_keep_its_effect(move, answers):
    round = position(f"{move[:2]} | 8g 8r 10b | 8a", "9g", ending="play_on", finish="any")
    assert options(after(round, move)) == answers


def test_someone_who_is_out_draws_nothing_for_a_red_king():
    round = after(position("Kg | Kr 9a | 8b", "9g", ending="play_on", finish="any"), "Kg Kr")
    assert (hands(round), round.turn) == (["", "9a", "8b"], 2)


def test_going_out_on_the_red_king_still_bounces_the_green_one_while_the_round_goes_on():
    round = after(position("Kg 8a | Kr | 8b", "9g", ending="play_on", finish="any"), "Kg Kr")
    assert (len(round.hands[0]), round.out, round.turn) == (6, (1,), 2)


def test_under_recycle_shuffle_the_turned_pile_is_shuffled():
    round = after(position("8a | 9a", "Kb 7r 8r 9g", talon="", recycle="shuffle"), "draw")
    assert (hands(round)[0], spell(round.talon), spell(round.pile)) == ("8r 8a", "7r Kb", "9g")


def test_what_was_left_of_the_talon_is_not_shuffled_in():
    round = after(position("7g 8a | 9a", "Kb 8r 9g", talon="Ab", recycle="shuffle"), "7g draw")
    assert hands(round)[1] == "9g Ab 9a"


@pytest.mark.parametrize(("top", "owed"), [("7r", 2), ("10r", 1), ("Kg", 5), ("Ar", 0)])
def test_a_live_opening_threatens_as_if_the_dealer_had_played_it(top, owed):
    assert live(f"Qa 8a {top}").threat == (owed, 1)


@pytest.mark.parametrize("top", ["8r", "Jr", "Qr", "Kr"])
def test_a_live_opening_leaves_other_cards_without_effect(top):
    assert options(live(f"9r 8a {top}")) == "9r draw"


def test_the_red_king_bounces_a_live_opening_onto_the_dealer():
    round = after(live("Kr 8a 9a Kg", sizes=(1, 1, 1)), "Kr")
    assert ([len(hand) for hand in round.hands], round.turn) == ([0, 1, 6], 1)


@pytest.mark.parametrize("top", ["7g", "10g", "Ag", "Kg"])
def test_a_strict_ober_covers_no_threat_card_even_a_spent_one_of_its_own_suit(top):
    assert refusal(position("Qg 8a | 9a", top, ober="strict"), "Qg>r") is Foul.STRICT_OBER


@pytest.mark.parametrize("top", ["8b", "Kr", "Jb>7", "Qb>a"])
def test_a_strict_ober_is_wild_on_everything_else(top):
    assert options(position("Qg | 9a", top, ober="strict")) == "Qg draw"


def test_a_strict_ober_drawn_to_an_empty_hand_has_to_wait():
    assert after(position(" | 9a", "7g", talon="Qg", ober="strict"), "draw").turn == 1


@pytest.mark.parametrize("rule", [{"beer": "on"}, {"dealer": "rotate"}])
def test_beer_and_a_rotating_deal_change_nothing_within_a_round(rule):
    plain, varied = (after(position("Kg Ag Qa | 9a", "9g", **r), "Kg draw Ag pass Qa>r") for r in ({}, rule))
    assert varied._replace(rules=plain.rules) == plain
    assert varied.rules.changed() == rule
