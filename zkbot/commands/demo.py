"""`zkbot demo`: the real bot, the local server and a throwaway database, on loopback only."""

import asyncio
import socket
import threading
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr
from sqlalchemy import Connection

from zkbot.bot.app import App
from zkbot.commands.stopping import until_stopped
from zkbot.demo import LocalTelegram
from zkbot.demo.page import Stage, mount
from zkbot.demo.server import HOST
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store import budgets, schema

_LIFTED = {"rate": 300, "ephemeral_counts": False}  # Not 0, which would also take away the computers' pauses.
_APP_NAME = "stul"


def demo(port: int, open_browser: bool, real_limits: bool) -> int:
    async def serve() -> None:
        # Made only now, since a stop before this would not remove it.
        with TemporaryDirectory(prefix="zkbot-demo-") as folder:
            await _serve(Path(folder), port, open_browser, real_limits)

    until_stopped(serve)
    return 0


async def _serve(folder: Path, port: int, open_browser: bool, real_limits: bool) -> None:
    telegram = LocalTelegram(rate=0, keep_history=False)
    switches: asyncio.Queue[bool] = asyncio.Queue()
    stage = mount(telegram, switch_limits=switches.put_nowait)
    try:
        url = await telegram.start(port)
    except OSError as error:
        raise Fatal(f"Cannot listen on port {port} ({error.strerror}): choose another with --port.") from None

    app_port = _free_port()  # Chosen once, so that an open app finds the bot again after a switch.
    telegram.apps[_APP_NAME] = f"http://{HOST}:{app_port}/app"
    # Built without the environment, so that a real token or database is never touched.
    settings = Settings.model_construct(
        token=SecretStr(telegram.token),
        api_url=url,
        database_url=SecretStr(f"sqlite:///{folder / 'demo.sqlite3'}"),
        host=HOST,
        port=app_port,
        app_url=telegram.apps[_APP_NAME],
        app_name=_APP_NAME,
    )
    schema.migrate(settings.database)
    try:
        # A switch restarts the bot with other settings. The game is in the database, so it goes on.
        for restarts in count():
            async with _bot(stage, settings, real_limits):
                if not restarts:
                    _announce(f"{url}/", open_browser)
                while await switches.get() == real_limits:
                    pass
            real_limits = not real_limits
    finally:
        await telegram.stop()


@asynccontextmanager
async def _bot(stage: Stage, shipped: Settings, real_limits: bool) -> AsyncIterator[None]:
    settings = shipped if real_limits else shipped.model_copy(update=_LIFTED)
    page = (stage.tg.url, stage.tg.url.replace(HOST, "localhost"))
    app = App(settings, use_proxy=False, stand_in=page)
    try:
        # Calls made while the limits were lifted would otherwise freeze the chat for a minute.
        await app.database.write(partial(_forget_calls, chats=list(stage.tg.chats)))
        stage.set_rate(shipped.rate if real_limits else 0)
        await app.start()
        yield
    finally:
        await app.stop()


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def _forget_calls(conn: Connection, chats: list[int]) -> None:
    emptied = [replace(budget, calls=[]) for budget in budgets.lock_own(conn, chats).values()]
    budgets.save(conn, emptied, time.time())


def _announce(address: str, open_browser: bool) -> None:
    print(f"The demo is at {address} (Ctrl-C stops it).", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
