"""The command menus and the description that the bot registers for itself."""

import logging

from telegram.error import TelegramError

from zkbot.bot.api import Api
from zkbot.screens.words import Words
from zkbot.values.options import LANGUAGES

log = logging.getLogger(__name__)

_MENUS = {
    "all_group_chats": (
        "new join deal hand table leaderboard stats season pause leave stop settings rules "
        "correct export help forgetme"
    ),
    "all_private_chats": "solo hand leaderboard stats rules settings stop help forgetme",
}


async def register(api: Api, default_language: str, ephemeral: bool) -> None:
    try:
        for code in (None, *LANGUAGES):
            words = Words(code or default_language)
            for scope, names in _MENUS.items():
                commands = [
                    {"command": name, "description": words.plain(f"command-{name}")}
                    | (
                        {"is_ephemeral": True}
                        if ephemeral and (name, scope) == ("hand", "all_group_chats")
                        else {}
                    )
                    for name in names.split()
                ]
                await api.call(
                    "setMyCommands", {"commands": commands, "scope": {"type": scope}, "language_code": code}
                )
            await api.call(
                "setMyDescription", {"description": words.plain("bot-description"), "language_code": code}
            )
    except TelegramError as error:
        log.warning("The command menus could not be registered: %s", error)
