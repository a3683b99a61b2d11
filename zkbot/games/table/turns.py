"""The beginning and end of a turn, and pauses."""

from dataclasses import replace

from zkbot.games.core.room import Room, hand_key
from zkbot.games.core.schedule import LAST_CALL, abandoned, bank_time
from zkbot.games.table.lessons import lesson_for
from zkbot.rules.round import legal_moves
from zkbot.rules.views import seat_view
from zkbot.store import outbox, players
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.snapshot import CALM_TURN, Clock, Deal
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import Note, Phrase

_LAST_TURN_WEIGHS = 0.4
_LEAST_LIVE, _LEAST_SLOW = 15, 30 * 60  # Seconds.


def begin_turn(room: Room, deal: Deal) -> None:
    seat = deal.on_turn
    deal.clock = Clock(started=room.now, excused_until=room.now, cued=False)
    if seat.by_computer:
        return
    only_one = len(legal_moves(deal.round)) == 1
    deal.clock.forced = only_one and players.get(room.conn, seat.player).forced_moves
    room.touch(hand_key(Kind.HAND, seat.player), Priority.TURN)
    if deal.tempo >= min(room.world.unhurried, CALM_TURN) and not shares_the_budget(room):
        deal.clock.cued = True
        room.touch(hand_key(Kind.PANEL, seat.player), Priority.HAND)
    if room.group.solo:
        _teach(room, deal)


def shares_the_budget(room: Room) -> bool:
    """Whether a live round at another table competes for the group's calls."""
    others = (each for each in room.tables() if each.table != room.table and each.options.live)
    return bool(room.world.unhurried) and any(each.running and not each.running.paused for each in others)


def end_turn(room: Room, deal: Deal) -> None:
    """Take back the cue and the reminders to the player on turn, whether sent or still waiting."""
    if deal.clock.cued:
        room.touch_hands(deal.on_turn.player, Priority.TURN)
    if not deal.clock.reminders:
        return
    room.withdraw(Kind.REMINDER)
    hand = room.find(hand_key(Kind.HAND, deal.on_turn.player))
    if hand and hand.loud:
        outbox.keep_message(room.conn, hand, Priority.TURN)


def count_turn(room: Room, deal: Deal) -> None:
    took = min(max(room.now - deal.clock.started, 0), CALM_TURN)
    deal.tempo += _LAST_TURN_WEIGHS * (took - deal.tempo)
    deal.turns += 1


def mark_active(room: Room) -> None:
    if abandoned(room.group, room.now, room.table):
        room.withdraw_questions(Act.CLEAR)
    room.game.active_at = room.now


def restart_turn(room: Room, deal: Deal) -> None:
    end_turn(room, deal)
    begin_turn(room, deal)
    room.touch_table()


def hold_turn(room: Room, deal: Deal) -> None:
    """Begin the turn again with the time that it had left, or the least that a move takes."""
    options = room.options
    bank_time(deal, room.now, options)
    spent = min(deal.clock.spent, max(options.pace - (_LEAST_LIVE if options.live else _LEAST_SLOW), 0))
    restart_turn(room, deal)
    deal.clock.spent = spent
    deal.clock.reminders = int(not options.live and spent > LAST_CALL * options.pace)  # One notice, not two.


def pause(room: Room, deal: Deal, by: int | None = None, *, quietly: bool = False) -> None:
    hold_turn(room, deal)
    deal.paused = True
    if not quietly:
        word, people = (Phrase.PAUSED_ITSELF, {}) if by is None else (Phrase.PAUSED, {"name": by})
        note = Note(word, people=people, buttons=(actions.Resume(room.stamp).data(room),))
        room.post(Kind.PAUSE, Kind.PAUSE, Priority.RESULT, Payload(note=note), loud=by is None)


def resume(room: Room, deal: Deal) -> None:
    deal.timeouts = 0
    if deal.paused:
        mark_active(room)
        hold_turn(room, deal)
        deal.paused = False
        room.withdraw(Kind.PAUSE)


def _teach(room: Room, deal: Deal) -> None:
    options = room.group.options
    deal.lesson = lesson_for(seat_view(deal.round, deal.round.turn), options.taught)
    if deal.lesson:
        room.group.options = replace(options, taught=(*options.taught, str(deal.lesson)))
