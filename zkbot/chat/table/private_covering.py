"""Keeping a live hand in the private chat from being covered by the bot's other messages."""

from collections.abc import Iterator

from sqlalchemy import Connection

from zkbot.games.core.foot import is_idle
from zkbot.games.core.room import Room
from zkbot.store import groups, outbox
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.snapshot import Game

_LONGEST_HOLD, _LOOK_AGAIN = 300, 5  # Seconds.


def held_until(conn: Connection, group: Group, screen: Screen, now: float) -> float:
    """When to consider a private message again that would land on a live hand in mid-round."""
    if _comes_unasked(group, screen) and now - screen.since < _LONGEST_HOLD:
        for hand, game in _live_hands(conn, screen, now):
            deal = game.running
            if deal and not deal.paused and deal.seat_still_in(hand.player_id or 0) is not None:
                return now + _LOOK_AGAIN
    return now


def uncover_live_hands(room: Room, sent: Screen) -> None:
    """Send a live hand anew below a private message that has just landed on it."""
    if _comes_unasked(room.group, sent):
        for hand, _ in _live_hands(room.conn, sent, room.now):
            outbox.want(room.conn, hand.group_id, hand.key, room.now, fresh=True)


def _comes_unasked(group: Group, screen: Screen) -> bool:
    """Whether it is a group's private note, or a slow game's hand that its owner has not just opened."""
    if screen.chat_id == group.chat_id or screen.priority == Priority.OPENING:
        return False
    return screen.kind == Kind.NOTE or (screen.kind == Kind.HAND and not group.options_at(screen.table).live)


def _live_hands(conn: Connection, screen: Screen, now: float) -> Iterator[tuple[Screen, Game]]:
    for hand in outbox.in_chat(conn, screen.chat_id):
        group = groups.get(conn, hand.group_id) if hand.kind == Kind.HAND and hand.message_id else None
        game = group.games.get(hand.table) if group and not group.solo else None
        if group and game and group.options_at(hand.table).live and not is_idle(game, now):
            yield hand, game
