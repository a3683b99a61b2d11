"""The table of moved names, on a scratch package that has been rearranged in every way."""

import sys
from pkgutil import resolve_name

import pytest

from tests.released.old_names import old_names_in

FILES = {
    "play/__init__.py": "",
    "play/taps.py": "def tap(): ...",
    "play/moves.py": "from pub.play import taps\ndef make_move(): ...",
    "paging.py": "def turn(): ...",
    "dialogs.py": "def ask(): ...\ndef _hidden(): ...",
    "notes.py": "class Phrase: ...",
    "art/__init__.py": "SIZE = object()",
    "art/pen.py": "def draw(): ...",
}
MOVED = {
    "pub.taps": "pub.play.taps",
    "pub.play": "pub.play.moves",  # Once a module, now a package.
    "pub.visit": "pub.paging pub.dialogs",
    "pub.visit:question": "pub.dialogs:ask",
    "pub.notes:Word": "pub.notes:Phrase",
    "pub.notes:flip": "pub.paging:turn",
    "pub.pictures": "pub.art",
    "pub.pictures.pen": "pub.art.pen",
}
USES = {
    "import pub.taps; found = pub.taps": "pub.play.taps",
    "import pub.taps; found = pub.taps.tap": "pub.play.taps:tap",
    "import pub.taps as found": "pub.play.taps",
    "from pub import taps as found": "pub.play.taps",
    "from pub.taps import tap as found": "pub.play.taps:tap",
    "from pub.play import make_move as found": "pub.play.moves:make_move",
    "from pub.visit import turn as found": "pub.paging:turn",
    "from pub import visit; found = visit.ask": "pub.dialogs:ask",
    "from pub.visit import question as found": "pub.dialogs:ask",
    "from pub.visit import *; found = ask": "pub.dialogs:ask",
    "from pub.notes import Word as found": "pub.notes:Phrase",
    "from pub import notes as n; found = n.flip": "pub.paging:turn",
    "from pub.pictures import SIZE as found": "pub.art:SIZE",
    "from pub.pictures.pen import draw as found": "pub.art.pen:draw",
}


@pytest.fixture(autouse=True)
def root(scratch):
    return scratch(FILES, MOVED)


def run(source):
    exec(source, names := {})
    return names


def loaded():
    return {name for name in sys.modules if name.startswith("pub.")}


@pytest.mark.parametrize("use", USES)
def test_an_old_path_gives_the_very_same_object(use):
    assert run(use)["found"] is resolve_name(USES[use])


def test_a_star_brings_old_names_and_new():
    names = run("from pub.notes import *")
    assert names["Word"] is names["Phrase"]


def test_a_moved_module_keeps_its_own_name():
    module = run("from pub import taps")["taps"]
    assert module.__name__ == module.__spec__.name == "pub.play.taps"


@pytest.mark.parametrize("module", ["pub", "pub.taps", "pub.play", "pub.visit", "pub.notes"])
@pytest.mark.parametrize("name", ["missing", "_hidden"])
def test_an_unknown_name_is_still_an_import_error(module, name):
    with pytest.raises(ImportError, match=name):
        run(f"from {module} import {name}")


def test_todays_names_import_nothing_more():
    run("from pub.notes import Phrase; from pub.play import taps")
    assert loaded() == {"pub.notes", "pub.play", "pub.play.taps"}


@pytest.mark.parametrize("use", [*USES, "from .notes import Word", "patch('pub.notes.Word')"])
def test_a_use_of_an_old_name_is_noticed(root, use):
    (file := root / "pub" / "user.py").write_text(use)
    assert old_names_in(root, file, MOVED)


def test_todays_names_are_not_taken_for_old_ones(root):
    (file := root / "pub" / "user.py").write_text(
        "from pub import notes, play; from pub.play import moves; notes.Phrase, play.taps.tap, notes.__file__"
    )
    assert old_names_in(root, file, MOVED) == []
