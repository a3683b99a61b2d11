"""Asking Telegram what someone is in a group. The one place that does, for both front ends."""

import asyncio
from functools import partial

from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, TelegramError

from zkbot.bot.api import TAP_TIMEOUT, Api
from zkbot.games.core.actor import Actor, Person
from zkbot.store import vouching
from zkbot.store.database import Database
from zkbot.values.ids import is_private

_MOST_GROUPS = 50


async def vouch(api: Api, database: Database, person: Person) -> None:
    """Note in which of their groups Telegram says that a person still is. Raises `NetworkError`.

    It does not mark them as having left the others: an anonymous admin is reported as gone too.
    """
    chats = await database.read(partial(vouching.chats_of, user_id=person.user_id, most=_MOST_GROUPS))
    actors = await asyncio.gather(*(identify(api, chat_id, person) for chat_id in chats.values()))
    vouched = [group for group, actor in zip(chats, actors, strict=True) if actor.member]
    await database.write(partial(vouching.note, user_id=person.user_id, vouched=vouched))


async def identify(api: Api, chat_id: int, person: Person) -> Actor:
    """The person as an actor in this chat, with their rights. Raises `NetworkError` if there is no answer."""
    if is_private(chat_id):
        return Actor(person, member=chat_id == person.user_id)
    try:
        member = await api.call("getChatMember", {"chat_id": chat_id, "user_id": person.user_id}, TAP_TIMEOUT)
    except ChatMigrated as moved:
        return await identify(api, moved.new_chat_id, person)
    except (BadRequest, Forbidden):
        return Actor(person)
    except TelegramError as error:
        raise NetworkError(str(error)) from None
    admin = member["status"] in ("creator", "administrator")
    present = admin or member["status"] == "member" or bool(member.get("is_member"))  # If restricted.
    return Actor(person, admin, bool(member.get("is_anonymous")), present)
