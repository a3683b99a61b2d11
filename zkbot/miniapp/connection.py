"""One signed-in socket: the newest view out, taps and questions in."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from functools import partial

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from zkbot.miniapp import frames, lookups, sights, taps
from zkbot.miniapp.farewell import Farewell, HangUp
from zkbot.miniapp.frames import Json
from zkbot.miniapp.limits import Allowance, Limits
from zkbot.miniapp.live import LiveTables
from zkbot.miniapp.membership import Membership
from zkbot.miniapp.messages import MESSAGE, Asked, Here, Message, Reacted, Seen, Tapped
from zkbot.miniapp.reactions import Reactions
from zkbot.miniapp.views import Sight, Viewer
from zkbot.values.actions import Action, EnterApp, TurnSeen

_WAITING_REACTIONS = 5


class Connection:
    """Serves one viewer. No view is queued: a change raises a flag, and the view is read when it can go."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        viewer: Viewer,
        tables: LiveTables,
        reactions: Reactions,
        limits: Limits,
        clock: Callable[[], float],
    ) -> None:
        self._socket, self._viewer, self._tables, self._reactions = socket, viewer, tables, reactions
        self._limits, self._clock = limits, clock
        self._allowance = Allowance(limits.burst, limits.rate, clock())
        self._membership = Membership(partial(tables.membership, viewer), limits, clock)
        self._woken = asyncio.Event()
        self._changed = False
        self._heard: deque[Json] = deque(maxlen=_WAITING_REACTIONS)
        self._showing = asyncio.Lock()  # So that an older view never follows a newer one.
        # aiohttp's senders share one future, so the timeout of one would cancel the other.
        self._sending = asyncio.Lock()
        self._sight: Sight | None = None
        self._shown: Json | None = None
        self._ended: asyncio.Future[Farewell] = asyncio.get_running_loop().create_future()

    def end(self, farewell: Farewell) -> None:
        if not self._ended.done():
            self._ended.set_result(farewell)

    async def run(self, seconds: float) -> Farewell:
        """Serve the socket for at most this long, and say why it is to be closed."""
        with (
            self._tables.changes.watching(self._viewer.group, self._note_change),
            self._reactions.listening(self._viewer.group, self._note_reaction),
        ):
            self._note_change()
            jobs = [asyncio.create_task(self._follow()), asyncio.create_task(self._listen())]
            try:
                done, _ = await asyncio.wait(
                    [self._ended, *jobs], timeout=seconds, return_when=asyncio.FIRST_COMPLETED
                )
            finally:
                self._membership.close()
                for job in jobs:
                    job.cancel()
                await asyncio.gather(*jobs, return_exceptions=True)
        return done.pop().result() if done else Farewell.EXPIRED

    def _note_change(self) -> None:
        self._changed = True
        self._woken.set()

    def _note_reaction(self, table: int, frame: Json) -> None:
        if self._sight and self._sight.venue.table == table:
            self._heard.append(frame)
            self._woken.set()

    async def _follow(self) -> Farewell:
        # A page cannot see pings. The beat keeps its own time, or it would betray an unseen change.
        loop = asyncio.get_running_loop()
        while True:
            beat_at = loop.time() + self._limits.beat
            while await self._woken_before(beat_at):
                self._woken.clear()
                if self._changed:
                    await self._show()
                while self._heard:
                    await self._send(self._heard.popleft())
            await self._send({"type": "beat"})

    async def _woken_before(self, when: float) -> bool:
        try:
            async with asyncio.timeout_at(when):
                return await self._woken.wait()
        except TimeoutError:
            return False

    async def _show(self) -> Sight:
        """Send the table as it is now, unless the page has that already."""
        async with self._showing:
            if self._sight is None:
                await self._membership.keep_fresh()  # An admin is offered more.
            self._changed = False
            before, sight = self._sight, await self._tables.look(self._viewer, self._membership.admin)
            if sight is None:
                if before or self._membership.member:
                    async for frame in lookups.last_words(self._tables, self._viewer, before):
                        await self._send(frame)
                raise HangUp(Farewell.CLOSED)
            await self._require_member(sight)
            if sight == before:
                return sight
            self._sight = sight
            # Even a repeated frame would tell the others that an empty hand has drawn a card that fits.
            if (frame := frames.view(sight)) != self._shown:
                self._shown = frame
                news = frames.news(before, sight) if before else []
                await self._send({**frame, "news": news, "now": self._clock()})
            return sight

    async def _require_member(self, sight: Sight) -> None:
        """End the socket of whoever is not in the group. If Telegram cannot say, go by what is stored."""
        if self._sight is not None and self._sight.player is not None and sight.player is None:
            await self._membership.renew()
        await self._membership.keep_fresh()
        member = self._membership.member
        if not (sight.player is not None if member is None else member):
            await self._send(await self._to_the_group(sight, member))
            raise HangUp(Farewell.NO_MEMBER)

    async def _to_the_group(self, sight: Sight, member: bool | None) -> Json:
        link = await self._tables.read(sights.link_to_group, self._viewer)
        return frames.to_the_group(sight.venue, link, member)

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
                async with self._sending:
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
                answer = await self._act(message.tap)
                sight = await self._show()  # First, so that the page takes the next tap on the new view.
                if isinstance(answer, taps.Unconfirmed):
                    await self._send(await self._to_the_group(sight, None))
                else:
                    await self._send(frames.answer(answer, sight.venue))
            case Here():
                await self._act(EnterApp())
            case Seen():
                await self._act(TurnSeen(message.stamp, message.revision))
            case Reacted():
                if (seen := self._sight) and seen.player and message.sign in frames.reactions(seen):
                    self._reactions.send(seen.venue, seen.player, frames.reaction(seen, message.sign))
            case Asked():
                await self._send(await self._sheet(message))

    async def _act(self, action: Action) -> taps.Reply:
        # A socket that drops must not stop a move halfway.
        return await asyncio.shield(self._tables.act(self._viewer, action))

    async def _sheet(self, asked: Asked) -> Json:
        if asked.type in ("standings", "replay"):
            await self._membership.renew()
        sight = await self._show()  # Which also turns away whoever is not a member.
        return await lookups.sheet(self._tables, self._viewer, sight, asked)

    async def _send(self, frame: Json) -> None:
        try:
            async with asyncio.timeout(self._limits.stalled), self._sending:
                await self._socket.send_str(json.dumps(frame, ensure_ascii=False, separators=(",", ":")))
        except TimeoutError:
            raise HangUp(Farewell.TOO_SLOW) from None
