import json
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

import zkbot.miniapp
from tests.miniapp.pub import STRANGER, Pub
from tests.support.positions import position, random_round, with_hidden_cards_swapped
from zkbot.miniapp import frames
from zkbot.miniapp.tables import Finished
from zkbot.rules.cards import PACK
from zkbot.rules.round import legal_moves
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import LogLine
from zkbot.wording.catalogue import LANGUAGES

APP = Path(zkbot.miniapp.__file__).parent


def frame(pub, user=1):
    return json.loads(json.dumps(frames.view(pub.sight(user))))


def held(pub, card):
    return next(each for each in frame(pub)["hand"]["cards"] if each["card"] == card)


def positions(seed):
    """Tables all through a random round, in either language."""
    for round, events in random_round(random.Random(seed), moves=40):
        pub = Pub(round, language=LANGUAGES[seed % 2])
        pub.log = [LogLine(event, False) for event in events]
        yield pub


@pytest.mark.parametrize("seed", range(6))
def test_frames_are_the_same_with_the_hidden_cards_swapped(seed):
    rng = random.Random(seed)
    for pub in positions(seed):
        round = pub.round
        for user in (round.turn + 1, rng.choice(pub.players), STRANGER) * (not round.over):
            pub.round = round
            before = frame(pub, user)
            pub.round = with_hidden_cards_swapped(round, user - 1, rng)
            assert frame(pub, user) == before


@pytest.mark.parametrize("seed", range(6))
def test_a_hand_offers_exactly_the_legal_moves(seed):
    for pub in positions(seed):
        for player in pub.players:
            hand, round = frame(pub, player)["hand"], pub.round
            legal = legal_moves(round) if player - 1 == round.turn else []
            offers = [each for card in hand["cards"] for each in card.get("wishes", [card]) if "tap" in each]
            offered = {each["tap"].split(":")[-1] for each in offers}
            plays = {str(move) for move in legal if move.card}
            if len(hand["cards"]) == 1 and offered != plays:  # An ober that ends the round needs no wish.
                assert len(offered) == 1 and offered < plays
            else:
                assert offered == plays
            assert bool(hand["give_in"]) == any(not move.card for move in legal)
            assert all(("refusal" in card) != ("shouts" in card) for card in hand["cards"])


@pytest.mark.parametrize("talon", ["Qr 8g", ""], ids=["from the talon", "turning the pile"])
def test_a_drawn_card_that_fits_an_empty_hand_changes_only_its_owners_frame(talon):
    pub = Pub(position(" | 7b 8b", "Qa 8a 9b", talon))
    before = frame(pub, 2), frame(pub, STRANGER)
    pub.play("draw")
    assert (frame(pub, 2), frame(pub, STRANGER)) == before
    mine = frame(pub)["hand"]
    assert mine["give_in"]["label"] == "Nechat si" and mine["cards"][0]["shouts"]


def test_keeping_a_card_that_fits_looks_like_drawing_one_that_does_not():
    kept, missed = (Pub(position(" | 7b 8b", "9b", talon)) for talon in ("Qr 8g", "8g Qr"))
    kept.play("draw pass")
    missed.play("draw")
    assert frame(kept, 2) == frame(missed, 2) and frame(kept, STRANGER) == frame(missed, STRANGER)


def test_a_threat_names_the_one_way_to_give_in_and_why_a_card_is_no_answer():
    pub = Pub(position("8g 10a | 7b 9a", "9b", turn=1))
    pub.play("7b")
    assert frame(pub)["owed"] == 2
    assert frame(pub)["hand"]["give_in"] == {
        "label": "Beru 2",
        "tap": "p:1:0:take2",
        "style": "danger",
        "draws": True,
    }
    assert held(pub, "10a")["tap"] == "p:1:0:10a" and "desít" in held(pub, "8g")["refusal"]


def test_a_wish_says_how_many_such_cards_i_would_have_left():
    wishes = held(Pub(position("Qg 8r 9r | 7b", "9b")), "Qg")["wishes"]
    assert [(each["label"], each["held"]) for each in wishes[:2]] == [("zelené", None), ("červené", "máš 2")]


@pytest.mark.parametrize(("ending", "asks"), [("score", False), ("play_on", True)])
def test_the_last_ober_asks_for_a_wish_only_if_the_round_goes_on(ending, asks):
    assert ("wishes" in held(Pub(position("Qg | 7b | 8b", "9b", ending=ending)), "Qg")) is asks


def test_log_lines_keep_their_numbers_as_older_ones_drop_out():
    pub = Pub(position("Kg 8a | Kr 8b", "9g"))
    pub.play("draw " * 8 + "Kg Kr")
    log = frame(pub)["log"]
    assert [line["number"] for line in log] == list(range(5, 12))
    assert [line["scene"] and line["scene"]["kind"] for line in log[-3:]] == ["green-king", None, "curse"]


def test_an_onlooker_gets_no_hand_no_standings_and_no_button():
    pub = Pub(position("Qg | 7b", "9b"))
    pub.play("Qg>r")
    theirs, mine = frame(pub, STRANGER), frame(pub)
    assert (theirs["hand"], theirs["standings"], theirs["result"]["deal"]) == (None, False, None)
    assert mine["result"]["deal"]["tap"] == "deal:1" and mine["standings"]
    assert [(row["name"], row["detail"]) for row in theirs["result"]["rows"]] == [
        ("Jana", "LESNÍ!"),
        ("Petr", "7 bodů"),
    ]
    assert "Petr" in mine["result"]["notes"][0] and "4 karty" in mine["result"]["notes"][0]


def test_the_chats_decisions_are_offered_with_no_group_in_them():
    pub = Pub(position("8g | 7b | 8b", "9b"))
    pub.table_extras = {"paused": True, "absent": (2,), "stand_ins": frozenset({0})}
    taps = [each["tap"] for each in frame(pub)["hand"]["buttons"]]
    assert taps == ["back:1:0", "resume:1", "standin:1:2", "kick:1:2"] and frame(pub)["deadline"] is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_agreement_is_told_from_its_proposal_to_the_result(language):
    pub = Pub(position("Qg | 7b | 8b", "9b", ending="play_on"), language=language)
    pub.play("Qg>b")
    pub.table_extras = {"shuffler": 2, "agreed": (1,)}
    assert "Žofie" in frame(pub, 3)["notes"][0] and not frame(pub, 1)["hand"]["buttons"]
    assert [each["tap"] for each in frame(pub, 3)["hand"]["buttons"]] == ["agree:1:2", "disagree:1"]
    pub.play("agree:2")
    assert "Žofie" in frame(pub)["log"][-1]["text"]


def test_a_removed_player_is_not_said_to_have_resigned():
    pub = Pub(position("8g | 7b | 8b", "9b"))
    pub.play("resign:2")
    assert frame(pub)["seats"][2]["mark"] == "vzdáno"
    pub.table_extras = {"removed": frozenset({2})}
    assert frame(pub)["seats"][2]["mark"] == "mimo hru" and "vzdá" not in frame(pub)["log"][0]["text"]


def test_the_table_says_only_what_the_top_card_does_not_show():
    pub = Pub(position("7b Qg 8r | 9a 9g", "9b"))
    asked = [frame(pub)["asks"]]
    for move in ("7b", "draw", "Qg>r"):
        pub.play(move)
        asked.append(frame(pub)["asks"])
    assert asked[0] is None and "2 karty" in asked[1] and "se nebere" in asked[2] and "červené" in asked[3]


def test_a_name_that_looks_like_markup_arrives_as_typed():
    pub = Pub(position("Qg | 7b", "9b"), names=("<b>&amp;</b><!--", "Petr"))
    pub.play("Qg>r")
    seen = frame(pub)
    for text in (seen["seats"][0]["label"], seen["log"][0]["text"], seen["result"]["headline"]):
        assert "<b>&amp;</b><!--" in text.replace("\u2060", "")


def test_a_replay_steps_through_a_finished_round_and_never_a_running_one():
    pub = Pub(finish="any")
    pub.deal()
    while not pub.round.over:
        running = frames.replay(Finished(pub.venue, pub.players, replace(pub.record, moves=tuple(pub.moves))))
        assert running["refused"] and "steps" not in running
        pub.play(str(pub.good_move()))
    steps = frames.replay(Finished(pub.venue, pub.players, replace(pub.record, moves=tuple(pub.moves))))[
        "steps"
    ]
    assert len(steps) == len(pub.moves) + 1 and steps[0]["told"] == ["Rozdává: Petr"]
    assert steps[-1]["hands"] == [list(map(str, hand)) for hand in pub.round.hands]


def test_the_rules_are_those_that_the_round_was_dealt_with():
    pub = Pub(position("8g | 7b", "9b", ober="strict"))
    dealt = frames.rules(pub.sight(1))
    pub.venue = Pub().venue
    assert frames.rules(pub.sight(1)) == dealt != frames.rules(Pub().sight(1))


def test_an_answer_points_at_a_hint_and_leaves_out_what_the_cards_show():
    venue = Pub().venue
    hints = [frames.answer(Note(Phrase.HINT, {"move": move}), venue)["hint"] for move in ("Qb>r", "draw")]
    assert hints == ["Qb", "give-in"]
    assert frames.answer(Note(Phrase.DREW, {"cards": "8g"}), venue)["text"] is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_given_every_word_that_it_names(language):
    source = "".join(
        file.read_text(encoding="utf-8") for file in [APP / "page.html", *APP.glob("static/*.js")]
    )
    named = set(re.findall(r'"((?:app|button)-[\w-]+)"', source))
    assert frames.vocabulary(language).keys() == named | set(map(str, PACK))
