"""A command or a tap, and what its sender gets back."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from zkbot.games.core.actor import Actor, Person
from zkbot.games.core.answers import Answer
from zkbot.games.core.visit import Visit
from zkbot.store.payloads import EphemeralRight
from zkbot.values.actions import Action, TurnPage
from zkbot.values.buttons import Page
from zkbot.values.ids import is_private


class Where(Enum):
    """In which chats something can be asked for."""

    ANY = auto()
    GROUP = auto()
    PRIVATE = auto()
    FROM_A_SEAT = auto()  # In any, and in private also about a group at whose table the sender sits.

    def allows(self, private: bool) -> bool:
        return self is not (Where.GROUP if private else Where.PRIVATE)


class Attachment(NamedTuple):
    id: str
    size: int


@dataclass(frozen=True, slots=True)
class Request:
    update_id: int
    chat_id: int
    title: str
    thread: int | None
    actor: Actor
    group: int | None  # These two are what a button or a link names.
    table: int | None
    ephemeral_id: int | None  # The tapped panel, or the ephemeral command.
    # A tap
    action: Action | None = None
    query_id: str | None = None  # Telegram's id for it, with which it is answered.
    message_id: int | None = None
    prepared: object = None  # What came of its use case's `NeedsSlowRead`.
    # A command
    command: str = ""  # As typed, or as chosen again by `PickTable`.
    text: str = ""  # All that follows it, as typed but for `typed.mention`.
    typed_id: int | None = None  # Its own message.
    sent_at: float | None = None
    about: Person | None = None  # Whom it replies to.
    file: Attachment | None = None  # The document that it replies to, or whose caption it is.
    replies_to: int | None = None  # A message of the bot's.

    @property
    def tapped(self) -> bool:
        return self.action is not None

    @property
    def shows_groups(self) -> bool:
        """Whether it asks in private for what belongs to the sender's groups."""
        turns_to_one = isinstance(self.action, TurnPage) and self.action.page is Page.LEAGUE
        return self.private and (turns_to_one or self.command in ("leaderboard", "stats"))

    @property
    def private(self) -> bool:
        return is_private(self.chat_id)


@dataclass(kw_only=True)
class ChatVisit(Visit):
    """A visit that came as a command or a tap."""

    request: Request

    @property
    def ephemeral_right(self) -> EphemeralRight | None:
        request, person = self.request, self.actor.person
        command_id = None if request.tapped else request.ephemeral_id
        return person and EphemeralRight(
            person.user_id, self.now, request.query_id, command_id, request.message_id
        )


class Link(NamedTuple):
    """Answers a tap by opening the private chat with this table's hand."""

    group: int
    table: int


class Alert(NamedTuple):
    """Answers a tap with a text that stays until it is closed."""

    text: str


class Later(Enum):
    BY_SENDER = auto()  # It answers the tap, once it knows whether the hand could be opened.
    NEVER = auto()  # It has had its answer: it is a repeated update, or was told to wait.


Reply = Answer | Alert | Link | Later | None
