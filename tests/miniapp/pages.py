"""The app's page in Chromium."""

import re
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.demo.browser import CHROMIUM
from zkbot.miniapp.routes import TELEGRAM_SCRIPT

# A pattern is matched in the driver, whereas a function would bring each of the page's files through Python.
_ELSEWHERE = re.compile(r"^(?!http://127\.0\.0\.1:)")
_LANDED = """fan => Promise.allSettled(
    fan.getAnimations({ subtree: true })
        .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
        .map((each) => each.finished))"""


@asynccontextmanager
async def phones(script=lambda route: route.abort(), width=390, **how):
    """Gives a function that opens a page. Leaving fails on an error, a broken policy or another host."""
    problems = []

    async def check(route):
        if route.request.url == TELEGRAM_SCRIPT:
            await script(route)
        else:
            problems.append(route.request.url)
            await route.abort()

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)

        async def open_page(address):
            page = await browser.new_page(viewport={"width": width, "height": 700}, **how)
            page.on("pageerror", lambda error: problems.append(str(error)))
            page.on("console", lambda line: "Content Security" in line.text and problems.append(line.text))
            await page.route(_ELSEWHERE, check)
            await page.goto(address, wait_until="commit")
            return page

        try:
            yield open_page
        finally:
            await browser.close()
    assert not problems


def card(page, name):
    return page.locator(f'#fan [data-card="{name}"]')


async def steady(page):
    """Waits out the moment in which a tap would count as the second half of a double one."""
    await page.locator("body:not(.steady)").wait_for(state="attached")


async def press(page, label):
    await page.get_by_role("button", name=label).last.click()


async def tap(page, name):
    """On the corner, which is all of a card that a fan shows."""
    await steady(page)
    await page.locator("#fan").evaluate(_LANDED)  # A forced click does not wait for a card in flight.
    await card(page, name).click(position={"x": 14, "y": 18}, force=True)


async def shows(page, top):
    await expect(page.locator("#pile .card").last).to_have_attribute("data-card", top)
