import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import zkbot.screens
from zkbot.presenting import cards
from zkbot.presenting.notes import TOAST_LIMIT, toast
from zkbot.presenting.text import units
from zkbot.rules.cards import parse_card
from zkbot.rules.events import Happening
from zkbot.rules.moves import Foul
from zkbot.values.buttons import GiveIn
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import Lesson
from zkbot.wording.catalogue import LANGUAGES, Catalogue

SCREENS = Path(zkbot.screens.__file__).parent


def catalogue(language):
    """Each message's source text."""
    messages = {}
    for file in (SCREENS.parent / "wording" / "locales" / language).iterdir():
        source = file.read_text(encoding="utf-8")
        for entry in FluentParser().parse(source).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in messages
                messages[entry.id.name] = source[entry.span.start : entry.span.end]
    return messages


def test_both_languages_have_the_same_messages_but_for_grammar():
    assert {key for key in catalogue("cs").keys() ^ catalogue("en").keys() if "colour" not in key} == {
        "cards-taken",
        "suit-name",
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_formats_with_the_variables_that_the_czech_one_has(language):
    czech, words = catalogue("cs"), Catalogue(language)

    def variables(key):
        inner = re.findall(r"\{ ([a-z-]+) \}", czech[key])
        return set(re.findall(r"\$(\w+)", czech[key])).union(*map(variables, inner))

    for key in (czech.keys() & catalogue(language).keys()) - {"command-aliases"}:
        for number in (0, 1, 2, 5):
            assert words(key, **dict.fromkeys(variables(key), number)).strip()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_that_the_code_names_or_builds_exists(language):
    source = "".join(file.read_text(encoding="utf-8") for file in SCREENS.parent.rglob("*.py"))
    keys = set(re.findall(r'(?:words\(|plain\(|say\(\s*words,)\s*"([\w-]+)"', source)) | set(
        re.findall(r'"(button-[\w-]+)"', source)
    )
    keys |= {f"note-{word}".replace("_", "-") for word in set(Phrase) - {Phrase.FOUL, Phrase.SAVED_MINE}}
    keys |= {f"foul-{foul.name}".lower().replace("_", "-") for foul in Foul}
    keys |= {f"move-{what}" for what in Happening} | {f"button-{way}" for way in GiveIn}
    keys |= {f"lesson-{lesson}" for lesson in Lesson}
    assert len(keys) > 200 and not keys - catalogue(language).keys()


@pytest.mark.parametrize(
    ("count", "held", "taken"),
    [
        (1, "1 karta", "1 kartu"),
        (2, "2 karty", "2 karty"),
        (4, "4 karty", "4 karty"),
        (5, "5 karet", "5 karet"),
        (0, "0 karet", "0 karet"),
        (22, "22 karet", "22 karet"),
    ],
)
def test_czech_counts_cards(count, held, taken):
    words = Catalogue("cs")
    assert words("table-talon", cards=count) == f"Talón: {held}"
    assert words("move-takes", name="Jana", cards=count) == f"Jana bere {taken}"


@pytest.mark.parametrize(
    ("card", "played"), [("7g", "zelenou sedmu"), ("Kg", "zeleného krále"), ("Ag", "zelené eso")]
)
def test_czech_declines_cards(card, played):
    assert cards.named(parse_card(card), Catalogue("cs"), signed=True, played=True) == f"🍃 {played}"


def test_a_toast_of_sixty_cards_is_cut_to_fit():
    assert units(toast(Note(Phrase.YOUR_CARDS, {"cards": "10r " * 60}), "cs")) <= TOAST_LIMIT
