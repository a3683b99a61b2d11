"""The table message between rounds."""

from zkbot.presenting import lobby as presented
from zkbot.presenting.length import SHORTEST_PRESET
from zkbot.presenting.names import table_name, voice
from zkbot.presenting.offers import Offers
from zkbot.screens.content import Button, Content, Row, dotted, html, lines, paragraphs, rows
from zkbot.screens.controls import button, buttons
from zkbot.screens.table import app_button
from zkbot.screens.table_setup import menu_button, setup_menu
from zkbot.values import actions
from zkbot.values.buttons import SetupMenu
from zkbot.values.views import LobbyView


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

    def offered(*shapes: type[actions.Action]) -> list[Button]:
        return buttons(offers.of(*shapes), view.venue)

    keyboard: list[Row] = [
        [*offered(actions.Join, actions.Leave), button(actions.GoPrivate(), view.venue, words)],
        [*offered(actions.DealNext), *app_button(view.app, words)],
    ]
    if view.menu is not SetupMenu.CLOSED:
        return Content(text, [*keyboard, *setup_menu(view, offers, words)])
    if told.length.shorter:
        blesk = actions.SetTable(view.stamp, "preset", SHORTEST_PRESET)
        keyboard.append([Button(words.plain("button-blesk"), blesk.data(view.venue))])
    keyboard += [*rows(offered(actions.AddComputer), 2), *rows(offered(actions.DropComputer), 2)]
    set_up = menu_button(view, "button-set-up", SetupMenu.MAIN, words)
    return Content(text, [*keyboard, [*offered(actions.SetPractice), set_up]])
