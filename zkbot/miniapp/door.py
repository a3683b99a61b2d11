"""Who gets a socket, and for how long."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from aiohttp import WSMessage, WSMsgType, web
from pydantic import ValidationError

from zkbot.games.core.actor import Person
from zkbot.miniapp.connection import Connection
from zkbot.miniapp.farewell import Farewell, HangUp
from zkbot.miniapp.launch import BadLaunch, Launch, OldLaunch, verify
from zkbot.miniapp.limits import Limits
from zkbot.miniapp.live import LiveTables
from zkbot.miniapp.messages import SignIn
from zkbot.miniapp.reactions import Reactions
from zkbot.miniapp.views import Viewer
from zkbot.store.database import explain, is_fault

log = logging.getLogger(__name__)

_PARAMETER = re.compile(r"[A-Za-z0-9_-]{1,64}")
_GOODBYE = 1  # Seconds for the other end to take the close frame.


class Door:
    def __init__(self, token: str, tables: LiveTables, limits: Limits, clock: Callable[[], float]) -> None:
        self._token, self._tables, self._limits, self._clock = token, tables, limits, clock
        self._signing_in: list[asyncio.Timeout] = []  # Oldest first.
        self._reactions = Reactions(limits, clock)
        self._open: dict[int, list[Connection]] = {}  # By user, oldest first.

    async def enter(self, request: web.Request) -> web.WebSocketResponse:
        limits = self._limits
        # No Origin check: no cookie is used, so another site's page can only sign in as itself.
        # A compressor would take some 300 KB a socket.
        socket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=limits.frame_bytes, heartbeat=limits.ping
        )
        await socket.prepare(request)
        transport = request.transport
        try:
            farewell = await self._farewell(socket)
            # A reader who is stuck would never get to the close frame.
            if not request.protocol.writing_paused:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_GOODBYE):
                        await socket.close(code=farewell, message=farewell.name.lower().encode())
        finally:
            if transport and transport.get_write_buffer_size():
                transport.abort()  # Closing would wait for the unread frames to go.
        return socket

    async def _farewell(self, socket: web.WebSocketResponse) -> Farewell:
        """Serves the socket until it ends, and says why it did."""
        try:
            return await self._host(socket)
        except HangUp as hang_up:
            return hang_up.farewell
        except ConnectionError:
            pass
        except Exception as error:
            if is_fault(error):
                log.warning("The database refused a socket of the Mini App: %s", explain(error))
            else:
                log.exception("A socket of the Mini App failed")
        return Farewell.COME_BACK

    async def shut(self, _: web.Application) -> None:
        for connections in self._open.values():
            for connection in connections:
                connection.end(Farewell.COME_BACK)

    async def _host(self, socket: web.WebSocketResponse) -> Farewell:
        launch, parameter = await self._sign_in(socket)
        user = launch.user
        viewer = Viewer(Person(user.id, user.first_name, user.last_name, None), parameter)
        connection = Connection(socket, viewer, self._tables, self._reactions, self._limits, self._clock)
        with self._counted(user.id, connection):
            return await connection.run(launch.signed_at + self._limits.launch_age - self._clock())

    async def _sign_in(self, socket: web.WebSocketResponse) -> tuple[Launch, str]:
        try:
            message = await self._first_message(socket)
            if message.type is not WSMsgType.TEXT:
                raise HangUp(Farewell.REFUSED)
            first = SignIn.model_validate_json(message.data)
            launch = verify(first.init_data, self._token, self._clock(), self._limits.launch_age)
        except TimeoutError:
            raise HangUp(Farewell.TOO_SLOW) from None
        except OldLaunch:
            raise HangUp(Farewell.EXPIRED) from None
        except (BadLaunch, ValidationError):
            raise HangUp(Farewell.REFUSED) from None
        parameter = launch.start_param or first.table or ""
        if not _PARAMETER.fullmatch(parameter):
            raise HangUp(Farewell.CLOSED)
        return launch, parameter

    async def _first_message(self, socket: web.WebSocketResponse) -> WSMessage:
        """Waits briefly for a message. In a crowd the oldest gives way, so silent sockets shut nobody out."""
        async with asyncio.timeout(self._limits.sign_in) as patience:
            self._signing_in.append(patience)
            for old in self._signing_in[: -self._limits.signing_in]:
                if not old.expired():
                    old.reschedule(0)
            try:
                return await socket.receive()
            finally:
                self._signing_in.remove(patience)

    @contextmanager
    def _counted(self, user: int, connection: Connection) -> Iterator[None]:
        """Limits a person's sockets. The oldest gives way, as phones drop them unannounced."""
        theirs = self._open.setdefault(user, [])
        theirs.append(connection)
        for old in theirs[: -self._limits.sockets_a_person]:
            old.end(Farewell.REPLACED)
        try:
            yield
        finally:
            theirs.remove(connection)
            if not theirs:
                del self._open[user]
