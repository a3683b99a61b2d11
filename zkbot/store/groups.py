"""Groups, each read and written whole, with its open games."""

from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, or_, select, update

from zkbot.store import as_json
from zkbot.store.models import groups, members, set_aside
from zkbot.store.snapshot import Deal, Game, Unreadable, read_game, write_game
from zkbot.store.sql import Precompiled, upsert
from zkbot.values.ids import TABLES, is_private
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
    deadline: float | None
    awaits_people: bool  # Whether any of an imported league's people may have yet to show up.
    copy_offered: bool  # Whether its admins have been offered the weekly copy.
    sheets_due: float | None  # When the first of its sheets is reminded of, or lapses.
    cup: str | None  # The open one, which `cups` reads.
    cup_due: float | None
    stored: dict[str, Any]  # The row as it was read, so that only changes are written.
    games: dict[int, Game] = field(default_factory=dict)  # By table, in order.
    unread: dict[int, str] = field(default_factory=dict)  # Snapshots that no game came of, by table.

    def add_game(self, game: Game) -> None:
        self.games = dict(sorted((self.games | {game.table: game}).items()))

    def game_of(self, deal: Deal) -> Game:
        return next(game for game in self.games.values() if game.deal and game.deal.id == deal.id)

    def options_at(self, table: int) -> GroupOptions:
        """The options, with that table's pace and rules if it is open."""
        game = self.games.get(table)
        if game is None or (game.pace, game.rules) == (self.options.pace, self.options.rules):
            return self.options
        return replace(self.options, pace=game.pace, rules=game.rules)

    @property
    def at_tables(self) -> list[int]:
        return [player for game in self.games.values() for player in game.queue]

    @property
    def league_deals(self) -> list[Deal]:
        """The running rounds that will count."""
        return [game.running for game in self.games.values() if game.running and not game.running.practice]

    @property
    def solo(self) -> bool:
        return is_private(self.chat_id)

    @property
    def chat_ids(self) -> tuple[int, int | None]:
        return self.chat_id, self.former_chat_id


_COLUMNS = groups.columns.keys()
_FIELDS = [name for name in _COLUMNS if name != "game"]
_MOST_SHARED = 128
_shared: OrderedDict[tuple[Any, ...], Group] = OrderedDict()  # By the whole row, so none is ever stale.

_BY_ID = select(groups).where(groups.c.id == bindparam("id"))
_BY_IDS = select(groups).where(groups.c.id.in_(bindparam("ids", expanding=True)))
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
_SAVE = Precompiled(update(groups).where(groups.c.id == bindparam("group")))
_DUE = select(groups.c.id).where(groups.c.deadline <= bindparam("now")).order_by(groups.c.deadline).limit(200)


def get(conn: Connection, group: int) -> Group | None:
    """Read a group that must not be changed, as a move's screens share one parsed copy."""
    return _load_shared(conn.execute(_BY_ID, {"id": group}).first())


def get_all(conn: Connection, ids: Collection[int]) -> dict[int, Group]:
    """Read several groups, as `get` does."""
    found = map(_load_shared, conn.execute(_BY_IDS, {"ids": list(ids)}).all()) if ids else ()
    return {group.id: group for group in found if group}


def lock(conn: Connection, group: int) -> Group | None:
    return _load(conn.execute(_LOCK_BY_ID, {"id": group}).first())


def lock_chat(conn: Connection, chat_id: int) -> Group | None:
    """Lock a chat's group, also by its id from before it became a supergroup, which late updates name."""
    return _load(conn.execute(_LOCK_BY_CHAT, {"chat": chat_id}).first())


def lock_all(conn: Connection, ids: set[int]) -> None:
    # A writing transaction on SQLite already holds every group.
    if ids and conn.dialect.name != "sqlite":
        conn.execute(_LOCK_ALL, {"ids": sorted(ids)})


def create(conn: Connection, chat_id: int, title: str, options: GroupOptions, now: float) -> Group:
    row = {"chat_id": chat_id, "title": title, "present": True, "options": _write_options(options)}
    counters = {"stamp": 0, "rounds": 0, "season": 1, "season_started": now}
    flags = {"awaits_people": False, "copy_offered": False}
    conn.execute(_CREATE, dict.fromkeys(_COLUMNS) | row | counters | flags)
    group = lock_chat(conn, chat_id)
    assert group is not None
    return group


def save(conn: Connection, group: Group) -> None:
    """Write what has changed. The group must not change afterwards: readers now get this very object."""
    row = {name: getattr(group, name) for name in _FIELDS}
    row["options"] = _write_options(group.options)
    snapshots = group.unread | {table: write_game(game) for table, game in group.games.items()}
    row["game"] = "\n".join(snapshots.get(table, "") for table in TABLES).rstrip("\n") or None
    if changes := {name: value for name, value in row.items() if value != group.stored[name]}:
        _SAVE.run(conn, [{"group": group.id, **changes}])
        group.stored = row
        _share(group)


def put_aside(conn: Connection, group: Group, now: float, table: int) -> None:
    """Keep the snapshot as it was loaded, for the operator, and free the table."""
    snapshot = snapshots_in(group.stored["game"]).get(table, "")
    keep_aside(conn, group.id, now, snapshot)
    group.unread.pop(table, None)
    group.games.pop(table, None)


def keep_aside(conn: Connection, group: int, now: float, snapshot: str) -> None:
    conn.execute(insert(set_aside).values(group_id=group, at=now, game=snapshot))


def snapshots_in(column: str | None) -> dict[int, str]:
    """Split the column by table. Each has a line, so that one that cannot be read stops no other."""
    lines = (column or "").split("\n", len(TABLES) - 1)
    return {table: line for table, line in zip(TABLES, lines, strict=False) if line}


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
    fields: dict[str, Any] = {name: stored[name] for name in _FIELDS} | {
        "options": _read_options(stored["options"])
    }
    group = Group(**fields, stored=stored)
    for table, snapshot in snapshots_in(stored["game"]).items():
        try:
            game = read_game(snapshot)
        except Unreadable:
            group.unread[table] = snapshot
            continue
        if game.format == 1:
            game.format, game.stamp, game.rules, game.pace = (
                2,
                group.stamp,
                group.options.rules,
                group.options.pace,
            )
        group.games[table] = game
    return group


def _load_shared(row: Row[Any] | None) -> Group | None:
    group = None if row is None else _shared.get(tuple(row))
    if group is None and (group := _load(row)):
        _share(group)
    return group


def _share(group: Group) -> None:
    _shared[tuple(group.stored[name] for name in _COLUMNS)] = group
    if len(_shared) > _MOST_SHARED:
        _shared.popitem(last=False)


@lru_cache(maxsize=256)
def _read_options(text: str) -> GroupOptions:
    return as_json.read(GroupOptions, text)


@lru_cache(maxsize=256)
def _write_options(options: GroupOptions) -> str:
    return as_json.write(options)
