"""Changing a league's past. That may take seconds, so it is worked out before the lock is taken."""

from sqlalchemy import Connection

from zkbot.games.core.room import enter
from zkbot.games.core.visit import Visit
from zkbot.games.core.world import World
from zkbot.games.league.events import PastRewritten
from zkbot.store import derivations, groups, leagues
from zkbot.store.derivations import Change, Derivation
from zkbot.store.groups import Group


class Outdated(Exception):
    """What was worked out before the lock no longer holds. Rolls the tap back, to be prepared again."""


def foresee(conn: Connection, group: Group, change: Change) -> Derivation:
    return derivations.work_out(conn, group.id, group.rounds, leagues.trail(conn, group.id), change)


def apply(visit: Visit, change: Change) -> list[int]:
    """Store the league as it was foreseen, and return the closed seasons that have a new champion.

    Call it once the change is in the rows, and before it is in the trail.
    """
    conn, group, foreseen = visit.conn, visit.group, visit.prepared
    derived = _caught_up(conn, group, foreseen) if isinstance(foreseen, Derivation) else None
    if derived is None:
        raise Outdated

    closed = range(max(derived.start.season, 1), group.season)
    before = {
        season: {change.heir if each == change.guest else each for each in _champions(conn, group, season)}
        for season in closed
    }
    leagues.replace(conn, group.id, derived)
    visit.tell(PastRewritten())
    return [season for season in closed if _champions(conn, group, season) != before[season]]


def study_underived(conn: Connection) -> tuple[int, Derivation] | None:
    """One of the leagues that an upgrade left without checkpoints and endings."""
    group = groups.get(conn, leagues.first_underived(conn) or 0)
    return (group.id, foresee(conn, group, Change())) if group else None


def save_underived(conn: Connection, world: World, group_id: int, foreseen: Derivation) -> None:
    if (group := groups.lock(conn, group_id)) and (derived := _caught_up(conn, group, foreseen)):
        with enter(conn, world, group):
            leagues.replace(conn, group.id, derived)


def _caught_up(conn: Connection, group: Group, foreseen: Derivation) -> Derivation | None:
    return derivations.caught_up(conn, group.id, foreseen, leagues.trail(conn, group.id))


def _champions(conn: Connection, group: Group, season: int) -> set[int]:
    return {row.player for row in leagues.standings_of(conn, group.id, season).leaders()}
