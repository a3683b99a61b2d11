"""What a game waits for next, and until when."""

from enum import Enum, auto
from math import inf

from zkbot.games.core.quiet import advance, clock_time
from zkbot.store.groups import Group
from zkbot.store.snapshot import Clock, Deal, Game
from zkbot.values.options import DAY, HOUR, NO_CLOCK, GroupOptions

COMPUTER_PAUSE = 2.0  # Long enough to read the move before.
RECENTLY = 120  # A player who acted this lately is probably still looking.
MISSING_AFTER = 3 * DAY
LONG_BREAK = HOUR / 2
_LONG_REST = 30 * DAY
_WITHOUT_A_CLOCK = (2 * DAY, 5 * DAY, 9 * DAY)  # When the first notice is repeated.
LAST_CALL = 0.8  # Of a slow turn.
_SHORT_LIVE_TURN = 20  # Seconds.
_SHORT_SLOW_TURN = 0.25  # Of the pace.


class Due(Enum):
    CLOSE = auto()
    EVENING = auto()  # A live one ends after a long break.
    COMPUTER = auto()
    FORCED = auto()
    REMIND = auto()
    TIME_OUT = auto()
    MISSING = auto()  # With no clock there are no strikes, yet the others need a way on.
    BACK = auto()  # An absence is over.
    TELL = auto()  # The players of a slow round hear of its end.
    REST = auto()  # Nothing will happen by itself; the game is only looked at again.


def next_due(group: Group, game: Game, paced: bool) -> tuple[float, Due]:
    due, deal = _in_the_game(group, game, paced), game.running
    in_play = deal is not None and not deal.paused and group.options_at(game.table).live
    if (game.playing_since or game.tonight) and not in_play and game.active_at + LONG_BREAK < due[0]:
        return game.active_at + LONG_BREAK, Due.EVENING
    return due


def _in_the_game(group: Group, game: Game, paced: bool) -> tuple[float, Due]:
    deal, options = game.running, group.options_at(game.table)
    if deal is None:
        if game.deal and not game.deal.told:
            return advance(game.active_at, 0, options), Due.TELL
        return game.active_at + _idle_limit(group, game), Due.CLOSE
    at, due = _in_round(group, deal, options, COMPUTER_PAUSE if paced else 0)
    at = max(at, deal.clock.not_before) + (_LONG_REST if due is Due.REST else 0)
    back = min((seat.away_until for seat in deal.seats if seat.away), default=inf)
    return (back, Due.BACK) if back <= at else (at, due)


def timeout_at(group: Group, deal: Deal) -> float | None:
    """When the turn runs out. None if the player on turn may take any time."""
    options = group.options_at(group.game_of(deal).table)
    if deal.round.over or deal.paused or group.solo or options.pace == NO_CLOCK or deal.on_turn.by_computer:
        return None
    return _when_used(deal, turn_time(deal, options), options)


def turn_time(deal: Deal, options: GroupOptions) -> float:
    """The seconds for this turn: the pace, or less for a player who has not tapped since a timeout."""
    if not deal.on_turn.strikes:
        return options.pace
    return _SHORT_LIVE_TURN if options.live else _SHORT_SLOW_TURN * options.pace


def bank_time(deal: Deal, now: float, options: GroupOptions) -> None:
    """Book the time that the turn has used, before its clock stops or begins to count differently."""
    if not deal.paused:
        deal.clock.spent += clock_time(_running_since(deal), now, options)
    deal.clock.started, deal.clock.not_before = now, 0


def _running_since(deal: Deal) -> float:
    return max(deal.clock.started, deal.on_turn.away_until)


def _when_used(deal: Deal, seconds: float, options: GroupOptions) -> float:
    return advance(_running_since(deal), max(seconds - deal.clock.spent, 0), options)


def give_back(clock: Clock, seconds: float, now: float, options: GroupOptions) -> None:
    """Return time that a player lost through our fault, up to a whole turn."""
    clock.started = max(clock.started, min(advance(clock.started, seconds, options), now))


def abandoned(group: Group, now: float, table: int) -> bool:
    """Whether the running round may be cleared. Never while its clock runs, which ends in a pause."""
    game = group.games.get(table)
    if game is None or game.running is None or timeout_at(group, game.running):
        return False
    idle = now - max(game.active_at, game.running.on_turn.away_until)
    return idle > (6 * HOUR if group.options_at(table).live else MISSING_AFTER)


def gone_home(group: Group, now: float, table: int) -> bool:
    """Whether those who sat at a live table should not be dealt in without being asked."""
    game, live = group.games.get(table), group.options_at(table).live
    return game is not None and not game.running and live and now - game.active_at >= LONG_BREAK


def keep_open(group: Group, now: float, table: int) -> None:
    """Put off closing a lobby that one member has used, without taking the others to be back too."""
    group.games[table].active_at = now - LONG_BREAK * gone_home(group, now, table)


def _in_round(group: Group, deal: Deal, options: GroupOptions, pause: float) -> tuple[float, Due]:
    clock = deal.clock
    if deal.only_computers:
        return clock.started, Due.COMPUTER
    if deal.paused:
        return clock.started, Due.REST
    if deal.on_turn.by_computer:
        return clock.started + pause, Due.COMPUTER
    if clock.forced:
        return clock.started + pause, Due.FORCED
    if group.solo:
        return clock.started, Due.REST

    since = max(_running_since(deal), deal.on_turn.active_at)
    allowed = turn_time(deal, options)
    if clock.reminders == 0:
        if options.live:
            return _when_used(deal, allowed / 3, options), Due.REMIND
        return advance(max(since, deal.on_turn.active_at + RECENTLY), 0, options), Due.REMIND
    if options.pace == NO_CLOCK:
        return _without_a_clock(deal, since, options)
    if clock.reminders == 1 and not options.live:
        return _when_used(deal, LAST_CALL * allowed, options), Due.REMIND
    return _when_used(deal, allowed, options), Due.TIME_OUT


def _without_a_clock(deal: Deal, since: float, options: GroupOptions) -> tuple[float, Due]:
    repeats = _WITHOUT_A_CLOCK[deal.clock.reminders - 1 :]
    ahead = [(advance(since + repeats[0], 0, options), Due.REMIND)] if repeats else []
    if not deal.on_turn.absent:
        ahead.append((since + MISSING_AFTER, Due.MISSING))
    return min(ahead, key=lambda each: each[0], default=(deal.clock.started, Due.REST))


def _idle_limit(group: Group, game: Game) -> float:
    if group.solo:
        return _LONG_REST
    if not group.options_at(game.table).live:
        return 3 * DAY
    return 12 * HOUR if game.deal else HOUR
