"""Where the migrations are, and which of them this release needs."""

from functools import cache
from pathlib import Path


def scripts_folder() -> Path:
    package = Path(__file__).resolve().parents[1]
    # A checkout comes first: an editable install holds a frozen copy of the scripts.
    checkout = package.parent / "alembic"
    return checkout if (package.parent / "pyproject.toml").is_file() else package / "migrations"


@cache  # A newer release may be installed over a process that still runs.
def shipped() -> str:
    """The newest migration's number, with which its file name begins."""
    return max(file.stem.partition("_")[0] for file in scripts_folder().glob("versions/*.py"))
