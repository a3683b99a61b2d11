"""The bot's ordinary calls, each made once: its set-up, tables, files, membership and the private chat."""

from telegram import InputFile
from telegram.error import TelegramError

from zkbot import pictures
from zkbot.bot import command_menus
from zkbot.bot.api import ALLOWED_UPDATES
from zkbot.commands.check.findings import Answer, Verdict
from zkbot.commands.check.group import Group, address_of
from zkbot.commands.check.probe import Json, Probe
from zkbot.settings import Settings

_FILE = b"This file was sent by zkbot check.\n"


async def set_up(probe: Probe, settings: Settings) -> None:
    """The calls of a start. There is no webhook, and none is set, so they only renew the command menus."""
    webhook = {
        "url": "",
        "secret_token": settings.require_webhook_secret(),
        "allowed_updates": ALLOWED_UPDATES,
    }
    await probe.attempt("setWebhook", webhook, "with no address")
    await probe.attempt("deleteWebhook", {})
    await command_menus.register(probe, settings.language, ephemeral=True)


async def table(group: Group) -> None:
    """Take a message through all that can happen to a table."""
    probe, html = group.probe, {"parse_mode": "HTML"}
    if not (
        message := await group.send("sendMessage", {"text": "A table"} | group.keyboard(table="A button"))
    ):
        return
    at = address_of(message)
    text = at | html | {"text": _rich_text(group)} | group.keyboard(table="A button")
    await probe.attempt("editMessageText", text, sound=_has_a_mention)
    await probe.expect_refusal("editMessageText", text, "with no change", "not modified")
    media = {"type": "photo", "media": "attach://picture", "caption": _rich_text(group)} | html
    drawn = at | {"media": media, "picture": _picture("Kg")} | group.keyboard(table="A button")
    await probe.attempt("editMessageMedia", drawn, "with an upload", _file_id)
    await probe.attempt("editMessageReplyMarkup", at, sound=lambda edited: "reply_markup" not in edited)
    await group.delete(at)
    await probe.expect_refusal("editMessageText", text, "of a deleted message", "")


async def photo(group: Group) -> None:
    probe = group.probe
    if not (first := await group.send("sendPhoto", {"photo": _picture("7r")}, "with an upload", _file_id)):
        return
    at = address_of(first)
    await probe.attempt(
        "editMessageCaption", at | {"caption": "A table"}, sound=lambda edited: edited["caption"]
    )
    if second := await group.send("sendPhoto", {"photo": _file_id(first)}, "by file_id", _file_id):
        media = {"type": "photo", "media": _file_id(first), "caption": "Another table"}
        await probe.attempt("editMessageMedia", address_of(second) | {"media": media}, "by file_id", _file_id)
        await group.delete(address_of(second))
    await group.delete(at)


async def document(group: Group) -> None:
    """Send a file as /export does, and fetch it as /import does."""
    probe, upload = group.probe, {"document": InputFile(_FILE, "check.txt")}
    if not (
        message := await group.send("sendDocument", upload, sound=lambda sent: sent["document"]["file_id"])
    ):
        return
    try:
        amiss = "" if await probe.download(message["document"]["file_id"]) == _FILE else "its content differs"
    except TelegramError as error:
        amiss = probe.anonymous(error)
    probe.record("the download of a file", amiss)
    await group.delete(address_of(message))


async def membership(group: Group) -> Answer:
    """Whether a bot that is no admin learns that the person is in the group."""
    admin = await group.bot_is_admin()
    who = {"chat_id": group.id, "user_id": group.person}
    member = await group.probe.attempt(
        "getChatMember", who, "of someone else", lambda member: member["status"]
    )
    if admin:
        return Answer(Verdict.UNCLEAR, "the bot is an admin here")
    if member and member["status"] not in ("left", "kicked"):
        return Answer(Verdict.YES, f"asked about the group's {member['status']}")
    if group.anonymous:
        return Answer(Verdict.UNCLEAR, "the person is an anonymous admin")
    return Answer(Verdict.NO, "a member was said to have left" if member else "the call was refused")


async def private_chat(group: Group, app_url: str | None) -> None:
    """Lead the person to the private chat as a hand's button does, and write to them there."""
    updates, link = group.updates, f"{group.probe.bot.link}?start={group.updates.code}"
    await group.ask(
        "Open the private chat, press Start if it asks, and come back.",
        private="Open the private chat",
        stay="Skip",
    )

    def started(update: Json) -> bool:
        return bool(updates.start_in(update)) and update["message"]["chat"]["id"] == group.person

    while "callback_query" in (update := await group.wait("private", "stay", message=started)):
        if updates.choice_in(update) == "stay":
            await group.answer(update)
            return
        await group.answer(update, "with a link", url=link)
    await group.delete(address_of(update["message"]))
    note: Json = {"chat_id": group.person, "text": "That worked. Now go back to the group."}
    if app_url:
        note["reply_markup"] = {"inline_keyboard": [[{"text": "The Mini App", "web_app": {"url": app_url}}]]}
    await group.send("sendMessage", note, "in private" + " with the Mini App's button" * bool(app_url))


def _rich_text(group: Group) -> str:
    moment = '<tg-time unix="2000000000" format="r">one day</tg-time>'
    return f'<b>A table</b> for <a href="tg://user?id={group.person}">you</a>, {moment}'


def _has_a_mention(message: Json) -> bool:
    return any(entity["type"] in ("text_mention", "mention") for entity in message["entities"])


def _picture(card: str) -> InputFile:
    return InputFile(pictures.table(card), "picture.jpg")


def _file_id(message: Json) -> object:
    return message["photo"][-1]["file_id"]
