"""Updates that Telegram no longer holds, and that are not handled yet."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from zkbot.store.models import inbox
from zkbot.store.sql import upsert

_ADD = upsert(inbox, "id")


class Letter(NamedTuple):
    id: int
    chat_id: int
    expires: float
    body: str


def add(conn: Connection, letters: Sequence[Letter]) -> None:
    conn.execute(_ADD, [letter._asdict() for letter in letters])


def remove(conn: Connection, ids: Collection[int]) -> None:
    conn.execute(delete(inbox).where(inbox.c.id.in_(ids)))


def chats(conn: Connection) -> list[int]:
    return list(conn.scalars(select(inbox.c.chat_id).distinct()))


def oldest(conn: Connection, chat_id: int, most: int, now: float) -> list[Letter]:
    """Remove a chat's expired updates, and return the oldest of the rest."""
    conn.execute(delete(inbox).where(inbox.c.chat_id == chat_id, inbox.c.expires < now))
    rows = conn.execute(select(inbox).where(inbox.c.chat_id == chat_id).order_by(inbox.c.id).limit(most))
    return [Letter(*row) for row in rows]
