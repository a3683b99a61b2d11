"""A locked group, and the screens that a use case marks for the sender."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Self

from sqlalchemy import Connection

from zkbot.games.core.quiet import is_quiet
from zkbot.games.core.schedule import next_due
from zkbot.games.core.world import World
from zkbot.store import groups, outbox
from zkbot.store.database import Committed, tell_after_commit
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Priority, Screen, Touch
from zkbot.store.payloads import NOTHING, Payload
from zkbot.store.snapshot import Deal, Game
from zkbot.values.actions import Act
from zkbot.values.ids import FIRST_TABLE, NO_TABLE, address_of, is_person
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import GroupOptions

log = logging.getLogger(__name__)

ONLOOKER_GAP = 5  # Seconds between edits of a private hand whose owner is only watching.
QUESTION_LASTS = 180
SHEET_LASTS = 12 * 3600  # It may wait for an admin who is not at the pub.
_SECRET_BYTES = 18
# Questions that a deal, or the end of a round, makes into something else than what was asked.
ABOUT_A_ROUND = (Act.STOP, Act.RESIGN, Act.CLEAR, Act.SOLO_ANEW, Act.PRIVATE, Act.REMOVE, Act.MORE)
_AT_THE_TABLE = {Kind.TABLE, Kind.PANEL, Kind.REMINDER, Kind.PAUSE, Kind.RESULT}


class Refused(Exception):
    """Ends a use case with a reason. What it changed before, such as a repaint, is still saved."""

    def __init__(self, word: Phrase, **args: str | int) -> None:
        super().__init__(word)
        self.note = Note(word, args)


def question_key(act: Act, asker: int) -> str:
    return f"ask:{act}:{asker}"


def lifetime(question: Screen) -> int:
    return SHEET_LASTS if question.key.startswith(f"ask:{Act.CONFIRM_SHEET}:") else QUESTION_LASTS


def has_lapsed(screen: Screen, now: float) -> bool:
    return screen.kind == Kind.QUESTION and now >= screen.since + lifetime(screen)


def hand_key(kind: Kind, player: int) -> str:
    return f"{kind}:{player}"


@dataclass
class Room:
    conn: Connection
    world: World
    group: Group
    now: float
    table: int = field(default=FIRST_TABLE, kw_only=True)  # The one whose game and screens it means.
    _touches: dict[str, Touch] = field(default_factory=dict, kw_only=True)

    @property
    def address(self) -> str:
        return address_of(self.group.id, self.table)

    def at(self, table: int) -> Self:
        """The same transaction, at another table."""
        return replace(self, table=table)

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
        if (game := self.open_game) is None:
            raise Refused(Phrase.NO_SOLO if self.group.solo else Phrase.NO_GAME)
        return game

    @property
    def running(self) -> Deal | None:
        return game.running if (game := self.open_game) else None

    @property
    def deal(self) -> Deal:
        if self.game.running is None:
            raise Refused(Phrase.NO_ROUND)
        return self.game.running

    @property
    def thread(self) -> int | None:
        """The topic where this room's messages go."""
        return game.thread if (game := self.open_game) else None

    @property
    def waking_hours(self) -> bool:
        return not is_quiet(self.now, self.options)

    def post(
        self,
        kind: Kind,
        key: str,
        priority: Priority,
        payload: Payload = NOTHING,
        *,
        loud: bool = False,
        into: int | None = None,
        player: int | None = None,
        private_chat: int | None = None,
    ) -> None:
        """Ask for a new message, or to show the screen in the message `into`."""
        game, key = self.open_game, outbox.key_at(self.table, key)
        thread = game.thread if game and kind in _AT_THE_TABLE else self.thread
        values: outbox.Wanted = {
            "kind": kind,
            "priority": priority,
            "payload": "" if payload is NOTHING else payload.write(),
            "loud": loud,
            "chat_id": private_chat or self.group.chat_id,
            "thread_id": None if private_chat else thread,
            "player_id": player,
        }
        if into is not None:
            if kind != Kind.PANEL:
                self._take_over(private_chat or self.group.chat_id, into, key)
            values |= {"message_id": into, "digest": None, "picture": None}
        outbox.want(self.conn, self.group.id, key, self.now, fresh=into is None, **values)

    def _take_over(self, chat_id: int, message_id: int, key: str) -> None:
        """A page that is still on its way to this message must not land on what replaces it."""
        for screen in outbox.showing_in(self.conn, chat_id, message_id):
            if screen.kind == Kind.PAGE and screen.key != key and screen.wanted > screen.shown:
                outbox.drop(self.conn, screen.id)

    def announce(
        self, note: Note, about: object = "", *, private_chat: int | None = None, loud: bool = False
    ) -> None:
        """Notes with the same word and subject merge while they wait."""
        key = f"note:{note.word}:{about}"
        self.post(Kind.NOTE, key, Priority.REPLY, Payload(note=note), loud=loud, private_chat=private_chat)

    def post_table(self, loud: bool = False) -> None:
        """A new table message at the bottom of the chat, in place of the old one."""
        if not self.group.solo:
            self.post(Kind.TABLE, Kind.TABLE, Priority.TURN, loud=loud)

    def touch(self, key: str, priority: Priority, gap: float = 0) -> None:
        key = outbox.key_at(self.table, key)
        wish = Touch(key, priority, gap)
        self._touches[key] = min(wish, self._touches.get(key, wish))

    def touch_hands(self, player: int, priority: Priority) -> None:
        if is_person(player):
            self.touch(hand_key(Kind.HAND, player), priority)
            self.touch(hand_key(Kind.PANEL, player), priority)

    def touch_table(self) -> None:
        self.touch(Kind.TABLE, Priority.TURN)
        gap = 0 if self.group.solo else ONLOOKER_GAP
        for seat in self.game.deal.seats if self.game.deal else ():
            if is_person(seat.player):
                self.touch(hand_key(Kind.HAND, seat.player), Priority.HAND, gap)  # It shows the table too.

    def touch_outlook(self) -> None:
        """Redraw all that says who plays the next round, who deals it, or with how many cards."""
        for room in self.tables():
            room.touch_table()
        for screen in outbox.of_group(self.conn, self.group.id):
            if screen.kind in (Kind.RESULT, Kind.HAND):
                self.at(screen.table).touch(screen.name, Priority.RESULT)
            elif screen.kind in (Kind.PANEL, Kind.REMINDER):
                self.at(screen.table).touch(screen.name, Priority.HAND)  # It may name its table.

    def find(self, key: str) -> Screen | None:
        return outbox.find(self.conn, self.group.id, outbox.key_at(self.table, key))

    def screens(self) -> list[Screen]:
        return [screen for screen in outbox.of_group(self.conn, self.group.id) if screen.table == self.table]

    def withdraw_questions(self, *about: Act) -> None:
        for screen in self.screens():
            if screen.kind == Kind.QUESTION and screen.key.split(":")[1] in about:
                outbox.withdraw(self.conn, screen, self.now)

    def withdraw(self, key: str) -> bool:
        screen = self.find(key)
        if screen is not None:
            outbox.withdraw(self.conn, screen, self.now)
        return screen is not None

    def clear_table(self) -> None:
        self.group.games.pop(self.table, None)
        for screen in self.screens():
            if screen.kind in outbox.LASTING and screen.kind != Kind.QUESTION:
                outbox.withdraw(self.conn, screen, self.now)
        self.withdraw_questions(*ABOUT_A_ROUND)
        self.at(NO_TABLE).withdraw_questions(Act.PICK_TABLE, Act.ANOTHER_TABLE)
        self.touch_outlook()

    def set_aside(self) -> None:
        log.error("The game of group %d cannot go on and was set aside.", self.group.id)
        groups.put_aside(self.conn, self.group, self.now, self.table)
        self.clear_table()
        self.announce(Note(Phrase.SET_ASIDE))

    def save(self) -> None:
        """For `enter` to call."""
        group = self.group
        deadlines = [group.season_ends] if group.season_ends else []
        deadlines += [next_due(group, game, self.world.paced)[0] for game in group.games.values()]
        group.deadline = min(deadlines, default=None)
        groups.save(self.conn, group)
        if self._touches:
            outbox.touch(self.conn, group.id, self._touches.values(), self.now)
            self._touches.clear()
        tell_after_commit(self.conn, Committed(group.id, group.deadline))


@contextmanager
def enter(conn: Connection, world: World, group: Group, now: float | None = None) -> Iterator[Room]:
    """The one way to change a locked group: it is saved at the end, and subscribers hear of the commit.

    A game that could not be read is set aside first, to free its table.
    """
    room = Room(conn, world, group, world.clock() if now is None else now)
    for table in list(group.unread):
        room.at(table).set_aside()
    yield room
    # Not on opening: a table may be older than the app's address.
    for each in room.tables() if world.app_url else ():
        if not each.game.secret:
            each.game.secret = secrets.token_urlsafe(_SECRET_BYTES)
            each.touch_table()
            each.touch(Kind.REMINDER, Priority.HAND)
    room.save()
