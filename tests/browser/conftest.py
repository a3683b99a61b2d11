import asyncio
import re
import sys

import pytest

from tests.support.process import environment


@pytest.fixture
async def demo_url(tmp_path):
    """The address that a real `zkbot demo` prints. It must log nothing in play, and stop when asked."""
    command = (sys.executable, "-m", "zkbot", "demo", "--no-browser")
    log = tmp_path / "log"
    with log.open("w") as errors:
        demo = await asyncio.create_subprocess_exec(
            *command, env=environment(), cwd=tmp_path, stdout=asyncio.subprocess.PIPE, stderr=errors
        )
    try:
        greeting = await asyncio.wait_for(demo.stdout.readline(), 60)
        address = re.search(r"http://127\.0\.0\.1:\d+/", greeting.decode())
        assert address, log.read_text()
        yield address[0]
        assert log.read_text() == ""
        demo.terminate()
        assert await asyncio.wait_for(demo.wait(), 10) == 0
    finally:
        if demo.returncode is None:
            demo.kill()
            await demo.wait()
