import json
from pathlib import Path

import pytest

from zkbot.replay import run
from zkbot.replay.labels import notes, seat_names

ROUNDS = Path(__file__).resolve().parents[1] / "rules" / "cases" / "rounds.jsonl"
FIRST = json.loads(ROUNDS.read_text().splitlines()[0])


def told(tmp_path, capsys, *records):
    file = tmp_path / "rounds.jsonl"
    file.write_text("\n".join(map(json.dumps, records)))
    return run(str(file), as_json=False), *capsys.readouterr()


def test_a_round_is_told_from_the_deal_to_the_places(tmp_path, capsys):
    assert told(tmp_path, capsys, FIRST | {"season": 2, "voided": True}) == (
        0,
        """\
Record 1 (line 1), season 2, voided
House rules: all defaults.
Petr deals and turns up the green nine (9g).
  Jana: Kg 8b 7a
  Petr: 7r Kr Qb
   1. Jana plays the green king (Kg); Petr must answer or draw 5.
   2. Petr plays the red king (Kr). The green king bounces back, and Jana draws 8g 9r Ab 8a Ja.
   3. Petr plays the red seven (7r); Jana must answer or draw 2.
   4. Jana gives in and draws 10b Kb.
   5. Petr plays the ober of bells (Qb), naming green. Petr goes out: LESNÍ!
Places:
  1. Petr: LESNÍ!
  2. Jana: 67 points (8g 9r 8b 10b Kb Ab 7a 8a Ja)

""",
        "",
    )


@pytest.mark.parametrize(
    "words",
    [
        "House rules: ending=play_on, opening=live.",
        "turns up the green king (Kg); Seat 0 must answer or draw 5.",
        "Seat 1 must answer or stand.",
        "Seat 1 stands.",
        "Seat 0 keeps the card.",
        "The pile is turned over. Seat 0 draws 9r.",
        "The pile is shuffled. Seat 0 draws 8r.",
        "Seat 2 resigns.",
        "The players agree that Seat 0 shuffles.",
        "Seat 1 is to move: Ar draw",
    ],
)
def test_each_kind_of_move_has_its_words(capsys, words):
    assert run(str(ROUNDS), as_json=False) == 0
    assert words in capsys.readouterr().out


def test_a_faulty_record_is_told_up_to_its_fault_and_the_next_one_in_full(tmp_path, capsys):
    status, out, err = told(tmp_path, capsys, FIRST | {"moves": ["Kg", "7r"]}, FIRST)
    assert (status, err) == (1, "Line 1, move 2: 7r: only the red king answers the green king.\n")
    assert (out.count("Jana plays the green king"), out.count("Places:")) == (2, 1)


def test_a_deal_with_too_many_seats_is_refused_before_any_are_named(tmp_path, capsys):
    record = FIRST | {"deal": [5] * 200_000}
    assert told(tmp_path, capsys, record) == (1, "", "Line 1: a round has 2 to 5 seats.\n")


@pytest.mark.parametrize(
    "names", [None, "Jana", ["Jana"], ["Jana", 7], ["a", "b", "c"], {"0": "a", "1": "b"}]
)
def test_unsound_names_give_way_to_seat_numbers(names):
    assert seat_names({"names": names}, 2) == ["Seat 0", "Seat 1"]


def test_names_lose_whatever_would_steer_a_terminal():
    names = ["\x1b[2JJa\nna\u202e\ud800", "\x07 ", "x" * 500, "👩\u200d🌾"]
    assert seat_names({"names": names}, 4) == ["[2JJana", "Seat 1", "x" * 64, "👩\u200d🌾"]


def test_two_players_of_one_name_can_be_told_apart():
    assert seat_names({"names": ["Petr", "Jana", "Petr"]}, 3) == ["Petr (seat 0)", "Jana", "Petr (seat 2)"]


def test_only_sound_notes_are_shown():
    data = {"dealt_at": "2026-03-01\x1b", "finished_at": ["soon"], "season": None, "voided": "no"}
    assert notes(data) == ["dealt 2026-03-01"]
