"""Screens: the messages that the bot keeps up to date, each with a wanted and a shown version."""

from collections.abc import Iterable
from enum import Enum, IntEnum, StrEnum
from typing import Any, NamedTuple, TypedDict, Unpack

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Integer,
    and_,
    bindparam,
    case,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from zkbot.store.models import budgets, screens
from zkbot.store.sql import Precompiled
from zkbot.values.ids import FIRST_TABLE


class Kind(StrEnum):
    TABLE = "table"
    PANEL = "panel"  # A hand in the group, as an ephemeral message.
    HAND = "hand"  # A hand in the private chat.
    REMINDER = "reminder"
    PAUSE = "pause"
    QUESTION = "question"
    SHEET = "sheet"
    RESULT = "result"
    CHAMPION = "champion"
    CUP = "cup"  # Its one message in the group, or a table that someone watches in private.
    NOTE = "note"
    PAGE = "page"
    TRASH = "trash"  # A message to delete.


# The others are forgotten once they have been shown, but for a result that no deal has followed yet.
LASTING = frozenset(
    {Kind.TABLE, Kind.PANEL, Kind.HAND, Kind.REMINDER, Kind.PAUSE, Kind.CUP, Kind.QUESTION, Kind.SHEET}
)


class Priority(IntEnum):
    DEALT = -1  # A new round's edits. Only a hand being opened, whose right runs out, goes before them.
    OPENING = 0
    TURN = 1
    RESULT = 2
    HAND = 3
    REPLY = 4


class Screen(NamedTuple):
    """A message that the bot wants to show, and how far the chat has caught up with it."""

    id: int
    group_id: int
    key: str
    kind: Kind
    chat_id: int
    thread_id: int | None
    player_id: int | None
    payload: str
    wanted: int
    shown: int
    fresh: int
    loud: bool
    priority: int
    since: float  # When it fell behind, or else when it was last edited.
    due_at: float | None  # None when it has caught up, or waits for the bot to be added again.
    failures: int
    message_id: int | None  # The ephemeral id, for a panel.
    picture: str | None
    digest: str | None

    @property
    def table(self) -> int:
        return int(self.key.partition("@")[2] or FIRST_TABLE)

    @property
    def name(self) -> str:
        """Its key among its table's screens."""
        return self.key.partition("@")[0]

    @property
    def behind(self) -> bool:
        return self.wanted > self.shown

    @property
    def dealt_hand(self) -> bool:
        """Whether it is a hand in the group whose latest edit brings a new round's cards."""
        return self.kind == Kind.PANEL and self.priority == Priority.DEALT


def key_at(table: int, name: str) -> str:
    return name if table == FIRST_TABLE else f"{name}@{table}"


class Wanted(TypedDict, total=False):
    """What may be asked of a screen."""

    kind: Kind
    chat_id: int
    thread_id: int | None
    player_id: int | None
    payload: str
    loud: bool
    priority: int
    failures: int
    message_id: int | None
    picture: str | None
    digest: str | None


class Changes(Wanted, total=False):
    wanted: int
    fresh: int
    since: float
    due_at: float | None


class Touch(NamedTuple):
    key: str
    priority: Priority
    gap: float  # Seconds to leave after its last edit.


_SOME_PICTURE = "?"
_A_MOMENT = 0.001  # Seconds.

_s = screens.c
_ONE = (_s.group_id == bindparam("group"), _s.key == bindparam("name"))
_NOW, _GAP = bindparam("now", type_=Double), bindparam("gap", type_=Double)
_URGENCY, _VERSION = bindparam("urgency", type_=Integer), bindparam("version", type_=Integer)

_FIND = select(screens).where(*_ONE)
_LOCK = _FIND.with_for_update()
_GET = select(screens).where(_s.id == bindparam("screen"))
_ADD = insert(screens)
_CHANGE = update(screens).where(_s.id == bindparam("screen"))
_DROP = delete(screens).where(_s.id == bindparam("screen"))
_TOUCH = Precompiled(
    update(screens)
    .where(*_ONE)
    .values(
        wanted=_s.wanted + 1,
        # What is already waiting loses none of its urgency.
        priority=case((and_(_s.priority < _URGENCY, _s.wanted > _s.shown), _s.priority), else_=_URGENCY),
        since=case((or_(_s.wanted == _s.shown, _s.priority > _URGENCY), _NOW), else_=_s.since),
        due_at=case(
            (or_(_s.due_at < _NOW, and_(_s.due_at > _NOW, _GAP > 0)), _s.due_at),
            (and_(_GAP > 0, _s.since + _GAP > _NOW), _s.since + _GAP),
            else_=_NOW,
        ),
    )
)
_EDITED = Precompiled(
    update(screens)
    .where(
        _s.id == bindparam("screen"), _s.chat_id == bindparam("chat"), _s.message_id == bindparam("message")
    )
    .values(shown=_VERSION, since=_NOW, failures=0, due_at=case((_s.wanted > _VERSION, _s.due_at)))
)
_DUE = (
    select(screens)
    .outerjoin(budgets, budgets.c.chat_id == _s.chat_id)
    .where(
        _s.due_at <= _NOW,
        or_(
            func.coalesce(budgets.c.claimed_until, 0) <= _NOW,
            _s.chat_id.in_(bindparam("released", expanding=True)),
        ),
    )
    .order_by(_s.due_at)
    .limit(bindparam("most", type_=Integer))
    .with_for_update(skip_locked=True, of=screens)
)
_DUE_IN = (
    select(screens)
    .where(_s.chat_id.in_(bindparam("chats", expanding=True)), _s.due_at <= _NOW)
    .with_for_update(skip_locked=True)
)
_NEXT_DUE = select(func.min(_s.due_at)).where(_s.due_at > _NOW)


def find(conn: Connection, group: int, key: str) -> Screen | None:
    row = conn.execute(_FIND, {"group": group, "name": key}).first()
    return None if row is None else _screen(row)


def get(conn: Connection, screen: int) -> Screen | None:
    row = conn.execute(_GET, {"screen": screen}).first()
    return None if row is None else _screen(row)


def of_group(conn: Connection, group: int) -> list[Screen]:
    return _where(conn, _s.group_id == group)


def in_chat(conn: Connection, chat_id: int) -> list[Screen]:
    return _where(conn, _s.chat_id == chat_id)


def want(
    conn: Connection, group: int, key: str, now: float, *, fresh: bool, **values: Unpack[Wanted]
) -> None:
    """Ask for a screen, merging with an earlier wish for it. `fresh` asks for a new message."""
    # Locked, because the sender drops a screen with nothing to show without holding its group.
    old = conn.execute(_LOCK, {"group": group, "name": key}).first()
    version = old.wanted + 1 if old else 1
    changes: Changes = {"wanted": version, "due_at": now}
    if fresh:
        changes["fresh"] = version
    if old is None or old.wanted == old.shown:
        changes["since"] = now
    row = _plain(values) | _plain(changes)
    if old is None:
        blank = {"payload": "", "shown": 0, "fresh": 0, "loud": False, "failures": 0}
        conn.execute(_ADD, {"group_id": group, "key": key, **blank, **row})
    else:
        conn.execute(_CHANGE, {"screen": old.id, **row})


def touch(conn: Connection, group: int, touches: Iterable[Touch], now: float) -> None:
    """Mark those of the screens that exist as behind."""
    rows = [
        {"group": group, "name": key, "urgency": int(p), "gap": gap, "now": now} for key, p, gap in touches
    ]
    _TOUCH.run(conn, rows)


def queue_in_order(conn: Connection, waiting: Iterable[Screen], priority: Priority, now: float) -> None:
    """Mark screens as behind, to be edited one after another."""
    for place, screen in enumerate(waiting):
        since = now + place * _A_MOMENT
        want(conn, screen.group_id, screen.key, now, fresh=False, priority=priority)
        change(conn, screen.id, since=since)


def recast(conn: Connection, screen: Screen, kind: Kind, name: str, payload: str, now: float) -> None:
    """Make a screen into another of its table, which keeps its message unless it is waiting for a new one."""
    if screen.fresh:
        discard(conn, screen, screen.message_id, now)
        change(conn, screen.id, message_id=None, picture=None)
    conn.execute(_CHANGE, {"screen": screen.id, "key": key_at(screen.table, name)})
    change(conn, screen.id, kind=kind, payload=payload)


def edited(conn: Connection, screen: Screen, now: float, digest: str | None, picture: str | None) -> None:
    """Record that the claimed version is shown. A newer one stays due, as does one in another message."""
    all_edited(conn, [(screen, digest, picture)], now)


def all_edited(conn: Connection, edits: Iterable[tuple[Screen, str | None, str | None]], now: float) -> None:
    rows = [
        {"screen": screen.id, "chat": screen.chat_id, "message": screen.message_id}
        | {"version": screen.wanted, "now": now, "digest": digest, "picture": picture}
        for screen, digest, picture in edits
    ]
    if rows:
        _EDITED.run(conn, rows)


def mark_uncertain(conn: Connection, screen: Screen) -> None:
    """Note that an edit may or may not have arrived, so that the next one leaves nothing out."""
    change(conn, screen.id, digest=None, picture=screen.picture and _SOME_PICTURE)


def look_again(conn: Connection, screen: Screen, at: float | None) -> None:
    """Set when the sender next considers a screen. With None, not until it changes."""
    change(conn, screen.id, due_at=at)


def failed(conn: Connection, screen: Screen, retry_at: float | None) -> None:
    change(conn, screen.id, failures=screen.failures + 1, due_at=retry_at)


def sent(conn: Connection, screen: Screen, message_id: int | None, version: int) -> None:
    """Record the new message that was sent for this version. A later wish for another still stands."""
    if screen.fresh <= version:
        change(conn, screen.id, message_id=message_id, digest=None, fresh=0, loud=False)
    else:
        change(conn, screen.id, message_id=message_id, digest=None)


def keep_message(conn: Connection, screen: Screen, priority: Priority) -> None:
    """Go on editing the old message, in place of the new one that was asked for."""
    change(conn, screen.id, fresh=0, loud=False, payload="", priority=priority)


def silence(conn: Connection, screen: Screen) -> None:
    change(conn, screen.id, loud=False)


def forget_content(conn: Connection, screen: Screen) -> None:
    """Have a screen's next edit made even if it seems to change nothing."""
    change(conn, screen.id, digest=None)


def set_payload(conn: Connection, screen: Screen, payload: str) -> None:
    change(conn, screen.id, payload=payload)


def move_to_topic(conn: Connection, screen: Screen, thread: int | None, now: float) -> None:
    change(conn, screen.id, thread_id=thread, due_at=screen.due_at and now)


def move_to_chat(conn: Connection, screen: Screen, chat_id: int, now: float) -> None:
    """Have a screen sent anew in another chat, from which its old message cannot be edited."""
    want(conn, screen.group_id, screen.key, now, fresh=True, chat_id=chat_id, message_id=None, failures=0)


def change(conn: Connection, screen: int, **values: Unpack[Changes]) -> None:
    """Set a screen's columns. Prefer the named operations, which keep them consistent."""
    conn.execute(_CHANGE, {"screen": screen, **_plain(values)})


def drop(conn: Connection, screen: int) -> None:
    conn.execute(_DROP, {"screen": screen})


def discard(conn: Connection, screen: Screen, message_id: int | None, now: float) -> None:
    """Have one of a screen's messages deleted."""
    if message_id is None:
        return
    # Only an ephemeral message needs its receiver to be deleted.
    receiver = screen.player_id if screen.kind == Kind.PANEL else None
    key = f"trash:{screen.id}:{message_id}"
    where: Wanted = {"chat_id": screen.chat_id, "player_id": receiver, "message_id": message_id}
    where |= {"kind": Kind.TRASH, "priority": Priority.HAND, "picture": screen.picture}
    want(conn, screen.group_id, key, now, fresh=False, **where)


def back_in_use(conn: Connection, trash: Screen) -> bool:
    """Whether a message that is to be deleted is a hand again: its owner went back, or its id was reused."""
    hand = (
        and_(_s.kind == Kind.PANEL.value, _s.player_id == trash.player_id)
        if trash.player_id
        else _s.kind == Kind.HAND.value
    )
    return bool(_where(conn, and_(_s.chat_id == trash.chat_id, _s.message_id == trash.message_id, hand)))


def hand_over(conn: Connection, source: int, target: int) -> None:
    """Keep the results and deletions that a group still owes, when it is merged into another."""
    owed = _s.kind.in_([Kind.RESULT.value, Kind.TRASH.value])
    conn.execute(update(screens).where(_s.group_id == source, owed).values(group_id=target))


def withdraw(conn: Connection, screen: Screen, now: float) -> None:
    """Forget a screen, and have its message deleted."""
    drop(conn, screen.id)
    discard(conn, screen, screen.message_id, now)


def due(conn: Connection, now: float, most: int, released: list[int]) -> list[Screen]:
    """Screens to bring up to date, in chats with no call in flight, locked against other workers."""
    return [_screen(row) for row in conn.execute(_DUE, {"now": now, "most": most, "released": released})]


def due_in(conn: Connection, now: float, chats: list[int]) -> list[Screen]:
    return [_screen(row) for row in conn.execute(_DUE_IN, {"now": now, "chats": chats})]


def next_due(conn: Connection, now: float) -> float | None:
    due_at: float | None = conn.scalar(_NEXT_DUE, {"now": now})
    return due_at


def showing_in(conn: Connection, chat_id: int, message_id: int) -> list[Screen]:
    """The screens that are, or are about to be, drawn in an ordinary message."""
    ordinary = _s.kind.not_in([Kind.PANEL.value, Kind.TRASH.value])
    return _where(conn, and_(_s.chat_id == chat_id, _s.message_id == message_id, ordinary))


def _where(conn: Connection, condition: ColumnElement[bool]) -> list[Screen]:
    return [_screen(row) for row in conn.execute(select(screens).where(condition).order_by(_s.id))]


def _screen(row: Iterable[Any]) -> Screen:
    number, group, key, kind, *rest = row
    return Screen(number, group, key, Kind(kind), *rest)


def _plain(changes: Wanted) -> dict[str, object]:
    """Replace enums with their values, as a driver would store their names."""
    return {name: value.value if isinstance(value, Enum) else value for name, value in changes.items()}
