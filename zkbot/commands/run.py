"""`zkbot run`: the bot, until it is told to stop."""

import asyncio
import logging
import os
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy import URL

from zkbot.bot.app import App
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store import schema
from zkbot.store.database import is_sqlite

log = logging.getLogger(__name__)

# Each host sets this variable, and gives every restart an empty disk.
_WIPING_HOSTS = {"DYNO": "Heroku", "K_SERVICE": "Cloud Run", "GAE_ENV": "App Engine"}


def run(settings: Settings) -> int:
    settings.require_token()
    url = settings.database
    refuse_wiped_disk(url)
    if is_sqlite(url):
        schema.migrate(url)
    else:
        schema.require_current(url)  # Workers share it, so migrating is a step of its own.
    log.info("The database is %s.", describe(url))

    async def serve() -> None:
        app = App(settings)
        try:
            await app.start()
            await asyncio.Event().wait()
        finally:
            await app.stop()

    until_stopped(serve)
    return 0


def describe(url: URL) -> str:
    return str(schema.sqlite_file(url)) if is_sqlite(url) else f"{url.database} on PostgreSQL"


def refuse_wiped_disk(url: URL) -> None:
    for variable, host in _WIPING_HOSTS.items():
        if is_sqlite(url) and os.environ.get(variable):
            raise Fatal(
                f"{host} wipes its disk, and the league with it: set DATABASE_URL to a PostgreSQL database."
            )


def until_stopped(serve: Callable[[], Awaitable[None]]) -> None:
    """Cancel `serve` at the first SIGTERM or Ctrl-C. Hosts may send more; those are ignored."""
    stops = (signal.SIGTERM, signal.SIGINT)

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(serve())

        def stop(*_: object) -> None:
            for number in stops:
                signal.signal(number, signal.SIG_IGN)
            loop.call_soon_threadsafe(task.cancel)

        for number in stops:
            signal.signal(number, stop)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(main())
    log.info("Stopped.")
