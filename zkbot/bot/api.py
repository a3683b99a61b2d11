"""The Bot API as the rest of the bot uses it."""

import logging
import warnings
from typing import Any, NamedTuple

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, NetworkError, TelegramError

from zkbot.bot.backend import CALL_TIMEOUT, AiohttpRequest, proxy_for
from zkbot.errors import Fatal

log = logging.getLogger(__name__)

# Plain dictionaries cost 40% less CPU than PTB's objects, and PTB has no ephemeral methods yet.
warnings.filterwarnings("ignore", "Please use 'Bot")

# If this is left out, Telegram keeps whatever was asked for last.
ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member", "chat_member"]
_TAP_TIMEOUT = 5.0


class Rank(NamedTuple):
    admin: bool
    incognito: bool


class Api:
    def __init__(self, token: str, url: str, use_proxy: bool = True) -> None:
        self._url = url.rstrip("/")
        request = AiohttpRequest(proxy_for(url) if use_proxy else None)
        self.bot = Bot(token, base_url=f"{self._url}/bot", request=request, get_updates_request=request)

    async def open(self) -> None:
        try:
            await self.bot.initialize()
        except TelegramError as error:
            await self.close()
            if isinstance(error, InvalidToken):
                raise Fatal("The Bot API server rejected ZKBOT_TOKEN: check it with @BotFather.") from None
            raise Fatal(f"The Bot API server at {self._url} cannot be reached ({error}).") from None

    async def close(self) -> None:
        await self.bot.request.shutdown()

    async def call(self, method: str, params: dict[str, Any], timeout: float = CALL_TIMEOUT) -> Any:
        return await self.bot.do_api_request(method, params, read_timeout=timeout)

    async def answer(
        self, query_id: str, text: str | None = None, *, alert: bool = False, url: str | None = None
    ) -> None:
        """A toast. If it is lost, the screens still tell the truth."""
        params = {"callback_query_id": query_id, "text": text, "show_alert": alert or None, "url": url}
        try:
            await self.call("answerCallbackQuery", params, _TAP_TIMEOUT)
        except TelegramError as error:
            log.debug("A tap could not be answered: %s", error)

    def link_to_hand(self, group: int) -> str:
        return f"https://t.me/{self.bot.username}?start=h{group}"

    async def rank(self, chat_id: int, user_id: int) -> Rank:
        try:
            member = await self.call("getChatMember", {"chat_id": chat_id, "user_id": user_id}, _TAP_TIMEOUT)
        except ChatMigrated as moved:
            return await self.rank(moved.new_chat_id, user_id)
        except (BadRequest, Forbidden):
            return Rank(admin=False, incognito=False)
        except TelegramError as error:
            raise NetworkError(str(error)) from None
        return Rank(member["status"] in ("creator", "administrator"), bool(member.get("is_anonymous")))
