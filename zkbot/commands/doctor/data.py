"""The database, its schema and its games."""

import os
import time
from collections.abc import Iterator

from sqlalchemy import URL, Connection, select

from zkbot.bot.hearing import Cause
from zkbot.commands.doctor.finding import Finding, fix, ok
from zkbot.commands.storage import describe, plain_errors, refuse_wiped_disk, volume_warning
from zkbot.errors import Fatal
from zkbot.store import models, schema, upkeep
from zkbot.store.database import is_sqlite, sqlite_file
from zkbot.store.groups import snapshots_in
from zkbot.store.schema import Schema
from zkbot.store.snapshot import Unreadable, read_game

_NOTED_WITHIN = 30  # Seconds. A deaf bot that runs notes it more often.


def check(url: URL) -> Iterator[Finding]:
    try:
        with plain_errors(url):
            refuse_wiped_disk(url)
            if is_sqlite(url):
                _check_file(url)
            state = schema.state_of(url)
            warning = volume_warning(url)
            yield fix("database", warning) if warning else ok("database", f"It is {describe(url)}.")
            yield _schema(state, is_sqlite(url))
            if state is Schema.CURRENT:
                with schema.reading(url) as conn:
                    yield from _games(conn)
                    yield from _deafness(conn)
    except Fatal as error:
        yield fix("database", str(error))


def _check_file(url: URL) -> None:
    file = sqlite_file(url).resolve()
    # SQLite writes its log beside the file, so the folder must be writable too.
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise Fatal(f"{folder} is not a folder: check DATABASE_URL.")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise Fatal(f"This user may not write to {path}: change its owner, or DATABASE_URL.")
    if file.exists():
        with schema.reading(url) as conn:
            if conn.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise Fatal(f"{file} is damaged: stop the bot and restore a backup.")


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
