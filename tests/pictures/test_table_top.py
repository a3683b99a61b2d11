from io import BytesIO

import pytest
from PIL import Image

from zkbot.pictures import table


def test_the_table_is_a_small_landscape_photo_and_always_the_same() -> None:
    photo = table("Kg", owed=5)
    image = Image.open(BytesIO(photo))
    assert (image.format, image.width / image.height) == ("JPEG", 2)
    assert len(photo) < 200_000
    assert table("Kg", owed=5) == photo


def test_each_wish_and_threat_looks_different() -> None:
    photos = [table("Jg"), table("Jg", stand=True)]
    photos += [table("Jg", wish) for wish in ("g", "r", "b", "a", "7", "10", "J", "Q")]
    photos += [table("Jg", owed=owed) for owed in (1, 2, 23, 24)]
    assert len(set(photos)) == len(photos)


@pytest.mark.parametrize(
    ("top", "wish", "owed"), [("6g", None, 0), ("", None, 0), ("Qg", "x", 0), ("Qg", "", 0), ("7g", None, -1)]
)
def test_nonsense_is_refused(top: str, wish: str | None, owed: int) -> None:
    with pytest.raises(ValueError, match="not a"):
        table(top, wish, owed)
