"""The first release, taken from this repository's history, as the rival to measure against."""

import compileall
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.process import ROOT

COMMIT = "e479b26"


@contextmanager
def installed() -> Iterator[Path]:
    """A folder for PYTHONPATH. It runs on our libraries, so only the bots' own code differs."""
    with TemporaryDirectory(prefix="zkbot-release-") as folder:
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for root in (Path(folder), ROOT):
            compileall.compile_dir(root / "zkbot", quiet=1)  # As pip would.
        yield Path(folder)
