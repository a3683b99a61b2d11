"""A file beside the backups that lists who has said /forgetme, as a restored database may not know."""

import json
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from zkbot.store import files, forgotten
from zkbot.store.forgotten import Requests


def path(database: Path, backup_folder: Path | None) -> Path:
    return (backup_folder or database.resolve().parent) / f"{database.name}.forgotten.json"


def read(file: Path) -> Requests:
    """What the file lists. One that cannot be read lists nobody, and the next `add` replaces it."""
    try:
        return TypeAdapter(Requests).validate_json(file.read_bytes())
    except (OSError, ValidationError):
        return {}


def add(file: Path, requests: Requests) -> None:
    listed = read(file)
    if news := forgotten.newer(requests, listed):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with files.partial(file) as unfinished:
            unfinished.write_text(json.dumps(listed | news), encoding="utf-8")
            unfinished.replace(file)
