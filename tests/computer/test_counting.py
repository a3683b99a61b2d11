import random
from itertools import islice

from tests.support.positions import played, position, random_round
from zkbot.computer.bits import ANY, card_at, copies, split
from zkbot.computer.counting import count_cards
from zkbot.computer.guessing import guesses
from zkbot.rules.cards import PACK, pack_for, parse_cards, spell
from zkbot.rules.views import public_view, seat_view


def guessed(round, history, times=50):
    """Seat 0's guesses, each as seat 1's hand and the talon."""
    view = seat_view(round, 0)
    layouts = islice(guesses(view, count_cards(view.public, history), random.Random(0)), times)
    return [(sorted(map(card_at, split(each.hands[1]))), list(map(card_at, each.talon))) for each in layouts]


def turned(recycle):
    """Two players play five cards and draw until the pile has been turned."""
    start = position("8g 8b 9a Ka | 8r 9b Ja", "9g", recycle=recycle)
    return played(start, "8g 8r 8b 9b 9a " + "draw " * (len(start.talon) + 1))


def test_once_the_pile_is_turned_a_duel_has_no_hidden_cards():
    round, history = turned("flip")
    assert spell(round.talon) == "8g 8r 8b 9b"
    assert guessed(round, history) == [(list(round.hands[1]), list(round.talon))] * 50


def test_after_a_shuffle_it_knows_what_is_in_the_talon_but_not_the_order():
    round, history = turned("shuffle")
    talons = {spell(talon) for _, talon in guessed(round, history)}
    assert len(talons) > 1
    assert all(len(set(talon.split()) & {"8g", "8r", "8b", "9b"}) >= 3 for talon in talons)


def test_a_player_who_gave_in_is_guessed_to_hold_no_answer():
    round, history = played(position("Ag 8a | 7r 8r 9r", "9g"), "Ag pass")
    assert not any(card.rank == "A" for hand, _ in guessed(round, history) for card in hand)


def test_a_player_who_drew_is_guessed_to_have_held_nothing_that_fits_but_obers():
    round, history = played(position("8g 8a | 7r 9r 9b", "9g"), "8g draw")
    fitting = {card for card in PACK if round.fits(card)} - set(parse_cards("Qg Qr Qb Qa"))
    assert {len(fitting.intersection(hand)) for hand, _ in guessed(round, history)} == {0, 1}


def test_a_player_caught_holding_back_is_no_longer_taken_at_their_word():
    round, history = played(position("8b 8a | 7g 8g 9r", "9g", turn=1), "draw draw 8g draw 7g")
    assert not any(card.unlikely for card in count_cards(public_view(round), history).hands[1])


def test_what_is_counted_as_certain_is_true():
    certain = 0
    for seed in range(60):
        for round, history in islice(random_round(random.Random(seed), moves=200), 0, None, 5):
            if round.rules.recycle == "flip":
                count = count_cards(public_view(round), history)
                assert all(h.source & copies(card) for h, card in zip(count.talon, round.talon, strict=True))
                for hidden, hand in zip(count.hands, round.hands, strict=True):
                    known = [card_at(each.source) for each in hidden if each.source != ANY]
                    assert all(known.count(card) <= hand.count(card) for card in known)
                    certain += len(known)
    assert certain > 1000


def test_every_guess_is_the_whole_pack_in_hands_of_the_right_sizes():
    for seed in range(30):
        rng = random.Random(seed)
        for round, history in islice(random_round(rng), 0, None, 5):
            view = seat_view(round, 0)
            hands, talon, pile = next(guesses(view, count_cards(view.public, history), rng))
            assert tuple(hand.bit_count() for hand in hands) == view.public.counts
            assert sum(hands + talon + pile) == (1 << len(pack_for(len(hands)))) - 1
