"""The lobby's menus: the table's pace, its rules, and freeing a seat."""

from zkbot.presenting.offers import Offers
from zkbot.rules.house import CHOICES
from zkbot.screens.content import Button, Row, rows
from zkbot.screens.controls import buttons
from zkbot.values import actions
from zkbot.values.buttons import SetupMenu
from zkbot.values.options import LIVE_PACES
from zkbot.values.views import LobbyView
from zkbot.wording.catalogue import Catalogue


def menu_button(view: LobbyView, key: str, menu: SetupMenu, words: Catalogue) -> Button:
    return Button(words.plain(key), actions.SetUp(view.stamp, menu).data(view.venue))


def setup_menu(view: LobbyView, offers: Offers, words: Catalogue) -> list[Row]:
    venue, done = view.venue, [menu_button(view, "button-done", SetupMenu.CLOSED, words)]
    if view.menu is SetupMenu.SEATS:
        return [*rows(buttons(offers.of(actions.Unseat), venue), 2), done]
    if view.menu is SetupMenu.RULES:
        return [*(buttons(offers.settings(name), venue) for name in CHOICES), done]
    paces = buttons(offers.settings("pace"), venue)
    return [
        *rows(buttons(offers.settings("preset"), venue), 2),
        paces[: len(LIVE_PACES)],
        paces[len(LIVE_PACES) :],
        [
            menu_button(view, "button-house", SetupMenu.RULES, words),
            menu_button(view, "button-unseat", SetupMenu.SEATS, words),
        ],
        done,
    ]
