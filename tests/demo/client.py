"""A bare Bot API client and a few builders, for testing the local server over real HTTP."""

import io
import json
from dataclasses import dataclass
from typing import Any

import aiohttp
from PIL import Image

from zkbot.demo import LocalTelegram, Upload

Json = dict[str, Any]


@dataclass
class Clock:
    now: float = 1_800_000_000

    def __call__(self) -> float:
        return self.now


class Client:
    def __init__(self, tg: LocalTelegram, session: aiohttp.ClientSession) -> None:
        self.tg = tg
        self.session = session
        self.offset = 0

    def url(self, method: str) -> str:
        return f"{self.tg.url}/bot{self.tg.token}/{method}"

    async def raw(self, method: str, **params: Any) -> Json:
        body: Json = {"json": params}
        if any(isinstance(value, Upload) for value in params.values()):
            form = aiohttp.FormData(quote_fields=False)
            for name, value in params.items():
                if isinstance(value, Upload):
                    form.add_field(name, value.content, filename=value.name)
                else:
                    form.add_field(name, value if isinstance(value, str) else json.dumps(value))
            body = {"data": form}
        async with self.session.post(self.url(method), **body) as response:
            reply: Json = await response.json()
        assert response.status == reply.get("error_code", 200)
        return reply

    async def ok(self, method: str, **params: Any) -> Any:
        reply = await self.raw(method, **params)
        assert reply["ok"], reply
        return reply["result"]

    async def refusal(self, method: str, **params: Any) -> str:
        reply = await self.raw(method, **params)
        assert not reply["ok"], reply
        return str(reply["description"])

    async def updates(self, **params: Any) -> list[Json]:
        """Poll once, acknowledging the previous batch."""
        batch: list[Json] = await self.ok("getUpdates", offset=self.offset, **params)
        if batch:
            self.offset = batch[-1]["update_id"] + 1
        return batch


def keyboard(*labels: str) -> Json:
    return {"inline_keyboard": [[{"text": label, "callback_data": label} for label in labels]]}


def picture(colour: str = "green", size: tuple[int, int] = (60, 40)) -> Upload:
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return Upload("card.png", buffer.getvalue())
