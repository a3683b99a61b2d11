"""A room, as the sender of a request finds it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from zkbot.games.core.request import Reply, Request
from zkbot.games.core.room import Refused, Room
from zkbot.store import players
from zkbot.store.payloads import EphemeralRight
from zkbot.store.players import Player
from zkbot.values.notes import ANONYMOUS_ADMIN, Phrase


@dataclass
class Visit(Room):
    request: Request
    known: Player | None  # Nobody is stored for merely looking.

    @classmethod
    def to(cls, room: Room, request: Request, known: Player | None) -> Self:
        """What it marks is saved with that room."""
        return cls(
            room.conn,
            room.world,
            room.group,
            room.now,
            request,
            known,
            table=room.table,
            _touches=room._touches,
        )

    @property
    def thread(self) -> int | None:
        return self.request.thread

    @property
    def my_id(self) -> int | None:
        return self.known.id if self.known else None

    @property
    def sender(self) -> Player:
        """For what only someone who has played can ask."""
        if self.known is None:
            raise Refused(Phrase.NOT_PLAYING if self.request.person else Phrase.ANONYMOUS)
        return self.known

    @property
    def ephemeral_right(self) -> EphemeralRight | None:
        request = self.request
        command_id = None if request.tapped else request.ephemeral_id
        return request.person and EphemeralRight(
            request.person.user_id, self.now, request.query_id, command_id, request.message_id
        )

    def register(self) -> Player:
        """The sender, stored now if they are new."""
        if self.known is None and (person := self.request.person):
            self.known = players.create(self.conn, person.user_id, person.first_name, person.last_name)
        return self.sender

    def sign(self) -> int:
        """Whom an announcement names as its author, who must be stored for that."""
        return ANONYMOUS_ADMIN if self.request.incognito else self.register().id


UseCase = Callable[[Visit], Reply]
