"""One call that the sender has claimed, and what came of it."""

from dataclasses import dataclass
from enum import Enum, auto

from zkbot.screens.content import Content, Picture
from zkbot.store.outbox import Screen
from zkbot.store.payloads import EphemeralRight


class Step(Enum):
    SEND = auto()
    EDIT = auto()
    OPEN = auto()  # Send a panel's placeholder.
    GIVE_UP = auto()  # A panel cannot be opened in time; offer the private chat.
    DELETE = auto()
    STRIP = auto()  # Take the words and the buttons off a message that is too old to delete.


@dataclass(slots=True)
class Delivery:
    screen: Screen
    step: Step
    content: Content | None = None  # None for a heavy page, which is drawn outside the claim.
    digest: str | None = None
    file_id: str | None = None
    receiver: int | None = None  # Of an ephemeral message.
    whisper: EphemeralRight | None = None
    members_of: int | None = None  # A group that Telegram must first confirm the private reader to be in.
    silent: bool = True
    counted: bool = False
    claimed_until: float = 0

    @property
    def picture(self) -> Picture | None:
        return self.content.picture if self.content else None

    @property
    def picture_key(self) -> str | None:
        return self.picture.key if self.picture else None

    @property
    def brings_picture(self) -> bool:
        """Whether the call sends a picture or replaces one."""
        return bool(self.picture) and (self.step is Step.SEND or self.picture_key != self.screen.picture)


class Trouble(Enum):
    FLOOD = auto()
    UPGRADED = auto()
    SHUT_OUT = auto()  # Removed from the group, or blocked.
    MUTED = auto()
    NO_PHOTOS = auto()
    BAD_FILE = auto()
    NO_TOPIC = auto()
    TOPIC_CLOSED = auto()
    TOO_OLD = auto()
    WENT_PUBLIC = auto()
    REFUSED = auto()  # Any other 400, or a 403 about one member: for an edit, the message is gone.
    NETWORK = auto()  # The call may or may not have been made.
    NOT_TRIED = auto()  # An earlier call under the same claim failed, or was slow.


@dataclass(slots=True)
class Report:
    delivery: Delivery
    at: float = 0
    trouble: Trouble | None = None
    message_id: int | None = None
    file_id: str | None = None
    retry_after: float = 0
    new_chat: int = 0
