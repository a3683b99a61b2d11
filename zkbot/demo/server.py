"""The server itself: it listens, makes people and chats, and has the handles a test pulls."""

from collections.abc import Iterable
from random import Random

from aiohttp import web

from . import encode
from .chat import Chat
from .endpoint import download, serve
from .faults import KINDS, Fault
from .launches import app_link, launched
from .methods import METHODS, profile
from .model import Json
from .person import Person
from .state import State

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 50 * 2**20
# Above 2**32, as real ids are, so that a 32-bit column fails here too.
FIRST_USER_ID = 5_000_000_001


class LocalTelegram(State):
    """Not thread-safe: use it from the event loop that started it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.url = ""
        self.apps: dict[str, str] = {}  # addresses by short name, as given to BotFather
        self.app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        self.app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self.app.router.add_get("/file/bot{token}/{folder}/{file}", self._download)
        self.app.on_shutdown.append(self._hang_up)
        self._runner: web.AppRunner | None = None

    async def start(self, port: int = 0) -> str:
        runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port, backlog=1024).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner = runner
        self.url = f"http://{HOST}:{runner.addresses[0][1]}"
        return self.url

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()
        await self.webhook.close()

    # People and chats

    def person(
        self,
        first_name: str,
        last_name: str | None = None,
        username: str | None = None,
        language_code: str | None = "cs",
    ) -> Person:
        person = Person(
            self, FIRST_USER_ID + len(self.people), first_name, last_name, username, language_code
        )
        self.people[person.id] = person
        self.chats[person.id] = person.private
        return person

    def group(
        self,
        title: str,
        members: Iterable[Person],
        admins: Iterable[Person] = (),
        forum: bool = False,
        supergroup: bool = True,
    ) -> Chat:
        """A group without the bot; `Chat.add_bot` brings it in. The first admin is its creator."""
        if forum and not supergroup:
            raise ValueError("only a supergroup can be a forum")
        kind = "supergroup" if supergroup else "group"
        chat = Chat(self, self.new_group_id(supergroup), kind, title, members, admins, forum)
        self.chats[chat.id] = chat
        return chat

    def menu(self, person: Person, chat: Chat) -> list[Json]:
        """The bot's commands as this person is offered them in this chat."""
        return profile.menu(self, person, chat)

    def launch(self, person: Person, url: str) -> str | None:
        """What a phone opens for a link to a Mini App, or a `web_app` button in the person's private chat."""
        user = encode.user(person)
        if (link := app_link(url, self.username)) and link[0] in self.apps:
            return launched(self.apps[link[0]], self.token, user, self.clock(), link[1])
        offered = (b.web_app for message in person.private.messages for row in message.buttons for b in row)
        return launched(url, self.token, user, self.clock()) if url in offered else None

    # Updates

    @property
    def last_update(self) -> Json:
        return self.updates.last

    def push(self, update: Json) -> Json:
        """Queue anything, whatever `allowed_updates` says. It gets an update_id if it has none."""
        return self.updates.push(update)

    def repeat(self, update: Json) -> None:
        self.updates.push(update)

    def hold(self) -> None:
        self.updates.hold()

    def release(self, shuffle: Random | None = None) -> None:
        self.updates.release(shuffle)

    # Faults

    def fail(
        self,
        kind: str,
        method: str | None = None,
        chat: Chat | int | None = None,
        times: int | None = 1,
        retry_after: int = 3,
        delay: float = 1.0,
    ) -> None:
        """Fail the next calls of `method` (by default any send, edit or delete); `times=None` lasts."""
        if method is not None and method not in METHODS:
            raise ValueError(f"unknown method {method!r}")
        self.faults.plan(Fault(kind, method, chat, times, retry_after, delay))

    def chaos(
        self,
        rng: Random,
        probability: float,
        kinds: Iterable[str] = KINDS,
        retry_after: int = 1,
        delay: float = 0.3,
    ) -> None:
        """Fail sends, edits and deletes at random, until healed."""
        self.faults.randomise(
            rng, probability, [Fault(k, retry_after=retry_after, delay=delay) for k in kinds]
        )

    def heal(self) -> None:
        self.faults.clear()

    def forget_files(self) -> None:
        self.files.forget()

    async def _serve(self, request: web.Request) -> web.Response:
        return await serve(self, request)

    async def _download(self, request: web.Request) -> web.Response:
        return download(self, request)

    async def _hang_up(self, app: web.Application) -> None:
        self.updates.interrupt()
