"""A card's face and back, 200 by 310 units around the origin."""

from zkbot.pictures import palette as p
from zkbot.pictures.courtiers import ober, unter
from zkbot.pictures.curves import around, polygon, rounded_box
from zkbot.pictures.kings import king
from zkbot.pictures.pen import Pen
from zkbot.pictures.pips import ace, number
from zkbot.pictures.scenery import PANEL
from zkbot.pictures.suits import INDEX_COLOURS, SUITS

WIDTH, HEIGHT = 200, 310
INDICES = {"7": "7", "8": "8", "9": "9", "10": "10", "J": "Sp", "Q": "Sv", "K": "K", "A": "A"}
PACK = tuple(rank + suit for suit in SUITS for rank in INDICES)

_EDGE = rounded_box(-WIDTH / 2, -HEIGHT / 2, WIDTH / 2, HEIGHT / 2, 18)


def blank(pen: Pen) -> None:
    pen.at(3, 4).shape(_EDGE, p.SHADOW, line=0)
    pen.shape(_EDGE, p.PAPER, line=1.4)


def back(pen: Pen) -> None:
    blank(pen)
    pen.shape(PANEL, p.DARK_BLUE, line=0)
    diamond = polygon(around(4, 13))
    for row in range(-4, 5):
        for x in range(-60 + row % 2 * 20, 61, 40):
            pen.at(x, row * 30).shape(diamond, p.BLUE, line=0)
    pen.disc(0, 0, 47, p.GOLD)
    pen.disc(0, 0, 43, p.DARK_BLUE)
    pen.shape("M-23,18 L-29,-15 -13,-2 0,-25 13,-2 29,-15 23,18 Z", p.GOLD, line=0)


def face(pen: Pen, card: str) -> None:
    if card not in PACK:
        raise ValueError(f"not a card: {card!r}")
    rank, suit = card[:-1], card[-1]
    blank(pen)
    if rank.isdigit():
        number(pen, suit, int(rank))
    else:
        {"J": unter, "Q": ober, "K": king, "A": ace}[rank](pen, suit)
    index = INDICES[rank]
    inset = 69 if len(index) == 1 else 62
    colour = p.PAPER if card in ("Kg", "Kr") else INDEX_COLOURS[suit]
    pen.text(-inset, -123, index, 42, colour)
    pen.text(inset, 121, index, 42, colour)
