"""People, chats and messages as Bot API objects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .message import Message
from .model import Button, File, Json

if TYPE_CHECKING:
    from .chat import Chat
    from .person import Person

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}

_ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)
_MEMBER_RIGHTS = (
    "can_send_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_photos",
    "can_send_videos",
    "can_send_video_notes",
    "can_send_voice_notes",
    "can_send_polls",
    "can_send_other_messages",
    "can_add_web_page_previews",
    "can_react_to_messages",
    "can_edit_tag",
    "can_change_info",
    "can_invite_users",
    "can_pin_messages",
    "can_manage_topics",
)
_STATUS_FIELDS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"can_be_edited": False, "is_anonymous": False, **dict.fromkeys(_ADMIN_RIGHTS, True)},
    "restricted": {"is_member": True, "until_date": 0, **dict.fromkeys(_MEMBER_RIGHTS, False)},
    "kicked": {"until_date": 0},
}


def user(person: Person) -> Json:
    result = {"id": person.id, "is_bot": False, **_names(person)}
    if person.language_code:
        result["language_code"] = person.language_code
    return result


def member(who: Json, status: str) -> Json:
    return {"user": who, "status": status, **_STATUS_FIELDS.get(status, {})}


def chat(source: Chat, chat_id: int | None = None) -> Json:
    if source.owner:
        return {"id": source.id, "type": "private", **_names(source.owner)}
    if chat_id is not None and chat_id == source.former_id:
        return {"id": chat_id, "type": "group", "title": source.title}
    result: Json = {"id": source.id, "type": source.type, "title": source.title}
    if source.forum:
        result["is_forum"] = True
    return result


def message(source: Message, *, nested: bool = False) -> Json:
    bot = source.chat.tg.bot_user
    result: Json = {
        "message_id": source.id,
        "from": user(source.sender) if source.sender else bot,
        "chat": chat(source.chat, source.chat_id),
        "date": int(source.date),
    }
    if source.anonymous:
        result.update({"from": ANONYMOUS_ADMIN, "sender_chat": result["chat"]})
    if source.receiver:
        result["ephemeral_message_id"] = source.ephemeral_id
        result["receiver_user"] = user(source.receiver) if source.from_bot else bot
    if source.edit_date is not None:
        result["edit_date"] = int(source.edit_date)
    if source.forwarded:
        result["forward_origin"] = {"type": "hidden_user", "sender_user_name": "?", "date": result["date"]}
    _add_thread(result, source, nested)
    if source.file:
        result[source.file.kind] = _file(source.file)
    if source.text:
        result["caption" if source.file else "text"] = source.text
    if source.entities:
        result["caption_entities" if source.file else "entities"] = source.entities
    if source.buttons:
        result["reply_markup"] = {"inline_keyboard": [[_button(b) for b in row] for row in source.buttons]}
    return result | source.service if source.service else result


def tapped(source: Message) -> Json:
    """The message inside a tap. A deleted one is "inaccessible": just its ids, and a date of 0."""
    if source.deleted and not source.receiver:
        return {"message_id": source.id, "chat": chat(source.chat, source.chat_id), "date": 0}
    return message(source)


def _add_thread(result: Json, source: Message, nested: bool) -> None:
    parent = source.reply_to if source.reply_to and source.reply_to.id else None
    if source.thread:
        result.update(message_thread_id=source.thread, is_topic_message=True)
        # Everything in a topic looks like a reply to the message that opened it.
        if parent is None and source.id != source.thread:
            parent = source.chat.by_id.get(source.thread)
    elif parent and source.chat.type == "supergroup":
        # A plain reply has a thread id too, though nothing can be sent to it.
        result["message_thread_id"] = parent.id
    if parent and not nested:
        result["reply_to_message"] = message(parent, nested=True)


def _names(person: Person) -> Json:
    names = {"first_name": person.first_name, "last_name": person.last_name, "username": person.username}
    return {key: value for key, value in names.items() if value is not None}


def _button(button: Button) -> Json:
    result: Json = {"text": button.label}
    if button.data is not None:
        result["callback_data"] = button.data
    if button.url is not None:
        result["url"] = button.url
    if button.web_app is not None:
        result["web_app"] = {"url": button.web_app}
    if button.style:
        result["style"] = button.style
    if button.disabled:
        result["disabled"] = {}
    return result


def _file(file: File) -> Json | list[Json]:
    common = {"file_id": file.id, "file_unique_id": file.id[-12:], "file_size": len(file.upload.content)}
    if file.kind == "photo":
        return [{**common, "width": file.size[0], "height": file.size[1]}]
    return {**common, "file_name": file.upload.name}
