"""What the page is told about a tap or a question."""

from zkbot.games.core.answers import Answer, Confirm, Refused
from zkbot.miniapp.frames.parts import Json, button
from zkbot.presenting import offers
from zkbot.presenting.names import voice
from zkbot.presenting.notes import sentence, slug, toast
from zkbot.rules.moves import parse_move
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue

# In the chat these stand in for a screen that lags. Here the table shows it.
_EVIDENT = (Phrase.DREW, Phrase.MOVED, Phrase.JOINED, Phrase.SAVED)
# The chat's wording of these names their asker, or tells what to type.
_REWORDED = (Phrase.ASK_RESIGN, Phrase.ASK_PROPOSE_STOP, Phrase.ASK_SOLO_ANEW)


def answer(given: Answer, venue: Venue) -> Json:
    """Tells what came of a tap. A question comes with the tap that says yes."""
    if isinstance(given, Confirm):
        return _question(given, venue)
    note = given.note
    return {
        "type": "answer",
        "text": None if note is None or note.word in _EVIDENT else toast(note, venue.options.language),
        "refused": isinstance(given, Refused),
        "hint": _hint(note) if note and note.word is Phrase.HINT else None,
    }


def nothing_yet(venue: Venue) -> Json:
    return answer(Refused(Phrase.NO_RESULTS), venue)


def stopped(venue: Venue, by: int) -> Json:
    words, names = voice(venue)
    return {"type": "stopped", "text": words.plain("app-stopped", name=names(by))}


def to_the_group(venue: Venue, link: str | None, member: bool | None) -> Json:
    """Says why a link alone is not enough: its holder is no member, or Telegram cannot say."""
    key = "app-unconfirmed" if member is None else "app-members-only"
    return {"type": "to-group", "text": Catalogue(venue.options.language).plain(key), "link": link}


def _question(confirm: Confirm, venue: Venue) -> Json:
    words, names = voice(venue)
    note = confirm.question
    question = (
        words.plain(f"app-{slug(note.word)}") if note.word in _REWORDED else sentence(note, words, names)
    )
    yes = offers.answer(confirm.choices[0].action, note, confirm.table, words)
    return {"type": "confirm", "question": str(question), "yes": button(yes)}


def _hint(note: Note) -> Json:
    move = parse_move(str(note.args["move"]))
    return {"card": move.card and str(move.card), "wish": move.wish and str(move.wish)}
