"""One signed-in socket: the newest view out, taps and questions in."""

import asyncio
import json
from collections.abc import Callable
from enum import IntEnum

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from zkbot.miniapp import frames
from zkbot.miniapp.frames import Json
from zkbot.miniapp.limits import Allowance, Limits
from zkbot.miniapp.live import LiveTables
from zkbot.miniapp.messages import MESSAGE, Asked, Here, Message, Seen, Tapped
from zkbot.miniapp.tables import Sight, Viewer
from zkbot.values.actions import EnterApp, TurnSeen


class Farewell(IntEnum):
    """Close codes. The page knows them too, in static/link.js."""

    COME_BACK = 1012
    MALFORMED = 4400
    REFUSED = 4401
    EXPIRED = 4403
    CLOSED = 4404
    NO_MEMBER = 4405
    TOO_SLOW = 4408
    REPLACED = 4409
    TOO_FAST = 4429


class Ending(Exception):
    def __init__(self, farewell: Farewell) -> None:
        self.farewell = farewell


class Connection:
    """Nothing is queued: a change only raises a flag, and the view is read when it can be sent."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        viewer: Viewer,
        tables: LiveTables,
        limits: Limits,
        clock: Callable[[], float],
    ) -> None:
        self._socket, self._viewer, self._tables = socket, viewer, tables
        self._limits, self._clock = limits, clock
        self._allowance = Allowance(limits, clock())
        self._changed = asyncio.Event()
        self._showing = asyncio.Lock()  # So that an older view never follows a newer one.
        self._sight: Sight | None = None
        self._shown: Json | None = None
        self._member: bool | None = None
        self._asked_at = 0.0
        self._ended: asyncio.Future[Farewell] = asyncio.get_running_loop().create_future()

    def end(self, farewell: Farewell) -> None:
        if not self._ended.done():
            self._ended.set_result(farewell)

    async def run(self, seconds: float) -> Farewell:
        async with self._tables.watch(self._viewer, self._changed.set) as actor:
            self._member, self._asked_at = actor.member, self._clock()
            self._changed.set()
            jobs = [asyncio.create_task(self._follow()), asyncio.create_task(self._listen())]
            try:
                done, _ = await asyncio.wait(
                    [self._ended, *jobs], timeout=seconds, return_when=asyncio.FIRST_COMPLETED
                )
            finally:
                for job in jobs:
                    job.cancel()
                await asyncio.gather(*jobs, return_exceptions=True)
        return done.pop().result() if done else Farewell.EXPIRED

    async def _follow(self) -> Farewell:
        # A page cannot see pings. The beat keeps its own time, or it would betray an unseen change.
        loop = asyncio.get_running_loop()
        while True:
            beat_at = loop.time() + self._limits.beat
            while await self._changes_before(beat_at):
                await self._show()
            await self._send({"type": "beat"})

    async def _changes_before(self, when: float) -> bool:
        try:
            async with asyncio.timeout_at(when):
                return await self._changed.wait()
        except TimeoutError:
            return False

    async def _show(self) -> Sight:
        async with self._showing:
            self._changed.clear()
            sight = await self._tables.look(self._viewer)
            if sight is None:
                raise Ending(Farewell.CLOSED)
            await self._require_member(sight)
            if sight == self._sight:
                return sight
            self._sight = sight
            # Even a repeated frame would tell the others that an empty hand has drawn a card that fits.
            if (frame := frames.view(sight)) != self._shown:
                self._shown = frame
                await self._send({**frame, "now": self._clock()})
            return sight

    async def _require_member(self, sight: Sight) -> None:
        """End the socket of whoever is not in the group. If Telegram cannot say, go by what is stored."""
        just_left = self._sight is not None and self._sight.player is not None and sight.player is None
        if just_left or abs(self._clock() - self._asked_at) >= self._limits.vouched:
            await self._ask_telegram()
        if not (sight.player is not None if self._member is None else self._member):
            raise Ending(Farewell.NO_MEMBER)

    async def _ask_telegram(self) -> None:
        self._member, self._asked_at = (await self._tables.standing(self._viewer)).member, self._clock()

    async def _listen(self) -> Farewell:
        async for received in self._socket:
            try:
                message = MESSAGE.validate_json(received.data) if received.type is WSMsgType.TEXT else None
            except ValidationError:
                return Farewell.MALFORMED
            if not self._allowance.spend(self._cost(message), self._clock()):
                return Farewell.TOO_FAST
            if message:
                await self._answer(message)
            elif received.type is WSMsgType.PING:  # Answered here, so that pings count too.
                await self._socket.pong(received.data)
            elif received.type is not WSMsgType.PONG:
                return Farewell.MALFORMED
        return Farewell.COME_BACK

    def _cost(self, message: Message | None) -> float:
        if not isinstance(message, Asked):
            return 1
        return self._limits.replay_cost if message.type == "replay" else self._limits.sheet_cost

    async def _answer(self, message: Message) -> None:
        match message:
            case Tapped():
                # A socket that drops must not stop a move halfway.
                answer = await asyncio.shield(self._tables.act(self._viewer, message.tap))
                sight = await self._show()  # First, so that the page takes the next tap on the new view.
                await self._send(frames.answer(answer, sight.venue))
            case Here():
                await asyncio.shield(self._tables.act(self._viewer, EnterApp()))
            case Seen():
                await asyncio.shield(
                    self._tables.act(self._viewer, TurnSeen(message.stamp, message.revision))
                )
            case Asked():
                await self._send(await self._sheet(message))

    async def _sheet(self, asked: Asked) -> Json:
        if asked.type in ("standings", "replay"):
            await self._ask_telegram()
            await self._show()
        if asked.type == "standings":
            if board := await self._tables.standings(self._viewer, asked.scope, asked.page, asked.order):
                return frames.standings(board, self._viewer.person.user_id)
        elif asked.type == "replay" and (finished := await self._tables.replay(self._viewer)):
            return await asyncio.to_thread(frames.replay, finished)
        sight = await self._show()
        return frames.rules(sight) if asked.type == "rules" else frames.withheld(asked.type, sight.venue)

    async def _send(self, frame: Json) -> None:
        try:
            async with asyncio.timeout(self._limits.stalled):
                await self._socket.send_str(json.dumps(frame, ensure_ascii=False, separators=(",", ":")))
        except TimeoutError:
            raise Ending(Farewell.TOO_SLOW) from None
