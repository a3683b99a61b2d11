"""The app's addresses, added to an aiohttp application under the path of its public address."""

import asyncio
from collections.abc import Callable, Sequence

from aiohttp import web
from yarl import URL

from zkbot.miniapp import assets
from zkbot.miniapp.door import Door
from zkbot.miniapp.limits import Limits
from zkbot.miniapp.live import LiveTables

TELEGRAM_SCRIPT = "https://telegram.org/js/telegram-web-app.js"

_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
# In a frame, Telegram's script adds an empty style element. This is the hash of nothing.
_EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"


def add_app(
    app: web.Application,
    url: str,
    token: str,
    tables: LiveTables,
    *,
    framed_by: Sequence[str],
    telegram_script: bool,
    limits: Limits,
    clock: Callable[[], float],
) -> None:
    """Serve the page, its files and its socket. Without `telegram_script` it loads from no other host."""
    address = URL(url)
    prefix, script = address.raw_path.rstrip("/"), TELEGRAM_SCRIPT if telegram_script else None
    policy = _policy(address, framed_by, script)
    door = Door(token, tables, limits, clock)
    drawing = asyncio.Lock()

    async def bundle() -> assets.Bundle:
        async with drawing:
            return await asyncio.to_thread(assets.bundle)

    async def page(_: web.Request) -> web.Response:
        html = assets.Asset(assets.page(await bundle(), prefix, script).encode(), "text/html")
        return _response(html, {"Cache-Control": "no-cache", "Content-Security-Policy": policy})

    async def static(request: web.Request) -> web.Response:
        version, files = await bundle()
        if request.match_info["version"] != version or request.match_info["name"] not in files:
            raise web.HTTPNotFound
        forever = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
        return _response(files[request.match_info["name"]], forever)

    # With and without the slash, so that no launch depends on a redirect.
    app.add_routes(web.get(path, page) for path in {prefix or "/", f"{prefix}/"})
    app.add_routes(
        [web.get(f"{prefix}/ws", door.enter), web.get(f"{prefix}/static/{{version}}/{{name}}", static)]
    )
    app.on_shutdown.append(door.shut)


def _policy(address: URL, framed_by: Sequence[str], script: str | None) -> str:
    # Older Safari does not count a WebSocket as 'self'.
    sockets = address.origin().with_scheme("wss" if address.scheme == "https" else "ws")
    sources = {
        "default-src": "'none'",
        "script-src": f"'self' {URL(script).origin()}" if script else "'self'",
        "style-src": f"'self' {_EMPTY_STYLE}",
        "img-src": "'self'",
        "connect-src": f"'self' {sockets}",
        "base-uri": "'none'",
        "form-action": "'none'",
        "frame-ancestors": " ".join(framed_by) or "'none'",
    }
    return "; ".join(f"{name} {allowed}" for name, allowed in sources.items())


def _response(asset: assets.Asset, headers: dict[str, str]) -> web.Response:
    charset = "utf-8" if asset.kind.startswith("text/") else None
    response = web.Response(
        body=asset.data, content_type=asset.kind, charset=charset, headers=_HEADERS | headers
    )
    if not asset.kind.startswith("image/"):
        response.enable_compression()
    return response
