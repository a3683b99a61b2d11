"""The baseline's CPU a tap, under the same kind of load as the bot's."""

import asyncio
import random
import sys

from benchmarks import load
from benchmarks.baseline_bot import SCREENS
from benchmarks.rig import open_rig
from zkbot.demo import Chat, Message


async def ms_a_tap(variant: str, quick: bool, rate: float | None = None) -> float:
    """Flat out, or at about `rate` taps a second."""
    async with open_rig() as rig:
        await rig.start(command=(sys.executable, "-m", "benchmarks.baseline_bot", variant))
        people = [rig.tg.person("Jana") for _ in range(load.GROUPS)]
        shown: dict[Chat, asyncio.Queue[Message]] = {
            rig.tg.group("Chalupa", [person]): asyncio.Queue() for person in people
        }
        rig.tg.watch(lambda chat, message: shown[chat].put_nowait(message))
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(_keep_tapping(chat, shown[chat], rate)) for chat in shown]
            await asyncio.sleep(2)
            usage = await load.watch(rig, quick)
            for task in tasks:
                task.cancel()
    return 1000 * usage.cpu / usage.taps


async def _keep_tapping(chat: Chat, shown: asyncio.Queue[Message], rate: float | None) -> None:
    person = chat.members[0]
    chat.add_bot(person)
    person.say(chat, "/new")
    while True:
        async with asyncio.timeout(30):  # Not wait_for, which in Python 3.11 can swallow a cancellation.
            first, *_ = [await shown.get() for _ in SCREENS]
        if rate:
            await asyncio.sleep(random.expovariate(rate / load.GROUPS))
        person.press(first, first.buttons[0][0].data or "")
