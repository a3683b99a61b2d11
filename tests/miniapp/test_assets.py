import re
import subprocess
import sys

import aiohttp
import pytest
from yarl import URL

from tests.miniapp.hosting import files_served
from tests.support.process import environment
from zkbot.miniapp import assets

TELEGRAMS_SCRIPT = 20_000  # Compressed, in its copy on npm.


@pytest.mark.parametrize(("path", "asked"), [("", "/"), ("/a/b", ""), ("/a/b", "/"), ("/a/b/", "")])
async def test_the_page_is_served_with_no_redirect_under_a_strict_policy(path, asked):
    async with files_served(path) as url, aiohttp.ClientSession() as session:
        response = await session.get(url + asked, allow_redirects=False)
        assert f'data-socket="{path.rstrip("/")}/ws"' in await response.text()
    policy = dict(part.split(" ", 1) for part in response.headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == "'none'" and policy["script-src"] == "'self' https://telegram.org"
    assert policy["frame-ancestors"] == "https://web.telegram.org https://webk.telegram.org"
    assert "unsafe" not in str(policy)
    assert response.headers["Cache-Control"] == "no-cache"
    assert not {"X-Frame-Options", "Set-Cookie"} & response.headers.keys()


async def test_the_first_load_is_small_even_uncompressed_and_is_then_cached():
    async with files_served() as url, aiohttp.ClientSession() as session:
        page = await (await session.get(url)).text()
        paths = set(re.findall(r'"(/hra/static/[^"]+)"', page))
        assert {URL(path).name for path in paths} == assets.bundle().files.keys()
        size = len(page.encode())
        for path in paths:
            response = await session.get(URL(url).with_path(path))
            assert response.ok and "immutable" in response.headers["Cache-Control"]
            size += len(await response.read())
    assert size + TELEGRAMS_SCRIPT < 400_000


async def test_only_this_versions_files_are_served():
    version = assets.bundle().version
    async with files_served() as url, aiohttp.ClientSession() as session:
        for path in ("0123/main.js", f"{version}/frames.d.ts", f"{version}/..%2Fdoor.py"):
            assert (await session.get(URL(f"{url}/static/{path}", encoded=True))).status == 404


def test_the_version_follows_the_content(monkeypatch):
    version = assets.bundle().version
    monkeypatch.setattr(assets.sprites, "pack", lambda: b"another pack")
    assert assets._bundle.__wrapped__().version != version


async def test_without_telegrams_script_the_page_names_no_other_host():
    async with files_served(telegram_script=False, framed_by=["http://127.0.0.1:1"]) as url:
        async with aiohttp.ClientSession() as session, session.get(url) as response:
            everything = await response.text() + response.headers["Content-Security-Policy"]
        assert set(re.findall(r"://([\w.]+)", everything)) == {"127.0.0.1"}


def test_a_bot_imports_none_of_the_app_until_it_has_an_address():
    probe = "import sys, zkbot.cli, zkbot.commands.run; sys.exit('zkbot.miniapp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], env=environment()).returncode == 0
