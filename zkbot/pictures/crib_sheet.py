"""The special cards and what they do, in one picture."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from zkbot.pictures import cards
from zkbot.pictures import palette as p
from zkbot.pictures.encoding import jpeg
from zkbot.pictures.lettering import font, headline, wrap
from zkbot.pictures.pen import Pen, sketch

_WIDTH, _MARGIN, _BANNER = 960, 24, 104
_TEXT_LEFT = 268
_TEXT_WIDTH = _WIDTH - _TEXT_LEFT - _MARGIN
_HEADING, _BODY, _LEADING = 40, 33, 41
_LEAST_ROW, _CARD_SCALE = 180, 0.5


def crib(title: str, rows: Sequence[tuple[Sequence[str], str, str]]) -> bytes:
    """Draws rows of (cards, heading, a sentence or two). The picture grows to hold the text."""
    paragraphs = [wrap(text, font(_BODY), _TEXT_WIDTH) for _, _, text in rows]
    heights = [max(_LEAST_ROW, _text_height(lines) + 30) for lines in paragraphs]
    image = Image.new("RGB", (_WIDTH, _BANNER + sum(heights)), p.PAPER)
    canvas = ImageDraw.Draw(image)
    canvas.rectangle((0, 0, _WIDTH, _BANNER), p.DARK_GREEN)
    title, face = headline(title, 54, _WIDTH - 2 * _MARGIN)
    canvas.text((_WIDTH / 2, _BANNER / 2), title, p.PAPER, face, anchor="mm")

    top = _BANNER
    for index, ((shown, heading, _), lines, height) in enumerate(zip(rows, paragraphs, heights, strict=True)):
        if index % 2:
            canvas.rectangle((0, top, _WIDTH, top + height - 1), p.PARCHMENT)
        with sketch(image, (0, top, _TEXT_LEFT, top + height)) as pen:
            _spread(pen.at(_TEXT_LEFT / 2, top + height / 2, _CARD_SCALE), shown)
        baseline = top + (height - _text_height(lines)) // 2 + 36
        heading, face = headline(heading, _HEADING, _TEXT_WIDTH)
        canvas.text((_TEXT_LEFT, baseline), heading, p.DARK_RED, face, anchor="ls")
        for number, line in enumerate(lines, 1):
            canvas.text((_TEXT_LEFT, baseline + 3 + number * _LEADING), line, p.INK, font(_BODY), anchor="ls")
        top += height
    return jpeg(image)


def _text_height(lines: Sequence[str]) -> int:
    return _HEADING + 10 + len(lines) * _LEADING


def _spread(pen: Pen, shown: Sequence[str]) -> None:
    """Lays two cards side by side, or more overlapping, with each one's index and suit left in view."""
    step = min(cards.WIDTH + 14, 250 / max(1, len(shown) - 1))
    for index, card in enumerate(shown):
        offset = (index - (len(shown) - 1) / 2) * step
        cards.face(pen.at(offset, 0, turn=offset / 40), card)
