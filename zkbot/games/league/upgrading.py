"""Deriving the leagues that an upgrade has left without checkpoints."""

from sqlalchemy import Connection

from zkbot.games.core.events import OutlookChanged
from zkbot.games.core.room import enter
from zkbot.games.core.world import World
from zkbot.store import derivations, groups, leagues
from zkbot.store.derivations import Change, Derivation


def derive_next(conn: Connection) -> tuple[int, Derivation] | None:
    """Derive one of them, if any is left, and name its group. It only reads."""
    group = leagues.first_underived(conn)
    return (group, leagues.work_out(conn, group, Change())) if group else None


def save(conn: Connection, world: World, group_id: int, derivation: Derivation) -> None:
    """Store what `derive_next` found, unless the league's past has changed since."""
    group, trail = groups.lock(conn, group_id), leagues.trail(conn, group_id)
    if group and (derived := derivations.caught_up(conn, group.id, derivation, trail, Change())):
        with enter(conn, world, group) as room:
            match = leagues.match(conn, group.id)
            leagues.replace(conn, group.id, derived)
            if derived.league.match != match:
                room.tell(OutlookChanged())
