"""The log in words, and what is said at the table.

`signed` puts a suit's sign before a card's name. The Mini App shows the card itself instead.
"""

from functools import lru_cache

from zkbot.league.results import calls_for_beer
from zkbot.presenting import cards
from zkbot.presenting.names import Names
from zkbot.presenting.text import say
from zkbot.rules.cards import GREEN_KING
from zkbot.rules.events import Event, Happening
from zkbot.rules.views import PublicView
from zkbot.values.views import LogLine, TableView
from zkbot.wording.catalogue import Catalogue

_CURSES = 4


def log_line(line: LogLine, view: TableView, words: Catalogue, names: Names, *, signed: bool) -> str:
    event = line.event
    name = names(view.players[event.seat])
    if event.what is Happening.RESIGNS and event.seat in view.removed:
        text = str(say(words, "move-removed", name=name))
    else:
        text = told(event, name, view.public, words, signed=signed)
    if view.public.rules.beer == "on" and calls_for_beer(event):
        text += " 🍺"
    return "⏰ " + text if line.timed_out and event.what is not Happening.RECYCLES else text


def told(event: Event, name: str, public: PublicView, words: Catalogue, *, signed: bool) -> str:
    if public.turn is None and event.card == public.top:
        event = event._replace(wish=None)  # It lapses with the round that its card ends.
    return _told(event, name, public.rules.dealer, words, signed)


@lru_cache(maxsize=2048)  # A line is drawn again with each of the next few moves.
def _told(event: Event, name: str, dealer_rule: str, words: Catalogue, signed: bool) -> str:
    if event.card is None:
        return str(say(words, f"move-{event.what}", name=name, cards=event.cards, dealer=dealer_rule))
    card = cards.named(event.card, words, signed=signed, played=True)
    if event.wish is None:
        return str(say(words, "move-plays", name=name, card=card))
    wish = cards.wished(event.wish, words, signed=signed)
    return str(say(words, "move-wishes", name=name, card=card, wish=wish))


def cry(event: Event, view: TableView, words: Catalogue, names: Names) -> str | None:
    """Gives what a player calls out on playing the green king, or on having it bounced."""
    name = names(view.players[event.seat])
    if event.what is Happening.BOUNCED:
        return str(say(words, "talk-curse", name=name, curse=(view.stamp + event.seat) % _CURSES))
    return str(say(words, "talk-green-king", name=name)) if event.card == GREEN_KING else None
