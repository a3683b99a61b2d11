"""The webhook addresses that this database has set. Only digests are kept, as a path may be a secret."""

import hashlib

from sqlalchemy import URL, Connection, delete, inspect, select

from zkbot.store import schema
from zkbot.store.database import is_sqlite, sqlite_file
from zkbot.store.models import webhooks
from zkbot.store.sql import upsert

_UNNOTED = ""  # Stands for whichever address release 0.1 set.
_NOTE = upsert(webhooks, "address", update=["set_from"])


def is_ours(database: URL, address: str, *, keeping: bool) -> bool:
    """Whether a bot on this database may start while the webhook has this address.

    A copy of the database may keep the address, as after a move to another server. Only the original may
    change or remove it, or a backup that is tried on a laptop would take the real bot's updates.
    """
    if schema.revision_of(database) is None:
        return False
    with schema.reading(database) as conn:
        if not inspect(conn).has_table(webhooks.name):
            return keeping
        noted = {row.address: row.set_from for row in conn.execute(select(webhooks))}
    if keeping:
        return _digest(address) in noted or _UNNOTED in noted
    return noted.get(_digest(address)) == _place(database)


def note(conn: Connection, database: URL, address: str) -> None:
    """Record an address before it is set, so that no other worker finds it unexplained."""
    conn.execute(_NOTE, {"address": _digest(address), "set_from": _place(database)})


def keep_only(conn: Connection, address: str | None) -> None:
    """Forget the earlier addresses, once this one is set or, for None, the webhook is removed."""
    conn.execute(delete(webhooks).where(webhooks.c.address != _digest(address or "")))


def _place(database: URL) -> str:
    if is_sqlite(database):
        return _digest(str(sqlite_file(database).resolve()))
    return _digest(f"{database.host}:{database.port}/{database.database}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
