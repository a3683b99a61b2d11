"""The set-ups in which a league could be lost. Each check touches nothing, and says what to do."""

import os
import shlex
from pathlib import Path

from sqlalchemy import URL

from zkbot.commands.storage import describe
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store import backups, files, schema
from zkbot.store.backups import Backups
from zkbot.store.database import is_sqlite, sqlite_file

# Each host sets this variable, and gives every restart an empty disk.
_WIPING_HOSTS = {"DYNO": "Heroku", "K_SERVICE": "Cloud Run", "GAE_ENV": "App Engine"}
# These keep only what is on a volume. deploy/Dockerfile sets the last.
_VOLUME_HOSTS = {
    "RAILWAY_PROJECT_ID": "Railway",
    "RENDER": "Render",
    "FLY_APP_NAME": "Fly.io",
    "IN_ZKBOT_IMAGE": "Docker",
}


def require_safe_database(settings: Settings) -> None:
    """Refuse a SQLite file that would not last, or that has lost or damaged its league."""
    if is_sqlite(url := settings.database):
        require_lasting_place(url)
        _require_league_or_first_start(settings)


def require_lasting_place(url: URL) -> None:
    """Refuse a SQLite file on a disk that gets wiped, or one that this user cannot write."""
    file = sqlite_file(url).resolve()
    if host := _host_among(_WIPING_HOSTS):
        raise Fatal(
            f"{host} wipes its disk, and the league with it: set DATABASE_URL to a PostgreSQL database."
        )
    if (host := _host_among(_VOLUME_HOSTS)) and not _is_on_a_volume(file):
        raise Fatal(
            f"{describe(url)} is on no volume, so {host} will wipe the league at the next deploy: mount a "
            f"volume at {file.parent}, or set DATABASE_URL to a file on one or to a PostgreSQL database."
        )
    # SQLite writes its log beside the file, so the folder must be writable too.
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise Fatal(f"{folder} is not a folder: check DATABASE_URL.")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            advice = "set RAILWAY_RUN_UID=0" if host == "Railway" else "change its owner, or DATABASE_URL"
            raise Fatal(f"This user may not write to {path}: {advice}.")


def how_to_restore(settings: Settings) -> str:
    """Advice that names the newest good backup, if there is one."""
    if not is_sqlite(settings.database):
        return "restore a dump"
    good = [copy for each in _backup_folders(settings) if (copy := each.newest_good())]
    return run_restore(max(good).file) if good else "run `zkbot restore FILE` with a backup"


def run_restore(file: Path) -> str:
    """Advice with a command that can be pasted. On macOS the usual folder has a space in its name."""
    return f"run `zkbot restore {shlex.quote(str(file))}`"


def _require_league_or_first_start(settings: Settings) -> None:
    url = settings.database
    file = sqlite_file(url).resolve()
    if not file.exists():
        if traces := _traces(settings, file):
            raise Fatal(
                f"The database {describe(url)} is missing, but it was here before: put it back, check "
                f"DATABASE_URL, or {how_to_restore(settings)}. For a new league, move away {_listed(traces)}."
            )
    elif not file.is_file():
        raise Fatal(f"{describe(url)} is not a file: check DATABASE_URL.")
    elif not files.looks_like_sqlite(file) and not _traces(settings, file):
        raise Fatal(
            f"The database {describe(url)} cannot be used (file is not a database): check DATABASE_URL, "
            f"or {how_to_restore(settings)}."
        )
    elif not files.is_sound(file):
        raise Fatal(f"The database {describe(url)} is damaged: {how_to_restore(settings)}.")
    elif schema.revision_of(url) is None:
        raise Fatal(
            f"The database {describe(url)} {'holds no league' if file.stat().st_size else 'is empty'}: check "
            f"DATABASE_URL, or {how_to_restore(settings)}. For a new league, move away "
            f"{_listed([file, *_traces(settings, file)])}."
        )


def _traces(settings: Settings, file: Path) -> list[Path]:
    """What shows that there has been a database of this name."""
    logs = [each for each in files.family(file)[1:] if each.exists()]
    replaced = [copy.file for copy in backups.replaced(file) if copy.file.exists()]
    folders = [each.folder for each in _backup_folders(settings) if each.holds_any()]
    return [*logs, *backups.before_upgrades(file), *replaced, *folders]


def _backup_folders(settings: Settings) -> list[Backups]:
    """Where copies may be. The usual folder counts even when backups are off, or go elsewhere."""
    file = sqlite_file(settings.database)
    folders = {backups.default_folder(file), settings.backup_folder}
    return [Backups(file, folder) for folder in sorted(filter(None, folders))]


def _listed(paths: list[Path]) -> str:
    return " and ".join(map(str, paths))


def _host_among(hosts: dict[str, str]) -> str | None:
    return next((host for variable, host in hosts.items() if os.environ.get(variable)), None)


def _is_on_a_volume(file: Path) -> bool:
    # Railway names its volume even during a build, when it is not mounted.
    named = os.environ.get("RAILWAY_VOLUME_MOUNT_PATH")
    mounted = any(os.path.ismount(folder) for folder in file.parents[:-1])
    return mounted or bool(named and file.is_relative_to(named))
