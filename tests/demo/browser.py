"""Headless Chromium for tests and scripts: the system's own, since nothing is downloaded."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import Locator, Page, Request, async_playwright

# The shell first: it is the same engine, and opens a page for a seventh of the CPU.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)

needs_chromium = pytest.mark.skipif(
    CHROMIUM is None, reason="Chromium is not installed (apt install chromium-headless-shell)"
)


@asynccontextmanager
async def open_page(url: str, width: int = 1280, height: int = 860, scale: float = 1) -> AsyncIterator[Page]:
    """The demo page, once it shows its phones. Leaving fails if a script threw or asked another host."""
    host = ":".join(url.split(":")[:2])  # The Mini App is on the bot's own port.
    problems: list[str] = []

    def check(request: Request) -> None:
        if not request.url.startswith(f"{host}:"):
            problems.append(f"request to {request.url}")

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        try:
            page = await browser.new_page(
                viewport={"width": width, "height": height}, device_scale_factor=scale
            )
            page.on("pageerror", lambda error: problems.append(str(error)))
            page.on("request", check)
            await page.goto(url)
            await page.locator(".phone").first.wait_for()
            yield page
        finally:
            await browser.close()
    assert not problems, problems


def phone(page: Page, name: str) -> Locator:
    return page.locator(f'.phone[data-person="{name}"]')


def key(screen: Locator, label: str) -> Locator:
    """The newest button with exactly this label in the chat a phone has open."""
    return screen.locator(".keyboard").get_by_role("button", name=label, exact=True).last


async def say(screen: Locator, text: str) -> None:
    await screen.get_by_role("textbox").fill(text)
    await screen.get_by_role("textbox").press("Enter")
