"""What the page is told about a tap or a question."""

from zkbot.games.core.answers import Answer, Confirm, Refused
from zkbot.miniapp.frames.parts import SURE, Json, button, tap
from zkbot.miniapp.taps import AreYouSure
from zkbot.presenting import offers
from zkbot.presenting.names import voice
from zkbot.presenting.notes import sentence, toast
from zkbot.rules.moves import parse_move
from zkbot.values.actions import Kick
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue

# In the chat these stand in for a screen that lags. Here the table shows it.
_EVIDENT = (Phrase.DREW, Phrase.MOVED, Phrase.JOINED, Phrase.SAVED)


def answer(given: Answer | AreYouSure, venue: Venue) -> Json:
    """Tells what came of a tap. A question comes with the tap that says yes."""
    if isinstance(given, Confirm | AreYouSure):
        return {"type": "confirm", **_question(given, venue)}
    note = given.note
    return {
        "type": "answer",
        "text": None if note is None or note.word in _EVIDENT else toast(note, venue.options.language),
        "refused": isinstance(given, Refused),
        "hint": _hint(note) if note and note.word is Phrase.HINT else None,
    }


def nothing_yet(venue: Venue) -> Json:
    return answer(Refused(Phrase.NO_RESULTS), venue)


def to_the_group(venue: Venue, link: str | None, member: bool | None) -> Json:
    """Says why a link alone is not enough: its holder is no member, or Telegram cannot say."""
    key = "app-unconfirmed" if member is None else "app-members-only"
    return {"type": "to-group", "text": Catalogue(venue.options.language).plain(key), "link": link}


def _question(given: Confirm | AreYouSure, venue: Venue) -> Json:
    words, names = voice(venue)
    if isinstance(given, Confirm):
        yes = offers.answer(given.choices[0].action, given.question, given.table, words)
        key = f"app-{given.question.word.lower().replace('_', '-')}"
        # The chat's own wording of these names its asker, and tells what to type.
        own = given.question.word in (Phrase.ASK_RESIGN, Phrase.ASK_PROPOSE_STOP, Phrase.ASK_SOLO_ANEW)
        question = words.plain(key) if own else str(sentence(given.question, words, names))
        return {"question": question, "yes": button(yes)}
    kicks = isinstance(given.action, Kick)
    question = words.plain("note-ask-remove" if kicks else "app-ask-unseat", player=names(given.player))
    label = words.plain("button-remove" if kicks else "app-yes-unseat")
    return {"question": question, "yes": {"label": label, "tap": SURE + tap(given.action), "style": "danger"}}


def _hint(note: Note) -> Json:
    move = parse_move(str(note.args["move"]))
    return {"card": move.card and str(move.card), "wish": move.wish and str(move.wish)}
