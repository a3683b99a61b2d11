"""`zkbot run`: the bot, until it is told to stop."""

import gc
import logging

from zkbot.bot.app import App
from zkbot.commands.stopping import until_stopped
from zkbot.commands.storage import describe, plain_errors, refuse_wiped_disk, volume_warning
from zkbot.settings import Settings
from zkbot.store import schema
from zkbot.store.database import is_sqlite

log = logging.getLogger(__name__)


def run(settings: Settings) -> int:
    settings.require_token()
    url = settings.database
    refuse_wiped_disk(url)
    if warning := volume_warning(url):
        log.warning(warning)

    async def serve() -> None:
        app = App(settings)
        try:
            await app.start()
            gc.freeze()  # Or each full collection walks every imported module while taps wait.
            gc.set_threshold(10_000)  # Reference counts free nearly all that a move makes.
            log.info("The database is %s.", describe(url))
            await app.until_failed()
        finally:
            await app.stop()

    with plain_errors(url):
        if is_sqlite(url):
            schema.migrate(url)
        else:
            schema.require_current(url)  # Workers share it, so migrating is a step of its own.
        until_stopped(serve)
    return 0
