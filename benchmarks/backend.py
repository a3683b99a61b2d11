"""The bot on aiohttp, and on PTB's default httpx backend. Run as a program, this is the latter."""

import asyncio
import sys
from functools import partial

from telegram.request import HTTPXRequest, RequestData
from telegram.request._requestparameter import RequestParameter

from benchmarks import load
from benchmarks.report import Line
from benchmarks.rig import open_rig
from benchmarks.table import open_tables
from zkbot import cli
from zkbot.bot import api


class _OnHttpx(HTTPXRequest):
    def __init__(self, proxy: str | None) -> None:
        super().__init__(proxy=proxy)
        self.rejected = asyncio.Event()


async def run(quick: bool) -> list[Line]:
    async with open_rig() as rig, open_rig() as rival:
        await rig.start()
        await rival.start(command=(sys.executable, "-m", __name__))
        laps = [
            partial(load.flat_out, each, await open_tables(each.tg, load.GROUPS)) for each in (rig, rival)
        ]
        ours, theirs = await load.in_turns(quick, *laps)
    measured = (
        f"{ours.moves_a_second:.0f} moves a second against {theirs.moves_a_second:.0f}; "
        f"{ours.ms_a_move:.1f} ms of CPU a move against {theirs.ms_a_move:.1f}"
    )
    return [Line("backend", f"aiohttp against httpx, {load.GROUPS} tables flat out", "–", measured)]


if __name__ == "__main__":
    vars(api)["AiohttpRequest"] = _OnHttpx
    vars(api)["PlainData"] = lambda params: RequestData(
        [RequestParameter.from_input(*p) for p in params.items()]
    )
    cli.main(["run"])
