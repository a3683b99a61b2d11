"""Who is in a chat."""

from .. import encode
from ..decode import integer
from ..errors import bad_request
from ..model import Json
from ..state import State
from .access import reach


def get_member(tg: State, params: Json) -> Json:
    chat, user_id = reach(tg, params), integer(params, "user_id")
    if user_id == tg.bot_user["id"]:
        return encode.member(tg.bot_user, chat.bot_status or "left")
    if tg.members_need_admin and chat.bot_status != "administrator":
        raise bad_request("CHAT_ADMIN_REQUIRED")
    if user_id not in tg.people:
        raise bad_request("member not found")
    person = tg.people[user_id]
    if person not in chat.anonymous_admins:
        return encode.member(encode.user(person), chat.status_of(person))
    if chat.bot_status != "administrator":
        return encode.member(encode.user(person), "left")
    return encode.member(encode.user(person), chat.status_of(person)) | {"is_anonymous": True}


def leave(tg: State, params: Json) -> bool:
    chat = reach(tg, params)
    if chat.owner:
        raise bad_request("chat member status can't be changed in private chats")
    chat.set_bot_status("left", None)
    return True
