"""Parts that the figures share. A head is drawn around the origin, about 40 units wide."""

from zkbot.pictures import palette as p
from zkbot.pictures.pen import Pen

FINE = 1.3


def head(pen: Pen, hair: str) -> None:
    """Draws a face without a mouth, looking towards the suit sign."""
    pen.shape("M-17,-16 C-30,-6 -22,4 -26,13 Q-22,21 -12,18 L12,18 Q22,21 26,13 C22,4 30,-6 17,-16 Z", hair)
    pen.shape("M-18,-12 C-18,-24 18,-24 18,-12 L18,3 C18,28 -18,28 -18,3 Z", p.SKIN)
    for side in pen.both_sides():
        side.disc(11.5, 6, 4.2, p.BLUSH)
        side.disc(7.5, -3, 4, p.WHITE)
        side.stroke("M4,-9 Q8,-11.5 12,-8.5", width=1.6)
    for x in (-8.5, 6.5):
        pen.disc(x, -2.8, 2.4, p.INK)
    pen.stroke("M-1,-1 Q-6,7 1,7", width=FINE)


def smile(pen: Pen) -> None:
    pen.shape("M-7,11.5 Q0,13.5 7,11 Q5,18 0,18 Q-5,18 -7,11.5", p.DARK_RED, FINE)


def moustache(pen: Pen, hair: str) -> None:
    for side in pen.both_sides():
        side.shape("M0,8 C7,4 11,13 21,5 C20,17 6,17 0,12", hair, FINE)


def beard(pen: Pen, hair: str) -> None:
    pen.shape("M-19,2 Q-15,11 0,9 Q15,11 19,2 C26,22 12,36 0,44 C-12,36 -26,22 -19,2", hair)
    pen.stroke("M-9,24 Q-8,30 -5,33 M0,28 L0,37 M9,24 Q8,30 5,33", width=0.9)


def crown(pen: Pen, jewel: str) -> None:
    pen.shape("M-20,-16 L-27,-41 -12,-29 0,-47 12,-29 27,-41 20,-16 Z", p.GOLD)
    for x, y in ((-27, -42), (0, -48), (27, -42)):
        pen.disc(x, y, 3.6, p.PAPER, FINE)
    pen.tube("M-19,-16 Q0,-20 19,-16", p.DARK_GOLD, 4.5, 1.5)
    pen.shape("M0,-36 L4.5,-29 0,-23 -4.5,-29 Z", jewel, 1)


def ermine(pen: Pen) -> None:
    """Draws a king's collar, below a head at the origin."""
    pen.shape("M-14,12 C-32,14 -42,26 -42,38 Q0,62 42,38 C42,26 32,14 14,12 Z", p.WHITE)
    for side in pen.both_sides():
        side.stroke("M32,31 L33,36 M21,37 L21,42 M25,23 L26,27", width=2.6)


def fist(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y, 7, p.SKIN, 1.6)


def open_hand(pen: Pen) -> None:
    """Draws a hand from the wrist at the origin, fingers to the left and thumb up."""
    pen.shape("M2,-5 L-2,-11 Q-6,-14 -7,-10 L-6,-5 -19,-5 Q-24,-2 -19,2 Q-8,8 2,5 Z", p.SKIN, 1.6)


def sword(pen: Pen, length: int) -> None:
    """Draws a sword point up, with the grip at the origin."""
    pen.shape(f"M-5,-10 L-5,{12 - length} 0,{-length} 5,{12 - length} 5,-10 Z", p.STEEL, 1.6)
    pen.stroke(f"M0,-12 L0,{14 - length}", p.WHITE, 2)
    pen.tube("M-12,-12 Q0,-7 12,-12", p.GOLD, 3.5, 1.5)
    pen.disc(0, 10, 4, p.GOLD, 1.5)
