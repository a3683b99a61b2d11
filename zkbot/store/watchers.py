"""Members who want to hear when a table opens in their group."""

from sqlalchemy import Connection, delete, select, update

from zkbot.store.models import watchers
from zkbot.store.sql import upsert

_ADD = upsert(watchers, "group_id, player_id")


def add(conn: Connection, group: int, player: int) -> None:
    conn.execute(_ADD, {"group_id": group, "player_id": player, "told_at": 0})


def remove(conn: Connection, group: int, player: int) -> None:
    conn.execute(delete(watchers).filter_by(group_id=group, player_id=player))


def forget(conn: Connection, player: int) -> None:
    conn.execute(delete(watchers).filter_by(player_id=player))


def untold_since(conn: Connection, group: int, since: float) -> list[int]:
    query = select(watchers.c.player_id).where(watchers.c.group_id == group, watchers.c.told_at <= since)
    return list(conn.scalars(query))


def told(conn: Connection, group: int, player: int, now: float) -> None:
    conn.execute(update(watchers).filter_by(group_id=group, player_id=player).values(told_at=now))
