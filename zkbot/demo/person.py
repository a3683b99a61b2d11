"""Someone with a phone: what they see, say and tap."""

from __future__ import annotations

import html

from . import encode
from .addresses import start_payload
from .chat import Chat, Host
from .markup import units, with_commands
from .message import Message, Tap
from .model import Button, Json, Toast, Upload


class Person:
    def __init__(
        self,
        tg: Host,
        user_id: int,
        first_name: str,
        last_name: str | None,
        username: str | None,
        language_code: str | None,
    ) -> None:
        self.tg = tg
        self.id = user_id
        self.first_name = first_name
        self.last_name = last_name
        self.username = username
        self.language_code = language_code
        self.deactivated = False  # the account is deleted, and no update says so
        self.shows_ephemeral = True  # an outdated app may not
        self.private = Chat(tg, user_id, "private", first_name, [self])

    def __repr__(self) -> str:
        return f"Person({self.first_name!r}, {self.id})"

    def say(
        self,
        chat: Chat,
        text: str,
        thread: int | None = None,
        reply_to: Message | None = None,
        anonymous: bool = False,
        ephemeral: bool = False,
        edited: bool = False,
        forwarded: bool = False,
        mention: Person | None = None,
    ) -> Message:
        """Write in a chat. With `edited`, the bot hears only of the edit.

        With `mention`, that person's first name in the text is a mention picked from the member list.
        """
        if self not in chat.members:
            raise ValueError(f"{self.first_name} is not in {chat.title}")
        if chat.owner:
            self.unblock()
        message = Message(
            chat,
            sender=self,
            receiver=self if ephemeral and self.tg.ephemeral and not chat.owner else None,
            text=text,
            html=html.escape(text, quote=False),
            entities=with_commands(text, [_mention_in(text, mention)] if mention else []),
            thread=thread or (reply_to.thread if reply_to else None),
            reply_to=reply_to,
            anonymous=anonymous,
            forwarded=forwarded,
            edit_date=self.tg.clock() if edited else None,
        )
        chat.post(message)
        if self._reaches_bot(message):
            chat.deliver(message, "edited_message" if edited else "message")
        return message

    def send_file(self, chat: Chat, name: str, content: bytes, caption: str = "") -> Message:
        """Post a document. In privacy mode the bot sees it only when a command replies to it."""
        message = Message(
            chat,
            sender=self,
            text=caption,
            html=html.escape(caption, quote=False),
            entities=with_commands(caption, []),
            file=self.tg.files.resolve("document", Upload(name, content), {}),
        )
        chat.post(message)
        if self._reaches_bot(message):
            chat.deliver(message)
        return message

    def block(self) -> None:
        self.private.set_bot_status("kicked", self)

    def unblock(self) -> None:
        self.private.set_bot_status("member", self)

    def follow(self, url: str) -> Message:
        payload = start_payload(url, self.tg.username)
        if payload is None:
            raise ValueError(f"not a start link of @{self.tg.username}: {url}")
        return self.say(self.private, f"/start {payload}".rstrip())

    def invite(self, url: str, group: Chat) -> Message:
        """Follow a `startgroup` link and pick this group."""
        address, _, payload = url.partition("?startgroup=")
        if not payload or start_payload(f"{address}?start={payload}", self.tg.username) is None:
            raise ValueError(f"not a startgroup link of @{self.tg.username}: {url}")
        if not group.has_bot:
            group.add_bot(self)
        return self.say(group, f"/start@{self.tg.username} {payload}")

    def sees(self, chat: Chat) -> list[Message]:
        if self not in chat.members:
            return []
        receivers = (None, self) if self.shows_ephemeral else (None,)
        return [message for message in chat.messages if message.receiver in receivers]

    def button(self, chat: Chat, label: str) -> tuple[Message, Button]:
        """The newest button with exactly this label, or else the newest whose label contains it."""
        visible = [(m, b) for m in reversed(self.sees(chat)) for row in m.buttons for b in row]
        found = [pair for pair in visible if pair[1].label == label]
        found = found or [pair for pair in visible if label in pair[1].label]
        if not found:
            labels = [button.label for _, button in visible]
            raise LookupError(f"{self.first_name} sees no {label!r} in {chat.title}, only {labels}")
        return found[0]

    def press(self, message: Message, data: str) -> Tap:
        """Send any callback data from any message, as a stale or modified client could."""
        tap = Tap(str(next(self.tg.serials)), self, message, data, self.tg.clock())
        self.tg.remember(tap)
        query = {
            "id": tap.id,
            "from": encode.user(self),
            "message": encode.tapped(message),
            "chat_instance": str(message.chat_id),
            "data": data,
        }
        self.tg.updates.emit("callback_query", query, lane=("taps", self.id))
        return tap

    async def tap(self, chat: Chat, label: str, timeout: float = 5) -> Toast:
        """Press a button and wait for the answer. A link button answers at once, with its address."""
        message, button = self.button(chat, label)
        if button.data is None or button.disabled:
            return Toast(url=button.url or button.web_app)
        return await self.press(message, button.data).answer(timeout)

    def _reaches_bot(self, message: Message) -> bool:
        chat = message.chat
        if not self.tg.privacy or chat.owner or message.receiver or chat.bot_status == "administrator":
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        if not message.entities or message.entities[0]["offset"] != 0:
            return False
        _, _, addressee = message.text[: message.entities[0]["length"]].partition("@")
        return addressee.lower() == self.tg.username.lower() if addressee else chat.bot_posted_last


def _mention_in(text: str, person: Person) -> Json:
    offset, length = units(text[: text.index(person.first_name)]), units(person.first_name)
    return {"type": "text_mention", "offset": offset, "length": length, "user": encode.user(person)}
