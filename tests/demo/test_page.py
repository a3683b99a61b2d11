"""The page in a real browser, with the test itself acting as the bot."""

from collections.abc import AsyncIterator
from datetime import datetime
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.demo.browser import key, needs_chromium, open_page, phone, say
from tests.demo.client import Client, Json, keyboard, picture
from zkbot.demo import LocalTelegram, Upload
from zkbot.demo.page import Stage, mount

pytestmark = needs_chromium


@pytest.fixture
async def stage() -> AsyncIterator[Stage]:
    stage = mount(LocalTelegram(rate=0))
    await stage.tg.start()
    stage.tg.updates.pending.clear()
    yield stage
    await stage.tg.stop()


@pytest.fixture
def tg(stage: Stage) -> LocalTelegram:
    return stage.tg


async def heard(api: Client, kind: str = "message") -> Json:
    (update,) = await api.updates(timeout=10, limit=1)
    body: Json = update[kind]
    return body


async def answer(api: Client, **toast: object) -> Json:
    query = await heard(api, "callback_query")
    await api.ok("answerCallbackQuery", callback_query_id=query["id"], **toast)
    return query


async def test_each_phone_shows_what_its_owner_sees(stage: Stage, api: Client, tmp_path: Path) -> None:
    to = {"chat_id": stage.group.id}
    async with open_page(stage.tg.url) as page:
        jana, petr = phone(page, "Jana"), phone(page, "Petr")
        await say(jana, "/new")
        assert (await heard(api))["from"]["first_name"] == "Jana"
        await api.ok(
            "sendPhoto",
            photo=picture(),
            caption="🍃 <b>Stůl <i>1</i></b> /rules",
            parse_mode="HTML",
            reply_markup=keyboard("Karty"),
            **to,
        )
        await expect(petr.locator(".bot .text b")).to_have_text("Stůl 1")
        await expect(petr.locator(".photo img")).to_have_js_property("naturalWidth", 60)

        await key(petr, "Karty").click()
        query = await answer(api, text="Tady jsou")
        await expect(petr.locator(".toast")).to_have_text("Tady jsou")
        await expect(jana.locator(".toast")).to_be_empty()
        receiver = {"receiver_user_id": query["from"]["id"], "callback_query_id": query["id"]}
        hand = {"inline_keyboard": [[{"text": "🍃 K", "callback_data": "K", "style": "success"}]]}
        await api.ok(
            "sendMessage", text="Ruka", ephemeral_message_parameters=receiver, reply_markup=hand, **to
        )
        await expect(petr.locator(".ephemeral")).to_contain_text("Vidíš jen ty")
        await expect(key(petr, "🍃 K")).to_have_attribute("data-style", "success")
        await expect(jana).not_to_contain_text("🍃 K")

        await petr.get_by_role("button", name="/rules").click()
        assert (await heard(api))["text"] == f"/rules@{stage.tg.username}"

        await key(jana, "Karty").click()
        await answer(api, url=f"t.me/{stage.tg.username}?start=hand")
        start = await heard(api)
        assert (start["chat"]["type"], start["text"]) == ("private", "/start hand")
        await api.ok("sendDocument", chat_id=start["chat"]["id"], document=Upload("sezóna.csv", b"a,b"))
        async with page.expect_download() as waiting:
            await jana.get_by_role("link", name="sezóna.csv").click()
        download = await waiting.value
        await download.save_as(tmp_path / "saved")
        assert (tmp_path / "saved").read_bytes() == b"a,b"

        await api.ok("sendMessage", text="Konec", **to)
        await expect(jana.locator("[role=tab][data-chat=group] .unread")).to_have_text("1")

        markup = "<img src=x><b>Eva</b>"
        stage.people[2].first_name = markup
        stage.people[2].say(stage.group, markup)
        await api.ok("sendMessage", text=markup, reply_markup=keyboard(markup), **to)
        await expect(petr.get_by_text(markup, exact=True)).to_have_count(4)
        await expect(page.locator("img[src=x]")).to_have_count(0)


async def test_it_is_played_by_keyboard_and_focus_survives_a_repaint(stage: Stage, api: Client) -> None:
    commands = [
        {"command": "new", "description": "Hra"},
        {"command": "hand", "description": "Karty", "is_ephemeral": True},
    ]
    await api.ok("setMyCommands", commands=commands)
    sent = await api.ok("sendMessage", chat_id=stage.group.id, text="Stůl", reply_markup=keyboard(*"ABC"))
    it = {"chat_id": stage.group.id, "message_id": sent["message_id"]}
    async with open_page(stage.tg.url) as page:
        jana, press = phone(page, "Jana"), page.keyboard.press
        await page.locator("#names button").first.press("Enter")
        await press("Shift+Tab")
        await press("ArrowLeft")
        await expect(key(jana, "B")).to_be_focused()
        await api.ok("editMessageReplyMarkup", reply_markup=keyboard(*"BCD"), **it)
        await expect(key(jana, "D")).to_be_visible()
        await expect(key(jana, "B")).to_be_focused()

        await press("Enter")
        assert (await answer(api, text="Opravdu?", show_alert=True))["data"] == "B"
        await expect(jana.get_by_role("alertdialog").get_by_role("button")).to_be_focused()
        await api.ok("editMessageReplyMarkup", reply_markup=keyboard(*"CD"), **it)
        await expect(jana.locator(".key")).to_have_count(2)
        await press("Escape")
        await expect(key(jana, "C")).to_be_focused()

        await press("Shift+Tab")
        await press("Enter")
        await page.keyboard.type("ano")
        await api.ok("editMessageText", text="Jiný stůl", **it)
        await expect(jana.locator(".bot .text")).to_have_text("Jiný stůl")
        await press("Enter")
        reply = await heard(api)
        assert (reply["text"], reply["reply_to_message"]["message_id"]) == ("ano", sent["message_id"])

        await page.keyboard.type("/h")
        await press("ArrowUp")
        await press("Enter")
        command = await heard(api)
        assert command["text"].startswith("/hand") and command["ephemeral_message_id"]

        await jana.get_by_role("tab").first.press("ArrowRight")
        await jana.get_by_role("button", name="Spustit bota").press("Enter")
        assert (await heard(api))["text"] == "/start"
        await expect(jana.get_by_role("textbox")).to_be_focused()


async def test_phones_language_and_a_lost_server_on_a_narrow_screen(stage: Stage) -> None:
    async with open_page(stage.tg.url, width=340, height=640) as page:
        await expect(page.locator("#remove-phone")).to_be_disabled()
        for _ in range(3):
            await page.click("#add-phone")
        await expect(page.locator(".owner bdi")).to_have_text(["Jana", "Petr", "Eva", "Karel", "Zuzka"])
        await expect(page.locator("#add-phone")).to_be_disabled()
        await page.locator("#names").get_by_text("Eva").click()
        await expect(phone(page, "Eva")).to_be_in_viewport(ratio=0.99)
        await expect(page.locator("html")).to_have_js_property("scrollWidth", 340)

        await page.get_by_role("button", name="English").click()
        await expect(phone(page, "Eva").get_by_role("textbox")).to_have_attribute("placeholder", "Message")
        assert stage.people[2].language_code == "en"
        await page.click("#remove-phone")
        await page.reload()
        await expect(page.locator(".phone")).to_have_count(4)

        await stage.tg.stop()
        await expect(page.get_by_role("alert")).to_contain_text("not running")


async def test_times_are_drawn_for_the_reader_and_count_down_with_no_edit(stage: Stage, api: Client) -> None:
    now = int(datetime(2031, 1, 17, 19, 30, 5).astimezone().timestamp())
    stage.tg.clock = lambda: now
    times = [(45, "r"), (7300, "r"), (0, "t"), (0, "T"), (0, "wD"), (0, "")]
    text = " ".join(
        f'<tg-time unix="{now + ahead}" format="{shape}">jindy</tg-time>' for ahead, shape in times
    )
    async with open_page(stage.tg.url) as page:
        await page.clock.install(time=0)
        await page.clock.pause_at(3600)
        await page.reload()
        await api.ok("sendMessage", chat_id=stage.group.id, text=text, parse_mode="HTML")
        shown = phone(page, "Jana").locator(".text time")
        await expect(shown).to_have_text(
            ["za 45 sekund", "za 2 hodiny", "19:30", "19:30:05", "pátek 17. ledna 2031", "jindy"]
        )
        for seconds, words in ((44, "za 1 sekundu"), (1, "nyní"), (3, "před 3 sekundami")):
            await page.clock.run_for(seconds * 1000)
            await expect(shown.first).to_have_text(words)
        await page.get_by_role("button", name="English").click()
        await expect(shown.nth(1)).to_have_text("in 2 hours")
