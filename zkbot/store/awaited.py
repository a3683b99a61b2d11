"""People of an imported league who have yet to show up.

A file proves nothing about a Telegram id. So its people are guests, until each taps or writes in the group.
"""

from sqlalchemy import Connection, bindparam, select

from zkbot.store.models import awaited
from zkbot.store.sql import upsert

_ADD = upsert(awaited, "group_id, user_id", update=["player_id"])
_GUEST = select(awaited.c.player_id).filter_by(group_id=bindparam("group"), user_id=bindparam("user"))


def add(conn: Connection, group: int, user_id: int, guest: int) -> None:
    conn.execute(_ADD, {"group_id": group, "user_id": user_id, "player_id": guest})


def guest_for(conn: Connection, group: int, user_id: int) -> int | None:
    guest: int | None = conn.scalar(_GUEST, {"group": group, "user": user_id})
    return guest


def guests_for(conn: Connection, user_id: int) -> list[int]:
    """The guests who stand for this person, in any group."""
    return list(conn.scalars(select(awaited.c.player_id).filter_by(user_id=user_id)))


def remove(conn: Connection, guest: int) -> None:
    conn.execute(awaited.delete().filter_by(player_id=guest))


def anyone(conn: Connection, group: int) -> bool:
    return conn.scalar(select(awaited.c.player_id).filter_by(group_id=group).limit(1)) is not None
