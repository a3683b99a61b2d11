"""The HTTP side of a call: find the method, apply any fault, record the outcome, reply."""

import asyncio
import inspect
import json

from aiohttp import web

from .decode import read_params
from .errors import ApiError, too_many_requests
from .faults import Fault
from .methods import METHODS
from .model import Call, Json
from .state import State

_NAMES = {name.lower(): name for name in METHODS}  # method names ignore case
_BAD_GATEWAY = "<html><head><title>502 Bad Gateway</title></head><body><h1>502 Bad Gateway</h1></body></html>"


async def serve(tg: State, request: web.Request) -> web.Response:
    name = request.match_info["method"]
    call = Call(_NAMES.get(name.lower(), name), {}, tg.clock())
    fault = None
    reply: Json = {}
    one_way = tg.latency() / 2 if tg.latency else 0
    try:
        call.params = await read_params(request)
        if one_way:
            await asyncio.sleep(one_way)
            call.at = tg.clock()
        if isinstance(chat_id := call.params.get("chat_id"), int):
            call.chat_id = chat_id
        if request.match_info["token"] != tg.token:
            raise ApiError(401, "Unauthorized")
        if fault := tg.faults.draw(call):
            call.fault = fault.kind
            _fail_early(fault)
        reply = {"ok": True, "result": await _run_patiently(tg, call)}
        call.status = 200
    except ApiError as error:
        call.status, call.description = error.status, error.description
        reply = {"ok": False, "error_code": error.status, "description": error.description}
        if error.parameters:
            reply["parameters"] = error.parameters
    except ConnectionError:  # the bot died while sending its request
        return web.Response(status=400)
    tg.record(call)

    if one_way:
        await asyncio.sleep(one_way)
    if fault and fault.kind == "slow":
        await asyncio.sleep(fault.delay)
    if call.fault in ("drop", "lost_reply"):
        if request.transport:
            request.transport.close()
        return web.Response()
    if call.fault == "502":
        return web.Response(status=502, text=_BAD_GATEWAY, content_type="text/html")
    return web.Response(status=call.status, body=json.dumps(reply).encode(), content_type="application/json")


def download(tg: State, request: web.Request) -> web.Response:
    """Serve the file at a path that getFile gave."""
    if request.match_info["token"] != tg.token:
        raise web.HTTPUnauthorized
    try:
        return web.Response(body=tg.files.to_download(request.match_info["file"]).upload.content)
    except ApiError:
        raise web.HTTPNotFound from None


def _fail_early(fault: Fault) -> None:
    match fault.kind:
        case "429":
            raise too_many_requests(fault.retry_after)
        case "500":
            raise ApiError(500, "Internal Server Error")
        case "502":
            raise ApiError(502, "Bad Gateway")
        case "drop":
            raise ApiError(0, "Connection dropped")


async def _run_patiently(tg: State, call: Call) -> object:
    """Run the call, sitting out a flood wait that is short enough."""
    while True:
        try:
            return await _run(tg, call)
        except ApiError as error:
            if error.status != 429:
                raise
            if error.parameters["retry_after"] > tg.sits_out:
                tg.flood_errors += 1
                raise
            await tg.sleep(error.parameters["retry_after"])


async def _run(tg: State, call: Call) -> object:
    if call.method not in METHODS or ("Ephemeral" in call.method and not tg.ephemeral):
        raise ApiError(404, "Not Found")
    result = METHODS[call.method](tg, call.params)
    return await result if inspect.iscoroutine(result) else result
