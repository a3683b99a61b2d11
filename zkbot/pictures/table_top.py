"""The top card on a pub table, with the wish or the threat beside it."""

from random import Random

from PIL import Image

from zkbot.pictures import cards
from zkbot.pictures import palette as p
from zkbot.pictures.curves import around, polygon
from zkbot.pictures.encoding import jpeg
from zkbot.pictures.pen import Pen, sketch
from zkbot.pictures.suits import SUITS, sign

_WIDTH, _HEIGHT = 1024, 512
_PLANKS = ("#6b4226", "#623b22", "#70472a", "#5e3920")
_MOST_BACKS = 6


def table(top: str, wish: str | None = None, owed: int = 0, stand: bool = False) -> bytes:
    """Draws the top card with a `wish` (a suit's letter or a rank), the cards `owed`, or an ace's `stand`.

    There are no words in it, so one picture serves every language.
    """
    if wish is not None and wish not in SUITS and wish not in cards.INDICES:
        raise ValueError(f"not a suit or a rank: {wish!r}")
    if owed < 0:
        raise ValueError(f"not a number of cards: {owed}")
    image = Image.new("RGB", (_WIDTH, _HEIGHT))
    with sketch(image, (0, 0, _WIDTH, _HEIGHT), fineness=2) as pen:
        _planks(pen)
        if owed and top == "Kg":
            _rays(pen.at(270, 256))
        if owed or stand or wish:
            _pile(pen.at(262, 256), top)
            beside = pen.at(748, 256)
            if owed:
                _penalty(beside, owed)
            elif stand:
                _halt(beside)
            elif wish:
                _wish(beside, wish)
        else:
            _talon(pen.at(290, 260))
            _pile(pen.at(676, 256), top)
    return jpeg(image)


def _planks(pen: Pen) -> None:
    grain = Random(7)
    depth = _HEIGHT // len(_PLANKS)
    for index, colour in enumerate(_PLANKS):
        plank = pen.at(0, index * depth)
        plank.shape(f"M0,0 L{_WIDTH},0 {_WIDTH},{depth} 0,{depth} Z", colour, line=0)
        for y in range(14, depth - 8, 11):
            x, length, sway = grain.randint(-200, 800), grain.randint(120, 260), grain.randint(-9, 9)
            streak = f"M0,0 C{length},{sway} {length},{-sway} {3 * length},0 Q{length},5 0,0"
            plank.at(x, y).shape(streak, grain.choice(("#0000001c", "#ffd9a010")), line=0)
        if index:
            plank.stroke(f"M0,0 L{_WIDTH},0", "#3d2413", 3)


def _rays(pen: Pen) -> None:
    pen.shape(polygon(around(4, 1400)), p.DARK_GREEN, line=0)
    rim = around(36, 900)
    for start, end in zip(rim[::2], rim[1::2], strict=True):
        pen.shape(polygon([0, start, end]), "#206b38", line=0)


def _pile(pen: Pen, top: str) -> None:
    for turn in (-9, 6):
        cards.blank(pen.at(0, 0, 1.42, turn))
    cards.face(pen.at(0, 0, 1.48, -2), top)


def _talon(pen: Pen) -> None:
    for lift in (8, 4):
        cards.blank(pen.at(lift, lift, 1.05, -7))
    cards.back(pen.at(0, 0, 1.05, -7))


def _wish(pen: Pen, wish: str) -> None:
    """Draws the wish on a beer mat that points back at the card, like a speech bubble."""
    pen.disc(6, 8, 204, p.SHADOW)
    pen.shape("M-180,-52 L-278,0 -180,52 Z", p.GOLD, 3)
    pen.disc(0, 0, 202, p.GOLD, 3)
    pen.shape("M-185,-46 L-240,0 -185,46 Z", p.GOLD, line=0)
    pen.disc(0, 0, 184, p.PAPER, 3)
    if wish in SUITS:
        sign(pen.at(0, 12 if wish == "r" else 0, 2.9), wish)
        return
    pen.text(0, -52, cards.INDICES[wish], 188, p.INK)
    for x, suit in zip((-96, -32, 32, 96), SUITS, strict=True):
        sign(pen.at(x, 118 - abs(x) / 5, 0.58), suit)


def _penalty(pen: Pen, owed: int) -> None:
    shown = min(owed, _MOST_BACKS)
    for index in range(shown):
        cards.back(pen.at(0, 190, 0.82, (index - (shown - 1) / 2) * 10).at(0, -340))
    badge = pen.at(0, 62)
    points = [point * (0.86 if i % 2 else 1) for i, point in enumerate(around(32, 176))]
    badge.at(6, 8).shape(polygon(points), p.SHADOW, line=0)
    badge.shape(polygon(points), p.RED, line=0)
    badge.stroke(polygon(points), p.PAPER, 7)
    badge.text(-4, 0, f"+{owed}", 200 if owed < 10 else 150, p.WHITE)


def _halt(pen: Pen) -> None:
    """Draws a stop sign with a raised palm."""
    pen.at(6, 8).shape(polygon(around(8, 216, 22.5)), p.SHADOW, line=0)
    pen.shape(polygon(around(8, 214, 22.5)), p.PAPER, 3)
    pen.shape(polygon(around(8, 197, 22.5)), p.RED, line=0)
    palm = pen.at(12, 0)
    palm.stroke("M-51,20 L-51,-96 M-12,20 L-12,-122 M27,20 L27,-108 M66,40 L66,-66", p.WHITE, 32)
    palm.stroke("M-106,10 Q-80,44 -48,88", p.WHITE, 35)
    palm.shape("M-67,0 L82,0 82,56 C82,150 -30,152 -62,98 Z", p.WHITE, line=0)
