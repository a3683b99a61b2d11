import shutil
import subprocess
import sys

import pytest

from tests.support.process import ROOT


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "zkbot.service"
    # The check wants a program that exists.
    unit.write_text((ROOT / "deploy" / unit.name).read_text().replace("/opt/zkbot/bin/zkbot", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    # A misspelt key is only a warning, and the machine's own units may have some too.
    assert done.returncode == 0 and unit.name not in done.stderr, done.stderr
