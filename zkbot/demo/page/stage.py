"""The people and the group behind the page, and what each phone shows."""

from collections.abc import Callable

from ..chat import Chat
from ..message import Message
from ..model import File, Json
from ..pacing import Pace
from ..person import Person
from ..server import LocalTelegram

NAMES = ("Jana", "Petr", "Eva", "Karel", "Zuzka")
LANGUAGES = ("cs", "en")
SHOWN = 150  # messages a chat; every change sends them all again


class Stage:
    def __init__(
        self, tg: LocalTelegram, language: str, switch_limits: Callable[[bool], object] | None = None
    ) -> None:
        self.tg = tg
        self.switch_limits = switch_limits
        self.people = [tg.person(name) for name in NAMES]
        self.group = tg.group("Chalupa", self.people, admins=self.people[:1])
        self.group.add_bot(self.people[0])
        self.files: dict[str, File] = {}  # those a phone has shown, even if the server forgets their ids
        self.language = ""
        self.set_language(language)

    def set_language(self, language: str) -> None:
        """The phones' own setting, so the bot sees it too."""
        self.language = language if language in LANGUAGES else "en"
        for person in self.people:
            person.language_code = self.language
        self.tg.changed()

    def set_rate(self, rate: int) -> None:
        """The server's limit for a group, or 0 for no limits. Every chat starts with nothing spent."""
        self.tg.rate = rate
        for chat in self.tg.chats.values():
            chat.pace = Pace()
        self.tg.changed()

    def chats(self, person: Person) -> dict[str, Chat]:
        return {"group": self.group, "private": person.private}

    def snapshot(self) -> Json:
        messages: dict[int, Json] = {}
        phones = []
        for person in self.people:
            chats = {}
            for name, chat in self.chats(person).items():
                seen = person.sees(chat)[-SHOWN:]
                messages.update({m.serial: self._message(m) for m in seen if m.serial not in messages})
                chats[name] = {
                    "messages": [message.serial for message in seen],
                    "commands": self.tg.menu(person, chat),
                    "started": chat.has_bot or not chat.owner,
                }
            phones.append({"id": person.id, "name": person.first_name, "chats": chats})
        descriptions = self.tg.descriptions
        return {
            "language": self.language,
            "now": self.tg.clock(),
            "limits": {"real": self.tg.rate > 0, "switchable": self.switch_limits is not None},
            "group": self.group.title,
            "bot": {
                "name": self.tg.name,
                "username": self.tg.username,
                "description": descriptions.get(self.language) or descriptions.get("", ""),
            },
            "phones": phones,
            "messages": messages,
        }

    def _message(self, message: Message) -> Json:
        shown: Json = {
            "serial": message.serial,
            "sender": message.sender.id if message.sender else None,
            "name": self._author(message),
            "date": message.date,
            "ephemeral": message.receiver is not None,
            "text": message.text,
            "entities": message.entities,
            "buttons": [
                [
                    {
                        "label": b.label,
                        "data": b.data,
                        "url": b.url or b.web_app,
                        "style": b.style,
                        "disabled": b.disabled,
                    }
                    for b in row
                ]
                for row in message.buttons
            ],
            "service": message.service,
        }
        # A public reply must not quote what only one person was shown.
        if (parent := message.reply_to) and parent.receiver in (None, message.receiver):
            shown["quote"] = {"name": self._author(parent), "text": parent.text[:120]}
        if file := message.file:
            self.files[file.id] = file
            shown[file.kind] = {
                "url": f"/page/files/{file.id}",
                "name": file.upload.name,
                "bytes": len(file.upload.content),
                "size": file.size,
            }
        return shown

    def _author(self, message: Message) -> str:
        return message.sender.first_name if message.sender else self.tg.name
