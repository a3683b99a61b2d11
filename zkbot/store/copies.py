"""Admins who get their league's file in private, weekly when it has changed."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from zkbot.store.database import Committed, tell_after_commit
from zkbot.store.models import copies, groups, players
from zkbot.store.sql import upsert

_ADD = upsert(copies, "group_id, player_id", update=["due_at", "digest"])


class Copy(NamedTuple):
    group_id: int
    player_id: int
    due_at: float
    digest: str  # Of the last file sent. Empty before the first.
    chat_id: int  # The group's.
    user_id: int


def add(conn: Connection, group: int, player: int, now: float) -> None:
    """Start an admin's copies. The first is due at once."""
    conn.execute(_ADD, {"group_id": group, "player_id": player, "due_at": now, "digest": ""})
    tell_after_commit(conn, Committed(group, None, errand=True))


def remove(conn: Connection, group: int, player: int) -> None:
    conn.execute(delete(copies).filter_by(group_id=group, player_id=player))


def next_due(conn: Connection, now: float) -> Copy | None:
    """A copy to send now. Whoever has blocked the bot gets theirs once they write to it again."""
    query = (
        select(copies, groups.c.chat_id, players.c.user_id)
        .join_from(copies, groups)
        .join_from(copies, players)
    )
    row = conn.execute(query.where(copies.c.due_at <= now, players.c.reachable).limit(1)).first()
    return Copy(*row) if row else None


def postpone(conn: Connection, copy: Copy, until: float, digest: str) -> Copy | None:
    """Put a copy off, and return it. None if it has been cancelled, or another worker has taken it."""
    unchanged = update(copies).filter_by(group_id=copy.group_id, player_id=copy.player_id, due_at=copy.due_at)
    changed = conn.execute(unchanged.values(due_at=until, digest=digest)).rowcount
    return copy._replace(due_at=until, digest=digest) if changed else None


def owe(conn: Connection, group: int, user_id: int, due_at: float) -> None:
    """Have this person's next copy sent then, even if the league has not changed."""
    player = select(players.c.id).filter_by(user_id=user_id).scalar_subquery()
    conn.execute(update(copies).filter_by(group_id=group, player_id=player).values(due_at=due_at, digest=""))
