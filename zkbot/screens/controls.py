"""Controls as the chat's buttons."""

from collections.abc import Iterable

from zkbot.presenting.offers import Control, control
from zkbot.screens.content import Button
from zkbot.screens.menus import ticked
from zkbot.values.actions import Action
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue


def buttons(controls: Iterable[Control], venue: Venue) -> list[Button]:
    return [Button(ticked(each.label, each.chosen), each.action.data(venue), each.style) for each in controls]


def button(action: Action, venue: Venue, words: Catalogue) -> Button:
    """Draws an action that reads the same at any table."""
    return buttons([control(action, words)], venue)[0]
