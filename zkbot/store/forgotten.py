"""Who has said /forgetme, kept as digests of Telegram ids, so that no import or restore brings them back."""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, inspect, select

from zkbot.store.models import awaited, forgotten, players
from zkbot.store.sql import upsert

Requests = dict[str, float]  # When each person last asked, by digest.

_NOTE = upsert(forgotten, "digest", update=["at"])


def digest(user_id: int) -> str:
    return hashlib.sha256(f"zkbot:{user_id}".encode()).hexdigest()


def note(conn: Connection, requests: Requests) -> None:
    for person, at in requests.items():
        conn.execute(_NOTE, {"digest": person, "at": at})


def requests_in(conn: Connection) -> Requests:
    """All the requests in a database of any schema."""
    if not inspect(conn).has_table(forgotten.name):
        return {}
    return dict(conn.execute(select(forgotten.c.digest, forgotten.c.at)).all())


def newer(requests: Requests, than: Requests) -> Requests:
    return {person: at for person, at in requests.items() if at > than.get(person, 0)}


def still_known(conn: Connection, requests: Requests) -> set[int]:
    """The Telegram ids of those who asked that a database of any schema still holds."""
    tables = [table for table in (players, awaited) if inspect(conn).has_table(table.name)]
    known = (user_id for table in tables for user_id in conn.scalars(select(table.c.user_id)))
    return {user_id for user_id in known if user_id and digest(user_id) in requests}


def among(conn: Connection, user_ids: Collection[int], made: float) -> set[int]:
    """Those whom a file made then must not name: all who asked, unless they had come back by themselves."""
    asked = requests_in(conn)
    when = {user_id: asked[person] for user_id in user_ids if (person := digest(user_id)) in asked}
    back = set(conn.scalars(select(players.c.user_id).where(players.c.user_id.in_(when))))
    return {user_id for user_id, at in when.items() if user_id not in back or made <= at}
