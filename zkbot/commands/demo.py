"""`zkbot demo`: the real bot, the local server and a throwaway database, on loopback only."""

import asyncio
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from zkbot.bot.app import App
from zkbot.commands.stopping import until_stopped
from zkbot.demo import LocalTelegram
from zkbot.demo.page import mount
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store import schema

_RATE = 300  # Not 0, which would also take away the computers' pauses.


def demo(port: int, open_browser: bool) -> int:
    async def serve() -> None:
        # Made only now, since a stop before this would not remove it.
        with TemporaryDirectory(prefix="zkbot-demo-") as folder:
            await _serve(Path(folder), port, open_browser)

    until_stopped(serve)
    return 0


async def _serve(folder: Path, port: int, open_browser: bool) -> None:
    telegram = LocalTelegram(rate=0, keep_history=False)
    mount(telegram)
    try:
        url = await telegram.start(port)
    except OSError as error:
        raise Fatal(f"Cannot listen on port {port} ({error.strerror}): choose another with --port.") from None

    # Built without the environment, so that a real token or database is never touched.
    settings = Settings.model_construct(
        token=SecretStr(telegram.token),
        api_url=url,
        database_url=SecretStr(f"sqlite:///{folder / 'demo.sqlite3'}"),
        rate=_RATE,
        ephemeral_counts=False,
    )
    schema.migrate(settings.database)
    app = App(settings, use_proxy=False)
    try:
        await app.start()
        print(f"The demo is at {url}/ (Ctrl-C stops it).", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(f"{url}/",), daemon=True).start()
        await asyncio.Event().wait()
    finally:
        await app.stop()
        await telegram.stop()
