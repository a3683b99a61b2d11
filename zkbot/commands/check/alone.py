"""Refusing to check while a bot runs on this database, or has a webhook."""

from collections.abc import Sequence

from sqlalchemy import URL, inspect

from zkbot.bot.hearing import host_of
from zkbot.commands.check.probe import Probe
from zkbot.commands.check.terminal import Terminal
from zkbot.commands.storage import describe, plain_errors
from zkbot.errors import Fatal
from zkbot.store import files, models, schema, upkeep
from zkbot.store.database import is_sqlite, sqlite_file

_LONGEST_STILLNESS = upkeep.PULSE_EVERY + 3  # A running bot writes its pulse, or why it is deaf.


async def refuse_running_bot(url: URL, terminal: Terminal) -> None:
    """Look for a bot without polling, which would disturb it. The database is only read."""
    with plain_errors(url):
        running = _is_open(url) if is_sqlite(url) else await _has_a_pulse(url, terminal)
    if running:
        raise Fatal(f"A bot is running on {describe(url)}: stop it for the check.")


async def refuse_webhook(probe: Probe) -> None:
    info = await probe.attempt("getWebhookInfo", {})
    if info is None:
        raise Fatal("The Bot API server did not say where updates go: try again.")
    if info.get("url"):
        raise Fatal(
            f"This token's updates go to a webhook at {host_of(info['url'])}, which the check would cut off: "
            "use the token of a spare bot from @BotFather, as the findings hold for any bot."
        )


def _is_open(url: URL) -> bool:
    try:
        with files.held(sqlite_file(url).resolve()):
            return False
    except files.InUse:
        return True


async def _has_a_pulse(url: URL, terminal: Terminal) -> bool:
    # A change tells, where a recent time might only mean a bot just stopped, or another machine's clock.
    before = _signs_of_life(url)
    await terminal.sleep(_LONGEST_STILLNESS)
    return _signs_of_life(url) != before


def _signs_of_life(url: URL) -> list[Sequence[object]]:
    with schema.reading(url) as conn:
        names = [each.name for each in (models.pulse, models.deafness) if inspect(conn).has_table(each.name)]
        # Whatever their columns, as the bot may be of an earlier release.
        return [conn.exec_driver_sql(f"SELECT * FROM {name}").all() for name in names]
