"""Edits and deletions. The four kinds of change are the same for ordinary and ephemeral messages."""

from collections.abc import Callable

from .. import encode
from ..chat import Chat
from ..decode import integer, mapping
from ..errors import bad_request
from ..keyboard import parse_keyboard
from ..message import Message
from ..model import File, Json
from ..state import State
from .access import reach, reach_receiver, require_right, spend
from .content import MAX_EPHEMERAL_EDIT, MAX_TEXT, Content, read_caption, read_text
from .sending import EPHEMERAL_WINDOW

DELETE_WINDOW = 48 * 3600

Change = Callable[[Message, Json], tuple[Content, File | None]]


def text(message: Message, params: Json) -> tuple[Content, File | None]:
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return read_text(message.chat, params, MAX_EPHEMERAL_EDIT if message.receiver else MAX_TEXT), None


def caption(message: Message, params: Json) -> tuple[Content, File | None]:
    if not message.file:
        raise bad_request("there is no caption in the message to edit")
    return read_caption(message.chat, params), message.file


def media(message: Message, params: Json) -> tuple[Content, File | None]:
    new = mapping(params, "media")
    kind = new.get("type")
    if kind not in ("photo", "document"):
        raise bad_request(f'can\'t parse InputMedia: type "{kind}" is unsupported')
    require_right(message.chat, kind)
    return read_caption(message.chat, new), message.chat.tg.files.resolve(kind, new.get("media"), params)


def buttons_only(message: Message, params: Json) -> tuple[Content, File | None]:
    return Content(message.text, message.html, message.entities), message.file


def ordinary(change: Change) -> Callable[[State, Json], Json]:
    def method(tg: State, params: Json) -> Json:
        chat = reach(tg, params)
        spend(tg, chat, ephemeral=False)
        return encode.message(_edit(chat.by_id.get(integer(params, "message_id")), change, params))

    return method


def ephemeral(change: Change) -> Callable[[State, Json], bool]:
    def method(tg: State, params: Json) -> bool:
        chat = reach(tg, params)
        spend(tg, chat, ephemeral=True)
        message = _find_ephemeral(tg, chat, params)
        if message is None:
            raise bad_request("MESSAGE_NOT_FOUND")
        if tg.late_edits == "arrive" or not _is_late(tg, message):
            _edit(message, change, params)
        elif tg.late_edits == "refused":
            raise bad_request("BOT_NOT_ADMIN")
        return True

    return method


def delete(tg: State, params: Json) -> bool:
    chat = reach(tg, params)
    message = chat.by_id.get(integer(params, "message_id"))
    if message:
        permitted = message.from_bot or chat.owner or chat.bot_status == "administrator"
        if not permitted or tg.clock() - message.date > DELETE_WINDOW:
            raise bad_request("message can't be deleted")
    return _delete(message)


def delete_ephemeral(tg: State, params: Json) -> bool:
    chat = reach(tg, params)
    message = _find_ephemeral(tg, chat, params)
    if message:
        return _delete(message)
    if _ephemeral_address(params) not in chat.deleted_ephemeral:
        raise bad_request("MESSAGE_NOT_FOUND")
    return True


def _is_late(tg: State, message: Message) -> bool:
    """Whether a bot that is no admin has had no tap from the message's receiver for a while."""
    taps = (tap.at for tap in tg.taps.values() if tap.person is message.receiver)
    stale = max([message.date, *taps]) < tg.clock() - EPHEMERAL_WINDOW
    return stale and message.chat.bot_status != "administrator"


def _ephemeral_address(params: Json) -> tuple[int, int]:
    return integer(params, "receiver_user_id"), integer(params, "ephemeral_message_id")


def _find_ephemeral(tg: State, chat: Chat, params: Json) -> Message | None:
    receiver, ephemeral_id = _ephemeral_address(params)
    reach_receiver(tg, receiver)
    message = chat.by_ephemeral_id.get(ephemeral_id)
    return message if message and message.receiver and message.receiver.id == receiver else None


def _edit(message: Message | None, change: Change, params: Json) -> Message:
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    tg = message.chat.tg
    require_right(message.chat, "text message")
    content, file = change(message, params)
    # An edit that names no keyboard removes the old one.
    buttons = parse_keyboard(
        params.get("reply_markup"), knows_disabled=tg.ephemeral, private=bool(message.chat.owner)
    )
    before = (message.text, message.entities, message.file, message.buttons)
    if (content.text, content.entities, file, buttons) == before:
        if message.receiver:
            return message
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly the same "
            "as a current content and reply markup of the message"
        )
    message.text, message.html, message.entities = content
    message.file, message.buttons, message.edit_date = file, buttons, tg.clock()
    tg.shown(message)
    return message


def _delete(message: Message | None) -> bool:
    if message is None:
        raise bad_request("message to delete not found")
    message.chat.delete(message)
    message.chat.tg.shown(message)
    return True
