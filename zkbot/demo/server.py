"""The server itself: its settings, its people and chats, and the handles a test pulls."""

import asyncio
import itertools
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable
from random import Random

from aiohttp import web

from .chat import Chat
from .endpoint import serve
from .faults import KINDS, Fault, Faults
from .files import Files
from .methods import METHODS, profile
from .model import Call, Exposure, Json, Message, Tap
from .person import Person
from .updates import TAP_LIFETIME, Updates
from .webhook import Webhook

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 50 * 2**20
# Above 2**32, as real ids are, so that a 32-bit column fails here too.
FIRST_USER_ID = 5_000_000_001


class LocalTelegram:
    """Not thread-safe: use it from the event loop that started it."""

    def __init__(
        self,
        token: str = "123456:LOCAL",
        clock: Callable[[], float] = time.time,
        rate: int = 20,
        ephemeral: bool = True,
        ephemeral_counts: bool = True,
        privacy: bool = False,
        keep_history: bool = True,
    ) -> None:
        self.token = token
        self.clock = clock
        self.rate = rate
        self.ephemeral = ephemeral
        self.ephemeral_counts = ephemeral_counts
        self.privacy = privacy
        self.keep_history = keep_history
        self.answer_window: float = 15
        self.blocks_reach_groups = False  # whether a block also refuses ephemeral calls
        self.webhook_targets: list[str] | None = None
        self.username = "zkbot_demo_bot"
        self.name = "Zelený král"
        self.url = ""

        self.calls: list[Call] = []
        self.counts: Counter[str] = Counter()
        self.exposures: list[Exposure] = []
        self.flood_errors = 0
        self.listening = asyncio.Event()  # set by each getUpdates and setWebhook

        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.taps: OrderedDict[str, Tap] = OrderedDict()
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self.descriptions: dict[str, str] = {}  # by language
        self.short_descriptions: dict[str, str] = {}
        self.serials = itertools.count(1)
        self.shared_message_ids = itertools.count(1)  # of all basic groups and private chats together
        self.files = Files()
        self.faults = Faults()
        self.updates = Updates(lambda: self.clock())  # looked up late: a test may swap the clock
        self.webhook = Webhook(self)

        self.app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        self.app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self.app.on_shutdown.append(self._hang_up)
        self._runner: web.AppRunner | None = None
        self._group_numbers = itertools.count(1)
        self._watchers: list[Callable[[Chat, Message], object]] = []
        self._call_watchers: list[Callable[[Call], object]] = []
        self._change_watchers: list[Callable[[], object]] = []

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

    @property
    def bot_user(self) -> Json:
        prefix = self.token.partition(":")[0]
        bot_id = int(prefix) if prefix.isdecimal() else 1
        return {"id": bot_id, "is_bot": True, "first_name": self.name, "username": self.username}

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

    # Observing

    def watch(self, callback: Callable[[Chat, Message], object]) -> None:
        """Call back on each send, edit and deletion by the bot, before the bot has its reply."""
        self._watchers.append(callback)

    def on_call(self, callback: Callable[[Call], object]) -> None:
        """Call back on each request, once its outcome is known."""
        self._call_watchers.append(callback)

    def on_change(self, callback: Callable[[], object]) -> None:
        """Call back whenever someone's screen may look different, whoever caused it."""
        self._change_watchers.append(callback)

    # Updates

    @property
    def last_update(self) -> Json:
        return self.updates.last

    @property
    def unconfirmed(self) -> int:
        """Updates the bot has not acknowledged, held ones included."""
        return len(self.updates) + len(self.webhook)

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

    # For the rest of the package

    def new_group_id(self, supergroup: bool) -> int:
        return -((1_002_000_000_000 if supergroup else 4_000_000_000) + next(self._group_numbers))

    def remember(self, tap: Tap) -> None:
        forgotten = tap.at - max(TAP_LIFETIME, self.answer_window)
        while self.taps and next(iter(self.taps.values())).at < forgotten:
            self.taps.popitem(last=False)
        self.taps[tap.id] = tap

    def record(self, call: Call) -> None:
        self.counts[call.method] += 1
        if self.keep_history:
            self.calls.append(call)
        for callback in self._call_watchers:
            callback(call)

    def shown(self, message: Message) -> None:
        """The bot has sent, edited or deleted this message."""
        chat = message.chat
        if self.keep_history and not message.deleted:
            viewer = message.receiver or chat.owner
            viewers = frozenset({viewer.id}) if viewer else None
            self.exposures.append(
                Exposure(chat, viewers, message.text, message.buttons, self.clock(), message, message.file)
            )
        for callback in self._watchers:
            callback(chat, message)
        self.changed()

    def changed(self) -> None:
        for callback in self._change_watchers:
            callback()

    async def _serve(self, request: web.Request) -> web.Response:
        return await serve(self, request)

    async def _hang_up(self, app: web.Application) -> None:
        self.updates.interrupt()
