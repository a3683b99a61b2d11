"""The table message between rounds."""

from zkbot.presenting import lobby as presented
from zkbot.presenting.length import SHORTEST_PRESET
from zkbot.presenting.names import table_name, voice
from zkbot.presenting.offers import Offers
from zkbot.screens.cards import top_card
from zkbot.screens.content import (
    CAPTION_LIMIT,
    Button,
    Content,
    Row,
    dotted,
    html,
    length,
    lines,
    paragraphs,
    rows,
)
from zkbot.screens.controls import button, buttons
from zkbot.screens.table import app_button, last_round
from zkbot.screens.table_setup import menu_button, setup_menu
from zkbot.values import actions
from zkbot.values.buttons import SetupMenu
from zkbot.values.views import LobbyView
from zkbot.wording.catalogue import Catalogue


def lobby(view: LobbyView) -> Content:
    words, names = voice(view.venue)
    options, offers = view.venue.options, Offers(view, view.offers, words, names)
    told = presented.lobby(view, words, names)
    text = paragraphs(
        lines(table_name(view.venue, words) or words("lobby-title"), told.setup, *told.length),
        lines(
            *(dotted(f"▫️ {each.name}", each.detail) for each in told.seated),
            told.queue,
            words("lobby-unsure", names=html(told.unsure)) if told.unsure else None,
        ),
        lines(
            told.dealer,
            told.last_round,
            told.practice,
            told.advice,
            words("beer-warning") if view.menu is SetupMenu.RULES and options.rules.beer == "on" else None,
        ),
    )

    top = view.previous.top if view.pictured and view.previous and length(text) <= CAPTION_LIMIT else None
    return Content(
        text, _keyboard(view, words, offers, bool(told.length.shorter)), top_card(top) if top else None
    )


def _keyboard(view: LobbyView, words: Catalogue, offers: Offers, with_blesk: bool) -> list[Row]:
    def offered(*shapes: type[actions.Action]) -> list[Button]:
        return buttons(offers.of(*shapes), view.venue)

    keyboard: list[Row] = [
        [*offered(actions.Join, actions.Leave), button(actions.GoPrivate(), view.venue, words)],
        [*offered(actions.DealNext), *app_button(view.app, words), *last_round(view, words)],
    ]
    if view.menu is not SetupMenu.CLOSED:
        return [*keyboard, *setup_menu(view, offers, words)]
    if with_blesk:
        blesk = actions.SetTable(view.stamp, "preset", SHORTEST_PRESET)
        keyboard.append([Button(words.plain("button-blesk"), blesk.data(view.venue))])
    keyboard += [*rows(offered(actions.AddComputer), 2), *rows(offered(actions.DropComputer), 2)]
    set_up = menu_button(view, "button-set-up", SetupMenu.MAIN, words)
    return [*keyboard, [*offered(actions.SetPractice), set_up]]
