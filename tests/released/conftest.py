import sys
from importlib import invalidate_caches

import pytest

from zkbot.released import OldPaths


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    """Writes a package named `pub`, in place of any before it, and serves its moved names."""

    def forget():
        for name in [name for name in sys.modules if name.partition(".")[0] == "pub"]:
            del sys.modules[name]

    def write(files, moved=None):
        root = tmp_path_factory.mktemp("scratch")
        for name, source in {"__init__.py": "", **files}.items():
            file = root / "pub" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{source}\n")
        forget()
        invalidate_caches()
        monkeypatch.syspath_prepend(root)
        monkeypatch.setattr(sys, "meta_path", [OldPaths(moved or {}), *sys.meta_path])
        return root

    yield write
    forget()
