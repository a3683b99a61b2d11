"""The README's picture: the demo page and the real bot, just as the green king arrives.

Run from the repository's root: python -m scripts.screenshot
"""

import asyncio
import io
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.demo.browser import open_page
from tests.support.company import Company
from tests.support.evening import Evening, prague
from zkbot.demo.page import mount
from zkbot.store import schema
from zkbot.store.database import parse_url

TARGET = Path(__file__).resolve().parents[1] / "docs" / "images" / "demo.png"


async def play_to_the_green_king(company: Company) -> None:
    jana, petr, eva = company
    await company.deal("Kg 9b 8r Qa Ab", "Kr 8b 7a Jg 10r", "8g Qb 9r 10a Ar", top="Kb")
    for message in company.chat.messages:
        if message is not company.table and not message.receiver:  # Leave only the table and the hands.
            company.chat.delete(message)
    await company.play(jana, "9b")
    await company.play(petr, "8b")
    await company.play(eva, "8g")
    await company.play(jana, "Kg")


async def photograph(database_url: str) -> bytes:
    evening = Evening(database_url, now=prague(2027, 1, 15, 19, 30))
    stage = mount(evening.tg)
    async with evening:
        await play_to_the_green_king(Company(evening, stage.group, stage.people[:3]))
        async with open_page(f"{evening.tg.url}/?phones=3", width=1180, height=970, scale=1.5) as page:
            await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
            return await page.screenshot()


def main() -> None:
    os.environ["TZ"] = "Europe/Prague"  # So that the phones' clocks agree with the table's.
    with TemporaryDirectory() as folder:
        database_url = f"sqlite:///{folder}/demo.sqlite3"
        schema.migrate(parse_url(database_url))
        shot = Image.open(io.BytesIO(asyncio.run(photograph(database_url)))).convert("RGB")
    # A palette takes a third of the room.
    shot.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        TARGET, optimize=True
    )
    print(f"{TARGET}: {TARGET.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
