"""A claimed delivery as a Bot API call, and Telegram's answer as a report."""

import logging
from dataclasses import replace
from datetime import timedelta
from typing import Any

from telegram import InputFile
from telegram.error import BadRequest, ChatMigrated, EndPointNotFound, Forbidden, RetryAfter, TelegramError

from zkbot.bot import membership
from zkbot.bot.api import Api
from zkbot.bot.backend import CALL_TIMEOUT, UPLOAD_TIMEOUT
from zkbot.bot.sender.delivery import Delivery, Report, Step, Trouble
from zkbot.games.core.actor import Person
from zkbot.screens.content import AnyButton, AppButton, Button, Content, LinkButton
from zkbot.store.outbox import Kind

log = logging.getLogger(__name__)

Call = tuple[str, dict[str, Any]]

# By a part of the description, in lower case because PTB recases it. The first match counts.
_BAD_REQUESTS = {
    "rights to send photos": Trouble.NO_PHOTOS,
    "chat_send_photos_forbidden": Trouble.NO_PHOTOS,
    "chat_send_media_forbidden": Trouble.NO_PHOTOS,
    "not enough rights": Trouble.MUTED,
    "have no rights": Trouble.MUTED,
    "chat_write_forbidden": Trouble.MUTED,
    "chat_restricted": Trouble.MUTED,
    "topic_closed": Trouble.TOPIC_CLOSED,
    "thread not found": Trouble.NO_TOPIC,
    "topic_deleted": Trouble.NO_TOPIC,
    "chat not found": Trouble.SHUT_OUT,
    "can't be deleted": Trouble.TOO_OLD,
    "file": Trouble.BAD_FILE,
    "media_empty": Trouble.BAD_FILE,
}
# An ephemeral call names a user too, and any other 403 for it is about that user alone.
ABOUT_THE_GROUP = ("bot was kicked", "bot is not a member", "chat was deleted")


async def make(api: Api, delivery: Delivery, upload: bytes | None) -> Report:
    """Make the call, and answer the tap that waits for it. `upload` is a picture that Telegram lacks."""
    report = Report(delivery)
    if delivery.step is not Step.GIVE_UP:
        heavy = delivery.content is not None and delivery.content.document is not None
        try:
            if not await _may_read(api, delivery):
                return Report(delivery, trouble=Trouble.REFUSED)
            result = await api.call(
                *_call(_with_full_links(delivery, api.bot.link), upload),
                timeout=UPLOAD_TIMEOUT if heavy else CALL_TIMEOUT,
            )
            _read_result(report, result, uploaded=upload is not None)
        except TelegramError as error:
            _read_error(report, error)

    if delivery.step in (Step.OPEN, Step.GIVE_UP) and delivery.whisper and delivery.whisper.query_id:
        opened = delivery.step is Step.OPEN and report.trouble is None
        await api.answer(
            delivery.whisper.query_id,
            url=None if opened else api.link_to_hand(delivery.screen.group_id, delivery.screen.table),
        )
    return report


async def _may_read(api: Api, delivery: Delivery) -> bool:
    """Whether the reader is still in the group that the message is about. They may have left unnoticed."""
    if delivery.members_of is None:
        return True
    reader = Person(delivery.screen.chat_id, "", "", None)
    return bool((await membership.identify(api, delivery.members_of, reader)).member)


def needs_upload(delivery: Delivery) -> bool:
    return delivery.brings_picture and not delivery.file_id


def _with_full_links(delivery: Delivery, bot_link: str) -> Delivery:
    content = delivery.content
    if content is None or not any(isinstance(each, LinkButton) for row in content.keyboard for each in row):
        return delivery
    keyboard = [
        [
            each._replace(url=bot_link + each.url)
            if isinstance(each, LinkButton) and each.url[0] in "?/"
            else each
            for each in row
        ]
        for row in content.keyboard
    ]
    return replace(delivery, content=content._replace(keyboard=keyboard))


def _call(delivery: Delivery, upload: bytes | None) -> Call:
    screen, content = delivery.screen, delivery.content
    if delivery.receiver or (screen.kind == Kind.PANEL and delivery.step is not Step.OPEN):
        # These methods have no public form, which is why cards reach a group only this way.
        panel = {
            "chat_id": screen.chat_id,
            "receiver_user_id": delivery.receiver,
            "ephemeral_message_id": screen.message_id,
        }
        return (
            ("editEphemeralMessageText", panel | _text(content))
            if content
            else ("deleteEphemeralMessage", panel)
        )

    message = {"chat_id": screen.chat_id, "message_id": screen.message_id}
    if content is None:
        return "deleteMessage", message
    if delivery.step is Step.STRIP:
        return (
            ("editMessageCaption", message | _caption(content))
            if screen.picture
            else ("editMessageText", message | _text(content))
        )
    photo = InputFile(upload, "picture.jpg") if upload else None
    if delivery.step is not Step.EDIT:
        return _send(delivery, content, photo)
    if content.picture is None:
        return "editMessageText", message | _text(content)
    if content.picture.key == screen.picture:
        return "editMessageCaption", message | _caption(content) | _keyboard(content)
    media = {"type": "photo", "media": delivery.file_id or "attach://picture"} | _caption(content)
    return "editMessageMedia", message | {"media": media, "picture": photo} | _keyboard(content)


def _send(delivery: Delivery, content: Content, photo: InputFile | None) -> Call:
    screen, whisper = delivery.screen, delivery.whisper
    params: dict[str, Any] = {
        "chat_id": screen.chat_id,
        "message_thread_id": screen.thread_id,
        "disable_notification": delivery.silent or None,
    }
    if content.document:
        file = InputFile(content.document.data, content.document.name)
        return "sendDocument", params | {"document": file} | _caption(content) | _keyboard(content)
    if content.picture:
        return "sendPhoto", params | {"photo": photo or delivery.file_id} | _caption(content) | _keyboard(
            content
        )
    if whisper:
        tap = {"callback_query_id": whisper.query_id} if whisper.query_id else {}
        params["ephemeral_message_parameters"] = {"receiver_user_id": whisper.user_id, **tap}
        params["reply_parameters"] = whisper.command_id and {"ephemeral_message_id": whisper.command_id}
    return "sendMessage", params | _text(content)


def _text(content: Content) -> dict[str, Any]:
    return {"text": str(content.text), "parse_mode": "HTML"} | _keyboard(content)


def _caption(content: Content) -> dict[str, Any]:
    return {"caption": str(content.text), "parse_mode": "HTML"}


def _keyboard(content: Content) -> dict[str, Any]:
    keyboard = [[_button(button) for button in row] for row in content.keyboard]
    return {"reply_markup": {"inline_keyboard": keyboard}} if keyboard else {}


def _button(button: AnyButton) -> dict[str, object]:
    drawn: dict[str, object] = {"text": button.label}
    if isinstance(button, Button):
        drawn["callback_data"] = button.data
    elif isinstance(button, AppButton):
        drawn["web_app"] = {"url": button.url}
    else:
        drawn["url"] = button.url
    if button.style:
        drawn["style"] = button.style
    return drawn


def _read_result(report: Report, message: Any, uploaded: bool) -> None:
    if not isinstance(message, dict):
        return
    report.message_id = message.get("message_id")
    if uploaded and message.get("photo"):
        report.file_id = message["photo"][-1]["file_id"]
    if report.delivery.step is Step.OPEN and (whisper := report.delivery.whisper):
        # The send fails open: a server that ignores the parameter posts to everyone and says ok.
        if (
            message.get("ephemeral_message_id")
            and message.get("receiver_user", {}).get("id") == whisper.user_id
        ):
            report.message_id = message["ephemeral_message_id"]
        else:
            report.trouble = Trouble.WENT_PUBLIC


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _read_error(report: Report, error: TelegramError) -> None:
    text = error.message.lower()
    if isinstance(error, RetryAfter):
        report.trouble, report.retry_after = Trouble.FLOOD, flood_wait(error)
    elif isinstance(error, ChatMigrated):
        report.trouble, report.new_chat = Trouble.UPGRADED, error.new_chat_id
    elif isinstance(error, Forbidden):
        ephemeral = report.delivery.receiver or report.delivery.whisper
        personal = ephemeral and not any(part in text for part in ABOUT_THE_GROUP)
        report.trouble = Trouble.REFUSED if personal else Trouble.SHUT_OUT
    elif isinstance(error, BadRequest):
        if "not modified" in text:
            return
        report.trouble = next((kind for part, kind in _BAD_REQUESTS.items() if part in text), Trouble.REFUSED)
    elif isinstance(error, EndPointNotFound) and report.delivery.receiver:
        report.trouble = Trouble.REFUSED
    else:
        report.trouble = Trouble.NETWORK
    screen = report.delivery.screen
    log.info("The %s of group %d was not delivered: %s", screen.kind, screen.group_id, error)
