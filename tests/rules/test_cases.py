"""Whole records against positions worked out from the rules, apart from the engine."""

from pathlib import Path

import pytest

from zkbot.replay import run

HERE = Path(__file__).resolve().parent
# A larger set may lie beside the checkout.
FOLDERS = {"own": HERE / "cases", "shared": HERE.parents[2] / "shared" / "cases"}


@pytest.mark.parametrize(
    "name", [name for name, folder in FOLDERS.items() if name == "own" or folder.is_dir()]
)
def test_recorded_rounds_replay_to_their_positions(name, capsys):
    status = run(str(FOLDERS[name] / "rounds.jsonl"), as_json=True)
    expected = (FOLDERS[name] / "positions.jsonl").read_text(encoding="utf-8")
    assert (status, capsys.readouterr().out.splitlines()) == (0, expected.splitlines())
