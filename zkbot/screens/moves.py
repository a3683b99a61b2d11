"""The log in words, and what is said at the table: for the chat and the Mini App alike."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from zkbot.league.results import calls_for_beer
from zkbot.presenting.names import Names
from zkbot.rules.cards import GREEN_KING, Card
from zkbot.rules.events import Event, Happening
from zkbot.rules.moves import Wish
from zkbot.rules.views import PublicView
from zkbot.screens import cards
from zkbot.values.views import LogLine, TableView
from zkbot.wording.catalogue import Catalogue

_CURSES = 4


class Naming(NamedTuple):
    card: Callable[[Card, Catalogue, str], str]
    wish: Callable[[Wish, Catalogue], str]


WITH_SIGNS = Naming(cards.named, cards.wished)


def log_line(
    line: LogLine, view: TableView, words: Catalogue, names: Names, naming: Naming = WITH_SIGNS
) -> Markup:
    event = line.event
    name = names(view.players[event.seat])
    if event.what is Happening.RESIGNS and event.seat in view.removed:
        text = words("move-removed", name=name)
    else:
        text = told(event, name, view.public, words, naming)
    if view.public.rules.beer == "on" and calls_for_beer(event):
        text += " 🍺"
    return "⏰ " + text if line.timed_out and event.what is not Happening.RECYCLES else text


def told(event: Event, name: str, public: PublicView, words: Catalogue, naming: Naming) -> Markup:
    if event.card is None:
        return words(f"move-{event.what}", name=name, cards=event.cards, dealer=public.rules.dealer)
    card = naming.card(event.card, words, "card-played")
    lapsed = public.turn is None and event.card == public.top  # The wish of a card that ends the round.
    if event.wish is None or lapsed:
        return words("move-plays", name=name, card=card)
    return words("move-wishes", name=name, card=card, wish=naming.wish(event.wish, words))


def cry(event: Event, view: TableView, words: Catalogue, names: Names) -> Markup | None:
    name = names(view.players[event.seat])
    if event.what is Happening.BOUNCED:
        return words("talk-curse", name=name, curse=(view.stamp + event.seat) % _CURSES)
    return words("talk-green-king", name=name) if event.card == GREEN_KING else None
