"""Asking Telegram what someone is in a group. The one place that does, for both front ends."""

from telegram.error import BadRequest, ChatMigrated, Forbidden, NetworkError, TelegramError

from zkbot.bot.api import TAP_TIMEOUT, Api
from zkbot.games.core.actor import Actor, Person
from zkbot.values.ids import is_private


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
