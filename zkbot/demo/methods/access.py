"""Whether the bot may reach a chat, write in it, and do so now."""

from ..chat import Chat
from ..errors import bad_request, forbidden, too_many_requests
from ..model import Json
from ..state import State


def reach(tg: State, params: Json) -> Chat:
    chat_id = params.get("chat_id")
    if not chat_id:
        raise bad_request("chat_id is empty")
    chat = tg.chats.get(chat_id) if isinstance(chat_id, int) else None
    if chat is None or (chat.bot_status is None and not chat.owner):
        raise bad_request("chat not found")
    if chat_id != chat.id:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
    if chat.owner and chat.owner.deactivated:
        raise forbidden("user is deactivated")
    if chat.has_bot:
        return chat
    if chat.owner:
        blocked = chat.bot_status == "kicked"
        raise forbidden(
            "bot was blocked by the user" if blocked else "bot can't initiate conversation with a user"
        )
    if chat.bot_status == "kicked":
        raise forbidden(f"bot was kicked from the {chat.type} chat")
    raise forbidden(f"bot is not a member of the {chat.type} chat")


def reach_receiver(tg: State, user_id: int) -> None:
    """An ephemeral call names a user, so a 403 about that user can come from a group too."""
    person = tg.people.get(user_id)
    if person and person.deactivated:
        raise forbidden("user is deactivated")
    if person and tg.blocks_reach_groups and person.private.bot_status == "kicked":
        raise forbidden("bot was blocked by the user")


def require_right(chat: Chat, what: str) -> None:
    """`what` is "text message", "photo" or "document"."""
    no_photos = what == "photo" and chat.photos_forbidden and chat.bot_status != "administrator"
    if chat.bot_status == "restricted" or no_photos:
        raise bad_request(f"not enough rights to send {what}s to the chat")


def spend(tg: State, chat: Chat, *, ephemeral: bool) -> None:
    """Count a send or an edit, even one that is refused afterwards."""
    if not tg.rate or (ephemeral and not tg.ephemeral_counts):
        return
    if wait := chat.pace.claim(tg.clock(), None if chat.owner else tg.rate):
        raise too_many_requests(wait)
