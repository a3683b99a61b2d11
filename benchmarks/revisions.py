"""A revision from this repository's history, as the rival to measure against."""

import compileall
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.process import ROOT

LATEST_RELEASE = "b99b42b"


@contextmanager
def installed(revision: str) -> Iterator[Path]:
    """Unpack it into a folder for PYTHONPATH. It runs on our libraries, so only its own code differs."""
    with TemporaryDirectory(prefix="zkbot-rival-") as folder:
        archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for root in (Path(folder), ROOT):
            compileall.compile_dir(root / "zkbot", quiet=1)  # As pip would.
        yield Path(folder)
