"""A table's messages as one line each, while another table has the foot of the chat."""

from zkbot.presenting import lobby as lobbies
from zkbot.presenting import result as results
from zkbot.presenting.cards import named
from zkbot.presenting.names import Names, table_name, voice
from zkbot.presenting.offers import Offers
from zkbot.presenting.options import pace_name
from zkbot.presenting.table import whose_turn
from zkbot.screens import result, table
from zkbot.screens.content import Content, dotted, html, rows
from zkbot.screens.controls import button, buttons
from zkbot.screens.table_setup import menu_button
from zkbot.values import actions
from zkbot.values.buttons import SetupMenu
from zkbot.values.views import AsideView, LobbyView, ReminderView, ResultView, TableView
from zkbot.wording.catalogue import Catalogue


def aside(short: AsideView) -> Content:
    match short.view:
        case LobbyView() as view:
            return _lobby(view)
        case TableView() as view:
            return _live_round(view) if view.venue.options.live else _slow_round(view)
        case ResultView() as view:
            return _result(view)
        case ReminderView() as view:
            return table.reminder(view, join=dotted)


def _lobby(view: LobbyView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    told, offers = lobbies.lobby(view, words, names), Offers(view, view.offers, words, names)
    text = dotted(
        table_name(venue, words),
        pace_name(venue.options.pace, words),
        names.listed((*view.seated, *view.waiting)),
        _elsewhere(view, words, names),
        words("lobby-unsure", names=html(told.unsure)) if told.unsure else None,
    )
    menus = (("button-set-up", SetupMenu.MAIN), ("button-more", SetupMenu.UNFOLDED))
    seats = buttons(offers.of(actions.Join, actions.Leave, actions.DealNext), venue)
    more = [button(actions.GoPrivate(), venue, words), *(menu_button(view, *menu, words) for menu in menus)]
    return Content(text, [[*seats, *table.app_button(view.app, words)], more])


def _elsewhere(view: LobbyView | TableView, words: Catalogue, names: Names) -> str | None:
    return words("table-elsewhere", names=names.listed(view.elsewhere)) if view.elsewhere else None


def _live_round(view: TableView) -> Content:
    """Names the players and any pause. There is no budget to keep up with their moves."""
    venue = view.venue
    words, names = voice(venue)
    text = dotted(
        table_name(venue, words),
        words("aside-paused") if view.paused else None,
        words("aside-playing", names=names.listed(view.players)),
        _elsewhere(view, words, names),
    )
    offers = Offers(view, view.offers, words, names)
    row = [
        button(actions.OpenPanel(), venue, words),
        *table.app_button(view.app, words),
        *buttons(offers.of(actions.Join), venue),
        *table.last_round(view, words),
    ]
    return Content(text, [*rows(buttons(offers.of(actions.Consent), venue), 2), row])


def _slow_round(view: TableView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    top = words("table-top", card=named(view.public.top, words, signed=True))
    offers = Offers(view, view.offers, words, names)
    row = [
        *table.hand_buttons(venue, words, view.private_hands),
        *buttons(offers.of(actions.Join), venue),
        *table.more(view, words),
    ]
    text = dotted(table_name(venue, words), top, whose_turn(view, words, names))
    return Content(text, [*table.decisions(offers, venue), row])


def _result(view: ResultView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    text = dotted(
        table_name(venue, words), result.headline(results.result(venue, view.outcome, words, names))
    )
    row = [
        *result.offered(view, words, actions.Join, actions.Leave, actions.DealNext),
        *result.hands_button(view, words),
    ]
    return Content(text, [row] if row else [])
