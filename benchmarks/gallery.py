"""A bot draws and uploads each picture once, so one that has run for a while has them all."""

from itertools import product

from sqlalchemy import Engine, insert

from zkbot import pictures
from zkbot.demo import LocalTelegram
from zkbot.demo.model import Upload
from zkbot.rules.cards import PACK, Rank, Suit
from zkbot.screens.cards import ARTWORK
from zkbot.store import models

_MOST_OWED = 40


def fill(tg: LocalTelegram, engine: Engine) -> None:
    """One file stands for them all, as the bot only names it."""
    file = tg.files.resolve("photo", Upload("table.jpg", pictures.table("8g", None, 0, False)), {})
    wishes = ((wish, 0, False) for wish in (*Suit, *Rank))
    threats = ((None, owed, False) for owed in range(_MOST_OWED))
    keys = [
        f"{ARTWORK}:{top}:{wish}:{owed}:{stand}"
        for top, (wish, owed, stand) in product(PACK, [*wishes, *threats, (None, 0, True)])
    ]
    with engine.begin() as conn:
        conn.execute(insert(models.pictures), [{"key": key, "file_id": file.id} for key in keys])
