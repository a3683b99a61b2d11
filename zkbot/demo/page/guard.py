"""Keep other web sites out. Listening on loopback is not enough: any page in the browser can reach it."""

from aiohttp import web
from aiohttp.typedefs import Handler


@web.middleware
async def only_from_this_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Guards the Bot API routes as well, since the demo's token is no secret."""
    _, port = request.get_extra_info("sockname", (None, None))
    host = request.headers.get("Host", "")
    own_host = host in (f"127.0.0.1:{port}", f"localhost:{port}")
    own_origin = request.headers.get("Origin") in (None, f"http://{host}")
    # An <img> on another site sends no Origin, but does say where it is from. A link to the page is fine.
    own_site = request.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin") or request.path == "/"
    if not (own_host and own_origin and own_site):
        raise web.HTTPForbidden(text="This server answers only its own page on 127.0.0.1.")
    return await handler(request)
