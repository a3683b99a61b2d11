"""What the bot says about itself: its name, descriptions and command menus."""

import re

from ..chat import Chat
from ..decode import integer, mapping, string
from ..errors import bad_request
from ..markup import units
from ..model import Json
from ..person import Person
from ..state import State

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_SCOPES = (
    "default",
    "all_private_chats",
    "all_group_chats",
    "all_chat_administrators",
    "chat",
    "chat_administrators",
    "chat_member",
)


def get_me(tg: State, params: Json) -> Json:
    return {
        **tg.bot_user,
        "can_join_groups": True,
        "can_read_all_group_messages": not tg.privacy,
        "supports_inline_queries": False,
    }


def set_commands(tg: State, params: Json) -> bool:
    commands, scope = params.get("commands") or [], mapping(params, "scope")
    if not isinstance(commands, list) or not all(isinstance(command, dict) for command in commands):
        raise bad_request("expected an Array of BotCommand")
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not _COMMAND.fullmatch(string(command, "command")):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 0 < units(string(command, "description")) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    kind = scope.get("type", "default")
    if kind not in _SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    key = ":".join([kind, *(str(integer(scope, name)) for name in ("chat_id", "user_id") if name in scope)])
    tg.commands[key, _language(params)] = commands
    tg.changed()
    return True


def menu(tg: State, person: Person, chat: Chat) -> list[Json]:
    """The narrowest scope wins, and within it the person's language."""
    if chat.owner:
        scopes = [f"chat:{chat.id}", "all_private_chats"]
    else:
        scopes = [
            f"chat_member:{chat.id}:{person.id}",
            f"chat_administrators:{chat.id}",
            f"chat:{chat.id}",
            "all_chat_administrators",
            "all_group_chats",
        ]
    for scope in [*scopes, "default"]:
        if "administrators" not in scope or person in chat.admins:
            for language in ((person.language_code or "")[:2], ""):
                if commands := tg.commands.get((scope, language)):
                    return commands
    return []


def set_description(tg: State, params: Json) -> bool:
    if units(text := string(params, "description")) > 512:
        raise bad_request("BOT_DESC_INVALID")
    tg.descriptions[_language(params)] = text
    tg.changed()
    return True


def set_short_description(tg: State, params: Json) -> bool:
    if units(text := string(params, "short_description")) > 120:
        raise bad_request("BOT_SHARETEXT_INVALID")
    tg.short_descriptions[_language(params)] = text
    return True


def _language(params: Json) -> str:
    code = string(params, "language_code")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code
