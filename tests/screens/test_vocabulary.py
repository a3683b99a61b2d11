"""Whatever is printed can be typed back."""

import pytest

from zkbot.presenting.names import Names
from zkbot.screens import menus
from zkbot.screens.vocabulary import read_setting
from zkbot.values.actions import Act, unpack
from zkbot.values.buttons import Page
from zkbot.values.options import GroupOptions, SeasonLength
from zkbot.values.pages import MenuView
from zkbot.values.typed import fold, match_name
from zkbot.values.views import Name, Venue
from zkbot.wording.catalogue import LANGUAGES, Catalogue

PEOPLE = [
    *(
        "Jana|Nová",
        "Jana|Stará",
        "Petr|",
        "Petr|",
        "Jiří|",
        "Jiri|",
        "Eva 🌸|",
        "🍺|",
        "Marie Anna|Veselá",
        "@max|",
    ),
    *(
        "Bartoloměj Kryštof Veliký|",
        "Maxmiliána Josefa|Nejedlá-Novotná",
        "Maxmiliána Josefa|Malá",
        "שרה|",
        "|",
    ),
]
NAMES = {number: Name(*name.split("|"), 1000 + number) for number, name in enumerate(PEOPLE, 1)}
NAMES[40] = Name("", "", None)


def venue(language):
    return Venue(1, "Chata", False, GroupOptions(language=language), NAMES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_label_of_every_setting_button_sets_what_the_button_does(language):
    view = MenuView(venue(language), Page.SETTINGS)
    printed = [
        (button.label, *unpack(button.data).action.args)
        for menu in (menus.settings, menus.house, menus.pace, menus.quiet)
        for row in menu(view).keyboard
        for button in row
        if unpack(button.data).action.ACT is Act.SET
    ]
    printed += [(Catalogue(language).plain(f"season-{each}"), "season", each) for each in SeasonLength]
    assert len(printed) > 40
    for label, name, value in printed:
        for typed in label, f"{label.upper()}!", fold(label).replace(" ", "\u00a0"):
            assert read_setting(f"{name} {typed.removeprefix('✓')}") == (name, value.lower())
            if name not in ("quiet", "zone", "season"):
                assert read_setting(typed) == (name, value)


@pytest.mark.parametrize(
    ("typed", "setting"),
    [
        ("tempo 3 min", ("pace", "180")),
        ("pace=90s", ("pace", "90")),
        ("pace 2 dny", ("pace", "172800")),
        ("pace off", ("pace", "0")),
        ("noční klid od 22 do 6", ("quiet", "22-6")),
        ("quiet 24.00 - 07.00", ("quiet", "0-7")),
        ("pivo ANO", ("beer", "on")),
        ("ending play_on", ("ending", "play_on")),
        ("pravidla: přísný svršek", ("ober", "strict")),
        ("zone Etc/GMT+1", ("zone", "etc/gmt+1")),
    ],
)
def test_other_ways_to_say_it(typed, setting):
    assert read_setting(typed) == setting


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_printed_name_finds_its_player_alone(language):
    printed = Names(venue(language), Catalogue(language))
    assert {player: match_name(printed(player), NAMES) for player in NAMES} == {
        each: [each] for each in NAMES
    }


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("JANA\u00a0nova!", [1]),
        ("jana", [1, 2]),
        ("Petr", [3, 4]),
        ("jiří", [5]),
        ("Jirí", [5, 6]),
        ("eva", [7]),
        ("vesela !", [9]),
        ("Jana " * 800, []),
        ("@1004", [4]),
        *((nobody, []) for nobody in ("Jan", "Jana Veselá", "Petr 40", "Jana (3)", "@jana", "?", "…")),
    ],
)
def test_a_name_is_never_taken_for_another(typed, found):
    assert match_name(typed, NAMES) == found
