"""The Mini App in the demo's phones, with signed launches and nothing from the network."""

from playwright.async_api import expect

from tests.browser.test_demo import DELIBERATE, PATIENCE, shows
from tests.demo.browser import key, needs_chromium, open_page, phone
from tests.miniapp.pages import card, tap
from tests.support.app_player import APP_BUTTON
from tests.support.friends import Friends
from tests.support.harness import with_app
from zkbot.demo.page import mount

pytestmark = needs_chromium


async def open_app(screen):
    await key(screen, APP_BUTTON).click()
    return screen.frame_locator("iframe")


async def play(app, name):
    await expect(card(app, name)).to_contain_class("playable", timeout=PATIENCE)
    await tap(app, name)


async def test_two_people_in_the_app_and_one_on_a_keyboard_play_to_lesni(sqlite_url):
    harness = with_app(sqlite_url, framed=True)
    stage = mount(harness.tg)
    async with harness, open_page(f"{harness.tg.url}/?phones=3") as page:
        await page.emulate_media(reduced_motion="reduce")
        await Friends(harness, stage.group, stage.people[:3]).deal("9b Qa", "Qr 7a", "8g 10a")
        jana, petr = [await open_app(phone(page, name)) for name in ("Jana", "Petr")]
        eva = phone(page, "Eva")

        await play(jana, "9b")
        await play(petr, "Qr")
        await petr.get_by_role("button", name="zelené").click()
        await shows(eva, "Jsi na tahu")
        await key(eva, "🍃 8").click()
        await play(jana, "Qa")

        await shows(eva, "LESNÍ! Vyhrává Jana")
        for app in (jana, petr):
            await expect(app.locator("#summary h2")).to_have_text("LESNÍ! Vyhrává Jana.", timeout=PATIENCE)
        await petr.get_by_role("button", name="Tabulka").click()
        await expect(petr.get_by_role("row", name="Jana").get_by_role("cell").nth(1)).to_have_text("1")


async def test_a_newcomer_plays_a_computer_within_four_clicks_and_then_solo(demo_url):
    async with open_page(demo_url) as page:
        await page.emulate_media(reduced_motion="reduce")
        jana = phone(page, "Jana")
        await key(jana, "Nová hra").click()
        await key(jana, "+ 🤖 Lehký").click(delay=DELIBERATE)
        app = await open_app(jana)
        await app.get_by_role("button", name="Rozdat").click()
        await app.locator("#give-in").click()
        await expect(app.locator("#log span").last).to_contain_text("Hejkal", timeout=PATIENCE)

        await jana.get_by_role("button", name="Zpět do chatu").click()
        await jana.get_by_role("tab", name="soukromý chat").click()
        await jana.get_by_role("button", name="Spustit bota").click()
        await key(jana, "2 soupeři").click(delay=DELIBERATE)
        await expect((await open_app(jana)).locator("#seats")).to_contain_text("Rusalka", timeout=PATIENCE)
