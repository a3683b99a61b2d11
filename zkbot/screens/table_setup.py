"""The lobby's menus: the table's pace, its rules, and freeing a seat."""

from zkbot.presenting.names import Names
from zkbot.rules.house import CHOICES, PRESETS, preset_of
from zkbot.screens.content import Button, Row, rows
from zkbot.screens.menus import ticked
from zkbot.values import actions
from zkbot.values.buttons import SetupMenu
from zkbot.values.ids import is_person
from zkbot.values.options import HOUR, LIVE_PACES, NO_CLOCK, SLOW_PACES
from zkbot.values.views import LobbyView
from zkbot.wording.catalogue import Catalogue


def setup_menu(view: LobbyView, words: Catalogue, names: Names) -> list[Row]:
    venue, options, stamp = view.venue, view.venue.options, view.stamp

    def go(key: str, menu: SetupMenu) -> Button:
        return Button(words.plain(key), actions.SetUp(stamp, menu).data(venue))

    def choice(label: str, name: str, value: object, chosen: object) -> Button:
        return Button(ticked(label, value == chosen), actions.SetTable(stamp, name, str(value)).data(venue))

    done = go("button-done", SetupMenu.CLOSED)
    if view.menu is SetupMenu.SEATS:
        people = filter(is_person, (*view.seated, *view.waiting, *view.unsure))
        buttons = (
            Button(words.plain("button-drop", name=names(each)), actions.Unseat(stamp, each).data(venue))
            for each in people
        )
        return [*rows(buttons, 2), [done]]
    if view.menu is SetupMenu.RULES:
        rules = options.rules.named()
        switches = [
            [choice(words.plain(f"short-{name}-{value}"), name, value, rules[name]) for value in values]
            for name, values in CHOICES.items()
        ]
        return [*switches, [done]]
    presets = [
        choice(words.plain(f"preset-{name}"), "preset", name, preset_of(options.rules)) for name in PRESETS
    ]
    paces = [
        [choice(_short(pace), "pace", pace, options.pace) for pace in row]
        for row in (LIVE_PACES, (*SLOW_PACES, NO_CLOCK))
    ]
    return [
        presets,
        *paces,
        [go("button-house", SetupMenu.RULES), go("button-unseat", SetupMenu.SEATS)],
        [done],
    ]


def _short(pace: int) -> str:
    return "∞" if pace == NO_CLOCK else f"{pace} s" if pace < HOUR else f"{pace // HOUR} h"
