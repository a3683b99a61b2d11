"""A program written against a release keeps working, and the project itself uses only today's names."""

from pathlib import Path

import pytest

from scripts.pin_release import listing
from tests.released.old_names import old_names_in
from tests.released.promises import broken
from zkbot.released import MOVED

ROOT = Path(__file__).resolve().parents[2]
RELEASES = sorted((ROOT / "tests" / "fixtures").glob("release-*.txt"))


def test_every_released_name_is_at_its_old_path_and_takes_its_old_arguments():
    lines = [line for release in RELEASES for line in release.read_text(encoding="utf-8").splitlines()]
    assert len(lines) > 1000
    faults = broken(lines)
    assert not faults, "\n".join(["Keep these, or add them to MOVED in zkbot/released:", *faults])


def test_the_project_uses_no_old_name():
    folders = ("zkbot", "tests", "benchmarks", "scripts", "alembic")
    files = {file for folder in folders for file in (ROOT / folder).rglob("*.py")}
    files.remove(ROOT / "zkbot" / "released" / "__init__.py")
    assert not {str(file): names for file in files if (names := old_names_in(ROOT, file, MOVED))}


BEFORE = """
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple
SEATS = 5
def deal(pack, size=5, *, dealer, quiet=False): ...
def shout(*words, **how): ...
async def wait(seconds): ...
class Suit(Enum):
    GREEN = 1
class Card(NamedTuple):
    rank: int
    suit: Suit
@dataclass
class Seat:
    name: str
class _Furniture:
    def wipe(self, cloth): ...
class Table(_Furniture):
    @property
    def top(self): ...
    @classmethod
    def laid(cls, seats): ...
"""

BREAKS = [
    ("SEATS", "CHAIRS", "SEATS"),
    ("def deal", "def give", "deal"),
    ("pack, size", "deck, size", "deal"),
    ("pack, size=5", "pack, size", "deal"),
    ("pack, size=5", "pack, cut=0, size=5", "deal"),
    ("pack, size=5", "pack, /, size=5", "deal"),
    ("size=5, *", "*, size=5", "deal"),
    ("dealer, ", "dealer, cut, ", "deal"),
    (", quiet=False", "", "deal"),
    ("*words", "loud=True, *words", "shout"),
    (", **how", "", "shout"),
    ("async def", "def", "wait"),
    ("GREEN", "LEAVES", "Suit.GREEN"),
    ("rank: int\n    suit: Suit", "suit: Suit\n    rank: int", "Card"),
    ("name: str", "name: str\n    cards: int", "Seat"),
    ("Table(_Furniture)", "Table", "Table.wipe"),
    ("self, cloth", "self", "Table.wipe"),
    ("    @property\n", "", "Table.top"),
    ("cls, seats", "cls, chairs", "Table.laid"),
]


@pytest.fixture
def broken_by(scratch):
    def change(old, new):
        assert old in BEFORE
        scratch({"inn.py": BEFORE})
        lines = list(listing("pub"))
        scratch({"inn.py": BEFORE.replace(old, new)})
        return [fault.split()[0].partition("(")[0] for fault in broken(lines)]

    return change


@pytest.mark.parametrize(("old", "new", "name"), BREAKS)
def test_a_break_is_named(broken_by, old, new, name):
    assert broken_by(old, new) == [f"pub.inn:{name}"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("size=5", "size=4, cut=0"),
        ("dealer, ", "dealer=0, cut=0, "),
        ("*words, **how", "*names, loud=True, **rest"),
        ("name: str", "name: str\n    cards: int = 0"),
    ],
)
def test_a_new_last_parameter_with_a_default_is_no_break(broken_by, old, new):
    assert broken_by(old, new) == []


def test_a_missing_module_is_a_break(scratch):
    scratch({})
    assert broken(["pub", "pub.inn"]) == ["pub.inn is gone: No module named 'pub.inn'"]
