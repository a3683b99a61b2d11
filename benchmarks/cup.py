"""Twelve people play a cup at the shipped settings. The clock is injected, so load changes no figure."""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.report import Line
from tests.support.cup_night import CupNight
from tests.support.harness import Harness
from zkbot.store import schema
from zkbot.store.database import parse_url

PEOPLE, THINK, RATE = 12, 3, 20
CUPS = 5
MOST_MINUTES, MOST_MESSAGES = 30, 10


class Night(NamedTuple):
    minutes: float  # From the tap on Začít to the podium.
    rounds: int
    floods: int
    messages: int  # The bot's, left in the group.


async def run(quick: bool) -> list[Line]:
    nights = [await _night(seed) for seed in range(1 if quick else CUPS)]
    minutes = [night.minutes for night in nights]
    median, floods = statistics.median(minutes), sum(night.floods for night in nights)
    messages, whole = max(night.messages for night in nights), all(night.rounds == 13 for night in nights)
    took = f"{median:.1f} min, the median of {len(nights)} ({min(minutes):.1f}–{max(minutes):.1f})"
    what = f"{PEOPLE} people thinking {THINK} s: four stages and a final"
    return [
        Line("cup", what, f"under {MOST_MINUTES} min", took, whole and median < MOST_MINUTES),
        Line("cup", "429s in those cups", "none", str(floods), not floods),
        Line(
            "cup",
            "Most messages that one leaves in the group",
            f"at most {MOST_MESSAGES}",
            str(messages),
            messages <= MOST_MESSAGES,
        ),
    ]


async def _night(seed: int) -> Night:
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder) / 'zkbot.sqlite3'}"
        schema.migrate(parse_url(url))
        async with Harness(url, rate=RATE, seed=seed) as harness:
            night = await CupNight.of(harness, PEOPLE)
            await harness.wait(60)
            people, before = night.friends.people, len(night.friends.shared)
            await night.sign_up(people)
            await night.tap(night.host, "Začít")
            started = harness.now
            await night.play(people, think=THINK)
            minutes = (harness.now - started) / 60
            await harness.wait(60)
            rounds, left = (await night.friends.state()).rounds, len(night.friends.shared) - before
            return Night(minutes, rounds, harness.tg.flood_errors, left)
