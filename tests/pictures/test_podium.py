from io import BytesIO

import pytest
from PIL import Image, ImageChops

from zkbot import pictures

AWARD = ("kings", "Nejvíc zelených králů", ["Jana"], "14×")


def drawn(steps, awards=()):
    return Image.open(BytesIO(pictures.podium("Vítězové 1. sezóny", steps, awards)))


def test_a_name_of_any_length_stays_on_its_step():
    short, long = (
        drawn([(1, [name], "2×"), (2, ["Petr"], "1×"), (3, ["Eva"], "1×")]) for name in ("I", "W" * 64)
    )
    left, _, right, _ = ImageChops.difference(short, long).getbbox()
    assert 320 <= left < right <= 640


@pytest.mark.parametrize(
    "names", [["😀"], [f"Hráč {number}" for number in range(60)]], ids=["unreadable", "crowd"]
)
def test_any_tie_fits_a_phone(names):
    image = drawn([(1, names, "1× LESNÍ")], [("last", "Nejvíc míchání", names, "1×")] * 5)
    assert image.width == 960 and image.height <= 1.5 * image.width


def test_each_award_adds_a_row():
    heights = [drawn([(1, ["Jana"], "1×")], [AWARD] * count).height for count in range(3)]
    assert heights[0] < heights[1] < heights[2]
