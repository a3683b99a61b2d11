"""Obers and unters. The ober holds the suit sign up; the unter points to it on the ground."""

from zkbot.pictures import palette as p
from zkbot.pictures.anatomy import FINE, fist, head, moustache, open_hand, smile
from zkbot.pictures.costumes import OBERS, UNTERS, Costume
from zkbot.pictures.pen import Pen
from zkbot.pictures.scenery import meadow
from zkbot.pictures.suits import sign


def ober(pen: Pen, suit: str) -> None:
    costume = OBERS[suit]
    meadow(pen)
    body = pen.at(18, 0)
    body.shape("M-22,-42 C-36,-10 -40,30 -42,62 Q0,74 50,60 C46,24 40,-14 22,-42 Z", costume.trim)
    for side in body.both_sides():
        side.tube("M12,30 L15,72", costume.hose, 17)
        side.shape("M7,72 L8,102 34,102 Q35,94 22,91 L24,72 Z", p.DARK_BROWN)
        side.shape("M3,63 L27,63 25,76 5,76 Z", p.BROWN)
    body.tube("M-22,-30 Q-36,-4 -58,-21", costume.coat, 13)
    open_hand(body.at(-62, -25, 1.1, 8))
    body.tube("M22,-30 Q36,2 52,-8", costume.coat, 13)
    _coat(body, costume)
    body.stroke("M16,-37 Q2,-8 -17,6", p.INK, 10)
    body.stroke("M16,-37 Q2,-8 -17,6", costume.trim, 7)
    for side in body.both_sides():
        side.disc(25, -30, 12, costume.coat, 1.8)
        side.stroke("M22,-37 Q20,-30 22,-23 M29,-36 Q31,-30 29,-24", p.PAPER, 2.4)
    for x, y in ((-17, -43), (17, -43), (-9, -38), (9, -38), (0, -36)):
        body.disc(x, y, 6.5, p.WHITE, FINE)
    face = body.at(0, -68, 1.15)
    head(face, costume.hair)
    face.shape("M-4,18 Q0,16 4,18 Q4,25 0,28 Q-4,25 -4,18", costume.hair, FINE)
    moustache(face, costume.hair)
    costume.hat(face, costume)
    costume.prop(body.at(56, -10))
    fist(body, 56, -10)
    sign(pen.at(-56, -68, 0.66), suit)


def unter(pen: Pen, suit: str) -> None:
    costume = UNTERS[suit]
    meadow(pen)
    body = pen.at(14, -2)
    for side, hose in zip(body.both_sides(), (costume.hose, costume.trim), strict=True):
        side.tube("M12,30 Q19,60 14,92", hose, 13)
        side.shape("M6,90 L6,102 26,102 Q36,100 35,90 Q28,96 22,89 Z", p.DARK_BROWN)
    open_hand(body.at(-53, 24, 1.15, -68))
    body.tube("M-20,-31 Q-43,-14 -52,18", costume.coat, 13)
    body.tube("M20,-31 Q34,6 49,-12", costume.coat, 13)
    _coat(body, costume)
    body.shape(
        "M-12,-48 L-30,-33 -19,-31 -18,-18 -7,-25 0,-13 7,-25 18,-18 19,-31 30,-33 12,-48 Z", costume.trim
    )
    face = body.at(0, -66, 1.15, -7)
    head(face, costume.hair)
    smile(face)
    costume.hat(face, costume)
    costume.prop(body.at(52, -16))
    fist(body, 52, -16)
    sign(pen.at(-57, 107, 0.66), suit)


def _coat(pen: Pen, costume: Costume) -> None:
    pen.shape(
        "M-22,-40 Q0,-48 22,-40 Q27,-14 21,10 L31,40 Q0,50 -31,40 L-21,10 Q-27,-14 -22,-40", costume.coat
    )
    pen.shape("M0,-44 Q12,-44 22,-40 Q27,-14 21,10 L31,40 Q16,45 0,45 Z", "#00000020", line=0)
    pen.stroke("M-11,16 L-15,42 M0,16 L0,44 M11,16 L15,42", width=1)
    pen.tube("M-29,39 Q0,49 29,39", costume.trim, 3.5, 1.5)
    for y in (-20, -10, 0):
        pen.disc(0, y, 2.6, p.GOLD, 0.9)
    pen.tube("M-19,11 Q0,15 19,11", p.DARK_BROWN, 5, 1.5)
    pen.disc(0, 13, 5, p.GOLD, FINE)
