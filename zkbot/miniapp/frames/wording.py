"""The page's fixed words, and the answer to a tap."""

from functools import cache

from zkbot.miniapp.frames.parts import Json
from zkbot.presenting.cards import named
from zkbot.rules.cards import PACK
from zkbot.rules.moves import parse_move
from zkbot.screens.notes import toast
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue

_KEYS = (
    "app-title",
    "app-signing-in",
    "app-reconnecting",
    "app-refused",
    "app-expired",
    "app-closed",
    "app-replaced",
    "app-retry",
    "app-close",
    "app-hand",
    "app-players",
    "app-moves",
    "app-your-turn",
    "app-time-left",
    "app-hours",
    "app-lesni",
    "app-replay",
    "app-first",
    "app-previous",
    "app-next",
    "app-last",
    "button-rules",
    "button-leaderboard",
)
# In the chat these stand in for a screen that lags. Here the cards show it.
_EVIDENT = (Phrase.DREW, Phrase.MOVED)


@cache
def vocabulary(language: str) -> dict[str, str]:
    """Gives the page its words by key, and each card's name by its notation."""
    words = Catalogue(language)
    return {key: words.plain(key) for key in _KEYS} | {
        str(card): named(card, words, signed=False) for card in PACK
    }


def answer(note: Note | None, venue: Venue) -> Json:
    if note is None or note.word in _EVIDENT:
        return {"type": "answer", "text": None, "refused": False, "hint": None}
    hinted = parse_move(str(note.args["move"])) if note.word is Phrase.HINT else None
    return {
        "type": "answer",
        "text": toast(note, venue.options.language),
        "refused": note.word not in (Phrase.HINT, Phrase.WELCOME_BACK, Phrase.GONE_AWAY),
        "hint": hinted and str(hinted.card or "give-in"),
    }
