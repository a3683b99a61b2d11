"""What deploy/Dockerfile says, for checks that need no Docker engine."""

import shutil

from tests.support.process import ROOT


def final_stage():
    """The last argument given to each instruction."""
    text = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", " ").rpartition("\nFROM ")[2]
    return dict(line.split(" ", 1) for line in text.splitlines()[1:] if line and not line.startswith("#"))


def copy_context(folder):
    """The files that .dockerignore lets through."""
    folder.mkdir()
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            source = ROOT / line[1:]
            if source.is_dir():
                shutil.copytree(source, folder / source.name, ignore=shutil.ignore_patterns("__pycache__"))
            else:
                shutil.copy(source, folder)
    return folder
