"""Whether a large league moves: the size of its file, and what importing it costs the bot and other chats."""

import asyncio
import json
import random
from itertools import cycle
from time import monotonic, time

import psutil
from sqlalchemy import Connection, bindparam, update

from benchmarks import load, seeding
from benchmarks.league import MEMBERS
from benchmarks.report import Line, percentile
from benchmarks.rig import Rig, open_rig
from benchmarks.table import open_tables
from tests.support.process import until
from zkbot.computer import easy
from zkbot.demo import Chat
from zkbot.rules.cards import FULL_DEAL, pack_for
from zkbot.rules.house import HouseRules
from zkbot.rules.record import Record
from zkbot.rules.round import deal
from zkbot.rules.step import step
from zkbot.rules.views import seat_view
from zkbot.store import models
from zkbot.store.league_file import writing
from zkbot.values.league_file import FILE_NAME, MOST_BYTES

_TABLES, _MOVES = 10, 5  # The latter a second.
_RECORDS = 200  # They repeat, but further apart than gzip looks back.
_MIB = 2**20


async def run(quick: bool) -> list[Line]:
    rounds = 2_000 if quick else 50_000
    async with open_rig() as source:
        with source.engine.begin() as conn:
            group = seeding.league(conn, -1, list(range(1, MEMBERS + 1)), rounds)
            _make_lifelike(conn, rounds)
            content = writing.write(conn, group, time())

    async with open_rig() as rig:
        await rig.start()
        tables = await open_tables(rig.tg, _TABLES)
        await load.warm_up(rig, tables, quick=True)
        before, started, waits = rig.resident(), monotonic(), load.Waits([], [])
        importing = asyncio.create_task(_import(rig, content))
        while not importing.done():
            await load.steady(rig, tables, _MOVES, 3, waits)
        peak, ended = await importing

    size, more, toast = len(content) / _MIB, (peak - before) / _MIB, 1000 * percentile(waits.toast, 0.95)
    return [
        Line(
            "moving",
            f"{FILE_NAME} of {rounds:,} rounds",
            "under 20 MiB",
            f"{size:.1f} MiB",
            len(content) <= MOST_BYTES,
        ),
        Line(
            "moving",
            "More memory to import it",
            "under 200 MiB",
            f"{more:.0f} MiB, for {ended - started:.0f} s",
            more < 200,
        ),
        Line(
            "moving",
            f"Toasts at {_TABLES} other tables meanwhile",
            "all within 3 s",
            f"p95 {toast:,.0f} ms, the slowest of {len(waits.toast)} {1000 * max(waits.toast):,.0f} ms",
            max(waits.toast) < 3,
        ),
    ]


async def _import(rig: Rig, content: bytes) -> tuple[int, float]:
    """Gives the bot's peak of resident memory, and when the league was there."""
    admin, bot = rig.tg.person("Jana"), psutil.Process(rig.bots[0].process.pid)
    chat, resident = rig.tg.group("Chata", [admin], admins=[admin]), [0]

    def shows(chat: Chat, text: str) -> bool:
        resident[0] = max(resident[0], bot.memory_info().rss)
        return any(text in message.text for message in chat.messages)

    chat.add_bot(admin)
    admin.say(chat, "/import", reply_to=admin.send_file(chat, FILE_NAME, content))
    await until(lambda: shows(chat, "Mám ji sem přenést?"), 300)
    await admin.tap(chat, "Ano")
    await until(lambda: shows(chat, "Liga je tady"), 300)
    return resident[0], monotonic()


def _make_lifelike(conn: Connection, count: int) -> None:
    """Give the rounds whole games and uneven times, which are what takes the room."""
    chance, at, rows = random.Random(count), time() - 600 * count, []
    records = cycle([json.dumps(_played(chance).as_json(), separators=(",", ":")) for _ in range(_RECORDS)])
    for number in range(1, count + 1):
        dealt, at = at + chance.uniform(5, 60), at + chance.uniform(200, 600)
        moments = {"dealt_moment": int(dealt * 1e6), "moment": int(at * 1e6)}
        rows.append(
            {"round": number, "record": next(records), "dealt_at": dealt, "finished_at": at} | moments
        )
    conn.execute(update(models.rounds).filter_by(id=bindparam("round")), rows)


def _played(chance: random.Random) -> Record:
    rules, sizes, pack = HouseRules(), (FULL_DEAL,) * 4, pack_for(4)
    deck, moves = tuple(chance.sample(pack, len(pack))), []
    round = deal(rules, sizes, 0, deck)
    while not round.over:
        move = easy.choose(seat_view(round, round.turn), chance)
        moves.append(str(move))
        round, _ = step(round, move, tuple)
    return Record(rules, sizes, 0, deck, moves=tuple(moves))
