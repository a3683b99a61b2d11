"""What is said in a chat, and what is recorded about it."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .model import File, Json, Keyboard, Toast, Upload

if TYPE_CHECKING:
    from .chat import Chat
    from .person import Person


@dataclass(eq=False, slots=True)
class Message:
    """One message. An edit changes this very object; `LocalTelegram.exposures` has the older versions."""

    chat: Chat = field(repr=False)
    id: int = 0  # stays 0 on an ephemeral message
    ephemeral_id: int | None = None
    receiver: Person | None = None  # the one person who sees an ephemeral message
    sender: Person | None = None  # None is the bot
    thread: int | None = None
    text: str = ""
    html: str = field(default="", repr=False)
    entities: list[Json] = field(default_factory=list, repr=False)
    buttons: Keyboard = field(default_factory=list)
    file: File | None = None
    reply_to: Message | None = field(default=None, repr=False)
    service: Json | None = None  # the Bot API fields of a service message, such as new_chat_members
    silent: bool = False
    anonymous: bool = field(default=False, repr=False)
    forwarded: bool = field(default=False, repr=False)
    deleted: bool = False
    date: float = field(default=0, repr=False)
    edit_date: float | None = field(default=None, repr=False)
    chat_id: int = field(default=0, repr=False)  # as it was when posted: an upgrade changes the chat's own
    serial: int = field(default=0, repr=False)  # unique on the server, unlike either id

    @property
    def from_bot(self) -> bool:
        return self.sender is None and self.service is None

    @property
    def photo(self) -> bytes | None:
        return self.file.upload.content if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> Upload | None:
        return self.file.upload if self.file and self.file.kind == "document" else None

    @property
    def mentions(self) -> list[int]:
        return [entity["user"]["id"] for entity in self.entities if entity["type"] == "text_mention"]


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    person: Person
    message: Message
    data: str
    at: float
    toast: Toast | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    async def answer(self, timeout: float = 5) -> Toast:
        """Wait for the bot's answer, in real seconds."""
        try:
            async with asyncio.timeout(timeout):
                await self.answered.wait()
        except TimeoutError:
            raise TimeoutError(f"no answer to {self.person.first_name}'s tap on {self.data!r}") from None
        assert self.toast is not None
        return self.toast


@dataclass(frozen=True, slots=True)
class Exposure:
    """One version of a bot message, or a toast (`message` is None), and who could see it."""

    chat: Chat
    viewers: frozenset[int] | None  # None is the whole group
    text: str
    buttons: Keyboard
    at: float
    message: Message | None = field(default=None, repr=False)
    file: File | None = None

    @property
    def public(self) -> bool:
        return self.viewers is None
