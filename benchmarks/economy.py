"""What play costs in taps, messages and calls, with no pacing."""

import asyncio
import statistics

from benchmarks.report import Line
from benchmarks.rig import Rig, open_rig
from benchmarks.table import Table, open_tables, playing
from zkbot.chat.core.posting import ONLOOKER_GAP

HANDS = {"hands in the group": False, "private hands": True}


async def rounds(quick: bool) -> list[Line]:
    """Whole rounds at full speed, half of the tables with private hands."""
    count, each = (1, 2) if quick else (3, 3)
    async with open_rig() as rig:
        await rig.start()
        tables = [table for private in HANDS.values() for table in await open_tables(rig.tg, count, private)]
        await asyncio.gather(*(table.play(rounds=each) for table in tables))
        await rig.settle()
        committed = rig.moves()

    moves = [move for table in tables for move in table.moves]
    wishes = [move.taps for move in moves if move.wish]
    # Over the moves that the database holds, so that a tap which did nothing counts against it.
    plain = sum(move.taps for move in moves if not move.wish) / (committed - len(wishes))
    wished = statistics.mean(wishes)
    left = max(_messages_left(table) / each for table in tables)
    return [
        Line(
            "taps",
            "Taps a move, once the hand is open",
            "1; 2 with a wish",
            f"{plain:.2f}; {wished:.2f} with a wish ({committed} moves)",
            plain <= 1 and wished <= 2,
        ),
        Line(
            "messages",
            "Messages that a round leaves in the group",
            "3 or fewer",
            f"{left:.2f} at the worst table ({len(tables) * each} rounds)",
            left <= 3,
        ),
    ]


async def calls(quick: bool) -> list[Line]:
    return list(await asyncio.gather(*(_calls(hands, 10 if quick else 60) for hands in HANDS)))


async def _calls(hands: str, seconds: float) -> Line:
    async with open_rig() as rig:
        await rig.start()
        tables = await open_tables(rig.tg, 10, HANDS[hands])
        hurried = await _calls_a_move(rig, tables, seconds / 8, think=0)
        # The goal is held against this one, as no people move back to back.
        calm = await _calls_a_move(rig, tables, seconds, think=1)
    measured = f"{calm:.2f} at a tap a second; {hurried:.2f} back to back"
    return Line("calls", f"Sends and edits a move, unpaced, {hands}", "3.5 or fewer", measured, calm <= 3.5)


async def _calls_a_move(rig: Rig, tables: list[Table], seconds: float, think: float) -> float:
    """Count in the midst of play, as the onlookers' edits at its start and end would skew a short run."""
    async with playing(tables, think):
        await asyncio.sleep(ONLOOKER_GAP)
        calls, moves = rig.calls(), rig.moves()
        await asyncio.sleep(seconds)
        return (rig.calls() - calls) / (rig.moves() - moves)


def _messages_left(table: Table) -> int:
    """That everyone sees, without the greeting that the bot sent when it was added."""
    return sum(message.from_bot and not message.receiver for message in table.group.messages) - 1
