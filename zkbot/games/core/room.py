"""A locked group within a transaction."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from sqlalchemy import Connection

from zkbot.games.core.answers import Refused
from zkbot.games.core.elsewhere import mark_elsewhere
from zkbot.games.core.evening import close_evening
from zkbot.games.core.events import (
    Closure,
    EveningEnded,
    Event,
    OutlookChanged,
    Saving,
    TableClosing,
    TableLinked,
)
from zkbot.games.core.foot import is_aside
from zkbot.games.core.quiet import is_quiet
from zkbot.games.core.schedule import next_due
from zkbot.games.core.world import World
from zkbot.store import groups
from zkbot.store.database import Committed, Stopped, tell_after_commit
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal, Game
from zkbot.values.ids import NO_TABLE, address_of
from zkbot.values.notes import Phrase
from zkbot.values.options import GroupOptions

log = logging.getLogger(__name__)

_SECRET_BYTES = 18

T = TypeVar("T")


@dataclass
class Room:
    conn: Connection
    world: World
    group: Group
    now: float
    table: int  # The one whose game it means, or NO_TABLE.
    _kept: dict[type, Any]

    @property
    def address(self) -> str:
        return address_of(self.group.id, self.table)

    def at(self, table: int) -> Self:
        """The same transaction, at another table."""
        other = copy(self)
        other.table = table
        return other

    def tables(self) -> list[Self]:
        return [self.at(table) for table in self.group.games]

    @property
    def open_game(self) -> Game | None:
        return self.group.games.get(self.table)

    @property
    def options(self) -> GroupOptions:
        return self.group.options_at(self.table)

    @property
    def stamp(self) -> int:
        return self.open_game.stamp if self.open_game else self.group.stamp

    @property
    def game(self) -> Game:
        if (game := self.open_game) is not None:
            return game
        if lobby := next((table for table, game in self.group.games.items() if game.takes_players), None):
            raise Refused(Phrase.LOBBY_ELSEWHERE, lobby=lobby)
        if self.group.games:
            raise Refused(Phrase.TABLE_GONE)
        raise Refused(Phrase.NO_SOLO if self.group.solo else Phrase.NO_GAME)

    @property
    def running(self) -> Deal | None:
        return game.running if (game := self.open_game) else None

    @property
    def deal(self) -> Deal:
        if (deal := self.game.running) is None:
            raise Refused(Phrase.NO_ROUND)
        return deal

    @property
    def thread(self) -> int | None:
        """The topic of the group in which this is going on."""
        return game.thread if (game := self.open_game) else None

    @property
    def aside(self) -> bool:
        """Whether the table is played beside the one at the foot of the chat, or wholly in private."""
        return (game := self.open_game) is not None and is_aside(self.group, game)

    @property
    def waking_hours(self) -> bool:
        return not is_quiet(self.now, self.options)

    @property
    def table_named(self) -> dict[str, str | int]:
        """Arguments that name this table in a note that is read elsewhere, or once it has closed."""
        return {"table": self.table if len(self.group.games) > 1 else NO_TABLE}

    def tell(self, event: Event) -> None:
        for listener in self.world.listeners:
            listener(self, event)

    def kept(self, kind: type[T]) -> T:
        """The transaction's one object of this class, in which a listener may gather its work."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        gathered: T = self._kept[kind]
        return gathered

    def pass_over_the_busy(self) -> None:
        """Bring each table's seats up to date with who is in a live round at another."""
        if mark_elsewhere(self.group, self.now):
            self.tell(OutlookChanged())

    def end_evening(self) -> None:
        self.tell(EveningEnded(close_evening(self.conn, self.group, self.game)))

    def close_table(self, why: Closure, by: int | None = None) -> None:
        self.tell(TableClosing(why, by))
        if why is Closure.STOPPED and by and self.game.secret and not self.group.solo:
            tell_after_commit(
                self.conn, Committed(self.group.id, None, stopped=Stopped(self.game.secret, by))
            )
        if self.open_game and why is not Closure.SET_ASIDE:
            self.end_evening()
        self.group.games.pop(self.table, None)
        self.tell(OutlookChanged())

    def set_aside(self) -> None:
        """Free the table of a game that cannot go on, and keep its snapshot for the operator."""
        log.error("The game of group %d cannot go on and was set aside.", self.group.id)
        groups.put_aside(self.conn, self.group, self.now, self.table)
        self.close_table(Closure.SET_ASIDE)


@contextmanager
def enter(conn: Connection, world: World, group: Group, now: float | None = None) -> Iterator[Room]:
    """Change a locked group: it is saved at the end, and subscribers hear of the commit.

    A game that could not be read is set aside first, to free its table.
    """
    room = Room(conn, world, group, world.clock() if now is None else now, NO_TABLE, {})
    for table in list(group.unread):
        room.at(table).set_aside()
    room.pass_over_the_busy()  # Time alone may have freed someone.
    yield room
    room.pass_over_the_busy()
    # Not on opening: a table may be older than the app's address.
    for table, game in group.games.items() if world.app_url else ():
        if not game.secret:
            game.secret = secrets.token_urlsafe(_SECRET_BYTES)
            room.at(table).tell(TableLinked())
    room.tell(Saving())
    deadlines = [due for due in (group.season_ends, group.sheets_due) if due]
    deadlines += [group.cup_due] if group.cup_due else []
    deadlines += [next_due(group, game, world.paced)[0] for game in group.games.values()]
    group.deadline = min(deadlines, default=None)
    groups.save(conn, group)
    tell_after_commit(conn, Committed(group.id, group.deadline))
