"""The pack and the suit signs as two small pictures. static/cards.js knows their grids."""

from io import BytesIO

from PIL import Image

from zkbot.pictures import cards, palette
from zkbot.pictures.pen import sketch
from zkbot.pictures.suits import SUITS, sign

_COLUMNS, _ROWS = 8, 5  # A suit to a row, then the back.
_SIGN = 160


def pack() -> bytes:
    width, height = cards.WIDTH, cards.HEIGHT
    image = Image.new("RGB", (_COLUMNS * width, _ROWS * height), palette.PAPER)
    for index, card in enumerate((*cards.PACK, None)):
        left, top = index % _COLUMNS * width, index // _COLUMNS * height
        with sketch(image, (left, top, left + width, top + height)) as sheet:
            # A little too large, which crops the drawn edge: the page rounds the corners itself.
            pen = sheet.at(left + width / 2, top + height / 2, 1.02)
            if card is None:
                cards.back(pen)
                continue
            cards.face(pen, card)
            if card[0] in "JA":  # In a fan only the corner shows, and these have no sign there.
                sign(pen.at(-76, -84, 0.33), card[-1])
    return _webp(image)


def suits() -> bytes:
    image = Image.new("RGBA", (len(SUITS) * _SIGN, _SIGN))
    with sketch(image, (0, 0, *image.size)) as pen:
        for index, suit in enumerate(SUITS):
            sign(pen.at((index + 0.5) * _SIGN, _SIGN / 2, _SIGN / 116), suit)
    return _webp(image)


def _webp(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=66, method=5)
    return file.getvalue()
