"""A player who is in the Mini App: reconnects after every kill, and now and then sends a move twice."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import aiohttp

from tests.support.app_player import in_the_app, my_turn, next_tap
from zkbot.demo import Person
from zkbot.demo.model import Toast


@dataclass
class AppTap:
    """In the shape of a chat's tap, so that the same books hold both."""

    person: Person
    data: str
    toast: Toast | None = None


class AppSeat:
    def __init__(self, person, address, launch, chance):
        self.person, self.address, self.launch, self.chance = person, address, launch, chance
        self.taps, self.connections = [], 0
        self.hands = set()  # The stamp, the revision and the cards of every frame.

    async def play(self):
        while True:
            with suppress(aiohttp.ClientError, OSError):
                async with in_the_app(self.launch, self._note) as page:
                    self.connections += 1
                    await page.socket.send_json({"type": "here"})
                    while True:
                        await self._move(page)
            await asyncio.sleep(0.2)

    async def _move(self, page):
        tap = next_tap(await page.shows(my_turn, timeout=None), self.chance)
        await page.socket.send_json(page.seen())
        for _ in range(1 + (self.chance.random() < 0.1)):
            self.taps.append(AppTap(self.person, tap.replace(":", f":{self.address}:", 1)))
            self.taps[-1].toast = Toast((await page.tap(tap))["text"] or "")
        await asyncio.sleep(0.2)

    def _note(self, frame):
        if hand := frame.get("hand"):
            self.hands.add(
                (frame["stamp"], hand["revision"], frozenset(each["card"] for each in hand["cards"]))
            )
