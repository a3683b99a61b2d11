"""The Bot API as the rest of the bot uses it."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from telegram import Bot, InputFile
from telegram.error import (
    BadRequest,
    EndPointNotFound,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from zkbot.bot.backend import (
    CALL_TIMEOUT,
    UPLOAD_TIMEOUT,
    AiohttpRequest,
    PlainData,
    TokenRejected,
    proxy_for,
)
from zkbot.bot.hearing import host_of
from zkbot.errors import Fatal
from zkbot.values.ids import address_of

log = logging.getLogger(__name__)

# Plain dictionaries cost 40% less CPU than PTB's objects, and PTB has no ephemeral methods yet.
warnings.filterwarnings("ignore", "Please use 'Bot")

# If this is left out, Telegram keeps whatever was asked for last.
ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member", "chat_member"]
TAP_TIMEOUT = 5.0
_PAUSES = (0.2, 0.8, 2)  # Between tries at start-up.
REJECTED = "The Bot API server rejected ZKBOT_TOKEN: check it with @BotFather."
_MALFORMED = (KeyError, TypeError, AttributeError)  # How PTB fails on an answer of the wrong shape.

T = TypeVar("T")


class Api:
    def __init__(self, token: str, url: str, use_proxy: bool = True) -> None:
        self._url = url.rstrip("/")
        self._proxy = proxy_for(url) if use_proxy else None
        request = AiohttpRequest(self._proxy)
        self.rejected = request.rejected  # Set by a 401 on any call.
        self.bot = Bot(token, base_url=f"{self._url}/bot", request=request, get_updates_request=request)

    async def open(self) -> None:
        try:
            await _with_retries(self.bot.initialize)
            if self.bot.username:
                return
        except (InvalidToken, TokenRejected):
            await self.close()
            raise Fatal(REJECTED) from None
        except TelegramError as error:
            await self.close()
            through = f" through the proxy at {host_of(self._proxy)}" if self._proxy else ""
            raise Fatal(f"The Bot API server at {self._url} cannot be reached{through} ({error}).") from None
        except _MALFORMED:
            pass
        await self.close()
        raise Fatal(f"The server at {self._url} gave an incomplete answer to getMe: check ZKBOT_API_URL.")

    async def close(self) -> None:
        await self.bot.request.shutdown()

    async def call(self, method: str, params: dict[str, Any], timeout: float = CALL_TIMEOUT) -> Any:
        try:
            if any(isinstance(value, InputFile) for value in params.values()):
                return await self.bot.do_api_request(method, params, read_timeout=timeout)
            # PTB's look at each parameter would take a twentieth of a move's CPU.
            plain: Any = PlainData({name: value for name, value in params.items() if value is not None})
            return await self.bot.request.post(f"{self.bot.base_url}/{method}", plain, read_timeout=timeout)
        except InvalidToken:  # PTB's name for a 404.
            raise EndPointNotFound(f"the server has no method {method}") from None
        except _MALFORMED:
            raise NetworkError("the answer is not the Bot API's") from None

    async def download(self, file_id: str) -> bytes:
        path = (await self.call("getFile", {"file_id": file_id})).get("file_path")
        address = f"{self._url}/file/bot{self.bot.token}/{path}"
        return await self.bot.request.retrieve(address, read_timeout=UPLOAD_TIMEOUT)

    async def insist(self, method: str, params: dict[str, Any]) -> Any:
        """A call that the start depends on."""
        return await _with_retries(lambda: self.call(method, params))

    async def answer(
        self, query_id: str, text: str | None = None, *, alert: bool = False, url: str | None = None
    ) -> None:
        """A toast. If it is lost, the screens still tell the truth."""
        params = {"callback_query_id": query_id, "text": text, "show_alert": alert or None, "url": url}
        try:
            await self.call("answerCallbackQuery", params, TAP_TIMEOUT)
        except TelegramError as error:
            log.debug("A tap could not be answered: %s", error)

    def link_to_hand(self, group: int, table: int) -> str:
        return f"https://t.me/{self.bot.username}?start=h{address_of(group, table)}"


async def _with_retries(call: Callable[[], Awaitable[T]]) -> T:
    for pause in _PAUSES:
        try:
            return await call()
        except (BadRequest, TimedOut):  # One will not pass, and the other has had its time.
            raise
        except (NetworkError, RetryAfter):
            await asyncio.sleep(pause)
    return await call()
