import pytest

from tests.support.positions import hands, options
from zkbot.rules.cards import PACK, Malformed, parse_cards, spell
from zkbot.rules.house import HouseRules
from zkbot.rules.round import deal


def test_cards_go_out_one_at_a_time_from_the_seat_after_the_dealer():
    assert hands(deal(HouseRules(), (2, 2, 2), 1, PACK)) == ["8g Jg", "9g Qg", "7g 10g"]


def test_the_deal_passes_over_anyone_who_has_their_number():
    assert hands(deal(HouseRules(), (1, 0, 3, 2), 3, PACK)) == ["7g", "", "8g 10g Qg", "9g Jg"]


def test_the_next_card_starts_the_pile_and_the_rest_is_the_talon():
    round = deal(HouseRules(), (5, 5), 0, PACK)
    assert (spell(round.pile), round.talon) == ("9r", PACK[11:])


@pytest.mark.parametrize(("dealer", "first"), [(0, 1), (1, 2), (2, 0)])
def test_the_seat_after_the_dealer_moves_first(dealer, first):
    assert deal(HouseRules(), (5, 5, 5), dealer, PACK).turn == first


@pytest.mark.parametrize(
    ("top", "fitting"),
    [("7g", "8g 7r"), ("10g", "8g"), ("Ag", "8g"), ("Kg", "8g"), ("Qg", "8g"), ("Jg", "8g Jb")],
)
def test_the_turned_up_card_counts_as_its_own_suit_and_rank(top, fitting):
    first = parse_cards(f"8g 7r Jb {top}")
    deck = first + tuple(card for card in PACK if card not in first)
    round = deal(HouseRules(), (3, 0), 1, deck)
    assert (options(round), round.threat, round.wish) == (f"{fitting} draw", None, None)


@pytest.mark.parametrize(
    ("sizes", "dealer", "deck", "why"),
    [
        ((5,), 0, PACK, "2 to 5 seats"),
        ((5,) * 6, 0, PACK * 2, "2 to 5 seats"),
        ((5, 6), 0, PACK, "0 to 5"),
        ((5, -1), 0, PACK, "0 to 5"),
        ((5, 5), 2, PACK, "dealer"),
        ((5, 5), -1, PACK, "dealer"),
        ((5, 5), 0, PACK[1:], "whole pack"),
        ((5, 5), 0, (*PACK[1:], PACK[1]), "whole pack"),
        ((5,) * 5, 0, PACK, "whole pack of 64"),
    ],
)
def test_an_impossible_deal_is_refused(sizes, dealer, deck, why):
    with pytest.raises(Malformed, match=why):
        deal(HouseRules(), sizes, dealer, deck)
