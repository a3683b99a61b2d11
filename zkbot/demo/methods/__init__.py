"""The Bot API methods, by name."""

from collections.abc import Callable

from ..model import Json
from ..state import State
from . import downloads, editing, members, profile, receiving, sending, taps

METHODS: dict[str, Callable[[State, Json], object]] = {
    "getMe": profile.get_me,
    "setMyCommands": profile.set_commands,
    "setMyDescription": profile.set_description,
    "setMyShortDescription": profile.set_short_description,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "sendDocument": sending.send_document,
    "getFile": downloads.get_file,
    "editMessageText": editing.ordinary(editing.text),
    "editMessageCaption": editing.ordinary(editing.caption),
    "editMessageMedia": editing.ordinary(editing.media),
    "editMessageReplyMarkup": editing.ordinary(editing.buttons_only),
    "deleteMessage": editing.delete,
    "editEphemeralMessageText": editing.ephemeral(editing.text),
    "editEphemeralMessageCaption": editing.ephemeral(editing.caption),
    "editEphemeralMessageMedia": editing.ephemeral(editing.media),
    "editEphemeralMessageReplyMarkup": editing.ephemeral(editing.buttons_only),
    "deleteEphemeralMessage": editing.delete_ephemeral,
    "answerCallbackQuery": taps.answer,
    "getChatMember": members.get_member,
    "leaveChat": members.leave,
}
