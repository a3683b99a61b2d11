"""Reading an update: a request for a route, news about a chat, or nothing for us."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection
from telegram import Bot, Chat, ChatMember, ChatMemberUpdated, Message, Update, User

from zkbot.bot.command_text import read_command
from zkbot.chat import routes
from zkbot.chat.core.request import Attachment, Request
from zkbot.chat.core.route import Route
from zkbot.chat.group import news
from zkbot.games.core.actor import Actor, Person
from zkbot.games.core.world import World
from zkbot.values import actions
from zkbot.values.actions import unpack
from zkbot.values.ids import FIRST_TABLE

_HAND_LINK = re.compile(r"h(\d{1,9})(?:_([1-3]))?", re.ASCII)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Shared by every anonymous admin, every channel, and every post from a linked channel.
_STAND_INS = {1087968824, 136817688, 777000}


class Asked(NamedTuple):
    route: Route
    request: Request


class News(NamedTuple):
    chat_id: int
    record: Callable[[Connection, World], None]


class StrayTap(NamedTuple):
    query_id: str


def read(data: dict[str, Any], bot: Bot) -> Asked | News | StrayTap | None:
    """Say what an update asks of us, if anything. Raises whatever PTB raises if it cannot parse it."""
    if not 0 <= data["update_id"] < 2**63:
        raise ValueError("no update has this id")
    if "callback_query" in data:
        return _tap(data["update_id"], data["callback_query"])
    update = Update.de_json(data, bot)
    if update.my_chat_member:
        return _own_membership(update.my_chat_member)
    if (change := update.chat_member) and not _is_member(change.new_chat_member):
        return _left(change.chat, change.new_chat_member.user)
    if update.message and update.message.chat.type != Chat.CHANNEL:
        return _service(update.message, bot.id) or _command(update.update_id, update.message, bot.username)
    return None


def _tap(update_id: int, data: dict[str, Any]) -> Asked | StrayTap:
    if not (message := data.get("message")) or "chat" not in message:
        return StrayTap(data["id"])  # Whatever else it lacks, its button must not be left spinning.
    # Read as it came: making PTB's objects of it would cost more than the move itself.
    chat, user, pressed = message["chat"], data["from"], unpack(_text(data.get("data")))
    person = Person(
        user["id"], _text(user["first_name"]), _text(user.get("last_name")), user.get("language_code")
    )
    elsewhere = chat["type"] == Chat.CHANNEL or (
        chat["type"] == Chat.PRIVATE and chat["id"] != person.user_id
    )
    if pressed is None or elsewhere:
        return StrayTap(data["id"])
    request = Request(
        update_id=update_id,
        chat_id=chat["id"],
        title=_text(chat.get("title")),
        thread=message.get("message_thread_id") if message.get("is_topic_message") else None,
        actor=Actor(person),
        action=pressed.action,
        group=pressed.group,
        query_id=data["id"],
        message_id=message.get("message_id") or None,
        ephemeral_id=message.get("ephemeral_message_id"),
        table=pressed.table,
    )
    if isinstance(pressed.action, actions.PickTable):
        return _picked(request, pressed.action.command)
    return Asked(routes.BUTTONS[type(pressed.action)], request)


def _picked(request: Request, command: str) -> Asked | StrayTap:
    """The command that was typed, now for the table whose button was tapped."""
    route = routes.GROUP_COMMANDS.get(command)
    if route and route.at_table and not request.private:
        return Asked(route, replace(request, command=command))
    return StrayTap(request.query_id or "")


def _command(update_id: int, message: Message, username: str) -> Asked | None:
    private, command = message.chat.type == Chat.PRIVATE, read_command(message, username)
    if message.forward_origin or message.from_user is None or message.via_bot:
        return None
    if command and (command.addressee or username).lower() != username.lower():
        return None
    name, text = (command.name, _text(command.text)) if command else ("", "")
    commands = routes.PRIVATE_COMMANDS if private else routes.GROUP_COMMANDS
    name = routes.ALIASES.get(name, name)
    route = commands.get(name)
    if route is None and ((private and message.text) or (command and command.addressee)):
        route = commands["help"]  # Whoever writes to the bot expects an answer.
    if route is None:
        return None

    if name == "settings" and text:
        route = routes.TYPED_SETTING
    link = _HAND_LINK.fullmatch(text) if private and name == "start" else None
    as_the_group = message.sender_chat is not None and message.sender_chat.id == message.chat.id
    # In a topic, every message is a reply to the one that opened it.
    quoted = message.reply_to_message
    document = message.document or (quoted.document if quoted else None)
    about = _sender(quoted) if quoted and not quoted.forum_topic_created else None
    request = Request(
        update_id=update_id,
        chat_id=message.chat.id,
        title=_text(message.chat.title),
        thread=_thread(message),
        actor=Actor(_sender(message), admin=as_the_group, incognito=as_the_group),
        group=int(link[1]) if link else None,
        ephemeral_id=message.api_kwargs.get("ephemeral_message_id"),
        about=about,
        file=Attachment(_text(document.file_id), document.file_size or 0) if document else None,
        text=text,
        typed_id=message.message_id or None,
        sent_at=message.date.timestamp(),
        table=int(link[2] or FIRST_TABLE) if link else None,
        command=name,
        replies_to=quoted.message_id if quoted and quoted.from_user and quoted.from_user.is_bot else None,
    )
    return Asked(route, request)


def _service(message: Message, bot_id: int) -> News | None:
    chat = message.chat
    if message.migrate_to_chat_id:
        return News(chat.id, partial(news.upgraded, old_id=chat.id, new_id=message.migrate_to_chat_id))
    if message.migrate_from_chat_id:
        return News(chat.id, partial(news.upgraded, old_id=message.migrate_from_chat_id, new_id=chat.id))
    if chat.type == Chat.SUPERGROUP and any(user.id == bot_id for user in message.new_chat_members):
        return _added(chat, newly=True)
    if joined := [user.id for user in message.new_chat_members if not user.is_bot]:
        return News(chat.id, partial(news.member_joined, chat_id=chat.id, user_ids=joined))
    return _left(chat, message.left_chat_member) if message.left_chat_member else None


def _own_membership(change: ChatMemberUpdated) -> News | None:
    chat = change.chat
    if not _is_member(change.new_chat_member):
        return News(chat.id, partial(news.bot_removed, chat_id=chat.id))
    if chat.type not in (Chat.GROUP, Chat.SUPERGROUP):
        return None
    # An upgrade reports the bot as new too, so a supergroup is greeted by the message that announces it.
    return _added(chat, newly=chat.type == Chat.GROUP and not _is_member(change.old_chat_member))


def _added(chat: Chat, newly: bool) -> News:
    return News(chat.id, partial(news.bot_added, chat_id=chat.id, title=_text(chat.title), newly=newly))


def _left(chat: Chat, user: User) -> News:
    return News(chat.id, partial(news.member_left, chat_id=chat.id, user_id=user.id))


def _is_member(member: ChatMember) -> bool:
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED) and getattr(member, "is_member", True)


def _thread(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None


def _sender(message: Message) -> Person | None:
    user = message.from_user
    return (
        None if user is None or user.is_bot or message.sender_chat or user.id in _STAND_INS else _person(user)
    )


def _person(user: User) -> Person:
    return Person(user.id, _text(user.first_name), _text(user.last_name), user.language_code)


def _text(text: str | None) -> str:
    return _UNSTORABLE.sub("", text or "")
