from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from zkbot.pictures import race
from zkbot.pictures.race_chart import BOTTOM, LABEL_GAP, TOP, label_rows

Series = list[tuple[str, list[tuple[int, int]]]]


def chart(series: Series, rounds: int) -> bytes:
    return race("Závod o LESNÍ", "Kolo", series, rounds)


@pytest.mark.parametrize(
    ("series", "rounds"),
    [
        ([], 0),
        ([("Jana", [(1, 1)]), ("Petr", [])], 1),
        ([("Petr", [])] * 8, 3),
        ([("W" * 500, [(9, 1)])] * 9, 2),
        ([("Jana", [(n, n) for n in range(1, 50_001)])], 50_000),
    ],
    ids=["nobody", "one round", "all tied", "too much of everything", "long season"],
)
def test_odd_seasons_give_an_ordinary_photo(series: Series, rounds: int) -> None:
    image = Image.open(BytesIO(chart(series, rounds)))
    assert (image.format, image.size) == ("JPEG", (960, 840))


def test_the_last_round_of_a_long_season_counts() -> None:
    assert chart([("Jana", [(7, 1)])], 50_000) != chart([("Jana", [(7, 1), (50_000, 2)])], 50_000)


def test_characters_the_font_lacks_leave_no_mark() -> None:
    assert chart([("Jana 🌸", []), ("李雷", [])], 1) == chart([("Jana", []), ("#2", [])], 1)


def test_labels_with_room_stay_at_their_lines() -> None:
    assert label_rows([200, 600, 400]) == [200, 600, 400]


def test_labels_keep_their_order_and_never_overlap_or_leave_the_chart() -> None:
    random = Random(1)
    for _ in range(300):
        ends = sorted(random.choice([TOP, BOTTOM, random.uniform(TOP, BOTTOM)]) for _ in range(8))
        rows = label_rows(ends)
        assert all(below - above > LABEL_GAP - 0.01 for above, below in pairwise(rows))
        assert rows[0] > TOP - LABEL_GAP / 2 and rows[-1] < BOTTOM + LABEL_GAP / 2
