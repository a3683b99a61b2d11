"""The app as a part of a running bot."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from aiohttp import web

from zkbot.miniapp import assets
from zkbot.miniapp.live import LiveTables
from zkbot.miniapp.routes import TELEGRAM_WEB, add_app


def serve(app: web.Application, url: str, token: str, tables: LiveTables, stand_in: Sequence[str]) -> None:
    """`stand_in` has the origins of a page that plays Telegram's part, whose script is then left out."""

    async def in_the_background(_: web.Application) -> AsyncIterator[None]:
        jobs: list[asyncio.Task[object]] = [asyncio.create_task(asyncio.to_thread(assets.bundle))]
        if not tables.database.sqlite:
            jobs.append(asyncio.create_task(tables.changes.follow_other_workers()))
        yield
        for job in jobs:
            job.cancel()
        await asyncio.gather(*jobs, return_exceptions=True)

    framed_by = stand_in or TELEGRAM_WEB
    add_app(
        app, url, token, tables, framed_by=framed_by, telegram_script=not stand_in, clock=tables.world.clock
    )
    app.cleanup_ctx.append(in_the_background)
