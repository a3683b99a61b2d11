"""Telegram's ids for the pictures that have been uploaded."""

from sqlalchemy import Connection, bindparam, delete, select

from zkbot.store.models import pictures
from zkbot.store.sql import upsert

_FIND = select(pictures.c.file_id).where(pictures.c.key == bindparam("key"))
_REMEMBER = upsert(pictures, "key", update=["file_id"])


def find(conn: Connection, key: str) -> str | None:
    file_id: str | None = conn.scalar(_FIND, {"key": key})
    return file_id


def remember(conn: Connection, key: str, file_id: str) -> None:
    conn.execute(_REMEMBER, {"key": key, "file_id": file_id})


def forget(conn: Connection, key: str) -> None:
    conn.execute(delete(pictures).where(pictures.c.key == key))
