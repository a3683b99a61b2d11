"""Someone in the Mini App: the page's side of the socket, knowing only what the frames say."""

import asyncio
from contextlib import asynccontextmanager
from urllib.parse import parse_qs

import aiohttp
from yarl import URL

from tests.support.postgres import free_port

APP_BUTTON = "✨ Živý stůl"
APP_NAME = "stul"


def app_environment(tg):
    """The settings of a bot in a process, with its app made known to the local server."""
    port = free_port()
    url = tg.apps.setdefault(APP_NAME, f"http://127.0.0.1:{port}/app")
    return {"PORT": port, "ZKBOT_APP_URL": url, "ZKBOT_APP_NAME": APP_NAME}


def launch_from(person, chat):
    """The address that the newest app button in this chat opens."""
    _, button = person.button(chat, APP_BUTTON)
    return person.tg.launch(person, button.url or button.web_app)


def my_turn(view):
    return bool(view and view.get("hand")) and view["turn"] == view["hand"]["seat"]


def offered(view):
    """The taps on offer, by their labels."""
    return {each["label"]: each["tap"] for each in view["offers"]}


def deal_tap(view):
    return next(each["tap"] for each in view["offers"] if each["tap"].startswith("deal:"))


def next_tap(view, chance):
    """Plays a card if one fits, and keeps an ober for the end. None if it is not my turn."""
    if not my_turn(view):
        return None
    cards, give_in = view["hand"]["cards"], view["hand"]["give_in"]
    playable = [card for card in cards if "refusal" not in card]
    obers = sum(card["card"][0] == "Q" for card in cards)
    spare = [card for card in playable if card["card"][0] != "Q" or obers > 1 or len(cards) == 1]
    chosen = chance.choice(spare or ([give_in] if give_in else playable))
    return chosen.get("tap") or chance.choice(chosen["wishes"])["tap"]


class AppPlayer:
    def __init__(self, socket, on_frame):
        self.socket, self.view, self._on_frame = socket, None, on_frame
        self._answers, self._changed = asyncio.Queue(), asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def ask(self, **message):
        await self.socket.send_json(message)
        if (answer := await self._answers.get()) is None:
            raise ConnectionError("the socket has closed")
        return answer

    async def tap(self, data):
        return await self.ask(type="tap", tap=data)

    async def press(self, label):
        return await self.tap(offered(self.view)[label])

    async def tell(self, **message):
        """Returns once the server has done it, as a socket's messages are taken in order."""
        await self.socket.send_json(message)
        await self.ask(type="rules")

    def seen(self):
        return {"type": "seen", "stamp": self.view["stamp"], "revision": self.view["hand"]["revision"]}

    async def shows(self, condition, timeout=20):
        async with asyncio.timeout(timeout):
            while not (self.view and condition(self.view)):
                if self.reading.done():
                    raise ConnectionError(f"the socket has closed with {self.socket.close_code}")
                self._changed.clear()
                await self._changed.wait()
        return self.view

    async def _read(self):
        try:
            async for message in self.socket:
                frame = message.json() if message.type is aiohttp.WSMsgType.TEXT else {"type": "beat"}
                self._on_frame(frame)
                if frame["type"] in ("table", "lobby"):
                    self.view = frame
                    self._changed.set()
                elif frame["type"] not in ("beat", "reaction"):
                    self._answers.put_nowait(frame)
        finally:
            self._answers.put_nowait(None)
            self._changed.set()


@asynccontextmanager
async def in_the_app(address, on_frame=lambda frame: None, port=None):
    """Signs in with a launch, at another worker if given its port. ConnectionError if no view comes."""
    url = URL(address, encoded=True)
    [init_data] = parse_qs(url.raw_fragment)["tgWebAppData"]
    target = (url / "ws").with_port(port or url.port)
    async with aiohttp.ClientSession() as session, session.ws_connect(target) as socket:
        await socket.send_json({"init_data": init_data, "table": url.query.get("table")})
        player = AppPlayer(socket, on_frame)
        try:
            await player.shows(bool)
            yield player
        finally:
            player.reading.cancel()

            await asyncio.wait([player.reading])
