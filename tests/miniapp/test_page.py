"""The page in Chromium, on a table of the real bot."""

import asyncio
import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from tests.demo.browser import needs_chromium
from tests.miniapp.hosting import hosted
from tests.miniapp.pages import card, phones, press, shows, steady, tap
from tests.support.app_player import launch_from
from tests.support.friends import stacked
from tests.support.harness import with_app
from tests.support.positions import position
from tests.support.process import until
from zkbot.presenting.cards import sign
from zkbot.rules.cards import PACK, Suit, parse_cards, spell

pytestmark = [needs_chromium, pytest.mark.usefixtures("patience")]

REAL_SCRIPT = Path(__file__).parents[2] / "scripts/page/node_modules/@twa-dev/sdk/src/telegram-web-apps.js"


async def test_a_round_by_taps_and_by_keyboard_while_telegrams_script_never_comes(sqlite_url):
    async with (
        hosted(sqlite_url, "Qg Jb 7r | 8g Qr 10r 9a", talon="8a Ka 7a 8b Aa") as table,
        phones(lambda route: asyncio.sleep(0)) as open_page,
    ):
        jana, petr = await open_page(table.link(1)), await open_page(table.link(2))
        await shows(jana, "9b")
        await shows(petr, "9b")
        # Telegram Web shows the page only after its load event.
        await petr.wait_for_function("performance.getEntriesByType('navigation')[0].loadEventEnd > 0")
        await petr.keyboard.press("Tab")

        await tap(jana, "7r")
        await expect(jana.get_by_role("alert")).to_contain_text("barv")
        await tap(jana, "Jb")
        await jana.get_by_role("button", name="osmy").click()

        await expect(petr.get_by_role("button", name="zelená osma")).to_be_focused()
        await petr.keyboard.press("ArrowRight")
        await petr.keyboard.press("ArrowRight")
        await petr.keyboard.press("Enter")
        await expect(petr.get_by_role("button", name="zelené")).to_be_focused()
        await petr.keyboard.press("Tab")
        await petr.keyboard.press("Enter")
        await shows(jana, "Qr")

        await card(jana, "7r").dblclick()
        await expect(card(petr, "10r")).to_be_focused()
        await petr.keyboard.press("Shift+Tab")
        await expect(petr.get_by_role("button", name="Beru 2")).to_be_focused()
        await petr.keyboard.press("Enter")
        await expect(card(jana, "Qg")).to_have_text("LESNÍ!")
        await tap(jana, "Qg")

        await expect(petr.locator(".cheer")).to_be_visible()
        await expect(jana.locator("#summary h2")).to_contain_text("Jana")
        assert await table.moves() == ["Jb>8", "Qr>r", "7r", "draw", "Qg>g"]
        assert sorted((await table.friends.game()).in_app) == [1, 2]
        await expect(petr.get_by_role("button", name="Další kolo")).to_be_focused()
        await steady(petr)
        await petr.keyboard.press("Enter")
        await expect(jana.locator("#fan .card")).to_have_count(3)


async def test_a_hostile_name_stays_text_on_every_screen(sqlite_url):
    name = "<img src=x id=evil>"
    async with (
        hosted(sqlite_url, names=("Jana", name), settings={"finish": "any"}) as table,
        phones(reduced_motion="reduce") as open_page,
    ):
        page = await open_page(table.link(1))

        async def is_text(place):
            await expect(page.locator(place)).to_contain_text(name)
            assert not await page.locator("img").count()

        await is_text("#chairs")
        await page.get_by_role("button", name="Rozdat").click()
        await is_text("#seats")
        await table.play_out()
        round = (await table.deal()).round
        await is_text("#log")
        await is_text("#summary")
        assert await page.evaluate("document.getAnimations().length") == 0
        await page.get_by_role("button", name="Záznam kola").click()
        await is_text(".open-hands")
        await expect(page.get_by_role("slider")).not_to_have_value("0")  # It plays by itself.
        await page.keyboard.press("End")
        await expect(page.locator(".open-top .card")).to_have_attribute("data-card", str(round.top))
        await page.keyboard.press("Escape")
        await page.get_by_role("button", name="Tabulka").click()
        await is_text("#sheet .board")
        await page.get_by_role("button", name="% výher").click()
        figures = page.get_by_role("row", name="Jana").get_by_role("cell")
        await expect(figures).to_have_text([re.compile(".*"), "0" if round.lesni else "100", "1"])
        await expect(page.get_by_role("button", name="% výher", pressed=True)).to_be_focused()


async def test_the_page_outlives_its_server_and_says_when_the_table_has_closed(sqlite_url):
    async with hosted(sqlite_url, "8g 9r | 7b 9a", talon="Ka") as table, phones() as open_page:
        await table.friends.set(language="en")
        await table.play("draw")
        page = await open_page(table.link(1))
        await shows(page, "9b")
        await table.harness.stop()
        await expect(page.locator("#offline")).to_have_text("Reconnecting…")
        await table.harness.start()
        await table.play("9a")
        await shows(page, "9a")
        await expect(page.locator("#offline")).to_be_empty()
        await tap(page, "9r")
        await shows(page, "9r")

        await table.alter(beers=2)  # Unannounced, as when a phone cuts the socket without a word.
        await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect(page.locator("body")).to_contain_text("2 shots")

        await table.friends.say(table.friends.people[0], "/stop")
        await table.friends.tap(table.friends.people[0], "Yes")
        await expect(page.locator("#gate")).to_contain_text("Jana has ended the game")
        await page.reload()
        await expect(page.locator("#gate")).to_contain_text(re.compile("has closed|už nehraje"))
        stranger = await open_page(table.url)
        await expect(stranger.locator("#gate")).to_contain_text("button in Telegram")


async def test_each_move_is_acted_out_once(sqlite_url):
    async with hosted(sqlite_url, "8g 9r 9g | Kg 9a | Kr 8a") as table, phones() as open_page:
        await table.play("9g")
        page = await open_page(table.link(1))
        await shows(page, "9g")
        await page.evaluate(
            """() => {
                const animate = Element.prototype.animate;
                window.flown = [];
                Element.prototype.animate = function (...how) {
                    flown.push(this.dataset.card ?? "back");
                    return animate.apply(this, how);
                };
            }"""
        )
        await table.play("Kg")
        await expect(page.locator(".green-king .cry")).to_contain_text("Petr")
        await table.play("Kr draw")
        await expect(page.locator(".curse .cry")).to_contain_text("Petr")
        [drawn] = set(map(str, (await table.deal()).round.hands[0])) - {"8g", "9r"}
        assert await page.evaluate("flown") == ["Kg", "Kr", *["back"] * 5, drawn]


async def test_a_double_tap_on_draw_does_not_keep_the_card_as_well(sqlite_url):
    async with hosted(sqlite_url, " | 7b", talon="Qr 8g") as table, phones() as open_page:
        page = await open_page("about:blank")
        await page.clock.install()
        await page.goto(table.link(1))
        await shows(page, "9b")
        await page.clock.fast_forward(5000)
        async with asyncio.timeout(20):
            while not (await table.deal()).clock.shown:  # A turn that lingers is reported.
                await asyncio.sleep(0.1)
        # However slow this machine, no time passes.
        await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 1)
        await press(page, "Líznout")
        await page.get_by_role("button", name="Nechat si").click(force=True)
        await page.clock.resume()
        await tap(page, "Qr")
        await shows(page, "Qr")
        assert await table.moves() == ["draw", "Qr>g"]


async def test_big_hands_lie_within_the_screen_and_every_target_takes_a_finger(sqlite_url):
    # How far a finger can go from a corner without leaving the element.
    too_small = """targets => targets.filter(target => {
        if (target.classList.contains("card")) target.scrollIntoView({inline: "center", block: "nearest"});
        const {x, y, width, height} = target.getBoundingClientRect();
        if (!target.classList.contains("card")) return width < 43.9 || height < 43.9;
        const hits = (right, down) => document.elementFromPoint(x + right, y + down) === target;
        const across = [...Array(120).keys()].filter(step => hits(step, 24)).length;
        const down = [...Array(120).keys()].filter(step => hits(width > 70 ? 20 : 8, step)).length;
        return across < (target.classList.contains("playable") ? 44 : 15) || down < 44;
    }).map(target => target.ariaLabel ?? target.textContent)"""
    async with (
        hosted(sqlite_url, "7a | 7b | 8r | | Kg") as table,
        phones(width=320, reduced_motion="reduce") as open_page,
    ):
        page = await open_page(table.link(1))
        for count, hand in ((10, PACK[:30:3]), (20, PACK[5:25]), (30, PACK[:30])):
            await table.alter(round=position(spell(hand) + "| 7b | 8r | | Kg", "9a"))
            table.wake()
            await expect(page.locator("#fan .card")).to_have_count(count)
            for width, height in ((390, 700), (320, 540), (320, 330)):
                await page.set_viewport_size({"width": width, "height": height})
                await page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
                if count < 30:
                    assert not await page.locator("#hand.scrolls").count()
                    await expect(page.locator("#fan .card").last).to_be_in_viewport(ratio=0.99)
                assert await page.locator("button:visible").evaluate_all(too_small) == [], (count, height)
                for part in ("#pile", "#give-in", "#seats"):
                    await expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


async def test_a_silent_drop_is_noticed_within_ten_seconds_and_a_lost_tap_says_so(sqlite_url):
    cut, swallowed = asyncio.Event(), []

    async def through_a_tunnel(socket):
        if cut.is_set():
            await socket.close()
            return
        server = socket.connect_to_server()
        socket.on_message(lambda message: (swallowed.append if cut.is_set() else server.send)(message))
        server.on_message(lambda message: cut.is_set() or socket.send(message))

    async with hosted(sqlite_url, "8b 9r | 7b 9a") as table, phones() as open_page:
        page = await open_page("about:blank")
        await page.route_web_socket("**/ws", through_a_tunnel)
        await page.clock.install()
        await page.goto(table.link(1))
        await shows(page, "9b")
        cut.set()
        await tap(page, "8b")
        await until(lambda: any("8b" in message for message in swallowed), 10)
        await page.clock.fast_forward(9000)
        assert await page.locator("#offline").text_content() and await page.locator("#clock").is_hidden()
        await tap(page, "9r")
        await expect(page.get_by_role("alert")).to_contain_text("neodešlo")
        cut.clear()
        await expect(page.get_by_role("alert")).to_contain_text("ztratilo")
        assert await table.moves() == []


async def test_a_hint_marks_its_card_and_its_wish_and_the_mute_is_remembered(sqlite_url):
    async with with_app(sqlite_url) as bot, phones(reduced_motion="reduce") as open_page:
        jana = bot.tg.person("Jana")
        await bot.say(jana, jana.private, "/solo")
        hands = [parse_cards(hand) for hand in ("Qg Qa 10r Ar Kr", "7g 8g 10g Ag Kg")]
        bot.decks.append(stacked(hands, "9b", "", dealer=1))
        await bot.tap(jana, jana.private, "1 soupeř")
        page = await open_page(launch_from(jana, jana.private))
        await press(page, "Poradit")
        hinted = await page.locator("#fan .hinted").get_attribute("data-card")
        advice = await page.get_by_role("alert").text_content()
        await tap(page, hinted)
        assert f"→ {sign(Suit(await page.locator('.choice.hinted').get_attribute('data-wish')))}" in advice

        for label in ("Zavřít", "Nabídka", "Zvuk je zapnutý"):
            await press(page, label)
        await page.reload()
        await press(page, "Nabídka")
        await expect(page.get_by_role("button", name="Zvuk je vypnutý")).to_be_visible()


async def test_an_old_browser_gets_a_notice_and_an_expired_launch_a_way_out(sqlite_url):
    async def without_container_units(route):
        sheet = await route.fetch()
        await route.fulfill(response=sheet, body=(await sheet.text()).replace("1cqw", "1unknown"))

    async with hosted(sqlite_url, "8b | 7b") as table, phones() as open_page:
        page = await open_page("about:blank")
        await page.add_init_script("TelegramWebviewProxy = {postEvent: (event) => (window.last = event)}")
        await page.goto(f"{table.url}#{urlencode({'tgWebAppData': table.launch(1, at=1)})}")
        await expect(page.locator("#gate")).to_contain_text(re.compile("Moje karty|My cards"))
        await page.locator("#leave-app").click()
        assert await page.evaluate("last") == "web_app_close"

        await page.route("**/base.css", without_container_units)
        await page.goto(table.link(1).replace("#", "?again#"))
        await expect(page.locator("#too-old")).to_be_visible()
        assert await page.locator("#gate-text").text_content() == "" and not table.sockets


@pytest.mark.skipif(not REAL_SCRIPT.exists(), reason="Telegram's script is not installed (make lint-page)")
async def test_telegrams_own_script_brings_theme_height_haptics_and_the_back_button(sqlite_url):
    async with (
        hosted(sqlite_url, "8g 9r | 7b 9a", framed_by=["'self'"]) as table,
        phones(lambda route: route.fulfill(path=REAL_SCRIPT)) as open_page,
    ):
        # Any page of the same origin will do for Telegram Web, which frames the app.
        host = await open_page(f"{table.url}/static/none/none")
        await host.wait_for_load_state()
        await host.evaluate(
            """src => {
                window.heard = [];
                addEventListener("message", event => heard.push(JSON.parse(event.data).eventType));
                const frame = document.createElement("iframe");
                document.body.append(Object.assign(frame, {src, width: 360, height: 600}));
            }""",
            table.link(1, tgWebAppVersion="8.0", tgWebAppPlatform="weba"),
        )
        app = host.frame_locator("iframe")

        async def send(event, **data):
            message = json.dumps({"eventType": event, "eventData": data})
            await host.evaluate("message => frames[0].postMessage(message, '*')", message)

        for event in ("ready", "expand", "setup_swipe_behavior", "request_theme"):
            await host.wait_for_function("event => heard.includes(event)", arg=f"web_app_{event}")
        await send("theme_changed", theme_params={"bg_color": "#102030"})
        await expect(app.locator("body")).to_have_css("background-color", "rgb(16, 32, 48)")
        await expect(app.locator("html")).to_have_attribute("data-scheme", "dark")
        await send("viewport_changed", height=400, is_expanded=False, is_state_stable=True)
        await expect(app.locator("#app")).to_have_css("height", "400px")

        await shows(app, "9b")
        await press(app, "Nabídka")
        await press(app, "Jak se hraje")
        await expect(app.locator(".crib")).to_be_visible()
        for event in ("web_app_setup_back_button", "web_app_trigger_haptic_feedback"):
            await host.wait_for_function("event => heard.includes(event)", arg=event)
        await send("back_button_pressed")
        await expect(app.locator(".crib")).to_be_hidden()

        module = "document.querySelector('script').src.replace('main.js', 'telegram.js')"
        in_view = f"async () => (await import({module})).inView()"
        for visible in (False, True):  # Minimising leaves `document.hidden` false.
            await send("visibility_changed", is_visible=visible)
            assert await app.locator("body").evaluate(in_view) is visible
