import pytest

from zkbot.rules.cards import PACK
from zkbot.rules.record import BadRecord, Record, play_through, position

DECK = [str(card) for card in PACK]
# Seat 0 holds 7g 9g and seat 1 holds 8g 10g, with Jg turned up and 27 cards in the talon.
SOUND = {"format": 1, "rules": {}, "deal": [2, 2], "dealer": 1, "deck": DECK, "moves": ["9g", "8g"]}
TURNING = {"rules": {"recycle": "shuffle"}, "moves": ["9g", "8g", *["draw"] * 28]}


def replayed(**changes):
    return position(play_through(Record.parse(SOUND | changes))[0])


def test_a_record_replays_to_the_position_after_its_last_move():
    assert replayed() == {
        "turn": 0,
        "hands": [["7g"], ["10g"]],
        "top": "8g",
        "talon": 27,
        "legal": ["7g", "draw"],
        "lesni": None,
        "places": None,
    }


def test_a_finished_round_has_places_and_no_turn_or_moves():
    end = replayed(moves=["resign:0"])
    assert (end["turn"], end["legal"], end["places"]) == (None, [], [1, 0])


def test_other_keys_are_ignored():
    assert replayed(names=7, anything={"at": "all"}) == replayed()


def test_a_record_is_written_as_it_was_read():
    data = SOUND | TURNING | {"shuffles": [["9g", "Jg"]]}
    assert Record.parse(data).as_json() == data


@pytest.mark.parametrize("talon", [["9g", "Jg"], ["Jg", "9g"]])
def test_a_shuffle_gives_the_new_talon_top_card_first(talon):
    drawn = replayed(**TURNING, shuffles=[talon])["hands"][1]
    assert (talon[0] in drawn, talon[1] in drawn) == (True, False)


def test_a_record_cut_short_may_leave_shuffles_unused():
    assert replayed(rules={"recycle": "shuffle"}, shuffles=[["9g", "Jg"]]) == replayed()


@pytest.mark.parametrize("key", ["format", "deal", "dealer", "deck", "moves"])
def test_a_missing_key_is_named(key):
    with pytest.raises(BadRecord, match=f"'{key}' is missing"):
        Record.parse({name: value for name, value in SOUND.items() if name != key})


@pytest.mark.parametrize(
    ("changes", "why", "move"),
    [
        ({"format": 2}, "only format 1", None),
        ({"format": True}, "whole number", None),
        ({"rules": []}, "must be an object", None),
        ({"rules": {"jokers": "on"}}, "unknown house rule", None),
        ({"rules": {"finish": "king"}}, "ober or any", None),
        ({"deal": [2, "2"]}, "whole number", None),
        ({"deal": [2, 6]}, "0 to 5", None),
        ({"dealer": 2}, "dealer", None),
        ({"deck": DECK[1:]}, "whole pack", None),
        ({"deck": ["6g", *DECK[1:]]}, "not a card", None),
        ({"shuffles": ["9g"]}, "must be a list", None),
        ({"moves": "9g"}, "must be a list", None),
        ({"moves": ["9g", 8]}, "must be a string", 2),
        ({"moves": ["9g", "DRAW"]}, "not a move", 2),
        ({"moves": ["draw", "draw", "Qg"]}, "an ober names a suit", 3),
        ({"moves": ["8g"]}, "not in the hand", 1),
        ({"moves": ["resign:2"]}, "not in the round", 1),
        ({"moves": ["resign:0", "draw"]}, "round is over", 2),
        (TURNING, "shuffle is missing", 30),
        (TURNING | {"shuffles": [["9g", "8g"]]}, "does not hold the cards", 30),
    ],
)
def test_a_bad_record_says_why_and_at_which_move(changes, why, move):
    with pytest.raises(BadRecord, match=why) as caught:
        replayed(**changes)
    assert caught.value.move == move
