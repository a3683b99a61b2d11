"""What each ober and unter wears and carries."""

from collections.abc import Callable
from dataclasses import dataclass

from zkbot.pictures import palette as p
from zkbot.pictures.anatomy import FINE, sword
from zkbot.pictures.pen import Pen


@dataclass(frozen=True)
class Costume:
    coat: str
    trim: str
    hose: str
    hair: str
    hat: Callable[[Pen, "Costume"], None]
    # Drawn with the hand that holds it at the origin.
    prop: Callable[[Pen], None]


def _plumed_hat(pen: Pen, costume: Costume) -> None:
    pen.shape("M4,-30 C-8,-62 26,-70 38,-50 Q29,-53 30,-44 Q22,-48 22,-38 Q15,-40 14,-28 Z", costume.trim)
    pen.stroke("M9,-32 Q8,-54 27,-56", width=0.9)
    pen.shape("M-18,-20 C-20,-46 16,-48 18,-22 Z", costume.coat)
    pen.shape("M-32,-13 C-26,-28 22,-32 33,-22 C28,-10 6,-22 -32,-13", costume.coat)
    pen.disc(9, -29, 4, p.GOLD, FINE)


def _helmet(pen: Pen, costume: Costume) -> None:
    pen.shape("M-4,-38 C-10,-66 28,-70 34,-42 Q26,-48 24,-38 Q16,-48 8,-34 Z", costume.trim)
    pen.shape("M-20,-16 C-22,-50 22,-50 20,-16 Z", p.STEEL)
    pen.stroke("M-13,-26 Q-11,-34 -4,-36", p.WHITE, 3)
    pen.shape("M-31,-22 Q0,-19 0,-23 Q0,-19 31,-22 Q22,-9 0,-15 Q-22,-9 -31,-22", p.GOLD)


def _hunters_cap(pen: Pen, costume: Costume) -> None:
    pen.shape("M10,-22 Q14,-52 38,-60 Q36,-34 10,-22", p.RED)
    pen.shape("M-22,-15 Q-10,-40 6,-48 Q16,-36 21,-14 Z", costume.coat)
    pen.shape("M-33,-12 Q0,-22 23,-27 L24,-10 Q0,-17 -33,-12", costume.trim)


def _beret(pen: Pen, costume: Costume) -> None:
    pen.disc(4, -42, 4.5, costume.trim, 1.5)
    pen.shape("M-19,-16 C-38,-30 -10,-42 8,-40 C34,-38 38,-18 19,-15 Z", costume.coat)
    pen.tube("M-18,-15 Q0,-20 18,-15", costume.trim, 4, 1.5)


def _fools_cap(pen: Pen, costume: Costume) -> None:
    for side, colour in zip(pen.both_sides(), (costume.coat, costume.trim), strict=True):
        side.shape("M0,-18 L0,-30 C9,-48 33,-44 34,-22 Q24,-32 19,-15 Z", colour)
        side.disc(34, -19, 4.5, p.GOLD, FINE)
    pen.tube("M-18,-15 Q0,-20 18,-15", p.GOLD, 4, 1.5)


def _fur_cap(pen: Pen, costume: Costume) -> None:
    pen.shape("M-18,-20 C-18,-52 22,-54 31,-28 Q22,-33 18,-20 Z", costume.trim)
    pen.tube("M-17,-18 Q0,-23 17,-18", p.TAN, 8, 1.5)


def _staff(pen: Pen) -> None:
    pen.tube("M0,104 L0,-96", p.TAN, 3.5, 1.5)


def _spear(pen: Pen) -> None:
    _staff(pen)
    pen.shape("M0,-92 Q-16,-104 0,-132 Q16,-104 0,-92", p.STEEL, 1.6)
    pen.shape("M0,-92 L-7,-76 7,-76 Z", p.RED, FINE)


def _rapier(pen: Pen) -> None:
    sword(pen.at(0, 0, 1, 3), 104)


def _pennant(pen: Pen) -> None:
    pen.shape("M0,-122 L18,-118 18,-58 9,-70 0,-62 Z", p.RED, 1.6)
    pen.stroke("M9,-114 L9,-78", p.WHITE, 4)
    pen.tube("M0,104 L0,-124", p.TAN, 3.5, 1.5)
    pen.disc(0, -128, 4.5, p.GOLD, FINE)


def _halberd(pen: Pen) -> None:
    pen.shape("M-11,-92 L0,-97 Q8,-98 12,-110 Q24,-90 12,-72 Q8,-84 0,-86 Z", p.STEEL, 1.6)
    _staff(pen)
    pen.shape("M-4,-98 L0,-130 4,-98 Z", p.STEEL, 1.6)


def _horn(pen: Pen) -> None:
    pen.shape("M-10,16 C10,10 20,-12 22,-44 L-4,-42 C2,-22 0,0 -13,11 Z", p.GOLD)
    pen.tube("M-4,-43 L22,-45", p.DARK_GOLD, 4, 1.5)
    pen.stroke("M0,-22 L18,-19", p.RED, 3)


def _tankard(pen: Pen) -> None:
    pen.tube("M12,-32 C30,-34 30,-10 12,-12", p.STEEL, 3, 1.4)
    pen.shape("M-13,-38 L15,-38 14,-4 -12,-4 Z", p.GOLD)
    pen.stroke("M-5,-28 L-5,-11 M1,-28 L1,-11 M7,-28 L7,-11", p.DARK_GOLD, 2)
    pen.shape("M-13,-34 C-22,-42 -11,-50 -6,-46 C-2,-55 9,-53 10,-46 C20,-49 23,-36 14,-34 Z", p.WHITE, 1.5)


def _rattle(pen: Pen) -> None:
    pen.tube("M-2,18 L7,-42", p.TAN, 3.5, 1.5)
    pen.stroke("M7,-36 C24,-30 12,-18 23,-8", p.RED, 3.5)
    pen.disc(7, -46, 9, p.BLUE, 1.6)
    pen.disc(4, -49, 2.5, p.WHITE)


def _axe(pen: Pen) -> None:
    pen.tube("M-1,30 L3,-66", p.TAN, 4.5, 1.5)
    pen.shape("M-5,-60 L10,-60 25,-68 Q32,-50 24,-33 L10,-45 -5,-45 Z", p.STEEL)


OBERS = {
    "g": Costume(p.GREEN, p.GOLD, p.PAPER, p.BROWN, _plumed_hat, _spear),
    "r": Costume(p.RED, p.BLUE, p.GOLD, p.DARK_BROWN, _plumed_hat, _rapier),
    "b": Costume(p.GOLD, p.BLUE, p.RED, p.BROWN, _plumed_hat, _pennant),
    "a": Costume(p.BROWN, p.RED, p.GOLD, p.DARK_BROWN, _helmet, _halberd),
}
UNTERS = {
    "g": Costume(p.GREEN, p.LIGHT_GREEN, p.GOLD, p.TAN, _hunters_cap, _horn),
    "r": Costume(p.RED, p.WHITE, p.BLUE, p.GOLD, _beret, _tankard),
    "b": Costume(p.GOLD, p.BLUE, p.RED, p.BROWN, _fools_cap, _rattle),
    "a": Costume(p.BROWN, p.GREEN, p.RED, p.DARK_BROWN, _fur_cap, _axe),
}
