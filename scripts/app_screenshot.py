"""The README's picture of the Mini App: two phones in it and one in the chat, at one table.

Run from the repository's root: python -m scripts.app_screenshot
"""

import asyncio

from scripts.screenshot import TARGET, develop
from tests.demo.browser import key, open_page, phone
from tests.support.app_player import APP_BUTTON
from tests.support.friends import Friends
from tests.support.harness import prague, with_app
from zkbot.demo.page import mount


async def photograph(database_url: str) -> bytes:
    harness = with_app(database_url, now=prague(2027, 1, 15, 19, 30), framed=True)
    stage = mount(harness.tg)
    async with harness:
        jana, petr, eva = friends = Friends(harness, stage.group, stage.people[:3])
        await friends.deal("Kg 9b 8r Qa Ab", "Kr 8b 7a Jg 10r", "8g Qb 9r 10a Ar", top="Kb")
        for person, card in ((jana, "9b"), (petr, "8b"), (eva, "8g"), (jana, "Kg")):
            await friends.play(person, card)
        async with open_page(f"{harness.tg.url}/?phones=3", width=1180, height=900, scale=1.5) as page:
            for name in ("Jana", "Petr"):
                await key(phone(page, name), APP_BUTTON).click()
                await phone(page, name).frame_locator("iframe").locator("#fan .card").first.wait_for()
            await asyncio.sleep(2)  # For the cards to be drawn, and to come to rest.
            return await page.screenshot()


if __name__ == "__main__":
    develop(photograph, TARGET.with_name("app.png"))
