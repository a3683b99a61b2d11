from collections.abc import Callable
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from zkbot.pictures import cards, courtiers, pips
from zkbot.pictures.pen import Pen, sketch
from zkbot.pictures.suits import SUITS, sign


def drawn(draw: Callable[[Pen, str], None], what: str) -> Image.Image:
    image = Image.new("RGB", (cards.WIDTH, cards.HEIGHT))
    with sketch(image, (0, 0, *image.size), fineness=1) as pen:
        draw(pen.at(cards.WIDTH / 2, cards.HEIGHT / 2), what)
    return image


def silhouette(suit: str) -> Image.Image:
    return drawn(sign, suit).convert("L").point(lambda value: 255 if value else 0)


def area(mask: Image.Image) -> int:
    return mask.histogram()[255]


def signs_drawn(card: str, monkeypatch: pytest.MonkeyPatch) -> list[tuple[str, float]]:
    """Each suit sign on the card, with how far down the card it is, from 0 to 1."""
    seen: list[tuple[str, float]] = []
    for module in (courtiers, pips):
        monkeypatch.setattr(
            module, "sign", lambda pen, suit: seen.append((suit, pen.origin.imag / cards.HEIGHT))
        )
    drawn(cards.face, card)
    return seen


def test_all_32_cards_differ_even_without_their_indices() -> None:
    middles = {drawn(cards.face, card).crop((0, 55, 200, 255)).tobytes() for card in cards.PACK}
    assert len(middles) == len(cards.PACK) == 32


@pytest.mark.parametrize(("one", "other"), list(combinations(SUITS, 2)))
def test_suits_differ_by_shape_alone(one: str, other: str) -> None:
    a, b = silhouette(one), silhouette(other)
    assert area(ImageChops.difference(a, b)) > 0.15 * area(ImageChops.lighter(a, b))


@pytest.mark.parametrize("suit", SUITS)
def test_the_ober_has_its_sign_above_and_the_unter_below(suit: str, monkeypatch: pytest.MonkeyPatch) -> None:
    [(ober_suit, above)] = signs_drawn("Q" + suit, monkeypatch)
    [(unter_suit, below)] = signs_drawn("J" + suit, monkeypatch)
    assert ober_suit == unter_suit == suit
    assert above < 1 / 3 and below > 2 / 3


@pytest.mark.parametrize("count", [7, 8, 9, 10])
def test_a_number_card_has_that_many_signs(count: int, monkeypatch: pytest.MonkeyPatch) -> None:
    assert [suit for suit, _ in signs_drawn(f"{count}b", monkeypatch)] == ["b"] * count


def test_only_the_green_and_red_kings_are_dark_cards() -> None:
    def is_dark(card: str) -> bool:
        return sum(drawn(cards.face, card).convert("L").histogram()[:128]) > cards.WIDTH * cards.HEIGHT * 0.45

    assert set(filter(is_dark, cards.PACK)) == {"Kg", "Kr"}
