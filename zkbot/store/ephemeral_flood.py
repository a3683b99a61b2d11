"""The record of a 429 that came while the bot left ephemeral calls out of a group's budget."""

from sqlalchemy import Connection, delete, select

from zkbot.store.models import ephemeral_flood
from zkbot.store.sql import upsert

_NOTE = upsert(ephemeral_flood, "id")


def note(conn: Connection, now: float) -> None:
    conn.execute(_NOTE, {"id": 1, "at": now})


def is_noted(conn: Connection) -> bool:
    return conn.scalar(select(ephemeral_flood.c.at)) is not None


def forget(conn: Connection) -> None:
    conn.execute(delete(ephemeral_flood))
