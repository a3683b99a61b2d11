"""The four suit signs, each about 100 units tall around the origin and shaded on one half."""

from zkbot.pictures import palette as p
from zkbot.pictures.pen import Pen

SUITS = ("g", "r", "b", "a")
INDEX_COLOURS = {"g": "#1d6e31", "r": "#c22024", "b": "#9a6400", "a": p.DARK_BROWN}

_LINE = 3.4


def _halves(pen: Pen, half: str, light: str, dark: str) -> None:
    for side, colour in zip(pen.both_sides(), (dark, light), strict=True):
        side.shape(half, colour, line=0)
    for side in pen.both_sides():
        side.stroke(half, width=_LINE)


def _leaf(pen: Pen) -> None:
    # The toothed edge and the stalk keep it from passing for a heart upside down.
    pen.tube("M0,24 Q-1,42 8,51", p.GREEN, 5, _LINE)
    half = (
        "M0,-54 Q6,-40 20,-33 L19,-27 Q28,-23 35,-15 L32,-10 Q41,-3 43,6 L39,8 C44,22 33,36 19,35 Q8,34 0,25"
    )
    _halves(pen, half, p.LIGHT_GREEN, p.GREEN)
    for side in pen.both_sides():
        side.stroke("M0,19 Q15,18 27,9 M0,3 Q12,0 20,-9 M0,-13 Q7,-16 10,-23", p.DARK_GREEN, 2.6)
    pen.stroke("M0,25 L0,-36", p.DARK_GREEN, 3)


def _heart(pen: Pen) -> None:
    _halves(pen, "M0,-22 C7,-48 46,-48 46,-14 C46,10 14,26 0,47", p.RED, "#b81d22")
    pen.stroke("M-35,-14 Q-35,-28 -23,-30", "#ffc9b8", 4.5)


def _bell(pen: Pen) -> None:
    pen.tube("M-7,-36 C-14,-54 14,-54 7,-36", p.DARK_GOLD, 3.5, _LINE)
    pen.disc(0, 44, 7, p.RED, _LINE)
    _halves(pen, "M0,-38 C22,-38 40,-21 40,1 C40,23 22,41 0,41", p.GOLD, "#efab1f")
    pen.shape("M-41,-9 Q0,-1 41,-9 Q45,-1 41,7 Q0,15 -41,7 Q-45,-1 -41,-9", p.RED, _LINE)
    for x, y in ((-28, 1), (-10, 3), (10, 3), (28, 1)):
        pen.disc(x, y, 3, p.PAPER)
    pen.stroke("M0,39 L0,25", width=4.5)
    pen.disc(0, 23, 5.5, p.INK)
    pen.stroke("M-27,-17 Q-22,-27 -11,-29", p.PAPER, 4.5)


def _acorn(pen: Pen) -> None:
    pen.tube("M0,34 Q0,45 -7,51", p.DARK_BROWN, 5, _LINE)
    _halves(pen, "M0,-54 Q2,-48 7,-46 C24,-39 27,-16 24,8 L0,8", p.TAN, "#b4662a")
    pen.stroke("M-15,-12 Q-16,-28 -8,-35", "#fbe0b0", 4.5)
    _halves(pen, "M0,1 Q16,1 28,-2 C38,2 32,38 0,38", "#8b8a32", "#626624")
    pen.stroke("M-25,11 Q-19,20 -12,13 Q-6,22 0,14 Q6,22 12,13 Q19,20 25,11", width=2.4)
    pen.stroke("M-18,23 Q-12,31 -6,25 Q0,33 6,25 Q12,31 18,23", width=2.4)


_SIGNS = {"g": _leaf, "r": _heart, "b": _bell, "a": _acorn}


def sign(pen: Pen, suit: str) -> None:
    _SIGNS[suit](pen)
