"""The HTTP side: the webhook, /healthz, /metrics and the Mini App."""

import hmac
import sys
from collections.abc import Callable
from urllib.parse import urlsplit

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from zkbot.bot.handler import Handler
from zkbot.bot.idlers import Idlers, Site
from zkbot.bot.tasks import Tasks
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store.database import Database

MAX_BODY = 256 * 1024
DEFAULT_PORT = 8080
OPEN_FILES = 10_240  # The most that macOS grants.


async def serve(
    settings: Settings,
    handler: Handler,
    database: Database,
    tasks: Tasks,
    answered: Callable[[bool], None] | None,
    extend: Callable[[web.Application], None],
) -> web.AppRunner:
    """Start listening. `answered` hears whether each update was accepted, and `extend` adds routes."""

    async def webhook(request: web.Request) -> web.Response:
        if not _same(
            request.headers.get("X-Telegram-Bot-Api-Secret-Token"), settings.require_webhook_secret()
        ):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError, web.RequestPayloadError):
            raise web.HTTPBadRequest from None
        # Answered only after the commit, so that Telegram offers it again if we die first.
        accepted = await tasks.start(handler.handle(update))
        if answered:
            answered(accepted)
        return web.Response(status=200 if accepted else 503)

    async def health(_: web.Request) -> web.Response:
        try:
            await database.read(lambda conn: conn.scalar(select(1)))
        except SQLAlchemyError:
            return web.Response(status=503, text="database unreachable\n")
        return web.Response(text="ok\n")

    async def metrics(request: web.Request) -> web.Response:
        if settings.metrics_token is None:
            raise web.HTTPNotFound
        if not _same(
            request.headers.get("Authorization"), f"Bearer {settings.metrics_token.get_secret_value()}"
        ):
            raise web.HTTPUnauthorized
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    idlers = Idlers()
    app = web.Application(client_max_size=MAX_BODY, middlewares=[idlers.while_busy])
    app.add_routes([web.get("/healthz", health), web.get("/metrics", metrics)])
    if settings.webhook_url:
        app.add_routes([web.post(urlsplit(settings.webhook_url).path or "/", webhook)])
    extend(app)

    # Telegram compresses nothing, and aiohttp logs a traceback for a body that it cannot unpack.
    runner = web.AppRunner(app, access_log=None, auto_decompress=False, shutdown_timeout=2)
    await runner.setup()
    _allow_many_sockets()
    port = settings.port or DEFAULT_PORT
    try:
        await Site(runner, settings.host, port, idlers).start()
    except OSError as error:
        await runner.cleanup()
        raise Fatal(f"Cannot listen on {settings.host}:{port}: {error.strerror}.") from None
    return runner


def _allow_many_sockets() -> None:
    """Raise the limit on open files, which is often 1,024, as far as the host allows."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 < soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())
