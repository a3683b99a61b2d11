"""Which table has the foot of the group's chat, and which are played aside from it."""

from zkbot.store.groups import Group
from zkbot.store.snapshot import Game

IDLE_AFTER = 180  # Seconds for which a table that is paused, or between rounds, keeps its place.


def live_table(group: Group) -> Game | None:
    """The game at the foot: of those in a live evening, the one that began first."""
    playing = (each for each in group.games.values() if each.playing_since)
    live = (each for each in playing if group.options_at(each.table).live)
    return min(live, key=lambda each: each.playing_since, default=None)


def is_aside(group: Group, game: Game) -> bool:
    """Whether the table may have only a short message in the group, on what budget is spare."""
    if game.private:
        return True
    first = live_table(group)
    if first is None or first is game:
        return False
    # Topics share a budget but not a foot, and a slow game needs little budget.
    return group.options_at(game.table).live or game.thread == first.thread


def has_hands_in_group(group: Group, game: Game) -> bool:
    return not (game.private or (group.options_at(game.table).live and is_aside(group, game)))


def is_idle(game: Game, now: float) -> bool:
    in_play = game.running is not None and not game.running.paused
    return not in_play and now - game.active_at >= IDLE_AFTER


def take_a_place(group: Group, game: Game, now: float) -> None:
    """Line a live table up for the foot as its play begins or resumes. Idle ones give way to it."""
    if group.solo or game.private or not group.options_at(game.table).live:
        return
    for other in group.games.values():
        if other is not game and is_idle(other, now):
            other.playing_since = 0
    last = max(each.playing_since for each in group.games.values())
    game.playing_since = game.playing_since or last + 1
