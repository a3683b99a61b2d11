"""Whether an old league answers as fast as a young one."""

import asyncio
import statistics
from time import monotonic

from benchmarks import seeding
from benchmarks.report import Line
from benchmarks.rig import open_rig
from zkbot.demo import Message

MEMBERS = 60
COMMANDS = {"/leaderboard": "🏆", "/stats": "📊"}  # With how each one's answer begins.
_VOID, _PUT_RIGHT, _TOAST = "void", "put right", "toast"


async def run(quick: bool) -> list[Line]:
    sizes = (500, 5_000) if quick else (5_000, 50_000)
    young, old = [await _milliseconds(size, 10 if quick else 40) for size in sizes]
    at = f"at {sizes[1]:,} rounds against {sizes[0]:,}"

    def compared(name: str) -> str:
        return f"{old[name] / young[name]:.2f}×: {old[name]:,.1f} ms against {young[name]:,.1f} ms"

    def met(name: str) -> bool:
        return old[name] <= 2 * young[name] and old[name] < 50

    goal = "within 2×, and under 50 ms"
    return [
        *(Line("league", f"{command} {at}", goal, compared(command), met(command)) for command in COMMANDS),
        Line(
            "league",
            f"Voiding the round 100 before the last {at}",
            "under 1 s",
            compared(_VOID),
            old[_VOID] < 1000,
        ),
        Line(
            "league",
            f"Putting the round 100 before the last right {at}",
            "under 1 s",
            compared(_PUT_RIGHT),
            old[_PUT_RIGHT] < 1000,
        ),
        Line(
            "league",
            f"The toast for voiding the first round {at}",
            "under 1 s",
            compared(_TOAST),
            old[_TOAST] < 1000,
        ),
    ]


async def _milliseconds(rounds: int, samples: int) -> dict[str, float]:
    """For a command, the median from saying it to seeing the answer. A change lasts until it is announced."""
    async with open_rig() as rig:
        people = [rig.tg.person(f"Hráč {number}") for number in range(1, MEMBERS + 1)]
        chat = rig.tg.group("Chalupa", people, admins=people[:1])
        with rig.engine.begin() as conn:
            group = seeding.league(conn, chat.id, [person.id for person in people], rounds)
        shown: asyncio.Queue[Message] = asyncio.Queue()
        rig.tg.watch(lambda _, message: message.deleted or shown.put_nowait(message))
        chat.add_bot(people[0])
        await rig.start()

        times: dict[str, list[float]] = {command: [] for command in COMMANDS}
        for person in people[:samples]:
            for command, sign in COMMANDS.items():
                started = monotonic()
                person.say(chat, command)
                while not (answer := await asyncio.wait_for(shown.get(), 30)).text.startswith(sign):
                    pass
                times[command].append(monotonic() - started)
                await asyncio.sleep(0.02)  # The bot is still noting down that it was sent.

        # As slow as any of the last hundred can be: 200 rounds are derived again.
        people[0].say(chat, f"/oprava {rounds - 100} Hráč 4, Hráč 3, Hráč 2, Hráč 1")
        sheet = await _seen(shown, "Sedí to?")
        started = monotonic()
        people[0].press(sheet, sheet.buttons[0][0].data or "")
        await _seen(shown, "opravuje")
        times[_PUT_RIGHT] = [monotonic() - started]

        started = monotonic()
        people[0].press(answer, f"void:{group}:{rounds - 100}:1:0")
        await _seen(shown, "ruší")
        times[_VOID] = [monotonic() - started]

        started = monotonic()
        tap = people[0].press(answer, f"void:{group}:1:1:0")
        await tap.answer(30)
        times[_TOAST] = [monotonic() - started]
        await _seen(shown, "ruší 1. kolo")
    return {name: 1000 * statistics.median(each) for name, each in times.items()}


async def _seen(shown: asyncio.Queue[Message], text: str) -> Message:
    async with asyncio.timeout(300):
        while text not in (message := await shown.get()).text:
            pass
    return message
