"""People of an imported league who have yet to show up, and those whom no import may bring back.

A file proves nothing about a Telegram id. So its people are guests, until each taps or writes in the group.
"""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from zkbot.store import models
from zkbot.store.models import awaited, forgotten
from zkbot.store.sql import upsert

_ADD = upsert(awaited, "group_id, user_id", update=["player_id"])
_GUEST = select(awaited.c.player_id).filter_by(group_id=bindparam("group"), user_id=bindparam("user"))
_FORGET = upsert(forgotten, "digest", update=["at"])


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


def keep_out(conn: Connection, user_id: int, now: float) -> None:
    """Note that this person has asked to be forgotten."""
    conn.execute(_FORGET, {"digest": _digest(user_id), "at": now})


def forgotten_among(conn: Connection, user_ids: Collection[int], made: float) -> set[int]:
    """Those whom a file made then must not name: all who asked, unless they had come back by themselves."""
    users = {_digest(user_id): user_id for user_id in user_ids}
    asked = conn.execute(select(forgotten.c.digest, forgotten.c.at).where(forgotten.c.digest.in_(users)))
    when = {users[digest]: at for digest, at in asked}
    known = models.players.c.user_id
    back = set(conn.scalars(select(known).where(known.in_(when))))
    return {user_id for user_id, at in when.items() if user_id not in back or made <= at}


def _digest(user_id: int) -> str:
    return hashlib.sha256(f"zkbot:{user_id}".encode()).hexdigest()
