"""aiohttp under python-telegram-bot: its default httpx backend collapses under a backlog."""

import asyncio
import json
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

# Telegram sits out flood waits of up to 8 s before it answers.
CALL_TIMEOUT = 15.0
UPLOAD_TIMEOUT = 60.0  # For an export.


class TokenRejected(TelegramError):
    """A 401, which PTB would take for an unknown method."""


class PlainData(NamedTuple):
    """A call's parameters, where they are plain JSON already. It stands in for PTB's `RequestData`."""

    parameters: dict[str, Any]


def proxy_for(url: str) -> str | None:
    """Find the proxy for an address. aiohttp's `trust_env` would do so, and read `.netrc`, at each call."""
    address = urlsplit(url)
    proxy = getproxies().get(address.scheme)
    if not proxy or proxy_bypass(address.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


class AiohttpRequest(BaseRequest):
    def __init__(self, proxy: str | None = None) -> None:
        self.rejected = asyncio.Event()
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_TIMEOUT

    async def initialize(self) -> None:
        if self._session is None:
            connector = aiohttp.TCPConnector(limit=512)
            self._session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())

    async def shutdown(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | PlainData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session is not None
        timeout = aiohttp.ClientTimeout(
            read_timeout if isinstance(read_timeout, int | float) else CALL_TIMEOUT
        )
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, proxy=self._proxy
            ) as response:
                if response.status == 401:
                    self.rejected.set()
                    raise TokenRejected("the token is rejected")
                if response.status >= 500:
                    raise NetworkError(f"the server answered {response.status}")
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            # Only the kind: aiohttp's messages may quote the address, which holds the token.
            raise NetworkError(type(error).__name__) from None


def _body(data: RequestData | PlainData | None) -> aiohttp.FormData | aiohttp.BytesPayload | None:
    if data is None:
        return None
    if isinstance(data, PlainData) or not data.contains_files:
        return aiohttp.BytesPayload(json.dumps(data.parameters).encode(), content_type="application/json")
    form = aiohttp.FormData(data.json_parameters)
    for field, (name, content, content_type) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=content_type)
    return form
