"""Controls as the chat's buttons."""

from collections.abc import Iterable

from zkbot.presenting.offers import Control, control
from zkbot.screens.content import Button
from zkbot.screens.menus import ticked
from zkbot.values.actions import Action, FinalHands
from zkbot.values.views import Outcome, Venue
from zkbot.wording.catalogue import Catalogue


def buttons(controls: Iterable[Control], venue: Venue) -> list[Button]:
    return [Button(ticked(each.label, each.chosen), each.action.data(venue), each.style) for each in controls]


def button(action: Action, venue: Venue, words: Catalogue) -> Button:
    """Draws an action that reads the same at any table."""
    return buttons([control(action, words)], venue)[0]


def final_hands_button(
    outcome: Outcome | None, venue: Venue, words: Catalogue, label: str = "button-final-hands"
) -> list[Button]:
    """Leads to a round's final hands, unless it ended before those were kept."""
    if outcome is None or not outcome.round_id:
        return []
    return [Button(words.plain(label), FinalHands(outcome.stamp, outcome.number or 0).data(venue))]
