"""The database, its schema and its games."""

import time
from collections.abc import Iterator

from sqlalchemy import Connection, select

from zkbot.bot.hearing import Cause
from zkbot.bot.sender.allowance import COUNTING_AGAIN
from zkbot.commands.doctor import backups
from zkbot.commands.doctor.finding import Finding, fix, ok
from zkbot.commands.refusals import require_safe_database
from zkbot.commands.storage import contents, describe, plain_errors
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store import ephemeral_flood, models, schema, upkeep
from zkbot.store.database import is_sqlite
from zkbot.store.groups import snapshots_in
from zkbot.store.schema import Schema
from zkbot.store.snapshot import Unreadable, read_game

_NOTED_WITHIN = 30  # Seconds. A deaf bot that runs notes it more often.


def check(settings: Settings) -> Iterator[Finding]:
    url = settings.database
    try:
        with plain_errors(url):
            require_safe_database(settings)
            state = schema.state_of(url)
            held = f" It holds {contents(url)}." if state in (Schema.OLDER, Schema.CURRENT) else ""
            yield ok("database", f"It is {describe(url)}.{held}")
            yield _schema(state, is_sqlite(url))
            yield backups.check(settings, state)
            if state is Schema.CURRENT:
                with schema.reading(url) as conn:
                    yield from _games(conn)
                    yield from _deafness(conn)
                    if not settings.ephemeral_counts and ephemeral_flood.is_noted(conn):
                        yield fix("limit", COUNTING_AGAIN)
    except Fatal as error:
        yield fix("database", str(error))


def _schema(state: Schema, sqlite: bool) -> Finding:
    match state:
        case Schema.CURRENT:
            return ok("schema", "It is up to date.")
        case Schema.NEWER:
            return fix("schema", "It comes from a newer release: upgrade zkbot.")
        case Schema.EMPTY if sqlite:
            return ok("schema", "There is no league here yet, and `zkbot run` will start one.")
        case Schema.OLDER if sqlite:
            return ok("schema", "It is older, and `zkbot run` will back it up and upgrade it.")
    return fix("schema", "It is not up to date: run `zkbot migrate`.")


def _games(conn: Connection) -> Iterator[Finding]:
    groups = models.groups
    aside = list(conn.scalars(select(groups.c.chat_id).join(models.set_aside).distinct()))
    if aside:
        yield fix(
            "games",
            f"Games were set aside in {_chats(aside)}, where /new works again: report what the log "
            "says of them, then clear this with `DELETE FROM set_aside`.",
        )
    rows = conn.execute(select(groups.c.chat_id, groups.c.game).where(groups.c.game.is_not(None)))
    games = [(chat, game) for chat, column in rows for game in snapshots_in(column).values()]
    if unreadable := [chat for chat, game in games if not _readable(game)]:
        yield fix(
            "games",
            f"This release cannot read the open game in {_chats(unreadable)}, and will set it aside: "
            "to keep it, run the release that wrote it.",
        )
    if not aside and not unreadable:
        yield ok("games", f"None is set aside. Open now: {len(games)}.")


def _deafness(conn: Connection) -> Iterator[Finding]:
    noted = upkeep.deaf_since(conn, time.time() - _NOTED_WITHIN)
    for cause in Cause:
        if cause.label in noted:
            yield fix("hearing", f"The running bot is deaf, so the clocks stand. {cause.value}.")


def _readable(game: str) -> bool:
    try:
        read_game(game)
    except Unreadable:
        return False
    return True


def _chats(ids: list[int]) -> str:
    return f"chat{'s' if len(ids) > 1 else ''} {', '.join(map(str, sorted(ids)))}"
