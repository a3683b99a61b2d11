"""The app as a part of a running bot."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from aiohttp import web

from zkbot.miniapp import assets
from zkbot.miniapp.limits import Limits
from zkbot.miniapp.live import LiveTables
from zkbot.miniapp.routes import add_app

TELEGRAM_WEB = ("https://web.telegram.org", "https://webk.telegram.org")


def serve(app: web.Application, url: str, token: str, tables: LiveTables, stand_in: Sequence[str]) -> None:
    """Add the app to a server. Pages from a `stand_in` origin take the place of Telegram and its script."""

    async def in_the_background(_: web.Application) -> AsyncIterator[None]:
        jobs: list[asyncio.Task[object]] = [asyncio.create_task(asyncio.to_thread(assets.bundle))]
        if not tables.database.sqlite:
            jobs.append(asyncio.create_task(tables.changes.follow_other_workers()))
        yield
        for job in jobs:
            job.cancel()
        await asyncio.gather(*jobs, return_exceptions=True)

    add_app(
        app,
        url,
        token,
        tables,
        framed_by=stand_in or TELEGRAM_WEB,
        telegram_script=not stand_in,
        limits=Limits(),
        clock=tables.world.clock,
    )
    app.cleanup_ctx.append(in_the_background)
