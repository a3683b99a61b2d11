import os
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


def test_make_service_runs_the_bot_as_make_run_does(tmp_path):
    """With stand-ins for systemctl and loginctl, so that nothing is started."""
    checkout, home, tools = tmp_path / "můj bot & 100%", tmp_path / "home", tmp_path / "tools"
    for folder in checkout / ".venv/bin", tools:
        folder.mkdir(parents=True)
    shutil.copytree(ROOT / "deploy", checkout / "deploy")
    for program in tools / "systemctl", tools / "loginctl", checkout / ".venv/bin/zkbot":
        program.write_text(f'#!/bin/sh\necho "{program.name} $*"\n')
        program.chmod(0o755)
    env = {"HOME": str(home), "PATH": f"{tools}:{os.defpath}"}

    def install():
        return subprocess.run(["sh", "deploy/home.sh"], cwd=checkout, env=env, capture_output=True, text=True)

    assert "ZKBOT_TOKEN" in install().stderr and not home.exists()
    (checkout / ".env").write_text("ZKBOT_TOKEN=1:a\n")
    done = install()

    assert done.returncode == 0 and "loginctl enable-linger" in done.stdout, done
    assert "systemctl --user enable zkbot" in done.stdout and "systemctl --user restart zkbot" in done.stdout
    assert (checkout / ".env").stat().st_mode & 0o777 == 0o600
    unit = home / ".config/systemd/user/zkbot.service"
    assert f"WorkingDirectory={str(checkout).replace('%', '%%')}\n" in unit.read_text()
    assert f'"XDG_DATA_HOME={home}/.local/share"' in unit.read_text()
    if shutil.which("systemd-analyze"):
        verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
        assert verdict.returncode == 0 and unit.name not in verdict.stderr, verdict.stderr
