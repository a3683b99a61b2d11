"""Telling a player that it is their turn."""

from zkbot.games.core import burial
from zkbot.games.core.notices import told_in_private
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import RECENTLY, give_back
from zkbot.games.table.hands import post_hand
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload
from zkbot.store.snapshot import Deal
from zkbot.values import actions
from zkbot.values.ids import is_person
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import Notices

BURIED_UNDER = burial.BURIED_UNDER
LATE = 30  # Seconds; the budget alone never holds a table back for this long.


def remind(room: Room, deal: Deal) -> None:
    player = players.get(room.conn, deal.on_turn.player)
    if player.notices == Notices.NONE:
        return
    if told_in_private(room, player):
        post_hand(room, player, loud=True)
    else:
        _mention(room)


def tell_of_the_end(room: Room, deal: Deal) -> None:
    """Or a slow round that ends while nobody looks would never be followed by another."""
    deal.told, called = True, {}
    looking = {seat.player for seat in deal.seats if seat.active_at > room.now - RECENTLY}
    concerned = {*(seat.player for seat in deal.seats), *room.game.seated}.intersection(room.game.queue)
    for number in filter(is_person, sorted(concerned - looking)):
        player = players.get(room.conn, number)
        if told_in_private(room, player):
            post_hand(room, player, loud=True)
        elif player.notices != Notices.NONE:
            called[f"called{number}"] = number
    if called:
        note = Note(Phrase.ROUND_OVER, people=called, buttons=(actions.DealNext(room.stamp).data(room),))
        room.post(Kind.REMINDER, Kind.REMINDER, Priority.RESULT, Payload(note=note), loud=True)


def mention_instead(room: Room, hand: Screen) -> None:
    """A private notice has failed. The hand is still tried again, but quietly."""
    outbox.silence(room.conn, hand)
    if room.running and room.running.on_turn.player == hand.player_id:
        _mention(room)


def _mention(room: Room) -> None:
    room.post(Kind.REMINDER, Kind.REMINDER, Priority.TURN, loud=True)


def unbury_table(room: Room, reminder: Screen, message_id: int) -> None:
    """Turn a reminder that was just sent into the table, if the table is far above it.

    In privacy mode the bot sees no chat, so the reminder's own id is the first sign of how much there was.
    """
    table = room.find(Kind.TABLE)
    if room.running is None or table is None or table.message_id is None or table.fresh:
        return
    if burial.is_far_above(table.chat_id, table.message_id, message_id):
        outbox.drop(room.conn, reminder.id)
        outbox.discard(room.conn, table, table.message_id, room.now)
        room.post(Kind.TABLE, Kind.TABLE, Priority.TURN, into=message_id)
        room.running.clock.called = True


def is_late(screen: Screen, now: float) -> bool:
    return screen.wanted > screen.shown and (screen.failures > 0 or now - screen.since > LATE)


def undelivered(room: Room) -> bool:
    """Whether the players may not know whose turn it is."""
    if room.running and room.running.clock.shown:
        return False
    screens = (room.find(key) for key in (Kind.TABLE, Kind.REMINDER))
    return any(screen and is_late(screen, room.now) for screen in screens)


def delivered_late(room: Room, screen: Screen) -> None:
    if (deal := room.running) and not deal.clock.shown:
        give_back(deal.clock, room.now - screen.since, room.now, room.options)
        room.touch_table()
