"""The picture in docs/commands.md: the demo page and the real bot, just as the green king arrives.

Run from the repository's root: python -m scripts.screenshot
"""

import asyncio
import io
import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.demo.browser import open_page
from tests.support.friends import Friends
from tests.support.harness import Harness, prague
from zkbot.demo.page import mount
from zkbot.store import schema
from zkbot.store.database import parse_url

TARGET = Path(__file__).resolve().parents[1] / "docs" / "images" / "demo.png"


async def play_to_the_green_king(friends: Friends) -> None:
    jana, petr, eva = friends
    await friends.deal("Kg 9b 8r Qa Ab", "Kr 8b 7a Jg 10r", "8g Qb 9r 10a Ar", top="Kb")
    for message in friends.chat.messages:
        if message is not friends.table and not message.receiver:  # Leave only the table and the hands.
            friends.chat.delete(message)
    await friends.play(jana, "9b")
    await friends.play(petr, "8b")
    await friends.play(eva, "8g")
    await friends.play(jana, "Kg")


async def photograph(database_url: str) -> bytes:
    harness = Harness(database_url, now=prague(2027, 1, 15, 19, 30))
    stage = mount(harness.tg)
    async with harness:
        await play_to_the_green_king(Friends(harness, stage.group, stage.people[:3]))
        async with open_page(f"{harness.tg.url}/?phones=3", width=1180, height=970, scale=1.5) as page:
            await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
            return await page.screenshot()


def develop(take: Callable[[str], Coroutine[None, None, bytes]], target: Path) -> None:
    os.environ["TZ"] = "Europe/Prague"  # So that the phones' clocks agree with the table's.
    with TemporaryDirectory() as folder:
        database_url = f"sqlite:///{folder}/demo.sqlite3"
        schema.migrate(parse_url(database_url))
        shot = Image.open(io.BytesIO(asyncio.run(take(database_url)))).convert("RGB")
    # A palette takes a third of the room.
    shot.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        target, optimize=True
    )
    print(f"{target}: {target.stat().st_size // 1000} KB")


if __name__ == "__main__":
    develop(photograph, TARGET)
