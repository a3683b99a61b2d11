import random

import pytest

from tests.support.positions import position, random_round, with_hidden_cards_swapped
from zkbot.computer import Level, choose, strong
from zkbot.rules.cards import PACK, parse_cards, spell
from zkbot.rules.events import Event, Happening
from zkbot.rules.views import seat_view


def choice(round, history=(), level=Level.STRONG, seed=0):
    return choose(level, seat_view(round, round.turn), history, random.Random(seed))


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(strong, "WORK", 200)


def test_it_goes_out_when_it_can():
    assert str(choice(position("Qa | 7a", "9g")).card) == "Qa"


def test_it_plays_its_cards_in_the_order_that_gets_it_out_first():
    assert str(choice(position("8g Ag Qa | Qb", "9g"))) == "Ag"


def test_it_threatens_a_player_whose_last_card_must_be_an_ober():
    gone = spell(card for card in PACK if card not in parse_cards("8g Kg 8b Qb 9g Qg Qr Qa"))
    assert str(choice(position("8g Kg 8b | Qb", f"{gone} 9g"))) == "Kg"


def test_in_a_round_that_drags_on_it_plays_as_easy_does():
    round = position("8g 7g Jg 9r Qa | 7a 8a", "9g")
    history = (Event(Happening.STANDS, 1),) * (strong.PATIENCE + 1)
    for seed in range(10):
        assert choice(round, history, seed=seed) == choice(round, level=Level.EASY, seed=seed)


def test_a_history_that_cannot_have_led_here_still_gives_a_legal_move(hasty):
    round = position("8g 7g 9r | 7a 8a", "9g")
    for _, history in random_round(random.Random(3)):
        assert choice(round, tuple(e for e in history if e.seat < 2)) in seat_view(round, 0).legal


@pytest.mark.parametrize("level", Level)
def test_it_moves_legally_under_any_rules_seats_and_resignations(hasty, level):
    for seed in range(30):
        for round, history in random_round(random.Random(seed)):
            assert round.over or choice(round, history, level) in seat_view(round, round.turn).legal


@pytest.mark.parametrize("level", Level)
def test_swapping_the_hidden_cards_does_not_change_its_choice(hasty, level):
    for seed in range(15):
        rng = random.Random(seed)
        for round, history in random_round(rng):
            if not round.over:
                swapped = with_hidden_cards_swapped(round, round.turn, rng)
                assert choice(swapped, history, level, seed) == choice(round, history, level, seed)
