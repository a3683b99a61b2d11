"""The last moves, numbered so that the page can tell which of them it has yet to act out."""

from zkbot.league.results import calls_for_beer
from zkbot.miniapp.frames.parts import Json, card_name, say, wish_name
from zkbot.rules.cards import GREEN_KING
from zkbot.rules.events import Event, Happening
from zkbot.rules.views import PublicView
from zkbot.screens.names import Names
from zkbot.screens.catalogue import Catalogue
from zkbot.values.views import TableView

_CURSES = 4


def lines(table: TableView, logged: int, words: Catalogue, names: Names) -> list[Json]:
    first = max(logged - len(table.log), 0) + 1
    told: list[Json] = []
    for number, (event, timed_out) in enumerate(table.log, first):
        name = names(table.players[event.seat])
        removed = event.what is Happening.RESIGNS and event.seat in table.removed
        text = (
            say(words, "move-removed", name=name) if removed else sentence(event, name, table.public, words)
        )
        late = "⏰ " if timed_out and event.what is not Happening.RECYCLES else ""
        beer = " 🍺" if table.public.rules.beer == "on" and calls_for_beer(event) else ""
        told.append(
            {
                "number": number,
                "what": str(event.what),
                "seat": event.seat,
                "card": event.card and str(event.card),
                "cards": event.cards,
                "text": late + text + beer,
                "aside": _aside(event, words),
                "scene": _scene(event, name, table, words),
            }
        )
    return told


def sentence(event: Event, name: str, public: PublicView, words: Catalogue) -> str:
    if event.card is None:
        return say(words, f"move-{event.what}", name=name, cards=event.cards, dealer=public.rules.dealer)
    card = card_name(event.card, words, "card-played")
    lapsed = public.turn is None and event.card == public.top  # The wish of a card that ends the round.
    if event.wish is None or lapsed:
        return say(words, "move-plays", name=name, card=card)
    return say(words, "move-wishes", name=name, card=card, wish=wish_name(event.wish, words))


def _aside(event: Event, words: Catalogue) -> str | None:
    """A word at the seat, for a move that leaves no card on the pile."""
    if event.what in (Happening.STANDS, Happening.PASSES):
        return say(words, f"app-{event.what}")
    return f"+{event.cards}" if event.cards else None


def _scene(event: Event, name: str, table: TableView, words: Catalogue) -> Json | None:
    if event.what is Happening.BOUNCED:
        curse = (table.stamp + event.seat) % _CURSES
        return {"kind": "curse", "text": say(words, "talk-curse", name=name, curse=curse)}
    if event.card == GREEN_KING:
        return {"kind": "green-king", "text": say(words, "talk-green-king", name=name)}
    if event.what is Happening.GOES_OUT and table.has_lesni(event.seat):
        return {"kind": "lesni", "text": name}
    return None
