"""`zkbot demo` as a visitor meets it: the real process, the real page and the system's shuffle."""

import asyncio
import random
import re

from playwright.async_api import expect

from tests.demo.browser import key, needs_chromium, open_page, phone, say
from tests.support.player import ON_TURN

pytestmark = needs_chromium

PATIENCE = 20_000  # Milliseconds. The demo paces its chat, so a reply may wait its turn.
DELIBERATE = 600  # Milliseconds for a tap that the bot must not take for the second half of a double one.
CARD = re.compile("^(🍃|❤️|🔔|🌰) ")


async def shows(screen, text):
    """The newest message with this text, once there is one."""
    message = screen.locator(".message.bot", has_text=text).last
    await expect(message).to_be_visible(timeout=PATIENCE)
    return message


async def tap_in(hand):
    """Play a card that stands out, or else name a wish or give in, and wait for the hand to be redrawn."""
    keyboard = await hand.locator(".keyboard").element_handle()
    playable = await hand.locator(".key[data-style=success]").all()
    giving_in = await hand.locator(".key[data-style=primary], .key[data-style=danger]").all()
    wishes = await hand.locator(".key", has_not_text="Zpět").all()
    # At random, since two players with fixed habits can pass the same cards around for ever.
    await random.choice(playable or giving_in or wishes).click(delay=DELIBERATE)
    await keyboard.wait_for_element_state("hidden", timeout=PATIENCE)


async def test_two_friends_play_to_lesni_and_open_the_leaderboard(demo_url):
    async with open_page(demo_url) as page:
        jana, petr = phone(page, "Jana"), phone(page, "Petr")
        await say(jana, "/settings preset rychlovka")  # Any last card wins, which keeps the round short.
        await shows(petr, "Rychlovka")
        await say(jana, "/new")
        await key(petr, "Přisednout").click()
        await shows(jana, "Petr · 5 karet")
        await key(jana, "Rozdat").click(delay=DELIBERATE)
        for screen in (jana, petr):
            await key(screen, "Moje karty").click(delay=DELIBERATE)
            await expect(screen.locator(".ephemeral .key", has_text=CARD)).to_have_count(5, timeout=PATIENCE)
        assert await petr.locator(".photo img").evaluate("image => image.decode().then(() => image.width)")

        on_turn = page.locator(".ephemeral", has_text=re.compile(f"{ON_TURN}|Zpět|Nechat si"))
        over = jana.locator(".message.bot", has_text="LESNÍ! Vyhrává")
        async with asyncio.timeout(180):
            while True:
                await expect(on_turn.or_(over).first).to_be_visible(timeout=PATIENCE)
                if await over.count():
                    break
                await tap_in(on_turn)

        result = await shows(petr, "LESNÍ! Vyhrává")
        winner = re.search(r"Vyhrává (Jana|Petr)", await result.inner_text())[1]
        loser = "Petr" if winner == "Jana" else "Jana"
        await key(petr, "Tabulka").click(delay=DELIBERATE)
        board = await shows(jana, "Liga celkem · 1 kolo")
        await expect(board).to_contain_text(re.compile(f"{winner} · 1× LESNÍ.*{loser} · 0× LESNÍ", re.DOTALL))


async def test_a_lone_visitor_adds_a_computer_and_plays_on_a_narrow_screen(demo_url):
    async with open_page(demo_url, width=360, height=700) as page:
        jana = phone(page, "Jana")
        await say(jana, "/new")
        await key(jana, "+ 🤖 Lehký").click(delay=DELIBERATE)
        await shows(jana, "Hejkal · lehký soupeř")
        await key(jana, "Rozdat").click(delay=DELIBERATE)
        await key(jana, "Moje karty").click(delay=DELIBERATE)

        hand = await shows(jana, ON_TURN)
        await expect(hand).to_be_in_viewport()

        switch, note = page.get_by_role("switch"), page.locator("#limits-note")
        await expect(note).to_contain_text("Vypnuté")
        await switch.click()
        await expect(switch).to_be_checked(timeout=PATIENCE)
        await expect(note).to_contain_text("20 zpráv a úprav za minutu")
        await switch.click()
        await expect(switch).not_to_be_checked(timeout=PATIENCE)

        # The same game goes on. Giving in ends the turn whatever was dealt, so the computer has to move.
        await hand.locator(".key[data-style=primary], .key[data-style=danger]").click()
        await shows(jana, re.compile(r"Jana (líže|bere|stojí).*Hejkal (hraje|líže)", re.DOTALL))
        await expect(page.locator("html")).to_have_js_property("scrollWidth", 360)
        await page.get_by_role("button", name="English").click()
        await expect(note).to_contain_text("Lifted")
