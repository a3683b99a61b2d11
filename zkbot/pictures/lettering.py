"""The bundled font, and making any text fit it."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

_FONTS = Path(__file__).with_name("fonts")
_NEVER_A_CHARACTER = "\uffff"
# Longer text is cut before it is measured: no line of any picture holds this much.
_LONGEST_LINE = 120


@lru_cache(maxsize=16)
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    file = _FONTS / f"RobotoSlab-{'Bold' if bold else 'Regular'}.otf"
    # The basic layout needs no system library, so text is set alike on every host.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    # Pillow does not expose the character map, but all missing characters look the same.
    face = font(24)
    return character.isprintable() and bytes(face.getmask(character)) != bytes(
        face.getmask(_NEVER_A_CHARACTER)
    )


def _stand_in(character: str) -> str:
    if character.isspace() or _has_glyph(character):
        return character
    return "".join(filter(_has_glyph, unicodedata.normalize("NFKD", character)))


def drawable(text: str) -> str:
    """The text on one line, with what the font lacks simplified (𝓙 to J) or else left out."""
    composed = unicodedata.normalize("NFC", text)
    kept = "".join(c for c in "".join(map(_stand_in, composed)) if not unicodedata.combining(c))
    return " ".join(kept.split())


def shorten(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    text = drawable(text)[:_LONGEST_LINE]
    if face.getlength(text) <= width:
        return text
    fitting = bisect_right(range(1, len(text)), width, key=lambda end: face.getlength(text[:end] + "…"))
    return text[:fitting].rstrip() + "…"


def headline(text: str, size: int, width: float) -> tuple[str, ImageFont.FreeTypeFont]:
    """Bold text and a face for it: smaller by up to a third if need be, and only then shortened."""
    length = font(size, bold=True).getlength(drawable(text))
    if length > width:
        size = max(size * 2 // 3, int(size * width / length) - 1)
    face = font(size, bold=True)
    return shorten(text, face, width), face


def wrap(text: str, face: ImageFont.FreeTypeFont, width: float) -> list[str]:
    lines: list[str] = []
    # Czech typography leaves no one-letter preposition or conjunction at the end of a line.
    for word in re.findall(r"(?:[aikosuvzAIKOSUVZ] )*\S+", drawable(text)):
        if lines and face.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shorten(word, face, width))
    return lines
