"""The beginning and end of a turn, and pauses."""

from dataclasses import replace

from zkbot.games.core.elsewhere import must_wait
from zkbot.games.core.events import (
    OutlookChanged,
    Paused,
    Resumed,
    RoundChanged,
    RoundRevived,
    TurnBegan,
    TurnEnding,
)
from zkbot.games.core.foot import live_table, take_a_place
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import LAST_CALL, abandoned, bank_time, turn_time
from zkbot.games.table.lessons import lesson_for
from zkbot.rules.round import legal_moves
from zkbot.rules.views import seat_view
from zkbot.store import players
from zkbot.store.snapshot import CALM_TURN, Clock, Deal

_LAST_TURN_WEIGHS = 0.4
_LEAST_LIVE, _LEAST_SLOW = 15, 30 * 60  # Seconds.


def begin_turn(room: Room, deal: Deal) -> None:
    seat = deal.on_turn
    deal.clock = Clock(started=room.now, excused_until=room.now, cued=False)
    if not seat.by_computer:
        only_one = len(legal_moves(deal.round)) == 1
        deal.clock.forced = only_one and players.get(room.conn, seat.player).forced_moves
        if room.group.solo:
            _teach(room, deal)
    room.tell(TurnBegan())


def end_turn(room: Room, deal: Deal) -> None:
    """Count the turn, and the time that it took into the table's tempo."""
    room.tell(TurnEnding())
    took = min(max(room.now - deal.clock.started, 0), CALM_TURN)
    deal.tempo += _LAST_TURN_WEIGHS * (took - deal.tempo)
    deal.turns += 1


def go_live(room: Room) -> None:
    """Have a live table take its place for the foot of the chat, which may put others aside."""
    before = live_table(room.group)
    take_a_place(room.group, room.game, room.now)
    if len(room.group.games) > 1 and live_table(room.group) is not before:
        room.tell(OutlookChanged())


def mark_active(room: Room) -> None:
    if abandoned(room.group, room.now, room.table):
        room.tell(RoundRevived())
    room.game.active_at = room.now


def restart_turn(room: Room, deal: Deal) -> None:
    room.tell(TurnEnding())
    begin_turn(room, deal)
    room.tell(RoundChanged())


def hold_turn(room: Room, deal: Deal) -> None:
    """Begin the turn again with the time that it had left or, once, with the least that a move takes."""
    options = room.options
    bank_time(deal, room.now, options)
    allowed, held = turn_time(deal, options), deal.clock
    most_spent = max(allowed - (_LEAST_LIVE if options.live else _LEAST_SLOW), 0)
    spent = held.spent if held.topped_up else min(held.spent, most_spent)
    restart_turn(room, deal)
    deal.clock.spent, deal.clock.topped_up = spent, held.topped_up or spent < held.spent
    deal.clock.reminders = int(not options.live and spent > LAST_CALL * allowed)  # One notice, not two.


def pause(room: Room, deal: Deal, by: int | None) -> None:
    hold_turn(room, deal)
    deal.paused, deal.paused_by = True, by
    room.tell(Paused(by))


def resume(room: Room, deal: Deal) -> None:
    """End any pause, unless one of the players has been dealt into another live round meanwhile."""
    deal.timeouts = 0
    if deal.paused and not must_wait(room.game):
        mark_active(room)
        go_live(room)
        hold_turn(room, deal)
        deal.paused, deal.paused_by = False, None
        room.tell(Resumed())


def _teach(room: Room, deal: Deal) -> None:
    options = room.group.options
    deal.lesson = lesson_for(seat_view(deal.round, deal.round.turn), options.taught)
    if deal.lesson:
        room.group.options = replace(options, taught=(*options.taught, str(deal.lesson)))
