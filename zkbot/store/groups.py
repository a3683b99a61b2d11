"""Groups, each read and written whole, with its open game."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, delete, insert, or_, select, update

from zkbot.store.models import groups, members, set_aside
from zkbot.store.snapshot import Deal, Game, Unreadable, read_game, write_game
from zkbot.store.sql import upsert
from zkbot.values.ids import is_private
from zkbot.values.options import GroupOptions


@dataclass(slots=True)
class Group:
    id: int
    chat_id: int
    former_chat_id: int | None
    title: str
    present: bool  # Whether the bot is in the chat.
    options: GroupOptions
    stamp: int  # Rises with each table and each deal. Buttons carry it.
    rounds: int
    season: int
    season_started: float
    season_ends: float | None
    game: Game | None
    deadline: float | None
    stored: dict[str, Any]

    @property
    def solo(self) -> bool:
        return is_private(self.chat_id)

    @property
    def running(self) -> Deal | None:
        return self.game.running if self.game else None

    @property
    def chat_ids(self) -> tuple[int, int | None]:
        return self.chat_id, self.former_chat_id

    @property
    def unreadable(self) -> bool:
        """True only as loaded: there is a snapshot, but no game came of it."""
        return self.game is None and self.stored["game"] is not None


_OPTIONS = TypeAdapter(GroupOptions)
_COLUMNS = [column.name for column in groups.columns]

_BY_ID = select(groups).where(groups.c.id == bindparam("id"))
_LOCK_BY_ID = _BY_ID.with_for_update(key_share=True)
_LOCK_BY_CHAT = (
    select(groups)
    .where(or_(groups.c.chat_id == bindparam("chat"), groups.c.former_chat_id == bindparam("chat")))
    .with_for_update(key_share=True)
)
_LOCK_ALL = (
    select(groups.c.id)
    .where(groups.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(groups.c.id)
    .with_for_update(key_share=True)
)
_CREATE = upsert(groups, "chat_id")
_SAVE = update(groups).where(groups.c.id == bindparam("group"))
_DUE = select(groups.c.id).where(groups.c.deadline <= bindparam("now")).order_by(groups.c.deadline).limit(200)


def get(conn: Connection, group: int) -> Group | None:
    """To look at only: a move's screens share one parsed copy."""
    return _load_shared(conn.execute(_BY_ID, {"id": group}).first())


def lock(conn: Connection, group: int) -> Group | None:
    return _load(conn.execute(_LOCK_BY_ID, {"id": group}).first())


def lock_chat(conn: Connection, chat_id: int) -> Group | None:
    """Late updates may still name the chat as it was before it became a supergroup."""
    return _load(conn.execute(_LOCK_BY_CHAT, {"chat": chat_id}).first())


def lock_all(conn: Connection, ids: set[int]) -> None:
    # A writing transaction on SQLite already holds every group.
    if ids and conn.dialect.name != "sqlite":
        conn.execute(_LOCK_ALL, {"ids": sorted(ids)})


def create(conn: Connection, chat_id: int, title: str, options: GroupOptions, now: float) -> Group:
    row = {"chat_id": chat_id, "title": title, "present": True, "options": _write_options(options)}
    counters = {"stamp": 0, "rounds": 0, "season": 1, "season_started": now}
    conn.execute(_CREATE, dict.fromkeys(_COLUMNS) | row | counters)
    group = lock_chat(conn, chat_id)
    assert group is not None
    return group


def save(conn: Connection, group: Group) -> None:
    row = {name: getattr(group, name) for name in _COLUMNS}
    row["options"] = _write_options(group.options)
    row["game"] = group.game and write_game(group.game)
    if changes := {name: value for name, value in row.items() if value != group.stored[name]}:
        conn.execute(_SAVE, {"group": group.id, **changes})
        group.stored = row


def put_aside(conn: Connection, group: Group, now: float) -> None:
    """Keep the snapshot as it was loaded, for the operator, and free the group."""
    conn.execute(insert(set_aside).values(group_id=group.id, at=now, game=group.stored["game"]))
    group.game = None


def remove(conn: Connection, group: int) -> None:
    conn.execute(delete(groups).where(groups.c.id == group))


def due(conn: Connection, now: float) -> list[int]:
    return list(conn.scalars(_DUE, {"now": now}))


def of_player(conn: Connection, player: int) -> list[Group]:
    rows = conn.execute(
        select(groups).join(members).where(members.c.player_id == player).order_by(groups.c.id)
    )
    return [group for row in rows if (group := _load(row))]


def _load(row: Row[Any] | None) -> Group | None:
    if row is None:
        return None
    stored: dict[str, Any] = dict(zip(_COLUMNS, row, strict=True))
    try:
        game = read_game(stored["game"]) if stored["game"] else None
    except Unreadable:
        game = None
    fields: dict[str, Any] = stored | {"options": _read_options(stored["options"]), "game": game}
    return Group(**fields, stored=stored)


_load_shared = lru_cache(maxsize=128)(_load)  # By the whole row, so it is never stale.


@lru_cache(maxsize=256)
def _read_options(text: str) -> GroupOptions:
    return _OPTIONS.validate_json(text)


@lru_cache(maxsize=256)
def _write_options(options: GroupOptions) -> str:
    return _OPTIONS.dump_json(options).decode()
