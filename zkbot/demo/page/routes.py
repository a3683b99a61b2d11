"""The page's files, its stream of snapshots, and the things a person can do on a phone."""

import asyncio
import contextlib
import json
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from ..addresses import start_payload
from ..chat import Chat
from ..markup import units
from ..message import Message
from ..methods.content import MAX_TEXT
from ..model import Json
from ..person import Person
from .stage import LANGUAGES, Stage

STATIC = Path(__file__).with_name("static")
TAP_TIMEOUT = 10

# Spelt out, because a system's own table may call a script text/plain, and a browser then won't run it.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURES = {b"\x89P": "image/png", b"\xff\xd8": "image/jpeg", b"RI": "image/webp", b"GI": "image/gif"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; frame-src http://127.0.0.1:*; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Routes:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._assets = {path.name: path for path in STATIC.iterdir() if path.suffix in _TYPES}
        self._streams: set[asyncio.Event] = set()
        self._closing = False
        stage.tg.on_change(self._wake)

    def add_to(self, app: web.Application) -> None:
        app.add_routes(
            [
                web.get("/", self._asset),
                web.get("/page/static/{name}", self._asset),
                web.get("/page/files/{id}", self._file),
                web.get("/page/state", self._state),
                web.get("/page/events", self._events),
                web.post("/page/say", self._say),
                web.post("/page/press", self._press),
                web.post("/page/follow", self._follow),
                web.post("/page/launch", self._launch),
                web.post("/page/language", self._language),
                web.post("/page/limits", self._limits),
            ]
        )
        app.on_shutdown.append(self._close)

    async def _asset(self, request: web.Request) -> web.Response:
        path = self._assets.get(request.match_info.get("name", "index.html"))
        if path is None:
            raise web.HTTPNotFound
        kind = _TYPES[path.suffix]
        return web.Response(body=path.read_bytes(), content_type=kind, charset="utf-8", headers=_HEADERS)

    async def _file(self, request: web.Request) -> web.Response:
        file = self._stage.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound
        name, content = file.upload
        headers = {**_HEADERS, "Cache-Control": "private, max-age=86400, immutable"}
        if file.kind == "photo":
            return web.Response(body=content, content_type=_PICTURES[content[:2]], headers=headers)
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return web.Response(body=content, content_type="application/octet-stream", headers=headers)

    async def _state(self, request: web.Request) -> web.Response:
        return web.json_response(self._stage.snapshot(), headers=_HEADERS)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Whole snapshots, not differences, so a page that reconnects has missed nothing."""
        response = web.StreamResponse(headers={**_HEADERS, "Content-Type": "text/event-stream"})
        changed = asyncio.Event()
        self._streams.add(changed)
        try:
            with contextlib.suppress(ConnectionError):
                await response.prepare(request)
                while not self._closing:
                    changed.clear()
                    await response.write(
                        f"retry: 1000\ndata: {json.dumps(self._stage.snapshot())}\n\n".encode()
                    )
                    await changed.wait()
        finally:
            self._streams.discard(changed)
        return response

    async def _say(self, request: web.Request) -> web.Response:
        body = await _read(request)
        person, chat = self._place(body)
        text = _text(body, "text").strip()
        if not 0 < units(text) <= MAX_TEXT:
            raise web.HTTPBadRequest(text=f"A message has 1 to {MAX_TEXT} characters.")
        reply_to = _visible(person, chat, body.get("reply_to"))
        hidden = {f"/{c['command']}" for c in self._stage.tg.menu(person, chat) if c.get("is_ephemeral")}
        ephemeral = text.split()[0].removesuffix(f"@{self._stage.tg.username}") in hidden
        person.say(chat, text, reply_to=reply_to, ephemeral=ephemeral or bool(reply_to and reply_to.receiver))
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        body = await _read(request)
        person, chat = self._place(body)
        message = _visible(person, chat, body.get("message"))
        if message is None:
            raise web.HTTPNotFound(text="That message is gone.")
        try:
            toast = await person.press(message, _text(body, "data")).answer(TAP_TIMEOUT)
        except TimeoutError:
            return web.json_response({"toast": None})
        return web.json_response({"toast": asdict(toast)})

    async def _follow(self, request: web.Request) -> web.Response:
        body = await _read(request)
        person, _ = self._place(body)
        url = _text(body, "url")
        if "?startgroup=" in url:
            raise web.HTTPBadRequest(text="The bot is already in the demo's one group.")
        if start_payload(url, self._stage.tg.username) is None:
            raise web.HTTPBadRequest(text="That is not a link to the bot.")
        person.follow(url)
        return web.json_response({})

    async def _launch(self, request: web.Request) -> web.Response:
        body = await _read(request)
        person, _ = self._place(body)
        return web.json_response({"address": self._stage.tg.launch(person, _text(body, "url"))})

    async def _language(self, request: web.Request) -> web.Response:
        language = _text(await _read(request), "language")
        if language not in LANGUAGES:
            raise web.HTTPBadRequest(text="Unknown language.")
        self._stage.set_language(language)
        return web.json_response({})

    async def _limits(self, request: web.Request) -> web.Response:
        real = (await _read(request)).get("real")
        if not isinstance(real, bool):
            raise web.HTTPBadRequest(text="Expected true or false as real.")
        if self._stage.switch_limits is None:
            raise web.HTTPConflict(text="This server's limits are fixed.")
        self._stage.switch_limits(real)
        return web.json_response({})

    def _place(self, body: Json) -> tuple[Person, Chat]:
        for person in self._stage.people:
            if person.id == body.get("person"):
                chat = self._stage.chats(person).get(_text(body, "chat"))
                if chat and person in chat.members:
                    return person, chat
        raise web.HTTPBadRequest(text="Unknown person or chat.")

    def _wake(self) -> None:
        for changed in self._streams:
            changed.set()

    async def _close(self, app: web.Application) -> None:
        self._closing = True
        self._wake()


async def _read(request: web.Request) -> Json:
    with contextlib.suppress(ValueError):
        if isinstance(body := json.loads(await request.read()), dict):
            return body
    raise web.HTTPBadRequest(text="Expected a JSON object.")


def _text(body: Json, name: str) -> str:
    value = body.get(name)
    if not isinstance(value, str):
        raise web.HTTPBadRequest(text=f"Expected a string as {name}.")
    # JavaScript can send half an emoji, which no Telegram client would.
    return value.encode(errors="replace").decode()


def _visible(person: Person, chat: Chat, serial: object) -> Message | None:
    return next((message for message in person.sees(chat) if message.serial == serial), None)
