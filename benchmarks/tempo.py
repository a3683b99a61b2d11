"""How play feels under Telegram's real limit, in real time. All modes run at once, each with its own bot."""

import asyncio
import random
from itertools import pairwise
from time import monotonic
from typing import NamedTuple

from benchmarks.report import Line, percentile
from benchmarks.rig import open_rig
from benchmarks.table import Move, Table, open_tables, playing

RATE = 20
THINK = 1
CALM = 8  # Seconds a move, at the tables where the delay is measured.
TABLES = 8  # Of each kind, in each mode.
_HEAD_START = 60  # The most moves that a table makes beforehand: about a round.


class Mode(NamedTuple):
    name: str
    private: bool
    ephemeral_counts: bool
    goal: int


MODES = (
    Mode("hands in the group, ephemeral calls counted", False, True, 8),
    Mode("hands in the group, not counted", False, False, 18),
    Mode("private hands", True, True, 30),
)


class Span(NamedTuple):
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def moves(self, table: Table) -> list[Move]:
        return [move for move in table.moves if self.start <= move.at < self.end]

    def wait(self, move: Move, until: float | None) -> float:
        """A wait that had not ended counts up to the end."""
        return (until or self.end) - move.at


async def run(quick: bool) -> list[Line]:
    lines = await asyncio.gather(*(_in_mode(mode, quick) for mode in MODES))
    return [line for row in zip(*lines, strict=True) for line in row]


async def _in_mode(mode: Mode, quick: bool) -> tuple[Line, Line]:
    count, warm_up, seconds = (2, 5, 30) if quick else (TABLES, 25, 180)
    async with open_rig() as rig:
        # Unpaced at first, so that the tables stand at all stages of a round and some will end one.
        await rig.start()
        tables = await open_tables(rig.tg, 2 * count, mode.private)
        await asyncio.gather(*(table.play(moves=random.randrange(_HEAD_START)) for table in tables))
        await rig.stop()

        rig.tg.rate, rig.tg.ephemeral_counts = RATE, mode.ephemeral_counts
        await rig.start(ZKBOT_RATE=RATE, ZKBOT_EPHEMERAL_COUNTS=mode.ephemeral_counts)
        eager, calm = tables[:count], tables[count:]
        async with playing(eager, THINK), playing(calm, THINK, every=CALM):
            await asyncio.sleep(warm_up)  # A budget that starts empty allows one rush.
            span = Span(monotonic(), seconds)
            await asyncio.sleep(seconds)
        return _tempo(mode, eager, span, rig.tg.flood_errors), _delay(mode, calm, span)


def _tempo(mode: Mode, tables: list[Table], span: Span, floods: int) -> Line:
    rates = [60 * len(span.moves(table)) / span.seconds for table in tables]
    mean = sum(rates) / len(rates)
    moments = ([span.start, *(move.at for move in span.moves(table)), span.end] for table in tables)
    longest = max(later - earlier for each in moments for earlier, later in pairwise(each))
    lags = [span.wait(move, move.tabled_at) for table in tables for move in span.moves(table)]
    ends = sum(at >= span.start for table in tables for at in table.round_ends.values())
    measured = (
        f"{mean:.1f} ({min(rates):.1f}–{max(rates):.1f} at {len(tables)} tables, {ends} round ends); "
        f"{floods} × 429; longest wait {longest:.1f} s; "
        f"the table lags {percentile(lags, 0.5):.1f} s at the median, {percentile(lags, 1):.1f} s at most"
    )
    what, goal = f"Moves a minute at a table of four, {mode.name}", f"{mode.goal} or more; no 429"
    return Line("tempo", what, goal, measured, mean >= mode.goal and not floods)


def _delay(mode: Mode, tables: list[Table], span: Span) -> Line:
    delays = [span.wait(move, move.seen_at) for table in tables for move in span.moves(table)]
    p95 = percentile(delays, 0.95)
    what = f"Delay until the next player can see a move, at one move every {CALM} s, {mode.name}"
    measured = f"{p95:.2f} s (median {percentile(delays, 0.5):.2f} s, {len(delays)} moves)"
    return Line("delay", what, "under 1 s at p95", measured, p95 < 1)
