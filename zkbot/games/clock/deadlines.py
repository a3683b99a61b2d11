"""What happens when a group's stored deadline comes. It is checked again under the lock."""

from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.computer import Level
from zkbot.games.core.events import Closure, EndNoticeDue, OutlookChanged, ReminderDue, RoundChanged, TimedOut
from zkbot.games.core.quiet import advance
from zkbot.games.core.room import Room, enter
from zkbot.games.core.schedule import Due, give_back, next_due
from zkbot.games.core.world import World
from zkbot.games.cup import stages
from zkbot.games.league import seasons, sheets
from zkbot.games.table import in_app, stopping, turns
from zkbot.games.table.play import make_move
from zkbot.rules.cards import points
from zkbot.rules.events import Events
from zkbot.rules.moves import Move, Verb
from zkbot.rules.record import play_through
from zkbot.rules.round import giving_in, legal_moves
from zkbot.rules.views import SeatView, seat_view
from zkbot.store import groups, rounds, upkeep
from zkbot.store.snapshot import STRIKES, Deal

THINKING_TIME = 10  # After this, a move that never came is asked for again.
UNATTENDED_MOVES = 300


class Thought(NamedTuple):
    """A computer's turn, to be thought about outside the lock."""

    group: int
    round_id: int
    moves: int
    level: Level
    view: SeatView
    history: Events
    table: int


def attend(conn: Connection, world: World, group_id: int) -> Thought | None:
    """Do the first thing that is due in a group. A computer's turn is returned, to be thought about."""
    group = groups.lock(conn, group_id)
    if group is None:
        return None
    with enter(conn, world, group) as room:
        seasons.roll_over(room)
        sheets.attend(room)
        stages.attend(room)
        for each in room.tables():
            if deal := each.running:
                _follow_a_clock_set_back(each, deal)
                _make_up_for_outages(each, deal)
        return _attend_game(_first_due(room)) if group.games else None


def play_thought(conn: Connection, world: World, thought: Thought, move: Move) -> None:
    """Make the move that a computer has chosen, unless the round has moved on."""
    group = groups.lock(conn, thought.group)
    if group is None:
        return
    with enter(conn, world, group) as entered:
        room = entered.at(thought.table)
        deal = room.running
        if deal and (deal.id, deal.moves) == (thought.round_id, thought.moves) and deal.on_turn.by_computer:
            deal.clock.not_before = 0
            deal.unattended += deal.only_computers
            if deal.only_computers or not deal.paused:
                make_move(room, deal, move)


def set_aside(conn: Connection, world: World, group_id: int, table: int | None) -> None:
    """Set aside a game that reads well but cannot be played on. With no table, the one that was due."""
    if group := groups.lock(conn, group_id):
        with enter(conn, world, group) as room:
            if group.games and (broken := room.at(table) if table else _first_due(room)).open_game:
                broken.set_aside()


def _first_due(room: Room) -> Room:
    return min(room.tables(), key=lambda each: next_due(room.group, each.game, room.world.paced)[0])


def _attend_game(room: Room) -> Thought | None:
    game, deal = room.game, room.running
    at, due = next_due(room.group, game, room.world.paced)
    if at > room.now:
        return None
    if due is Due.EVENING:
        room.end_evening()
        room.tell(OutlookChanged())  # Another table may have the foot of the chat now.
    elif game.deal and due is Due.TELL:
        game.deal.told = True
        room.tell(EndNoticeDue(game.deal))
    elif deal is None:
        room.close_table(Closure.QUIETLY if game.deal else Closure.NEVER_DEALT)
    elif due is Due.BACK:
        for seat in deal.seats:
            seat.away &= seat.away_until > room.now
        room.tell(RoundChanged())
    elif due is Due.COMPUTER:
        return _computer_turn(room, deal)
    elif due is Due.FORCED:
        _forced_move(room, deal)
    elif due is Due.MISSING:
        deal.on_turn.strikes = STRIKES
        room.tell(RoundChanged())
        stopping.count_votes(room)
    elif due is Due.REST:
        deal.clock.not_before = room.now
    elif not room.waking_hours:
        deal.clock.not_before = advance(room.now, 0, room.options)
    elif wait := room.world.audience.wait_for_turn(room):
        deal.clock.not_before = room.now + wait
    elif due is Due.REMIND:
        deal.clock.reminders += 1
        room.tell(ReminderDue())
    else:
        _time_out(room, deal)
        stopping.count_votes(room)
    return None


def _follow_a_clock_set_back(room: Room, deal: Deal) -> None:
    clock, now = deal.clock, room.now
    if clock.started > now + upkeep.OUTAGE_AFTER:
        clock.started, clock.excused_until, clock.not_before = now, now, 0
        for seat in deal.seats:
            seat.active_at = min(seat.active_at, now)
        room.tell(RoundChanged())


def _make_up_for_outages(room: Room, deal: Deal) -> None:
    clock = deal.clock
    for started, ended in upkeep.outages_since(room.conn, clock.excused_until):
        give_back(clock, ended - started, ended, room.options)
        clock.excused_until = ended
        room.tell(RoundChanged())


def _forced_move(room: Room, deal: Deal) -> None:
    # A drawn card, or a resigner's cards in the talon, may have given the player a choice after all.
    deal.clock.forced = False
    if len(moves := legal_moves(deal.round)) == 1:
        make_move(room, deal, moves[0])


def _time_out(room: Room, deal: Deal) -> None:
    seat = deal.on_turn
    seat.strikes += room.now >= seat.spared_until
    deal.timeouts += 1
    in_app.leave(room, seat.player)
    make_move(room, deal, giving_in(deal.round) or legal_moves(deal.round)[0], timed_out=True)
    if deal.round.just_drew:
        make_move(room, deal, Move(Verb.PASS), timed_out=True)
    room.tell(TimedOut(seat.player))
    people = sum(not deal.seats[number].by_computer for number in deal.round.still_in())
    if not (deal.round.over or room.game.cup) and deal.timeouts >= 2 * people:
        turns.pause(room, deal, by=None)


def _computer_turn(room: Room, deal: Deal) -> Thought | None:
    round = deal.round
    if deal.unattended >= UNATTENDED_MOVES:
        # Computers can draw in circles for ever; the worst hand gives up.
        worst = max(round.still_in(), key=lambda seat: points(round.hands[seat]))
        make_move(room, deal, Move(Verb.RESIGN, seat=worst))
        return None
    if room.world.paced and not deal.only_computers and (wait := room.world.audience.wait_for_move(room)):
        deal.clock.not_before = room.now + wait
        return None

    deal.clock.not_before = room.now + THINKING_TIME
    strong = not deal.only_computers and deal.on_turn.player in room.game.strong
    history = play_through(rounds.record_so_far(room.conn, deal.id))[1] if strong else ()
    level = Level.STRONG if strong else Level.EASY
    return Thought(
        room.group.id, deal.id, deal.moves, level, seat_view(round, round.turn), history, room.table
    )
