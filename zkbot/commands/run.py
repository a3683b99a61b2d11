"""`zkbot run`: the bot, until it is told to stop."""

import gc
import logging
import time
from functools import partial

from zkbot.bot.app import App
from zkbot.bot.backing_up import BackingUp
from zkbot.bot.tasks import Tasks
from zkbot.chat.group.privacy import forget_again
from zkbot.commands.refusals import how_to_restore, require_safe_database, run_restore
from zkbot.commands.stopping import stopping_at_once, until_stopped
from zkbot.commands.storage import contents, describe, plain_errors
from zkbot.commands.take_over import refuse_foreign_webhook
from zkbot.errors import Fatal
from zkbot.settings import Settings, cautions
from zkbot.store import forgotten_list, schema, webhooks
from zkbot.store.backups import Backups
from zkbot.store.database import FileGone, SchemaMoved, Unusable, is_sqlite, sqlite_file

log = logging.getLogger(__name__)


def run(settings: Settings, take_over: bool) -> int:
    settings.require_token()
    url = settings.database
    with plain_errors(url):
        require_safe_database(settings)
        if is_sqlite(url):
            schema.refuse_newer(schema.state_of(url))
        else:
            schema.require_current(url)  # Workers share it, so migrating is a step of its own.
        until_stopped(partial(_serve, settings, take_over))
    return 0


async def _serve(settings: Settings, take_over: bool) -> None:
    url = settings.database
    if not take_over:
        await refuse_foreign_webhook(settings)
    with stopping_at_once():
        if is_sqlite(url):
            schema.migrate(url)
        held = contents(url)

    app, beside = App(settings), Tasks()
    folder = settings.backup_folder
    backing_up = BackingUp(Backups(sqlite_file(url), folder), app.database, time.time) if folder else None
    try:
        if is_sqlite(url):
            await forget_the_listed(app, settings)
        await _start(app, settings)
        gc.freeze()  # Or each full collection walks every imported module while taps wait.
        gc.set_threshold(10_000)  # Reference counts free nearly all that a move makes.
        log.info("The database is %s. It holds %s.", describe(url), held)
        for caution in cautions(settings):
            log.warning(caution)
        if backing_up:
            log.info("Backups go to %s.", folder)
            beside.start(backing_up.run())
        await app.until_failed()
    except Unusable as error:
        await beside.cancel()
        raise Fatal(await _why_stopped(error, settings, backing_up)) from None
    finally:
        await beside.cancel()
        await app.stop()


async def forget_the_listed(app: App, settings: Settings) -> None:
    """Erase those whom a restore has brought back, before anyone can see them."""
    listed = forgotten_list.path(sqlite_file(settings.database), settings.backup_folder)
    again = partial(forget_again, world=app.world, requests=forgotten_list.read(listed))
    if erased := await app.database.write(again):
        log.info("People erased again, as they said /forgetme after this backup was made: %d.", erased)


async def _start(app: App, settings: Settings) -> None:
    """Start the bot, and record in its database which webhook it has set."""
    if address := settings.webhook_url:
        await app.database.write(partial(webhooks.note, database=settings.database, address=address))
    await app.start()
    await app.database.write(partial(webhooks.keep_only, address=address))


async def _why_stopped(error: Unusable, settings: Settings, backing_up: BackingUp | None) -> str:
    name = describe(settings.database)
    if isinstance(error, SchemaMoved):
        return f"Stopped, as another release of zkbot has migrated {name}: start that release."
    if not isinstance(error, FileGone):
        return f"Stopped, as the database {name} is damaged: {how_to_restore(settings)}."
    gone = f"Stopped, as the database {name} was deleted or replaced while the bot ran"
    if backing_up and (saved := await backing_up.rescue()):
        return f"{gone}. All that it held is saved: {run_restore(saved)}."
    return f"{gone}: {how_to_restore(settings)}."
