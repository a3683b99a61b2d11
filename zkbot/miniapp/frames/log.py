"""The last moves, numbered so that the page can tell which of them it has yet to act out."""

from zkbot.miniapp.frames.parts import Json
from zkbot.presenting.moves import cry, log_line
from zkbot.presenting.names import Names
from zkbot.rules.events import Event, Happening
from zkbot.values.views import TableView
from zkbot.wording.catalogue import Catalogue


def lines(table: TableView, logged: int, words: Catalogue, names: Names) -> list[Json]:
    first = max(logged - len(table.log), 0) + 1
    return [
        {
            "number": number,
            "what": str(line.event.what),
            "seat": line.event.seat,
            "card": line.event.card and str(line.event.card),
            "chosen": line.chosen,
            "cards": line.event.cards,
            "text": log_line(line, table, words, names, signed=False),
            "aside": _aside(line.event, words),
            "scene": _scene(line.event, table, words, names),
        }
        for number, line in enumerate(table.log, first)
    ]


def _aside(event: Event, words: Catalogue) -> str | None:
    """Gives a word to show at the seat, for a move that leaves no card on the pile."""
    if event.what in (Happening.STANDS, Happening.PASSES):
        return words.plain(f"app-{event.what}")
    return f"+{event.cards}" if event.cards else None


def _scene(event: Event, table: TableView, words: Catalogue, names: Names) -> Json | None:
    if said := cry(event, table, words, names):
        return {"kind": "curse" if event.what is Happening.BOUNCED else "green-king", "text": said}
    if event.what is Happening.GOES_OUT and table.has_lesni(event.seat):
        return {"kind": "lesni", "text": names(table.players[event.seat])}
    return None
