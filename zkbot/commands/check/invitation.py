"""Waiting for the bot to be added to a group in which nobody plays."""

from zkbot.commands.check.findings import Stopped
from zkbot.commands.check.probe import Json
from zkbot.commands.check.terminal import Terminal
from zkbot.commands.check.updates import Updates

_PATIENCE = 900  # Seconds. The person may have to make a group first.
_NEWS_LAGS = 3  # The news that the bot was added may come after the link's message.


async def invitation(updates: Updates, terminal: Terminal, bot: str) -> Json:
    """The message that the link sent, in a group that the bot has only now joined."""
    typed = f"/start@{bot} {updates.code}"
    terminal.say(
        "    Make a new Telegram group; you may be alone in it. Then open this link and pick that group:\n\n"
        f"      https://t.me/{bot}?startgroup={updates.code}\n\n"
        f"    Or add @{bot} to it and write there: {typed}\n"
        "    Do not make the bot an admin."
    )
    until = terminal.now() + _PATIENCE
    start, decide_by = None, until
    while terminal.now() < until:
        update = await updates.next(decide_by) or {}
        if (message := updates.start_in(update)) and message["chat"]["type"] != "private":
            start, decide_by = message, terminal.now() + _NEWS_LAGS
        elif message or update.get("message", {}).get("text", "").lower().startswith(f"/start@{bot.lower()}"):
            terminal.say(f"    That was not it. In the new group, write: {typed}")
        if start and _is_new(start["chat"]["id"], updates.recent):
            return start
        if start and terminal.now() >= decide_by:
            terminal.say(
                f"    The bot was in {start['chat'].get('title')!r} already, so people may play there.\n"
                "    Pick another group. If that one is for tests, remove the bot and open the link again."
            )
            start, decide_by = None, until
    raise Stopped(f"The bot was not added to a new group within {_PATIENCE // 60} minutes: check again.")


def _is_new(chat: int, recent: list[Json]) -> bool:
    changes = [each["my_chat_member"] for each in recent if "my_chat_member" in each]
    joined = {
        each["chat"]["id"] for each in changes if each["old_chat_member"]["status"] in ("left", "kicked")
    }
    # A group that becomes a supergroup reports the bot as new, however long it has been there.
    for message in (each["message"] for each in recent if "message" in each):
        if message.get("migrate_to_chat_id") == chat:
            return message["chat"]["id"] in joined
        if message["chat"]["id"] == chat and "migrate_from_chat_id" in message:
            return message["migrate_from_chat_id"] in joined
    return chat in joined
