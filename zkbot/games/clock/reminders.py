"""Telling a player that it is their turn."""

from zkbot.games.core import burial
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import give_back
from zkbot.games.table.hands import post_hand
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.snapshot import Deal
from zkbot.values.options import Notices

BURIED_UNDER = burial.BURIED_UNDER
LATE = 30  # Seconds; the budget alone never holds a table back for this long.


def remind(room: Room, deal: Deal) -> None:
    player = players.get(room.conn, deal.on_turn.player)
    if player.notices == Notices.NONE:
        return
    in_private = player.notices == Notices.PRIVATE or (
        player.notices == Notices.AUTO and not room.group.options.live
    )
    if in_private and player.reachable:
        post_hand(room, player, loud=True)
    else:
        _mention(room)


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
    table = outbox.find(room.conn, room.group.id, Kind.TABLE)
    if table is None or table.message_id is None or table.fresh:
        return
    if burial.is_far_above(table.chat_id, table.message_id, message_id):
        outbox.drop(room.conn, reminder.id)
        outbox.discard(room.conn, table, table.message_id, room.now)
        room.post(Kind.TABLE, Kind.TABLE, Priority.TURN, into=message_id)
        if room.running:
            room.running.clock.called = True


def is_late(screen: Screen, now: float) -> bool:
    return screen.wanted > screen.shown and (screen.failures > 0 or now - screen.since > LATE)


def undelivered(room: Room) -> bool:
    """Whether the players may not know whose turn it is."""
    screens = (outbox.find(room.conn, room.group.id, key) for key in (Kind.TABLE, Kind.REMINDER))
    return any(screen and is_late(screen, room.now) for screen in screens)


def delivered_late(room: Room, screen: Screen) -> None:
    if deal := room.running:
        give_back(deal.clock, room.now - screen.since, room.now, room.group.options)
        room.touch_table()
