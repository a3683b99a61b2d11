"""The automatic backups of a SQLite database."""

import os

from zkbot.commands.doctor.finding import Finding, fix, ok
from zkbot.commands.storage import contents
from zkbot.settings import Settings
from zkbot.store import schema, upkeep
from zkbot.store.backups import Backups
from zkbot.store.database import is_sqlite, sqlite_file
from zkbot.store.schema import Schema


def check(settings: Settings, state: Schema) -> Finding:
    url, folder = settings.database, settings.backup_folder
    if not is_sqlite(url):
        return ok("backups", "zkbot makes none of PostgreSQL: schedule pg_dump, unless your host does.")
    if folder is None:
        return ok("backups", "They are off, by ZKBOT_BACKUPS.")
    advice = "check the folder and the room on its disk, or set ZKBOT_BACKUPS to another"
    if state is Schema.CURRENT:
        with schema.reading(url) as conn:
            if reason := upkeep.last_backup_failure(conn):
                return fix("backups", f"The last one to {folder} failed ({reason}): {advice}.")
    nearest = next(each for each in (folder, *folder.parents) if os.path.exists(each))  # noqa: PTH110
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        return fix("backups", f"They cannot be written to {folder}: {advice}.")

    backups = Backups(sqlite_file(url), folder)
    copies, good = backups.copies(), backups.newest_good()
    if copies and copies[0] != good:
        return fix("backups", f"The newest, {copies[0].file}, is damaged: check its disk, and delete it.")
    if good is None:
        return ok("backups", f"None yet. The running bot writes one to {folder} once there is a round.")
    return ok("backups", f"The newest is {good.file}. It holds {contents(schema.url_of(good.file))}.")
