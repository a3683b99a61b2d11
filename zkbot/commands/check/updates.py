"""Reading the check's own updates while all others stay with Telegram, for the bot.

Telegram forgets every update up to the one that is acknowledged. So the check acknowledges only its own at
the head of the queue. From the first that is not its own, it reads the queue again at each poll.
"""

import math
import secrets
from collections import deque
from itertools import takewhile
from typing import Any

from telegram.error import Conflict, TelegramError

from zkbot.bot.api import ALLOWED_UPDATES
from zkbot.commands.check.findings import Stopped
from zkbot.commands.check.probe import Json, Probe
from zkbot.commands.check.terminal import Terminal

_BATCH = 100  # Telegram shows no more of the queue.
_BACKLOG = 60  # Leaves room in a batch for the check's own.
_BETWEEN_POLLS = 0.6  # Asked again sooner, Telegram gives only one update.
_RIVAL_RETURNS = 8  # Seconds. Our poll ends a running bot's, and it polls again within this.
_RIVAL = "Another process reads this token's updates: stop it for the check."
_CROWDED = "Too many updates wait for the bot: run it until it has read them, stop it, and check again."


class Updates:
    def __init__(self, probe: Probe, terminal: Terminal) -> None:
        self._probe, self._terminal = probe, terminal
        self.code = f"check{secrets.randbelow(90_000) + 10_000}"  # In the check's links and buttons.
        self.recent: list[Json] = []  # All that came after the start.
        self._unread: deque[Json] = deque()
        self._seen: set[int] = set()
        self._older: set[int] = set()
        self._claimed: dict[int, int] = {}  # By chat: the id after which its updates are the check's.
        self._offset: int | None = None
        self._left: list[Json] = []  # With Telegram, as of the last poll.

    @property
    def left_for_the_bot(self) -> int:
        return sum(not self._is_ours(each) for each in self._left)

    async def start(self) -> None:
        """Listen for long enough to notice a bot that polls from elsewhere."""
        until = self._terminal.now() + _RIVAL_RETURNS
        while self._terminal.now() < until:
            await self._poll(self._terminal.long_poll)
        if len(self._left) > _BACKLOG:
            raise Stopped(_CROWDED)
        self._older = set(self._seen)
        self._unread.clear()
        self.recent.clear()

    def claim(self, chat: int) -> None:
        """Take this chat's updates as the check's own, from when the bot was last added to it."""
        removals = (each["update_id"] for each in self.recent if chat_of(each) == chat and is_removal(each))
        self._claimed[chat] = max(removals, default=-1)

    async def next(self, until: float) -> Json | None:
        """The next update, whoever it is for, or None if there is none by then."""
        while not self._unread and self._terminal.now() < until:
            await self._poll(self._terminal.long_poll)
        return self._unread.popleft() if self._unread else None

    async def finish(self) -> None:
        """Acknowledge the last of the check's own, which takes a poll to see them and one after."""
        for _ in range(2):
            await self._terminal.sleep(1)
            await self._poll(0)

    async def _poll(self, wait: int) -> None:
        params = {"offset": self._offset, "timeout": wait, "allowed_updates": ALLOWED_UPDATES}
        began = self._terminal.now()
        try:
            batch = await self._probe.patiently("getUpdates", params)
        except Conflict:
            raise Stopped(_RIVAL) from None
        except TelegramError as error:
            raise Stopped(f"getUpdates was refused: {self._probe.anonymous(error)}.") from None
        # A poll that returns at once is never ended by a rival's. But then what we left is gone.
        lasting = [each["update_id"] for each in self._left if "callback_query" not in each]
        if lasting and (not batch or batch[0]["update_id"] > lasting[0]):
            raise Stopped(_RIVAL)

        new = [each for each in batch if each["update_id"] not in self._seen]
        self._seen.update(each["update_id"] for each in new)
        self._unread += new
        self.recent += new
        if ours := list(takewhile(self._is_ours, batch)):
            self._offset = ours[-1]["update_id"] + 1
        self._left = batch[len(ours) :]
        if len(self._left) >= _BATCH:
            raise Stopped(_CROWDED)
        if self._left or not batch:
            await self._terminal.sleep(max(began + _BETWEEN_POLLS - self._terminal.now(), 0))

    def _is_ours(self, update: Json) -> bool:
        if update["update_id"] in self._older:
            return False
        claimed = update["update_id"] > self._claimed.get(chat_of(update), math.inf)
        return claimed or bool(self.start_in(update) or self.choice_in(update))

    def start_in(self, update: Json) -> Json | None:
        """The message that one of the check's links sent, if the update is that."""
        message: Json = update.get("message", {})
        command, *rest = message.get("text", "").lower().split() or [""]
        return message if command.partition("@")[0] == "/start" and rest == [self.code] else None

    def choice_in(self, update: Json) -> str | None:
        """The name of the check's button, if the update is a tap on one."""
        code, _, name = update.get("callback_query", {}).get("data", "").partition(" ")
        return name if code == self.code else None


def chat_of(update: Json) -> Any:
    """The chat of a message or of a change of membership. None for a tap."""
    return next(
        (body["chat"]["id"] for body in update.values() if isinstance(body, dict) and "chat" in body), None
    )


def is_removal(update: Json) -> bool:
    """Whether the update says that the bot is no longer in its chat."""
    return update.get("my_chat_member", {}).get("new_chat_member", {}).get("status") in ("left", "kicked")
