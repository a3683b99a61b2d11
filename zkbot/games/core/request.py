"""What a front end asks of the use cases, and what it gets back."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from zkbot.rules.events import Events
from zkbot.rules.views import SeatView
from zkbot.values.ids import FIRST_TABLE, is_private
from zkbot.values.notes import Note


class Person(NamedTuple):
    user_id: int
    first_name: str
    last_name: str
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Request:
    update_id: int
    chat_id: int
    title: str
    thread: int | None
    person: Person | None  # None for an anonymous sender.
    args: tuple[str, ...] = ()
    admin: bool = False
    incognito: bool = False  # An admin who hides their name.
    group: int | None = None  # The one that a button or a link names.
    query_id: str | None = None  # Telegram's id for a tap, with which it is answered.
    message_id: int | None = None  # The tapped message.
    ephemeral_id: int | None = None  # The tapped panel, or the ephemeral command.
    about: Person | None = None  # Whom the command replies to.
    prepared: object = None  # What the route's `prepare` found.
    text: str = ""  # All that follows a command, as typed but for `typed.mention`.
    sent_at: float | None = None  # Only for a command.
    tapped: bool = False  # A button, whose `args` say what it was drawn for. A command means the present.
    table: int | None = None  # The one that a button or a link names.
    command: str = ""  # As typed, or as chosen again by `PickTable`.
    replies_to: int | None = None  # A message of the bot's.
    from_app: bool = False

    def __post_init__(self) -> None:
        if self.query_id:
            object.__setattr__(self, "tapped", True)

    @property
    def private(self) -> bool:
        return is_private(self.chat_id)


class Link(NamedTuple):
    """Answers a tap by opening the private chat with this table's hand."""

    group: int
    table: int = FIRST_TABLE


class Hint(NamedTuple):
    """Answers a tap with the computer's advice, worked out after the transaction."""

    view: SeatView
    history: Events


class Later(Enum):
    BY_SENDER = auto()  # It answers the tap, once it knows whether the hand could be opened.
    NEVER = auto()  # It has had its answer: it is a repeated update, or was told to wait.


Reply = Note | Link | Hint | Later | None
