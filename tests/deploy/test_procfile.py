import os
import shutil
import subprocess
import sys
from pathlib import Path

import psutil

from tests.commands.first_deal import first_deal
from tests.support.postgres import free_port
from tests.support.process import ROOT, BotProcess

HONCHO = (sys.executable, "-m", "honcho", "start")


async def test_release_migrates_and_web_serves_the_webhook(tg, cluster, tmp_path):
    shutil.copy(ROOT / "Procfile", tmp_path)
    port = free_port()
    web = BotProcess(
        tg,
        cluster.create("procfile").replace("postgresql://", "postgres://"),
        tmp_path,
        (*HONCHO, "web"),
        PORT=port,
        ZKBOT_WEBHOOK_URL=f"http://127.0.0.1:{port}/telegram",
        DYNO="web.1",
        PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        PYTHONUNBUFFERED=1,
    )

    release = subprocess.run([*HONCHO, "release"], env=web.env, cwd=tmp_path, capture_output=True, text=True)
    assert release.returncode == 0 and "is up to date" in release.stdout, release

    async with web:
        workers = psutil.Process(web.process.pid).children(recursive=True)
        try:
            _, cards = await first_deal(tg)
            await web.terminate()
        finally:
            for worker in psutil.wait_procs(workers, timeout=0)[1]:
                worker.kill()
    assert cards and "getUpdates" not in tg.counts
    assert "Stopped." in web.log and "web.1 stopped (rc=0)" in web.log, web.log


def test_no_file_in_the_root_makes_a_host_build_the_project_as_node():
    assert (ROOT / "requirements.txt").exists() and not (ROOT / "package.json").exists()
