"""What players see under Telegram's limit, in real time. All the tables play at once."""

import asyncio
import math
import random
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from time import monotonic
from typing import NamedTuple

from benchmarks.report import Line
from benchmarks.rig import Rig, far_away, open_rig
from tests.support.live_players import LivePlayers, new_group
from tests.support.referee import Referee
from tests.support.scorecard import GOALS, OPENING, Part, Scorecard
from zkbot.demo import Call, Chat

RATE = 20
SECONDS = 300
PRIVATE_MOVES = 50
_HEAD_START = 50  # The most moves that a table makes beforehand: about a round.


class Setting(NamedTuple):
    players: int
    think: int
    tables: int = 4
    private: bool = False
    ephemeral_counts: bool = True
    latency: bool = False

    def __str__(self) -> str:
        how = (
            ", private hands" * self.private
            + ", ephemeral calls not counted" * (not self.ephemeral_counts)
            + ", 100–300 ms a call" * self.latency
        )
        return f"{self.players} players thinking {self.think} s{how}"


SETTINGS = (
    *(Setting(4, think, tables=8) for think in GOALS),
    *(Setting(players, think) for players in (2, 5) for think in GOALS),
    Setting(4, 1, private=True),
    Setting(4, 3, ephemeral_counts=False),
    *(Setting(4, think, tables=8, latency=True) for think in GOALS),
    Setting(4, 1, private=True, latency=True),
)


class LiveTable:
    def __init__(self, rig: Rig, setting: Setting, head_start: bool) -> None:
        self.setting, self.head_start = setting, head_start
        group, people = new_group(rig.tg, setting.players)
        self.players = LivePlayers(group, people, setting.think, random.Random(), setting.private)
        self.referee = Referee(rig.reader, group, people, setting.private)
        self.chats = [group, *(person.private for person in people)]
        self._changed = asyncio.Event()

    def notice(self) -> None:
        self.referee.look(monotonic())
        self.players.notice(monotonic())
        self._changed.set()

    async def play(self, moves: float = math.inf) -> None:
        players = self.players
        if not players.group.has_bot:
            players.group.add_bot(players.people[0])
        while len(self.referee.moves) < moves:
            self._changed.clear()
            players.act(monotonic())
            with suppress(TimeoutError):
                async with asyncio.timeout(min(players.next_at - monotonic(), SECONDS)):
                    await self._changed.wait()


async def run(quick: bool) -> list[Line]:
    servers = dict.fromkeys((setting.ephemeral_counts, setting.latency) for setting in SETTINGS)
    return list(chain(*await asyncio.gather(*(_with_one_bot(*server, quick) for server in servers))))


async def _with_one_bot(ephemeral_counts: bool, latency: bool, quick: bool) -> list[Line]:
    settings = [
        each for each in SETTINGS if (each.ephemeral_counts, each.latency) == (ephemeral_counts, latency)
    ]
    async with open_rig() as rig:
        tables = [
            LiveTable(rig, setting, head_start=number % 2 == 1)
            for setting in settings
            for number in range(1 if quick else setting.tables)
        ]
        _wire(rig, tables)
        # Half start in mid-round, or few rounds would end in the time that there is.
        await rig.start()
        await asyncio.gather(*(_hurry(table) for table in tables if table.head_start))
        await rig.settle()
        await rig.stop()

        rig.tg.rate, rig.tg.ephemeral_counts = RATE, ephemeral_counts
        rig.tg.latency = far_away if latency else None
        await rig.start(ZKBOT_RATE=RATE, ZKBOT_EPHEMERAL_COUNTS=ephemeral_counts)
        start = monotonic()
        with suppress(TimeoutError):
            async with asyncio.timeout(100 if quick else SECONDS):
                await asyncio.gather(*(_join_in(table) for table in tables))
        end, floods = monotonic(), rig.tg.flood_errors
        lines = [line for setting in settings for line in _lines(setting, tables, start, end)]
    what = f"429s at those {len(tables)} tables"
    return [*lines, Line("live", what, "none", str(floods), not floods)]


def _wire(rig: Rig, tables: list[LiveTable]) -> None:
    """A move is stored by the time that its tap is answered, so the referee looks then too."""
    notice: dict[Chat, Callable[[], None]] = {chat: table.notice for table in tables for chat in table.chats}

    def answered(call: Call) -> None:
        if tap := rig.tg.taps.get(call.params.get("callback_query_id", "")):
            notice[tap.message.chat]()

    rig.tg.watch(lambda chat, _: notice[chat]())
    rig.tg.on_call(answered)


async def _hurry(table: LiveTable) -> None:
    table.players.hurry = True
    async with asyncio.timeout(SECONDS):
        await table.play(moves=random.randint(1, _HEAD_START))
    table.players.hurry = False


async def _join_in(table: LiveTable) -> None:
    await asyncio.sleep(random.uniform(0, 10))  # Real groups do not all deal in the same second.
    await table.play()


def _lines(setting: Setting, tables: list[LiveTable], start: float, end: float) -> list[Line]:
    lines = []
    # Where hands spend none of the group's budget, picking them up slows nothing.
    for part in Part if setting.ephemeral_counts and not setting.private else [Part.WHOLE]:
        card = Scorecard()
        for table in tables:
            if table.setting == setting:
                # A budget that starts whole in mid-round would flatter the first minute.
                card.add(table.referee, table.players, part, start + OPENING * table.head_start, end)
        if card.seconds:
            goal, met = _verdict(setting, part, card)
            lines.append(Line("live", f"{setting}: {part.value}", goal, str(card), met))
    return lines


def _verdict(setting: Setting, part: Part, card: Scorecard) -> tuple[str, bool | None]:
    if setting.private and not setting.latency:
        return f"{PRIVATE_MOVES} moves a minute", card.moves_a_minute >= PRIVATE_MOVES
    if setting.players != 4 or not setting.ephemeral_counts or setting.latency:
        return "–", None
    return str(GOALS[setting.think]), not card.missed(GOALS[setting.think])
