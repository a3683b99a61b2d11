"""The beginning and end of a turn, and pauses."""

from dataclasses import replace

from zkbot.games.lessons import lesson_for
from zkbot.games.room import Room, hand_key
from zkbot.rules.round import legal_moves
from zkbot.rules.views import seat_view
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.snapshot import Clock, Deal
from zkbot.values.buttons import Act, pack
from zkbot.values.notes import Note, Word


def begin_turn(room: Room, deal: Deal) -> None:
    seat = deal.on_turn
    deal.clock = Clock(started=room.now, excused_until=room.now)
    if seat.by_computer:
        return
    only_one = len(legal_moves(deal.round)) == 1
    deal.clock.forced = only_one and players.get(room.conn, seat.player).forced_moves
    room.touch_hands(seat.player, Priority.TURN)
    if room.group.solo:
        _teach(room, deal)


def end_turn(room: Room, deal: Deal) -> None:
    """Take back the reminders to the player on turn, whether sent or still waiting."""
    if not deal.clock.reminders:
        return
    room.withdraw(Kind.REMINDER)
    hand = outbox.find(room.conn, room.group.id, hand_key(Kind.HAND, deal.on_turn.player))
    if hand and hand.loud:
        outbox.change(room.conn, hand.id, fresh=0, loud=False)


def restart_turn(room: Room, deal: Deal) -> None:
    end_turn(room, deal)
    begin_turn(room, deal)
    room.touch_table()


def pause(room: Room, deal: Deal, by: int | None = None, *, quietly: bool = False) -> None:
    deal.paused = True
    restart_turn(room, deal)
    if not quietly:
        word, people = (Word.PAUSED_ITSELF, {}) if by is None else (Word.PAUSED, {"name": by})
        note = Note(word, people=people, buttons=(pack(Act.RESUME, room.group.id, room.group.stamp),))
        room.post(Kind.PAUSE, Kind.PAUSE, Priority.RESULT, Payload(note=note), loud=by is None)


def resume(room: Room, deal: Deal) -> None:
    deal.timeouts = 0
    if deal.paused:
        deal.paused = False
        room.game.active_at = room.now
        room.withdraw(Kind.PAUSE)
        restart_turn(room, deal)


def _teach(room: Room, deal: Deal) -> None:
    options = room.group.options
    deal.lesson = lesson_for(seat_view(deal.round, deal.round.turn), options.taught)
    if deal.lesson:
        room.group.options = replace(options, taught=(*options.taught, str(deal.lesson)))
