"""The page's fixed words, and the answer to a tap."""

from functools import cache

from zkbot.games.core.answers import Answer, Confirm, Refused
from zkbot.miniapp.frames.parts import Json, tap
from zkbot.presenting.cards import named
from zkbot.presenting.names import voice
from zkbot.presenting.notes import sentence, toast
from zkbot.rules.cards import PACK
from zkbot.rules.moves import parse_move
from zkbot.values.notes import Phrase
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue

_KEYS = (
    "app-title",
    "app-signing-in",
    "app-reconnecting",
    "app-refused",
    "app-expired",
    "app-closed",
    "app-members-only",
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


def answer(given: Answer, venue: Venue) -> Json:
    """Tells what came of a tap. A question comes with the taps that answer it."""
    frame: Json = {"type": "answer", "text": None, "refused": isinstance(given, Refused), "hint": None}
    if isinstance(given, Confirm):
        taps = [tap(action) for action, _ in given.choices]
        return frame | {"text": str(sentence(given.question, *voice(venue))), "choices": taps}
    note = given.note
    if note is None or note.word in _EVIDENT:
        return frame
    hinted = parse_move(str(note.args["move"])) if note.word is Phrase.HINT else None
    return frame | {
        "text": toast(note, venue.options.language),
        "hint": hinted and str(hinted.card or "give-in"),
    }
