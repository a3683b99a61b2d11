"""The command menus and the description that the bot registers for itself."""

import logging

from telegram.error import TelegramError

from zkbot.bot.api import Api
from zkbot.chat import routes
from zkbot.wording.catalogue import LANGUAGES, Catalogue

log = logging.getLogger(__name__)

_MENUS = {"all_group_chats": routes.GROUP_MENU, "all_private_chats": routes.PRIVATE_MENU}


async def register(api: Api, default_language: str, ephemeral: bool) -> None:
    try:
        for code in (None, *LANGUAGES):
            words = Catalogue(code or default_language)
            own_names = {name: alias for alias, name in map(str.split, words.listed("command-aliases"))}
            for scope, names in _MENUS.items():
                commands = [
                    {"command": own_names.get(name, name), "description": words.plain(f"command-{name}")}
                    | (
                        {"is_ephemeral": True}
                        if ephemeral and (name, scope) == ("hand", "all_group_chats")
                        else {}
                    )
                    for name in names
                ]
                await api.call(
                    "setMyCommands", {"commands": commands, "scope": {"type": scope}, "language_code": code}
                )
            await api.call(
                "setMyDescription", {"description": words.plain("bot-description"), "language_code": code}
            )
    except TelegramError as error:
        log.warning("The command menus could not be registered: %s", error)
