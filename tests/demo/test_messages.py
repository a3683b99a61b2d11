from typing import Any

import pytest

from tests.demo.client import Client, Clock, keyboard, picture
from zkbot.demo import Chat, LocalTelegram, Person, Toast, Upload


async def test_a_wrong_token_method_or_body_is_refused(tg: LocalTelegram, api: Client) -> None:
    async with api.session.get(f"{tg.url}/bot1:OTHER/getMe") as response:
        assert response.status == 401
    async with api.session.post(api.url("getMe"), json=[1]) as response:
        assert response.status == 400
    assert await api.refusal("sendPigeon") == "Not Found"
    assert (await api.ok("GETME"))["username"] == tg.username


async def test_html_becomes_text_and_utf16_entities(api: Client, group: Chat, petr: Person) -> None:
    source = (
        f' 🍃 <b>K &lt;<i>7</i></b> &nbsp; <a href="tg://user?id={petr.id}">P</a> /new <code>/no</code>\n'
    )
    await api.ok("sendMessage", chat_id=group.id, text=source, parse_mode="HTML")
    message = group.messages[-1]
    assert (message.text, message.html) == ("🍃 K <7 &nbsp; P /new /no", source)
    assert [(e["type"], e["offset"], e["length"]) for e in message.entities] == [
        ("bold", 3, 4),
        ("italic", 6, 1),
        ("text_mention", 15, 1),
        ("bot_command", 17, 4),
        ("code", 22, 3),
    ]
    assert message.mentions == [petr.id]


async def test_someone_who_left_is_not_mentioned(api: Client, group: Chat, petr: Person) -> None:
    group.leave(petr)
    await api.ok(
        "sendMessage", chat_id=group.id, text=f'<a href="tg://user?id={petr.id}">P</a>', parse_mode="HTML"
    )
    assert group.messages[-1].mentions == []


@pytest.mark.parametrize(
    "text", ["a < b", "<b>a", "a</b>", "<b><i>a</b></i>", "<br>", "<span>a</span>", "<3>"]
)
async def test_broken_html_is_refused(api: Client, group: Chat, text: str) -> None:
    refusal = await api.refusal("sendMessage", chat_id=group.id, text=text, parse_mode="HTML")
    assert refusal.startswith("Bad Request: can't parse entities")


async def test_sizes_are_in_utf16_units_after_parsing(api: Client, group: Chat) -> None:
    to = {"chat_id": group.id, "parse_mode": "HTML"}
    await api.ok("sendMessage", text=f"<b>{'🍃' * 2048}</b>", **to)
    assert "message is too long" in await api.refusal("sendMessage", text="🍃" * 2048 + "a", **to)
    await api.ok("sendPhoto", photo=picture(), caption="&amp;" * 1024, **to)
    assert "too long" in await api.refusal("sendPhoto", photo=picture(), caption="a" * 1025, **to)
    assert "empty" in await api.refusal("sendMessage", text="<b> </b>", **to)


BUTTON = {"text": "a", "callback_data": "ž" * 32}


@pytest.mark.parametrize(
    ("rows", "accepted"),
    [
        ([[BUTTON] * 8] * 12 + [[BUTTON] * 4], True),
        ([[BUTTON] * 8] * 12 + [[BUTTON] * 5], False),
        ([[BUTTON] * 9], False),
        ([[{"text": "a", "callback_data": "ž" * 32 + "a"}]], False),
        ([[{"text": "a"}]], False),
        ([[{**BUTTON, "style": "success"}]], True),
        ([[{**BUTTON, "style": "green"}]], False),
        ([BUTTON], False),
    ],
)
async def test_keyboard_limits(api: Client, group: Chat, rows: Any, accepted: bool) -> None:
    reply = await api.raw("sendMessage", chat_id=group.id, text="x", reply_markup={"inline_keyboard": rows})
    assert reply["ok"] is accepted


async def test_an_edit_must_change_something_and_drops_an_unnamed_keyboard(api: Client, group: Chat) -> None:
    sent = await api.ok("sendMessage", chat_id=group.id, text="x", reply_markup=keyboard("a"))
    it = {"chat_id": group.id, "message_id": sent["message_id"]}
    assert "not modified" in await api.refusal("editMessageText", text="x", reply_markup=keyboard("a"), **it)
    await api.ok("editMessageReplyMarkup", reply_markup=keyboard("b"), **it)
    assert group.messages[-1].buttons[0][0].label == "b"
    await api.ok("editMessageText", text="x", **it)
    assert group.messages[-1].buttons == []
    group.delete(group.messages[-1])
    assert "message to edit not found" in await api.refusal("editMessageText", text="y", **it)


async def test_text_may_become_a_photo_but_not_back(tg: LocalTelegram, api: Client, group: Chat) -> None:
    sent = await api.ok("sendMessage", chat_id=group.id, text="x")
    it = {"chat_id": group.id, "message_id": sent["message_id"]}
    assert "no caption" in await api.refusal("editMessageCaption", caption="y", **it)
    media = {"type": "photo", "media": "attach://card", "caption": "y"}
    file_id = (await api.ok("editMessageMedia", media=media, card=picture(), **it))["photo"][-1]["file_id"]
    assert "no text" in await api.refusal("editMessageText", text="z", **it)
    assert "not modified" in await api.refusal("editMessageMedia", media={**media, "media": file_id}, **it)
    await api.ok("editMessageCaption", caption="z", **it)
    await api.ok("sendPhoto", chat_id=group.id, photo=file_id)
    assert [(m.text, m.photo) for m in group.messages[-2:]] == [
        ("z", picture().content),
        ("", picture().content),
    ]
    tg.forget_files()
    assert "wrong file identifier" in await api.refusal("sendPhoto", chat_id=group.id, photo=file_id)


async def test_a_photo_must_be_a_picture(api: Client, group: Chat) -> None:
    assert "IMAGE_PROCESS" in await api.refusal("sendPhoto", chat_id=group.id, photo=Upload("a.png", b"no"))
    assert "DIMENSIONS" in await api.refusal("sendPhoto", chat_id=group.id, photo=picture(size=(210, 10)))


async def test_the_bot_deletes_only_its_own_messages_within_48_hours(
    api: Client, group: Chat, petr: Person, clock: Clock
) -> None:
    theirs = petr.say(group, "ahoj").id
    first, second = [(await api.ok("sendMessage", chat_id=group.id, text=t))["message_id"] for t in "ab"]
    assert (first, second) == (theirs + 1, theirs + 2)
    assert "can't be deleted" in await api.refusal("deleteMessage", chat_id=group.id, message_id=theirs)
    assert "can't be edited" in await api.refusal(
        "editMessageText", chat_id=group.id, message_id=theirs, text="x"
    )
    clock.now += 48 * 3600
    await api.ok("deleteMessage", chat_id=group.id, message_id=first)
    assert "to delete not found" in await api.refusal("deleteMessage", chat_id=group.id, message_id=first)
    clock.now += 1
    assert "can't be deleted" in await api.refusal("deleteMessage", chat_id=group.id, message_id=second)


async def test_a_tap_is_answered_once_briefly_and_soon(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person, clock: Clock
) -> None:
    tap, late = (petr.press(group.messages[-1], "x") for _ in range(2))
    it = {"callback_query_id": tap.id}
    assert "TOO_LONG" in await api.refusal("answerCallbackQuery", text="🍃" * 101, **it)
    for url in (
        "t.me/other_bot?start=a",
        f"t.me/{tg.username}?start=a:b",
        f"t.me/{tg.username}?start={'a' * 65}",
    ):
        assert "URL_INVALID" in await api.refusal("answerCallbackQuery", url=url, **it)
    link = f"https://t.me/{tg.username}?start=hand-1"
    await api.ok("answerCallbackQuery", url=link, **it)
    assert await tap.answer() == Toast("", False, link)
    assert petr.follow(link).text == "/start hand-1"
    assert "query is too old" in await api.refusal("answerCallbackQuery", **it)
    clock.now += 16
    assert "query is too old" in await api.refusal("answerCallbackQuery", callback_query_id=late.id)
    with pytest.raises(TimeoutError, match="Petr"):
        await late.answer(0)


async def test_an_exact_label_beats_a_newer_partial_one(api: Client, group: Chat, petr: Person) -> None:
    await api.ok("sendMessage", chat_id=group.id, text="old", reply_markup=keyboard("Beru"))
    await api.ok("sendMessage", chat_id=group.id, text="new", reply_markup=keyboard("Beru 4"))
    assert [petr.button(group, label)[0].text for label in ("Beru", "Ber")] == ["old", "new"]
    with pytest.raises(LookupError, match="Beru 4"):
        petr.button(group, "Stojím")


async def test_commands_and_descriptions_have_limits(api: Client) -> None:
    assert "INVALID" in await api.refusal("setMyCommands", commands=[{"command": "Nová", "description": "x"}])
    assert "INVALID" in await api.refusal("setMyCommands", commands=[{"command": "new", "description": ""}])
    assert await api.ok("setMyDescription", description="a" * 512)
    assert "INVALID" in await api.refusal("setMyDescription", description="a" * 513)
    assert "INVALID" in await api.refusal("setMyShortDescription", short_description="a" * 121)


async def test_without_history_only_counters_and_callbacks_remain(
    tg: LocalTelegram, api: Client, group: Chat
) -> None:
    tg.keep_history = False
    tg.calls.clear()
    seen: list[object] = []
    tg.watch(lambda chat, message: seen.append((message.text, message.deleted)))
    tg.on_call(lambda call: seen.append(call.method))
    sent = await api.ok("sendMessage", chat_id=group.id, text="x")
    await api.ok("deleteMessage", chat_id=group.id, message_id=sent["message_id"])
    assert seen == [("x", False), "sendMessage", ("x", True), "deleteMessage"]
    assert (tg.calls, tg.exposures, tg.counts["sendMessage"]) == ([], [], 1)
