"""The Bot API, with a record of which calls answered as the bot assumes."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from telegram.error import BadRequest, ChatMigrated, NetworkError, RetryAfter, TelegramError

from zkbot.bot.api import REJECTED, Api
from zkbot.bot.backend import CALL_TIMEOUT, TokenRejected
from zkbot.bot.sender.calls import ABOUT_THE_GROUP, flood_wait
from zkbot.commands.check.findings import Stopped
from zkbot.commands.check.terminal import Terminal
from zkbot.settings import Settings

Json = dict[str, Any]

_SPACING = 1.1  # Seconds between sends and edits, as a chat allows about one a second.
_TRIES = 3
_LONGEST_WAIT = 120
REMOVED = "The bot was removed from the group."
UPGRADED = "The group became a supergroup on the way: check again, in the same one."


class Spent(NamedTuple):
    """A send or an edit that Telegram took."""

    chat: int
    ephemeral: bool
    at: float
    took: float


class Probe(Api):
    def __init__(self, settings: Settings, terminal: Terminal, outcomes: dict[str, str]) -> None:
        super().__init__(settings.require_token(), settings.api_url)
        self._terminal, self._outcomes = terminal, outcomes
        self.spent: list[Spent] = []

    async def call(self, method: str, params: Json, timeout: float = CALL_TIMEOUT) -> Any:
        """Record the calls that the bot's own code makes through this."""
        if (result := await self.attempt(method, params)) is None:
            raise TelegramError(f"{method} was refused")
        return result

    async def once(self, method: str, params: Json) -> Any:
        """Make a call with no retry and no verdict. A send or an edit first waits for its turn."""
        spends, now = method.startswith(("send", "edit")), self._terminal.now
        if spends and self.spent:
            await self._terminal.sleep(max(self.spent[-1].at + _SPACING - now(), 0))
        began = now()
        try:
            result = await super().call(method, params)
        except TokenRejected:
            raise Stopped(REJECTED) from None
        if spends:
            ephemeral = "Ephemeral" in method or "ephemeral_message_parameters" in params
            self.spent.append(Spent(params["chat_id"], ephemeral, began, now() - began))
        return result

    async def patiently(self, method: str, params: Json) -> Any:
        """Make a call, outlasting a flood wait or a lost connection. Raises Telegram's refusal."""
        for _ in range(_TRIES):
            try:
                return await self.once(method, params)
            except RetryAfter as error:
                if (wait := flood_wait(error)) > _LONGEST_WAIT:
                    raise Stopped(f"Telegram asks for a pause of {wait:.0f} s: try again after it.") from None
                self._terminal.say(f"    Telegram asks for a pause of {wait:.0f} s.")
                await self._terminal.sleep(wait)
            except BadRequest:
                raise
            except NetworkError:
                if method.startswith("send"):  # It may have been sent, and a second would be left behind.
                    break
                await self._terminal.sleep(1)
        raise Stopped(f"The Bot API server did not answer {method}: try again.")

    async def attempt(
        self, method: str, params: Json, how: str = "", sound: Callable[[Any], object] = bool
    ) -> Any:
        """Make a call and record whether its result is `sound`. None if it is not, or if it is refused."""
        kind = f"{method} {how}".strip()
        try:
            result = await self.patiently(method, params)
        except TelegramError as error:
            stop_if_the_group_is_lost(error)
            self.record(kind, self.anonymous(error))
            return None
        try:
            expected = sound(result)
        except (LookupError, TypeError, AttributeError):
            expected = False
        self.record(kind, "" if expected else "the answer is not of the expected form")
        return result if expected else None

    async def expect_refusal(self, method: str, params: Json, how: str, saying: str) -> None:
        """Record whether a call is refused in the words by which the bot knows that refusal."""
        try:
            await self.patiently(method, params)
            amiss = "it was not refused"
        except TelegramError as error:
            stop_if_the_group_is_lost(error)
            known = isinstance(error, BadRequest) and saying in error.message.lower()
            amiss = "" if known else self.anonymous(error)
        self.record(f"{method} {how}", amiss)

    def record(self, kind: str, amiss: str) -> None:
        """Keep and show a kind of call's first outcome, and then its first failure."""
        if kind not in self._outcomes or (amiss and not self._outcomes[kind]):
            self._outcomes[kind] = amiss
            self._terminal.say(f"    NOT {kind}: {amiss}" if amiss else f"    ok  {kind}")

    def anonymous(self, error: TelegramError) -> str:
        """The error's words, without any id, token, address, quotation or username in them."""
        bot = re.escape(self.bot.username)
        return re.sub(rf'(?i)\S*(\d{{5}}|://|@|{bot})\S*|"[^"]*"', "…", error.message)


def stop_if_the_group_is_lost(error: TelegramError) -> None:
    """Raise `Stopped` for a refusal that says nothing about the kind of call."""
    if isinstance(error, ChatMigrated):
        raise Stopped(UPGRADED)
    if any(part in error.message.lower() for part in ABOUT_THE_GROUP):
        raise Stopped(REMOVED)
