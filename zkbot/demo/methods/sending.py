"""New messages, public or ephemeral."""

from .. import encode
from ..chat import Chat
from ..decode import integer, mapping, string
from ..errors import bad_request, query_too_old
from ..keyboard import parse_keyboard
from ..message import Message
from ..model import Json
from ..person import Person
from ..state import State
from .access import reach, reach_receiver, require_right, spend
from .content import read_caption, read_text

EPHEMERAL_WINDOW = 15


def send_message(tg: State, params: Json) -> Json:
    return _send(tg, params, None)


def send_photo(tg: State, params: Json) -> Json:
    return _send(tg, params, "photo")


def send_document(tg: State, params: Json) -> Json:
    return _send(tg, params, "document")


def _send(tg: State, params: Json, kind: str | None) -> Json:
    chat = reach(tg, params)
    # This fails open, like Telegram: without a receiver under the exact key, the whole group gets it.
    ephemeral = mapping(params, "ephemeral_message_parameters") if tg.ephemeral else {}
    receiver_id = integer(ephemeral, "receiver_user_id")
    spend(tg, chat, ephemeral=bool(receiver_id))
    require_right(chat, kind or "text message")
    reply_to = _replied_message(chat, params, ephemeral=bool(receiver_id))
    content = read_caption(chat, params) if kind else read_text(chat, params)
    message = Message(
        chat,
        receiver=_receiver(tg, chat, receiver_id, ephemeral, reply_to) if receiver_id else None,
        thread=_thread(chat, integer(params, "message_thread_id") or (reply_to.thread if reply_to else None)),
        text=content.text,
        html=content.html,
        entities=content.entities,
        buttons=parse_keyboard(
            params.get("reply_markup"), knows_disabled=tg.ephemeral, private=bool(chat.owner)
        ),
        file=tg.files.resolve(kind, params.get(kind), params) if kind else None,
        reply_to=reply_to,
        silent=bool(params.get("disable_notification")),
    )
    chat.post(message)
    if not receiver_id:
        chat.bot_posted_last = True
    tg.shown(message)
    return encode.message(message)


def _thread(chat: Chat, thread: int | None) -> int | None:
    if thread is not None:
        if thread not in chat.topics:
            raise bad_request("message thread not found")
        if not chat.topics[thread] and chat.bot_status != "administrator":
            raise bad_request("TOPIC_CLOSED")
    return thread


def _replied_message(chat: Chat, params: Json, *, ephemeral: bool) -> Message | None:
    reply = mapping(params, "reply_parameters")
    if ephemeral and (ephemeral_id := integer(reply, "ephemeral_message_id")):
        found = chat.by_ephemeral_id.get(ephemeral_id)
    elif message_id := integer(reply, "message_id") or integer(params, "reply_to_message_id"):
        found = chat.by_id.get(message_id)
    else:
        return None
    optional = reply.get("allow_sending_without_reply") or params.get("allow_sending_without_reply")
    if found is None and ephemeral:
        raise bad_request("REPLY_TO_INVALID")
    if found is None and not optional:
        raise bad_request("message to be replied not found")
    return found


def _receiver(tg: State, chat: Chat, user_id: int, ephemeral: Json, reply_to: Message | None) -> Person:
    reach_receiver(tg, user_id)
    person = tg.people.get(user_id)
    if chat.owner or person is None or person not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    since = tg.clock() - EPHEMERAL_WINDOW
    query_id = string(ephemeral, "callback_query_id")
    tap = tg.taps.get(query_id)
    tapped = tap and tap.person is person and tap.message.chat is chat and tap.at >= since
    asked = reply_to and reply_to.sender is person and reply_to.receiver and reply_to.date >= since
    if tapped or asked or chat.bot_status == "administrator":
        return person
    if query_id and (tap is None or tap.at < since):
        raise query_too_old()
    raise bad_request("REPLY_TO_INVALID" if reply_to and reply_to.receiver else "BOT_NOT_ADMIN")
