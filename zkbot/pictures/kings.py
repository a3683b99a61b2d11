"""The kings: the green one rides in cackling, the red one bars his way, and two just sit."""

from zkbot.pictures import palette as p
from zkbot.pictures.anatomy import FINE, beard, crown, ermine, fist, head, moustache, sword
from zkbot.pictures.pen import Pen
from zkbot.pictures.scenery import meadow, sunburst
from zkbot.pictures.suits import sign


def king(pen: Pen, suit: str) -> None:
    if suit == "g":
        _green(pen)
    elif suit == "r":
        _red(pen)
    else:
        _enthroned(pen, suit)


def _enthroned(pen: Pen, suit: str) -> None:
    robe, gown, hair = (p.BLUE, p.GOLD, p.WHITE) if suit == "b" else (p.BROWN, p.GOLD, p.STEEL)
    meadow(pen)
    for side in pen.both_sides():
        side.tube("M58,-14 L58,92", p.TAN, 9)
        side.disc(58, -20, 8, p.GOLD, 1.6)
    pen.shape("M-53,80 L-53,-14 Q0,-44 53,-14 L53,80 Z", p.DARK_BLUE if suit == "a" else p.DARK_RED)
    for side in pen.both_sides():
        side.shape("M6,94 L6,110 30,110 Q32,100 20,94 Z", p.DARK_BROWN)
    pen.shape("M-20,-20 L-28,98 Q0,104 28,98 L20,-20 Z", gown)
    pen.stroke("M-5,50 L-7,98 M7,50 L9,98", p.DARK_GOLD, 2)
    pen.tube("M-18,30 Q0,35 18,30", p.RED, 6, 1.5)
    for side in pen.both_sides():
        side.shape("M14,-24 L38,-22 Q54,14 46,44 Q56,60 52,98 L22,101 Z", robe)
        side.tube("M17,-10 Q17,50 24,96", p.WHITE, 8, 1.5)
        side.stroke("M18,46 L18.5,50 M20.5,66 L21,70 M23,86 L23.5,90", width=2.6)
        side.tube("M38,-8 Q52,22 40,32", robe, 15)
    pen.tube("M-33,52 L-44,-4", p.GOLD, 3.5, 1.5)
    face = pen.at(0, -66, 1.15)
    ermine(face.at(0, 3))
    head(face, hair)
    beard(face, hair)
    face.stroke("M-4,18 Q0,21 4,18", p.DARK_RED, 2)
    moustache(face, hair)
    crown(face, p.RED)
    pen.shape("M-44,6 Q-56,-2 -47,-16 Q-33,-6 -44,6", p.GOLD, 1.5)
    pen.disc(35, 22, 11, p.GOLD, 1.6)
    pen.stroke("M25,22 L45,22 M35,22 L35,12", width=FINE)
    for x in (-37, 37):
        fist(pen, x, 35)
    # A king shows his sign twice, as on the traditional cards.
    for x in (-64, 64):
        sign(pen.at(x, -72, 0.58), suit)


def _green(pen: Pen) -> None:
    sunburst(pen, p.DARK_GREEN, "#23793c")
    pen.shape("M30,-46 C56,-58 70,-36 88,-46 Q80,-28 88,-14 Q76,-6 84,14 Q56,26 30,14 Z", p.GOLD)
    _horse(pen)
    pen.tube("M22,24 Q0,38 6,62", p.DARK_GREEN, 15)
    pen.shape("M-3,56 L15,56 15,84 -14,84 Q-15,76 -2,73 Z", p.DARK_BROWN)
    pen.shape("M0,-36 Q-8,0 2,28 Q26,40 48,28 Q54,0 46,-36 Z", p.LIGHT_GREEN)
    pen.tube("M2,17 Q24,25 47,17", p.GOLD, 5, 1.5)
    pen.tube("M46,-26 Q74,-30 72,-62", p.LIGHT_GREEN, 13)
    pen.tube("M71,-52 L75,-108", p.GOLD, 3.5, 1.5)
    pen.disc(75, -112, 7.5, p.GOLD, 1.5)
    fist(pen, 72, -68)
    pen.tube("M6,-20 Q0,2 -14,4", p.LIGHT_GREEN, 13)
    pen.stroke("M-72,12 Q-44,30 -18,5", p.DARK_RED, 2.6)
    fist(pen, -17, 4)
    face = pen.at(19, -70, 1.3, 5)
    ermine(face.at(0, 6, 0.78))
    _cackling_head(face)
    pen.disc(-54, -71, 31, p.PAPER, 1.6)
    sign(pen.at(-54, -71, 0.53), "g")


def _cackling_head(pen: Pen) -> None:
    hair = "#4fa83f"
    head(pen, hair)
    for side in pen.both_sides():
        side.shape("M1,-8 L15,-15 14,-7 2,-4 Z", p.DARK_GREEN, line=0)
    beard(pen, hair)
    pen.shape("M-13,10 L13,10 C13,33 -13,33 -13,10", "#5a1014", 1.5)
    pen.shape("M-6,24 Q0,18 6,24 Q0,29 -6,24", p.RED, line=0)
    pen.shape("M-11,11 L11,11 9,18 -9,18 Z", p.WHITE, line=0)
    moustache(pen.at(0, -3, 1.12), p.DARK_GREEN)
    crown(pen.at(0, -1), p.GREEN)


def _horse(pen: Pen) -> None:
    pen.shape("M64,50 C88,36 90,70 86,100 Q80,92 76,102 C70,84 76,66 64,62 Z", p.GOLD)
    for leg, colour in (
        ("M-22,74 L-50,86 -44,108", p.STEEL),
        ("M26,80 L14,104 -6,120", p.STEEL),
        ("M-30,60 L-66,52 -75,76", p.WHITE),
        ("M52,78 L44,104 26,124", p.WHITE),
    ):
        pen.tube(leg, colour, 11)
    for x, y, turn in ((-44, 108, -15), (-6, 120, 50), (-75, 76, 20), (26, 124, 42)):
        pen.at(x, y, 1, turn).shape("M-7,-1 L7,-1 8,10 -9,10 Z", p.TAN, 1.6)
    pen.shape("M-56,-28 Q-40,-44 -24,-34 L-29,-28 Q-16,-28 -10,-16 L-17,-13 Q-4,-6 -2,24 L-30,10 Z", p.GOLD)
    pen.shape(
        "M-86,6 C-80,-6 -70,-24 -56,-28 C-32,-32 -18,-6 -6,24 C14,34 40,30 56,38 C76,48 76,78 60,90 "
        "Q50,98 40,90 C20,94 -8,92 -28,80 C-48,70 -48,44 -46,24 Q-47,14 -52,9 Q-60,16 -70,21 "
        "C-80,25 -90,16 -86,6",
        p.WHITE,
    )
    pen.shape("M-52,-25 Q-52,-36 -44,-41 Q-39,-32 -43,-23", p.WHITE, 1.6)
    pen.disc(-62, -11, 2.8, p.INK)
    pen.disc(-80, 7, 1.6, p.INK)
    pen.stroke("M-77,-3 L-67,18 M-72,7 L-47,-20", p.DARK_RED, 2.6)
    pen.tube("M-45,48 Q-24,58 -6,44", p.GREEN, 6, 1.4)
    pen.shape("M-8,24 Q22,34 52,35 L54,72 44,66 36,78 26,70 16,80 6,70 -8,74 Z", p.GREEN)


def _red(pen: Pen) -> None:
    sunburst(pen, "#86131a", "#b82226")
    pen.shape("M-34,-36 C-62,0 -70,60 -76,108 Q0,122 66,102 C66,50 60,0 34,-36 Z", p.GOLD)
    for side in pen.both_sides():
        side.tube("M14,50 L26,112", p.STEEL, 18)
        side.shape("M16,112 L18,132 46,132 Q46,122 36,118 L35,108 Z", p.DARK_BROWN)
    pen.tube("M34,-20 Q62,10 66,-22", p.RED, 16)
    pen.shape("M-32,-34 Q-38,10 -28,28 L-40,76 Q0,88 42,76 L30,28 Q38,10 32,-34 Z", p.RED)
    pen.tube("M-38,75 Q0,87 40,75", p.WHITE, 7, 1.5)
    pen.tube("M-26,28 Q0,34 28,28", p.GOLD, 6, 1.5)
    face = pen.at(0, -70, 1.3)
    ermine(face.at(0, 3, 0.92))
    head(face, p.WHITE)
    for side in face.both_sides():
        side.shape("M2,-9 L15,-14 15,-8 3,-5 Z", p.WHITE, 1)
    beard(face, p.WHITE)
    face.stroke("M-4,19 Q0,17 4,19", p.DARK_RED, 2)
    moustache(face.at(0, -1, 1.12), p.WHITE)
    crown(face.at(0, -1), p.RED)
    sword(pen.at(66, -28, 1.25, 2), 90)
    fist(pen.at(66, -28, 1.2), 0, 0)
    shield = pen.at(-33, 44, 1, -6)
    outline = "M0,-54 Q22,-42 46,-46 C50,10 34,44 0,62 C-34,44 -50,10 -46,-46 Q-22,-42 0,-54"
    shield.shape(outline, p.GOLD, 2)
    shield.at(0, 0, 0.87).shape(outline, p.PAPER, 1.5)
    sign(shield.at(0, 2, 0.7), "r")
