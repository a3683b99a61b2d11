"""Telling a player something, where they have chosen to be told."""

from zkbot.games.core.room import Room
from zkbot.store import players
from zkbot.store.players import Player
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import Notices


def told_in_private(room: Room, player: Player) -> bool:
    chosen = player.notices == Notices.PRIVATE or (player.notices == Notices.AUTO and not room.options.live)
    return chosen and player.reachable


def notify(room: Room, number: int, phrase: Phrase) -> None:
    player = players.get(room.conn, number)
    if player.notices != Notices.NONE:
        private = told_in_private(room, player)
        note = Note(phrase, {"private": int(private)}, {"called": number})
        room.announce(note, about=number, private_chat=player.user_id if private else None, loud=True)


def naming_the_table(room: Room) -> dict[str, str | int]:
    """Arguments for a note that is drawn elsewhere, or once its table has closed."""
    return {"table": room.table if len(room.group.games) > 1 else NO_TABLE}
