"""The test group: questions to its one person, and every message that must go at the end."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import Any

from telegram.error import ChatMigrated, Forbidden, TelegramError

from zkbot.commands.check.findings import Stopped
from zkbot.commands.check.probe import REMOVED, UPGRADED, Json, Probe
from zkbot.commands.check.terminal import Terminal
from zkbot.commands.check.updates import Updates, chat_of, is_removal

_PATIENCE = 300  # Seconds for each answer.


class Group:
    def __init__(self, probe: Probe, updates: Updates, terminal: Terminal, start: Json) -> None:
        self.probe, self.updates, self.terminal = probe, updates, terminal
        self.id: int = start["chat"]["id"]
        self.anonymous = "sender_chat" in start  # Then the person is known only by their first tap.
        self.person: int | None = None if self.anonymous else start["from"]["id"]
        self.prompt: Json = {}  # The address of the message that says what to do now.
        self._thread = start.get("message_thread_id") if start.get("is_topic_message") else None
        self._litter: list[Json] = []
        self._sending: asyncio.Future[Any] | None = None
        updates.claim(self.id)

    async def send(
        self, method: str, params: Json, how: str = "", sound: Callable[[Any], object] = bool
    ) -> Any:
        """Send silently, to the group unless `params` name another chat, and note the message for `tidy`."""
        place = {} if "chat_id" in params else {"chat_id": self.id, "message_thread_id": self._thread}

        def noted(message: Json) -> object:
            self._litter.append(address_of(message))
            return sound(message)

        whole = place | {"parse_mode": "HTML", "disable_notification": True} | params
        # Ctrl-C must not lose the answer, which alone tells what to delete.
        self._sending = asyncio.ensure_future(self.probe.attempt(method, whole, how, noted))
        return await asyncio.shield(self._sending)

    async def delete(self, address: Json) -> None:
        method = "deleteEphemeralMessage" if "ephemeral_message_id" in address else "deleteMessage"
        if await self.probe.attempt(method, address) and address in self._litter:
            self._litter.remove(address)

    def keyboard(self, **labels: str) -> Json:
        """Buttons, one to a row, under the names that `wait` takes."""
        rows = [
            [{"text": text, "callback_data": f"{self.updates.code} {name}"}] for name, text in labels.items()
        ]
        rows[0][0]["style"] = "primary"
        return {"reply_markup": {"inline_keyboard": rows}}

    async def ask(self, text: str, **labels: str) -> None:
        """Put a new prompt in the place of the last, and show it in the terminal too."""
        if self.prompt:
            await self.delete(self.prompt)
        message = await self.send(
            "sendMessage", {"text": escape(text)} | (self.keyboard(**labels) if labels else {})
        )
        if message is None:
            raise Stopped("The bot cannot write in the group: check again in one where it may.")
        self.prompt = address_of(message)
        self.terminal.say(f"  > {text}" + "".join(f" [{label}]" for label in labels.values()))

    async def wait(self, *names: str, message: Callable[[Json], object] | None = None) -> Json:
        """The person's tap on one of these buttons, still to be answered, or a message that fits."""
        until = self.terminal.now() + _PATIENCE
        while update := await self.updates.next(until):
            if self._is_awaited(update, names, message):
                return update
            await self._pass_over(update)
        raise Stopped(f"Nobody answered in the group for {_PATIENCE // 60} minutes: check again.")

    async def choice(self, *names: str) -> str | None:
        """Wait for a tap on one of these buttons, answer it, and return the button's name."""
        update = await self.wait(*names)
        await self.answer(update)
        return self.updates.choice_in(update)

    async def idle(self, seconds: float) -> None:
        until = self.terminal.now() + seconds
        while update := await self.updates.next(until):
            await self._pass_over(update)

    async def answer(self, tap: Json, how: str = "", **params: object) -> bool:
        query = {"callback_query_id": tap["callback_query"]["id"]}
        return bool(await self.probe.attempt("answerCallbackQuery", query | params, how))

    async def bot_is_admin(self) -> bool:
        me = {"chat_id": self.id, "user_id": self.probe.bot.id}
        member = await self.probe.attempt("getChatMember", me, sound=lambda member: member["status"])
        return bool(member) and member["status"] == "administrator"

    async def tidy(self) -> None:
        """Delete what the check has sent, leave the group, and say what could not be done."""
        if self._sending:
            await asyncio.gather(self._sending, return_exceptions=True)
        for address in self._litter[::-1]:
            with suppress(Stopped):
                await self.delete(address)
        if self._litter:
            self.terminal.say("    Some messages could not be deleted.")
        if await self._leave(self.id):
            self.terminal.say("    The bot is out of the group.")
        else:
            self.terminal.say("    The bot could not leave the group: remove it yourself.")

    async def _leave(self, chat: int) -> bool:
        try:
            return bool(await self.probe.patiently("leaveChat", {"chat_id": chat}))
        except ChatMigrated as moved:
            self.updates.claim(moved.new_chat_id)
            return await self._leave(moved.new_chat_id)
        except (TelegramError, Stopped) as error:
            return isinstance(error, Forbidden)  # Someone has removed it.

    def _is_awaited(
        self, update: Json, names: tuple[str, ...], fits: Callable[[Json], object] | None
    ) -> bool:
        if self.updates.choice_in(update) in names:
            tapper: int = update["callback_query"]["from"]["id"]
            self.person = self.person or tapper
            return tapper == self.person
        return bool(fits and "message" in update and fits(update))

    async def _pass_over(self, update: Json) -> None:
        """Answer a tap that is out of turn, and stop if the group is lost."""
        if self.updates.choice_in(update):
            tap = update["callback_query"]
            text = (
                "That step is over." if tap["from"]["id"] == self.person else "This is someone else's check."
            )
            with suppress(TelegramError):
                await self.probe.once("answerCallbackQuery", {"callback_query_id": tap["id"], "text": text})
        elif chat_of(update) == self.id:
            if is_removal(update):
                raise Stopped(REMOVED)
            if "migrate_to_chat_id" in update.get("message", {}):
                raise Stopped(UPGRADED)


def address_of(message: Json) -> Json:
    """The parameters that name a message in an edit or a deletion."""
    chat = {"chat_id": message["chat"]["id"]}
    if number := message.get("ephemeral_message_id"):
        return chat | {"receiver_user_id": message["receiver_user"]["id"], "ephemeral_message_id": number}
    return chat | {"message_id": message["message_id"]}
