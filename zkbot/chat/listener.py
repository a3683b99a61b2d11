"""The chat's ear: every event goes to whichever parts of the chat react to it."""

from zkbot.chat.core import posting
from zkbot.chat.cup import reactions as cup_reactions
from zkbot.chat.group import late_notes, settings
from zkbot.chat.league import copies
from zkbot.chat.league import reactions as league_reactions
from zkbot.chat.table import hands, reminders, results, stale_questions
from zkbot.chat.table import reactions as table_reactions
from zkbot.games.core.events import Event, OutlookChanged, Saving
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room

_on = Reactions()


@_on(OutlookChanged)
def _redraw_what_lies_ahead(room: Room, _: Event) -> None:
    posting.touch_outlook(room)


@_on(Saving)
def _save(room: Room, _: Event) -> None:
    posting.save_touches(room)


# Late notes are dropped before a closing table says its farewell.
listen = Reactions(
    late_notes.on,
    table_reactions.on,
    stale_questions.on,
    results.on,
    hands.on,
    reminders.on,
    league_reactions.on,
    copies.on,
    cup_reactions.on,
    settings.on,
    _on,
).listen
