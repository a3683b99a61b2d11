"""Whether the chat has shown a table to its players, so that no clock runs against one who cannot see it."""

from zkbot.chat.core.posting import find, hand_key, touch_table
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import give_back
from zkbot.games.table import in_app
from zkbot.store.outbox import Kind, Priority, Screen

LATE = 30  # Seconds; the budget alone never holds a table back for this long.


class ChatAudience:
    def wait_for_turn(self, room: Room) -> float:
        if room.deal.clock.shown:
            return 0
        if _is_being_dealt(room, Kind.TABLE, hand_key(Kind.PANEL, room.deal.on_turn.player)):
            return 1
        screens = (
            find(room, key) for key in (Kind.TABLE, Kind.REMINDER) if key != Kind.TABLE or not room.aside
        )
        return LATE if any(screen and is_late(screen, room.now) for screen in screens) else 0

    def wait_for_move(self, room: Room) -> float:
        if room.aside or in_app.has_everyone(room):
            return 0
        screen = find(room, hand_key(Kind.HAND, room.game.opener) if room.group.solo else Kind.TABLE)
        if screen is None or not screen.behind:
            return 0
        return LATE if is_late(screen, room.now) else 1


def is_late(screen: Screen, now: float) -> bool:
    return screen.behind and (screen.failures > 0 or now - screen.since > LATE)


def delivered_late(room: Room, screen: Screen) -> None:
    """Give the player on turn back the time for which they could not know of their turn."""
    unwatched = screen.kind == Kind.TABLE and room.aside
    if (deal := room.running) and not deal.clock.shown and not unwatched:
        give_back(deal.clock, room.now - screen.since, room.now, room.options)
        touch_table(room)


def cards_arrived(room: Room, hand: Screen) -> None:
    """Start the turn's clock only now, if its player has been waiting for a new round's cards or table."""
    deal = room.running
    if deal and (deal.on_turn.player == hand.player_id or _is_being_dealt(room, Kind.TABLE)):
        give_back(deal.clock, room.now - deal.clock.started, room.now, room.options)
        touch_table(room)


def _is_being_dealt(room: Room, *keys: str) -> bool:
    screens = filter(None, (find(room, key) for key in keys))
    return any(each.priority == Priority.DEALT and each.behind for each in screens)
