"""Closes the HTTP connections that ask for nothing, so that they cannot use up the process's files."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler

FIRST_REQUEST = 10  # Seconds.
NEXT_REQUEST = 130  # Longer than proxies keep a spare connection, so that none is closed under a request.
MOST = 300


class Site(web.BaseSite):
    """A TCP port whose connections count as idle from the moment that they are accepted."""

    def __init__(self, runner: web.AppRunner, host: str, port: int, idlers: "Idlers") -> None:
        super().__init__(runner)
        self._host, self._port, self._idlers = host, port, idlers

    @property
    def name(self) -> str:
        return f"http://{self._host}:{self._port}"

    async def start(self) -> None:
        await super().start()
        connect = self._runner.server
        assert connect is not None
        self._server = await asyncio.get_running_loop().create_server(
            lambda: self._idlers.admit(connect()), self._host, self._port
        )


class Idlers:
    """The connections with no request in progress. When they are too many, the longest idle gives way."""

    def __init__(self) -> None:
        self._timers: dict[web.RequestHandler, asyncio.TimerHandle] = {}

    def admit(self, connection: web.RequestHandler) -> web.RequestHandler:
        self._wait(connection, FIRST_REQUEST)
        return connection

    @web.middleware
    async def while_busy(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._forget(request.protocol)
        try:
            return await handler(request)
        finally:
            if request.transport:
                self._wait(request.protocol, NEXT_REQUEST)

    def _wait(self, connection: web.RequestHandler, seconds: float) -> None:
        if len(self._timers) >= MOST:
            self._close(next(iter(self._timers)))
        self._timers[connection] = asyncio.get_running_loop().call_later(seconds, self._close, connection)

    def _close(self, connection: web.RequestHandler) -> None:
        self._forget(connection)
        if connection.transport:
            connection.transport.abort()

    def _forget(self, connection: web.RequestHandler) -> None:
        if timer := self._timers.pop(connection, None):
            timer.cancel()
