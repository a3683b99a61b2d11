"""A group or a private chat, and what its people can do to it."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Protocol

from . import encode
from .files import Files
from .message import Message, Tap
from .model import Json
from .pacing import Pace
from .updates import Updates

if TYPE_CHECKING:
    from .person import Person


class Host(Protocol):
    """What a chat and its people need of the server."""

    username: str
    ephemeral: bool
    privacy: bool
    people: dict[int, Person]
    chats: dict[int, Chat]
    files: Files
    updates: Updates

    @property
    def clock(self) -> Callable[[], float]: ...
    @property
    def bot_user(self) -> Json: ...
    @property
    def serials(self) -> Iterator[int]: ...
    @property
    def shared_message_ids(self) -> Iterator[int]: ...
    def new_group_id(self, supergroup: bool) -> int: ...
    def remember(self, tap: Tap) -> None: ...
    def shown(self, message: Message) -> None: ...
    def changed(self) -> None: ...


class Chat:
    def __init__(
        self,
        tg: Host,
        chat_id: int,
        kind: str,
        title: str,
        members: Iterable[Person],
        admins: Iterable[Person] = (),
        forum: bool = False,
    ) -> None:
        self.tg = tg
        self.id = chat_id
        self.former_id: int | None = None
        self.type = kind
        self.title = title
        self.forum = forum
        self.admins = list(admins)
        self.anonymous_admins: list[Person] = []  # those of `admins` who hide their names
        self.members = list(dict.fromkeys([*members, *self.admins]))
        self.owner = self.members[0] if kind == "private" else None
        self.bot_status: str | None = None  # a ChatMember status; None until added or started
        self.bot_posted_last = False  # of all bots; privacy mode routes a bare /command by it
        self.photos_forbidden = False
        self.topics: dict[int, bool] = {}  # thread id: is it open
        self.by_id: dict[int, Message] = {}
        self.by_ephemeral_id: dict[int, Message] = {}
        self.pace = Pace()
        self._live: dict[int, Message] = {}
        self.deleted_ephemeral: set[tuple[int, int]] = set()  # receiver and id
        self._last_id = 0
        self._freed_ephemeral_ids: list[int] = []

    def __repr__(self) -> str:
        return f"Chat({self.title!r}, {self.id})"

    @property
    def messages(self) -> list[Message]:
        """Everything not deleted, oldest first, ephemeral and service messages included."""
        return list(self._live.values())

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator", "restricted")

    def status_of(self, person: Person) -> str:
        if person not in self.members:
            return "left"
        if person in self.admins:
            return "creator" if person is self.admins[0] else "administrator"
        return "member"

    def add_bot(self, by: Person, admin: bool = False) -> None:
        """Add the bot or, if it is here already, promote or demote it."""
        arrives = not self.has_bot
        self.set_bot_status("administrator" if admin else "member", by)
        if arrives:
            self._announce(by, {"new_chat_members": [self.tg.bot_user]})

    def remove_bot(self, by: Person) -> None:
        self.set_bot_status("kicked", by)

    def mute_bot(self, muted: bool = True) -> None:
        self.set_bot_status("restricted" if muted else "member", self._someone_in_charge())

    def forbid_photos(self, forbidden: bool = True) -> None:
        """As a permission of the whole group, so no update tells the bot."""
        self.photos_forbidden = forbidden

    def join(self, person: Person) -> None:
        before = self.status_of(person)
        if person not in self.members:
            self.members.append(person)
        self._announce(person, {"new_chat_members": [encode.user(person)]})
        self._report_member(person, before)

    def leave(self, person: Person, announced: bool = True) -> None:
        """A large group does not announce it, and then only a bot that is an admin is told."""
        before = self.status_of(person)
        self.members.remove(person)
        if announced:
            self._announce(person, {"left_chat_member": encode.user(person)})
        self._report_member(person, before)

    def open_topic(self, name: str) -> int:
        if not self.forum:
            raise ValueError(f"{self.title} is not a forum")
        thread = self._last_id + 1  # a topic is known by the id of its first message
        self.topics[thread] = True
        self._announce(None, {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}, thread)
        return thread

    def close_topic(self, thread: int) -> None:
        self.topics[thread] = False
        self._announce(None, {"forum_topic_closed": {}}, thread)

    def reopen_topic(self, thread: int) -> None:
        self.topics[thread] = True
        self._announce(None, {"forum_topic_reopened": {}}, thread)

    def delete_topic(self, thread: int) -> None:
        """No update tells the bot."""
        del self.topics[thread]
        for message in self.messages:
            if message.thread == thread:
                self.delete(message)

    def delete(self, message: Message) -> None:
        """No update tells the bot."""
        if message.deleted:
            return
        message.deleted = True
        del self._live[message.serial]
        if message.chat_id == self.id:
            if message.ephemeral_id is None or message.receiver is None:
                del self.by_id[message.id]
            else:
                del self.by_ephemeral_id[message.ephemeral_id]
                self.deleted_ephemeral.add((message.receiver.id, message.ephemeral_id))
                heapq.heappush(self._freed_ephemeral_ids, message.ephemeral_id)
        self.tg.changed()

    def upgrade(self, signals: Iterable[str] = ("joined", "to", "from")) -> None:
        """Become a supergroup. Old messages stay in sight, but message ids start again from 1."""
        if self.type != "group":
            raise ValueError("only a group made with supergroup=False can be upgraded")
        old, new = self.id, self.tg.new_group_id(supergroup=True)
        by = self._someone_in_charge()
        farewell = self.post(Message(self, sender=by, service={"migrate_to_chat_id": new}))
        self.former_id, self.id, self.type = old, new, "supergroup"
        self.tg.chats[new] = self
        self.by_id, self.by_ephemeral_id, self._freed_ephemeral_ids, self._last_id = {}, {}, [], 0
        welcome = self.post(Message(self, sender=by, anonymous=True, service={"migrate_from_chat_id": old}))
        for signal in signals:
            if signal == "joined":
                self.report_bot_as_new()
            else:
                self.deliver({"to": farewell, "from": welcome}[signal])

    def report_bot_as_new(self) -> None:
        """What an upgrade tells the bot under the new id, though nobody has added it."""
        if self.has_bot and self.bot_status:
            actor = encode.user(self._someone_in_charge())
            self._emit_change("my_chat_member", actor, self.tg.bot_user, "left", self.bot_status)

    def post(self, message: Message) -> Message:
        """Number a new message and show it, without telling the bot."""
        message.chat_id, message.date, message.serial = self.id, self.tg.clock(), next(self.tg.serials)
        if message.receiver:
            # The lowest free id, so that a bot which remembers a dead one soon hits another message.
            freed = self._freed_ephemeral_ids
            message.ephemeral_id = heapq.heappop(freed) if freed else len(self.by_ephemeral_id) + 1
            self.by_ephemeral_id[message.ephemeral_id] = message
        else:
            own = self.type == "supergroup"
            message.id = self._last_id = self._last_id + 1 if own else next(self.tg.shared_message_ids)
            self.by_id[message.id] = message
        self._live[message.serial] = message
        self.tg.changed()
        return message

    def deliver(self, message: Message, kind: str = "message") -> None:
        if self.has_bot:
            self.tg.updates.emit(kind, encode.message(message), lane=message.chat_id)

    def set_bot_status(self, status: str, by: Person | None) -> None:
        """Change the bot's standing here and tell it so. `by` is None when it left by itself."""
        before, self.bot_status = self.bot_status or ("member" if self.owner else "left"), status
        if before != status:
            actor = encode.user(by) if by else self.tg.bot_user
            self._emit_change("my_chat_member", actor, self.tg.bot_user, before, status)

    def _report_member(self, person: Person, before: str) -> None:
        if self.bot_status == "administrator":
            who = encode.user(person)
            self._emit_change("chat_member", who, who, before, self.status_of(person))

    def _emit_change(self, kind: str, actor: Json, who: Json, before: str, after: str) -> None:
        change = {
            "chat": encode.chat(self),
            "from": actor,
            "date": int(self.tg.clock()),
            "old_chat_member": encode.member(who, before),
            "new_chat_member": encode.member(who, after),
        }
        self.tg.updates.emit(kind, change, lane=self.id)

    def _announce(self, by: Person | None, service: Json, thread: int | None = None) -> None:
        sender = by or self._someone_in_charge()
        self.deliver(self.post(Message(self, sender=sender, service=service, thread=thread)))

    def _someone_in_charge(self) -> Person:
        return (self.admins or self.members)[0]
