"""How many moves a second one bot on SQLite makes, with Telegram next door and far away."""

from functools import partial

from benchmarks import load
from benchmarks.report import Line, percentile
from benchmarks.rig import far_away, open_rig
from benchmarks.table import open_tables

_TABLES = 200  # Enough to keep the bot busy while most of them wait for the network.


async def run(quick: bool) -> list[Line]:
    lines = []
    async with open_rig() as rig:
        await rig.start()
        tables = await open_tables(rig.tg, _TABLES)
        await load.warm_up(rig, tables[: load.GROUPS], quick)
        for where, rig.tg.latency in (("no latency", None), ("100–300 ms a call", far_away)):
            [full] = await load.in_turns(quick, partial(load.flat_out, rig, tables))
            waits = load.Waits([], [])
            half = await load.steady(rig, tables, full.moves_a_second / 2, 4 if quick else 20, waits)
            toast, screen = 1000 * percentile(waits.toast, 0.99), 1000 * percentile(waits.next_screen, 0.95)
            lines += [
                Line("capacity", f"{_TABLES} tables flat out, {where}", "–", _describe(full)),
                Line(
                    "capacity", "At half of that", "–", f"{_describe(half)}; next screen p95 {screen:.0f} ms"
                ),
            ]
            goal, met = ("–", None) if rig.tg.latency else ("p99 under 100 ms", toast < 100)
            lines.append(Line("capacity", "Tap to toast, at that half", goal, f"p99 {toast:.0f} ms", met))
    return lines


def _describe(usage: load.Usage) -> str:
    return (
        f"{usage.moves_a_second:.0f} moves a second; {usage.ms_a_move:.1f} ms of CPU and "
        f"{usage.calls / usage.moves:.2f} calls a move"
    )
