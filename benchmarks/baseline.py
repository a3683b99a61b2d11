"""The baseline's CPU a tap, under the same kind of load as the bot's."""

import asyncio
import sys

from benchmarks import load
from benchmarks.baseline_bot import SCREENS
from benchmarks.rig import open_rig
from zkbot.demo import Chat, Message, Person


async def ms_a_tap(variant: str, quick: bool) -> float:
    async with open_rig() as rig:
        await rig.start(command=(sys.executable, "-m", "benchmarks.baseline_bot", variant))
        people = [rig.tg.person("Jana") for _ in range(load.GROUPS)]
        shown: dict[Chat, asyncio.Queue[Message]] = {
            rig.tg.group("Chalupa", [person]): asyncio.Queue() for person in people
        }
        rig.tg.watch(lambda chat, message: shown[chat].put_nowait(message))
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(_keep_tapping(chat.members[0], chat, shown[chat])) for chat in shown]
            await asyncio.sleep(2)
            usage = await load.watch(rig, quick)
            for task in tasks:
                task.cancel()
    return 1000 * usage.cpu / usage.taps


async def _keep_tapping(person: Person, chat: Chat, shown: asyncio.Queue[Message]) -> None:
    chat.add_bot(person)
    person.say(chat, "/new")
    while True:
        async with asyncio.timeout(30):  # Not wait_for, which in Python 3.11 can swallow a cancellation.
            first, *_ = [await shown.get() for _ in SCREENS]
        person.press(first, first.buttons[0][0].data or "")
