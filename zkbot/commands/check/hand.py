"""A hand in the group: whether it shows, whether its command is hidden, and whether a late edit arrives."""

from typing import Any

from zkbot.commands.check.findings import Answer, Verdict
from zkbot.commands.check.group import Group, address_of
from zkbot.commands.check.probe import Json

_LATE = 90  # Seconds: long after a tap's 15, and enough to empty the group's minute for the next step.


class Hand:
    def __init__(self, group: Group) -> None:
        self._group = group
        self.address: Json = {}

    async def shows(self) -> Answer:
        group = self._group
        await group.ask("Tap to get a hand that only you should see.", open="Show my hand")
        tap = await group.wait("open")
        right = {"receiver_user_id": group.person, "callback_query_id": tap["callback_query"]["id"]}
        message = await self._send({"text": "…", "ephemeral_message_parameters": right}, "after a tap")
        in_time = await group.answer(tap)
        if message is None and not in_time:
            return Answer(Verdict.UNCLEAR, "the tap reached the check too late")
        if message is None:
            return Answer(Verdict.NO, "the server refused it, or showed it to the whole group")
        self.address = address_of(message)
        if not await self._edit("Your hand: 🍃 K, ❤️ 7", "", seen="I see this hand"):
            return Answer(Verdict.NO, "the server refused to put cards in it")
        await group.ask(
            "Do you see a hand just above? If so, tap the button under it.", unseen="I see no hand"
        )
        tap = await group.wait("seen", "unseen")
        await group.answer(tap)
        if group.updates.choice_in(tap) == "unseen":
            return Answer(Verdict.NO, "it was sent, but not seen")
        named = tap["callback_query"].get("message", {}).get("ephemeral_message_id")
        same = named == self.address["ephemeral_message_id"]
        group.probe.record("a tap on an ephemeral message", "" if same else "it does not name that message")
        return Answer(Verdict.YES)

    async def command_is_hidden(self) -> Answer:
        group = self._group
        await group.ask("Type / in the group and pick /hand from the menu.", no_command="Skip")

        def is_the_command(update: Json) -> bool:
            message = update["message"]
            theirs = group.anonymous or message.get("from", {}).get("id") == group.person
            return bool(
                theirs and message["chat"]["id"] == group.id and message.get("text", "").startswith("/hand")
            )

        update = await group.wait("no_command", message=is_the_command)
        if "callback_query" in update:
            await group.answer(update)
            return Answer()
        if not (number := update["message"].get("ephemeral_message_id")):
            return Answer(Verdict.NO, "it came as an ordinary message, so the bot would ask for a tap")
        reply = {
            "text": "That worked.",
            "ephemeral_message_parameters": {"receiver_user_id": group.person},
            "reply_parameters": {"ephemeral_message_id": number},
        }
        await self._send(reply, "after a command")
        return Answer(Verdict.YES)

    async def late_edit_arrives(self) -> Answer:
        group = self._group
        await group.ask(f"Keep this chat open, and tap nothing in it for {_LATE} seconds.")
        for left in range(_LATE, 0, -30):
            group.terminal.say(f"    {left} s to go.")
            await group.idle(30)
        admin = await group.bot_is_admin()
        if not await self._edit(
            "Your NEW hand: 🔔 10, 🌰 A", "long after the tap", changed="I see the new hand"
        ):
            return Answer(Verdict.NO, "the server refused it")
        await group.ask(
            "Does the hand above say NEW? If so, tap the button under it.", unchanged="It has not changed"
        )
        if await group.choice("changed", "unchanged") == "unchanged":
            return Answer(Verdict.NO, "it was accepted, but not seen")
        if admin:
            return Answer(Verdict.UNCLEAR, "it did, but the bot is an admin here")
        return Answer(Verdict.YES, f"after {_LATE} s")

    async def _send(self, params: Json, how: str) -> Any:
        def is_hidden(message: Json) -> bool:
            return bool(
                message["ephemeral_message_id"] and message["receiver_user"]["id"] == self._group.person
            )

        return await self._group.send("sendMessage", params, f"as an ephemeral message {how}", is_hidden)

    async def _edit(self, text: str, how: str, **button: str) -> bool:
        params = self.address | {"text": text, "parse_mode": "HTML"} | self._group.keyboard(**button)
        return bool(await self._group.probe.attempt("editEphemeralMessageText", params, how))
