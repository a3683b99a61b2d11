"""Dropping notes that are still waiting to be sent when the table that they speak of is gone."""

from collections.abc import Iterator

from zkbot.games.core.events import Event, TableClosing, TableOpened
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Screen
from zkbot.store.payloads import read_payload
from zkbot.values.notes import Note, Phrase

_FAREWELLS = {
    Phrase.LOBBY_CLOSED,
    Phrase.ALL_LEFT,
    Phrase.STOPPED,
    Phrase.STOPPED_BY_CONSENT,
    Phrase.STOPPED_SOLO,
}
# News of a round's fate, which stays true and which its reader would not learn otherwise.
_STILL_NEWS = {Phrase.STOPPED_THERE, Phrase.SET_ASIDE}

on = Reactions()


@on(TableClosing)
def _drop_notes_about_it(room: Room, _: Event) -> None:
    for screen, note in _waiting(room):
        if screen.table == room.table and note.word not in _STILL_NEWS:
            outbox.drop(room.conn, screen.id)


@on(TableOpened)
def _drop_farewells(room: Room, _: Event) -> None:
    """Drop the news that a table has closed, if it would now be read as being about the new one."""
    for screen, note in _waiting(room):
        if note.word in _FAREWELLS and (screen.table == room.table or not note.args.get("table")):
            outbox.drop(room.conn, screen.id)


def _waiting(room: Room) -> Iterator[tuple[Screen, Note]]:
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.kind == Kind.NOTE and screen.fresh and (note := read_payload(screen.payload).note):
            yield screen, note
