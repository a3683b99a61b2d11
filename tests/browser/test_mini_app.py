"""The Mini App in the demo's phones: the real process, signed launches and nothing from the network."""

import asyncio
import random
import re
from contextlib import suppress

from playwright.async_api import TimeoutError as PlaywrightTimeout
from playwright.async_api import expect

from tests.browser.test_demo import PATIENCE, shows, tap_in
from tests.demo.browser import key, needs_chromium, open_page, phone, say
from tests.support.app_player import APP_BUTTON
from tests.support.player import ON_TURN

pytestmark = needs_chromium

DECIDING = re.compile(f"{ON_TURN}|Zpět|Nechat si")


async def open_app(screen):
    await key(screen, APP_BUTTON).click()
    return screen.frame_locator("iframe")


async def move_in(app):
    """A raised card and its wish, or else giving in. The page drops a tap that comes too soon."""
    with suppress(PlaywrightTimeout):  # The last tap's answer has just taken the button away.
        if await app.locator("#sheet").is_visible():
            choices = await app.locator("#sheet-body button").all()
        else:
            choices = await app.locator("#fan .playable").all()
        await random.choice(choices or [app.locator("#give-in")]).press("Enter", timeout=1000)


async def test_two_people_in_the_app_and_one_on_a_keyboard_play_to_lesni(demo_url):
    async with open_page(f"{demo_url}?phones=3", width=1400) as page:
        await page.emulate_media(reduced_motion="reduce")
        jana, petr, eva = (phone(page, name) for name in ("Jana", "Petr", "Eva"))
        await say(jana, "/settings preset rychlovka")  # Any last card wins, which keeps the round short.
        await shows(petr, "Rychlovka")
        await say(jana, "/new")
        for screen in (petr, eva):
            await key(screen, "Přisednout").click()
        await shows(jana, "Eva · 5 karet")
        apps = [await open_app(screen) for screen in (jana, petr)]
        await apps[0].get_by_role("button", name="Rozdat").click()
        await key(eva, "Moje karty").click()
        for app in apps:
            await expect(app.locator("#fan .card")).to_have_count(5, timeout=PATIENCE)

        hand, result = (
            eva.locator(".ephemeral", has_text=DECIDING),
            eva.locator(".message", has_text="Vyhrává"),
        )
        async with asyncio.timeout(180):
            while not await result.count():
                for app in apps:
                    if await app.locator("#dock.my-turn").count():
                        await move_in(app)
                if await hand.count():
                    await tap_in(hand)
                await asyncio.sleep(0.05)

        for app in apps:
            await expect(app.locator("#summary h2")).to_contain_text("LESNÍ! Vyhrává", timeout=PATIENCE)
            await expect(result).to_contain_text(await app.locator("#summary h2").inner_text())
        await apps[1].get_by_role("button", name="Tabulka").click()
        await expect(apps[1].locator("#sheet .rows")).to_contain_text("1× LESNÍ")

        await jana.get_by_role("button", name="Zpět do chatu").click()
        await jana.get_by_role("tab", name="soukromý chat").click()
        await jana.get_by_role("button", name="Spustit bota").click()
        await key(jana, "1 soupeř").click()
        await expect(key(jana, "💡 Poradit")).to_be_visible(timeout=PATIENCE)
        solo = await open_app(jana)
        await expect(solo.locator("#seats")).to_contain_text("Hejkal", timeout=PATIENCE)
