"""Players, their names, and the groups that they are members of."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from zkbot.league.ledger import ABOUT_A_PLAYER
from zkbot.store.database import empty_log_after_commit
from zkbot.store.models import awaited, copies, corrections, members, nicknames, players
from zkbot.store.sql import upsert
from zkbot.values.ids import is_person
from zkbot.values.options import Notices
from zkbot.values.views import Name


class Player(NamedTuple):
    id: int
    user_id: int | None  # None for a guest, and once forgotten.
    first_name: str
    last_name: str
    reachable: bool  # Has started the bot and not blocked it.
    private_hand: bool
    notices: str
    forced_moves: bool


_DEFAULTS = {"reachable": False, "private_hand": False, "notices": str(Notices.AUTO), "forced_moves": False}

_BY_ID = select(players).where(players.c.id == bindparam("id"))
_BY_USER = select(players).where(players.c.user_id == bindparam("user"))
_NAME = select(players.c.id, players.c.first_name, players.c.last_name, players.c.user_id)
_NAMES = _NAME.where(players.c.id.in_(bindparam("ids", expanding=True)))
_READ_AHEAD = "zkbot.names"
_CREATE = upsert(players, "user_id")
_ENROL = upsert(members, "group_id, player_id", update=["present"])


def get(conn: Connection, player: int) -> Player:
    return Player(*conn.execute(_BY_ID, {"id": player}).one())


def find(conn: Connection, user_id: int) -> Player | None:
    row = conn.execute(_BY_USER, {"user": user_id}).first()
    return None if row is None else Player(*row)


def create(conn: Connection, user_id: int, first_name: str, last_name: str) -> Player:
    conn.execute(_CREATE, {"user_id": user_id, "first_name": first_name, "last_name": last_name, **_DEFAULTS})
    return Player(*conn.execute(_BY_USER, {"user": user_id}).one())


def create_unlinked(conn: Connection, name: str) -> int:
    row = {"first_name": name, "last_name": "", **_DEFAULTS}
    return int(conn.execute(insert(players).returning(players.c.id), row).scalar_one())


def change(conn: Connection, player: int, **values: str | int | None) -> None:
    conn.execute(update(players).where(players.c.id == player).values(**values))


def forget(conn: Connection, player: int) -> None:
    """Erase their names, nicknames and Telegram id. The number stays, so that everyone else's results do."""
    for table in (nicknames, awaited, copies):
        conn.execute(delete(table).filter_by(player_id=player))
    about = corrections.c.fix.in_([str(fix) for fix in ABOUT_A_PLAYER])
    conn.execute(update(corrections).filter_by(subject=player).where(about).values(detail="{}"))
    conn.execute(
        update(players)
        .where(players.c.id == player)
        .values(user_id=None, first_name="", last_name="", **_DEFAULTS)
    )
    empty_log_after_commit(conn)


def enrol(conn: Connection, group: int, player: int) -> None:
    conn.execute(_ENROL, {"group_id": group, "player_id": player, "present": True, "vouched": False})


def set_present(conn: Connection, group: int, player: int, present: bool) -> None:
    conn.execute(update(members).filter_by(group_id=group, player_id=player).values(present=present))


def present(conn: Connection, group: int) -> list[int]:
    """The members who have neither left the chat nor been forgotten."""
    query = select(players.c.id).join(members).where(members.c.group_id == group, members.c.present)
    return list(conn.scalars(query.where(players.c.user_id.is_not(None))))


def gone(conn: Connection, group: int) -> set[int]:
    """The members who have left the chat."""
    return set(conn.scalars(select(members.c.player_id).filter_by(group_id=group, present=False)))


def members_of(conn: Connection, group: int) -> list[int]:
    query = select(members.c.player_id).where(members.c.group_id == group).order_by(members.c.player_id)
    return list(conn.scalars(query))


def names(conn: Connection, ids: Iterable[int]) -> dict[int, Name]:
    people, known = list(filter(is_person, ids)), conn.info.get(_READ_AHEAD, {})
    if all(player in known for player in people):
        return {player: known[player] for player in people}
    return {player: Name(*name) for player, *name in conn.execute(_NAMES, {"ids": people}).all()}


@contextmanager
def read_ahead(conn: Connection, ids: Iterable[int]) -> Iterator[None]:
    """Read the names for many screens in one query, for a block that renames no one."""
    info = conn.info  # Out of reach once a statement has lost the connection.
    info[_READ_AHEAD] = names(conn, ids)
    try:
        yield
    finally:
        info.pop(_READ_AHEAD, None)
