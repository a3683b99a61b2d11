"""The package away from its checkout. Its dependencies are the test environment's, so nothing is fetched."""

import shutil
import subprocess
import sys

import pytest

from tests.commands.first_deal import first_deal
from tests.deploy.dockerfile import copy_context
from tests.support.process import BotProcess


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_of(source):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", cwd=source)
    [wheel] = source.glob("dist/*.whl")
    return wheel


def git_url_of(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Release"]):
        run("git", *author, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("pack", [wheel_of, git_url_of])
async def test_an_installed_zkbot_migrates_and_deals(pack, tg, tmp_path):
    source, site = copy_context(tmp_path / "source"), tmp_path / "site"
    files = [path.relative_to(source) for path in source.glob("zkbot/**/*") if path.is_file()]
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--no-compile")
    run(sys.executable, "-m", "pip", "install", *offline, "--target", site, pack(source))
    shutil.rmtree(source)
    assert [file for file in files if not (site / file).is_file()] == []

    bot = BotProcess(
        tg, "sqlite:///new/league.sqlite3", tmp_path, (site / "bin/zkbot", "run"), PYTHONPATH=site
    )
    origin = run(sys.executable, "-c", "import zkbot; print(zkbot.__file__)", env=bot.env, cwd=tmp_path)
    assert origin.startswith(str(site))
    async with bot:
        group, cards = await first_deal(tg)
        assert await bot.terminate() == 0
    assert cards and any(message.photo for message in group.messages)
    assert "ERROR" not in bot.log
