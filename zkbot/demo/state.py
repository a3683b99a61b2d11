"""All that the server knows, apart from HTTP: what the Bot API methods read and change."""

import asyncio
import itertools
import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from .chat import Chat
from .faults import Faults
from .files import Files
from .message import Exposure, Message, Tap
from .model import Call, Json
from .person import Person
from .updates import TAP_LIFETIME, Updates
from .webhook import Webhook


@dataclass(eq=False, repr=False)
class State:
    token: str = "123456:LOCAL"
    clock: Callable[[], float] = time.time
    rate: int = 20
    ephemeral: bool = True
    ephemeral_counts: bool = True
    privacy: bool = False
    keep_history: bool = True

    def __post_init__(self) -> None:
        self.answer_window: float = 15
        self.blocks_reach_groups = False  # whether a block also refuses ephemeral calls
        self.late_edits: Literal["arrive", "lost", "refused"] = "arrive"  # of a non-admin's ephemeral message
        self.members_need_admin = False  # whether getChatMember tells only an admin about others
        self.sits_out = 0  # seconds of a flood wait that only make the call slow; Telegram's is 8
        self.sleep: Callable[[float], Awaitable[None]] = asyncio.sleep  # for that; goes with `clock`
        self.latency: Callable[[], float] | None = None  # seconds for a call's way there and back
        self.webhook_targets: list[str] | None = None
        self.username = "zkbot_demo_bot"
        self.name = "Zelený král"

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

        self._group_numbers = itertools.count(1)
        self._watchers: list[Callable[[Chat, Message], object]] = []
        self._call_watchers: list[Callable[[Call], object]] = []
        self._change_watchers: list[Callable[[], object]] = []

    @property
    def bot_user(self) -> Json:
        prefix = self.token.partition(":")[0]
        bot_id = int(prefix) if prefix.isdecimal() else 1
        return {"id": bot_id, "is_bot": True, "first_name": self.name, "username": self.username}

    @property
    def unconfirmed(self) -> int:
        """Updates the bot has not acknowledged, held ones included."""
        return len(self.updates) + len(self.webhook)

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
