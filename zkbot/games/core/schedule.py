"""What a game waits for next, and until when."""

from enum import Enum, auto

from zkbot.games.core.quiet import advance
from zkbot.store.groups import Group
from zkbot.store.snapshot import Clock, Deal, Game
from zkbot.values.options import DAY, HOUR, NO_CLOCK, GroupOptions

COMPUTER_PAUSE = 2.0  # Long enough to read the move before.
RECENTLY = 120  # A player who acted this lately is probably still looking.
MISSING_AFTER = 3 * DAY
_LONG_REST = 30 * DAY


class Due(Enum):
    CLOSE = auto()
    COMPUTER = auto()
    FORCED = auto()
    REMIND = auto()
    TIME_OUT = auto()
    MISSING = auto()  # With no clock there are no strikes, yet the others need a way on.
    REST = auto()  # Nothing will happen by itself; the game is only looked at again.


def next_due(group: Group, game: Game, paced: bool) -> tuple[float, Due]:
    deal = game.running
    if deal is None:
        return game.active_at + _idle_limit(group, game), Due.CLOSE
    at, due = _in_round(group, deal, COMPUTER_PAUSE if paced else 0)
    if due is Due.REST:
        return max(at, deal.clock.not_before) + _LONG_REST, due
    return max(at, deal.clock.not_before), due


def timeout_at(group: Group, deal: Deal) -> float | None:
    """None if the player on turn may take any time."""
    if (
        deal.round.over
        or deal.paused
        or group.solo
        or group.options.pace == NO_CLOCK
        or deal.on_turn.by_computer
    ):
        return None
    return advance(deal.clock.started, group.options.pace, group.options)


def give_back(clock: Clock, seconds: float, now: float, options: GroupOptions) -> None:
    """Return time that a player lost through our fault, up to a whole turn."""
    clock.started = max(clock.started, min(advance(clock.started, seconds, options), now))


def abandoned(group: Group, now: float) -> bool:
    """Whether anyone may clear the running round. Never while its clock runs, which ends in a pause."""
    if group.game is None or group.running is None or timeout_at(group, group.running):
        return False
    return now - group.game.active_at > (6 * HOUR if group.options.live else MISSING_AFTER)


def gone_home(group: Group, now: float) -> bool:
    """Whether those who sat at a live table should not be dealt in without being asked."""
    game = group.game
    return game is not None and not game.running and group.options.live and now - game.active_at > HOUR / 2


def _in_round(group: Group, deal: Deal, pause: float) -> tuple[float, Due]:
    clock, options = deal.clock, group.options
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

    if clock.reminders == 0:
        if options.live:
            return clock.started + options.pace / 3, Due.REMIND
        return advance(max(clock.started, deal.on_turn.active_at + RECENTLY), 0, options), Due.REMIND
    if options.pace == NO_CLOCK:
        if deal.on_turn.absent:
            return clock.started, Due.REST
        return max(clock.started, deal.on_turn.active_at) + MISSING_AFTER, Due.MISSING
    if clock.reminders == 1 and not options.live:
        return advance(clock.started, 0.8 * options.pace, options), Due.REMIND
    return advance(clock.started, options.pace, options), Due.TIME_OUT


def _idle_limit(group: Group, game: Game) -> float:
    if group.solo:
        return _LONG_REST
    if not group.options.live:
        return 3 * DAY
    return 12 * HOUR if game.deal else HOUR
