"""Cards without a figure: the numbers and the aces."""

from zkbot.pictures import palette as p
from zkbot.pictures.curves import around
from zkbot.pictures.pen import Pen
from zkbot.pictures.suits import sign

_ROWS = {7: (-52, 6, 64), 8: (-73, -25, 23, 71), 9: (-73, -25, 23, 71), 10: (-73, -25, 23, 71)}
_MIDDLE = {7: (-104,), 8: (), 9: (-114,), 10: (-114, 114)}
# The tall signs lean outwards, or each would touch the one above.
_LEAN = {"g": 50, "r": 0, "b": 30, "a": 50}
_TINTS = {"g": "#e3efc4", "r": "#fbdcd0", "b": "#d9e7f2", "a": "#f3e0b8"}
_SASHES = {"g": p.RED, "r": p.GREEN, "b": p.BLUE, "a": p.RED}
_BLADE = "M0,0 Q-8,-10 0,-22 Q8,-10 0,0"


def number(pen: Pen, suit: str, count: int) -> None:
    """Draws a number's signs in two columns along a stem, as on the traditional cards."""
    rows, size = _ROWS[count], 0.55 if count == 7 else 0.48
    top = rows[0] - (30 if _MIDDLE[count] else 6)
    pen.stroke(f"M0,{top} L0,{rows[-1] + (14 if count == 10 else 46)}", p.GREEN, 2.6)
    if count == 8:
        pen.at(0, top).shape(_BLADE, p.LIGHT_GREEN, 1.2)
    for y in rows:
        for side in pen.both_sides():
            side.at(0, y + 14, 0.85, 42).shape(_BLADE, p.LIGHT_GREEN, 1.4)
        for way in (-1, 1):
            sign(pen.at(50 * way, y, size, _LEAN[suit] * way), suit)
    for y in _MIDDLE[count]:
        sign(pen.at(0, y, size), suit)
    if count < 10:
        pot = pen.at(0, 126)
        pot.shape("M-13,-10 C-22,2 -14,10 -7,12 L-11,17 11,17 7,12 C14,10 22,2 13,-10 Z", p.BLUE, 1.4)
        pot.tube("M-14,-11 L14,-11", p.GOLD, 3, 1.4)


def ace(pen: Pen, suit: str) -> None:
    """Draws one great sign on a rosette."""
    for side in pen.both_sides():
        side.shape("M4,60 L34,56 44,128 28,118 16,134 Z", _SASHES[suit])
    for turn in (-48, 48, 0):
        pen.at(0, -88, 1.9 if turn == 0 else 1.5, turn).shape(_BLADE, p.LIGHT_GREEN, 0.9)
    for petal in around(24, 79):
        pen.disc(petal.real, petal.imag - 4, 11, p.GOLD, 1.6)
    pen.disc(0, -4, 79, _TINTS[suit], 1.8)
    sign(pen.at(0, 1 if suit == "r" else -4, 1.25), suit)
