"""Two real client libraries must understand everything the server says."""

import aiogram.types
import telegram

from tests.demo.client import Client, keyboard, picture
from tests.support.wire import check_call
from zkbot.demo import Chat, LocalTelegram, Person


async def test_python_telegram_bot_is_served_through_forms_and_multipart(
    tg: LocalTelegram, group: Chat, petr: Person
) -> None:
    markup = telegram.InlineKeyboardMarkup([[telegram.InlineKeyboardButton("7", callback_data="7")]])
    async with telegram.Bot(tg.token, base_url=f"{tg.url}/bot") as bot:
        await bot.set_my_commands([("new", "Nová hra")], scope=telegram.BotCommandScopeAllGroupChats())
        sent = await bot.send_message(group.id, "7", reply_markup=markup, disable_notification=True)
        assert (sent.text, sent.reply_markup, group.messages[-1].silent) == ("7", markup, True)
        media = telegram.InputMediaPhoto(picture().content, "<b>král</b>", parse_mode="HTML")
        await sent.edit_media(media, reply_markup=markup)
        await bot.send_document(group.id, b"a,b", filename="liga.csv")
        tap = petr.press(petr.button(group, "7")[0], "7")
        (update,) = await bot.get_updates()
        assert update.callback_query
        await update.callback_query.answer("Ne", show_alert=True)

    table, export = group.messages[-2:]
    assert (table.text, table.photo, export.document) == ("král", picture().content, ("liga.csv", b"a,b"))
    assert (await tap.answer()).alert
    assert tg.menu(petr, group) == [{"command": "new", "description": "Nová hra"}]
    assert tg.menu(petr, petr.private) == []
    for call in tg.calls:
        check_call(call)


async def test_every_kind_of_update_parses_in_both_libraries(
    tg: LocalTelegram, api: Client, jana: Person, petr: Person
) -> None:
    forum, small = tg.group("Fórum", [jana], forum=True), tg.group("Malá", [jana], supergroup=False)
    forum.add_bot(jana, admin=True)
    small.add_bot(jana)
    topic = forum.open_topic("Karty")
    forum.join(petr)
    petr.say(forum, "/new", thread=topic, forwarded=True)
    petr.say(forum, "/hand", ephemeral=True)
    jana.say(forum, "/stop", anonymous=True, edited=True)
    await api.ok("sendPhoto", chat_id=forum.id, photo=picture(), caption="/x", reply_markup=keyboard("a"))
    table = forum.messages[-1]
    petr.press(table, "a")
    forum.delete(table)
    petr.press(table, "a")
    forum.close_topic(topic)
    forum.reopen_topic(topic)
    forum.leave(petr)
    small.upgrade()
    small.mute_bot(True)
    small.remove_bot(jana)
    jana.say(jana.private, "/start")
    jana.block()

    updates = await api.updates()
    assert len(updates) == 21
    for update in updates:
        assert aiogram.types.Update.model_validate(update).event
        assert telegram.Update.de_json(update, None).effective_chat
