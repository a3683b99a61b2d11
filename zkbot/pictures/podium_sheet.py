"""A season's podium, with its awards below."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from zkbot.pictures import cards
from zkbot.pictures import palette as p
from zkbot.pictures.curves import around, polygon, rounded_box
from zkbot.pictures.encoding import jpeg
from zkbot.pictures.lettering import drawable, font, headline, shorten, wrap
from zkbot.pictures.pen import Pen, sketch

Step = tuple[int, Sequence[str], str]  # A rank from 1 to 3, who shares it, and their score.
Award = tuple[str, str, Sequence[str], str]  # A key of `_EMBLEMS`, a title, who has it, and the figure.

_WIDTH, _MARGIN, _BANNER = 960, 24, 104
_FIRST_TOP = 452  # Of the highest step.
_RISE = 52  # From one step to the next.
_SCORE, _NAME_LINE = 100, 48  # Heights on a step's face.
_MOST_LINES = 4
_AWARD_ROW = 108


class _Look(NamedTuple):
    card: str
    scale: float
    face: str
    medal: str


_LOOKS = {
    1: _Look("Kg", 0.98, p.DARK_GREEN, p.GOLD),
    2: _Look("Kr", 0.84, p.DARK_RED, p.STEEL),
    3: _Look("Qa", 0.76, p.DARK_BROWN, p.TAN),
}
_EMBLEMS = {"kings": "Kg", "bounces": "Kr", "penalty": "7b", "best_streak": "Qg", "last": None}


def podium(title: str, steps: Sequence[Step], awards: Sequence[Award]) -> bytes:
    """Draws a season's first three ranks and its awards. A name that the font lacks is a question mark."""
    ordered = sorted(steps, key=lambda step: (2, 1, 3).index(step[0]))
    width = min((_WIDTH - 2 * _MARGIN) // max(len(steps), 1), 520)
    lefts = [(_WIDTH - width * len(steps)) // 2 + width * index for index in range(len(steps))]
    labels = [_name_lines(names, width - 28) for _, names, _ in ordered]
    tops = [_FIRST_TOP + _RISE * (rank - 1) for rank, _, _ in ordered]
    floor = max(
        (top + _SCORE + _NAME_LINE * len(lines) + 22 for top, lines in zip(tops, labels, strict=True)),
        default=_FIRST_TOP,
    )
    ground = floor + 34

    image = Image.new("RGB", (_WIDTH, ground + _AWARD_ROW * len(awards) + (20 if awards else 0)), p.PAPER)
    canvas = ImageDraw.Draw(image)
    with sketch(image, (0, 0, _WIDTH, ground), fineness=2) as pen:
        winner = next((left for left, step in zip(lefts, ordered, strict=True) if step[0] == 1), 0)
        _backdrop(pen, winner + width / 2, floor, ground)
        for (rank, _, _), left, top in zip(ordered, lefts, tops, strict=True):
            _step(pen.at(left + width / 2, top), rank, width, floor - top)
    for (_, _, score), lines, left, top in zip(ordered, labels, lefts, tops, strict=True):
        for index, (line, face) in enumerate(lines):
            canvas.text((left + width / 2, top + 84 + _NAME_LINE * index), line, p.PAPER, face, anchor="ms")
        score, face = headline(score, 36, width - 28)
        canvas.text((left + width / 2, top + 86 + _NAME_LINE * len(lines)), score, p.GOLD, face, anchor="ms")

    canvas.rectangle((0, 0, _WIDTH, _BANNER), p.DARK_GREEN)
    title, face = headline(title, 54, _WIDTH - 2 * _MARGIN)
    canvas.text((_WIDTH / 2, _BANNER / 2), title, p.PAPER, face, anchor="mm")
    for index, award in enumerate(awards):
        _award(image, ground + 10 + _AWARD_ROW * index, award, ruled=index > 0)
    return jpeg(image)


def _legible(names: Sequence[str]) -> list[str]:
    """Puts the names that cannot be drawn last, where they are the first to be left out."""
    return sorted((drawable(name) or "?" for name in names), key=lambda name: name == "?")


def _name_lines(names: Sequence[str], width: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    names = _legible(names)
    if len(names) == 1 and font(36, bold=True).getlength(names[0]) > width:
        names = wrap(names[0], font(36, bold=True), width)[:_MOST_LINES] if " " in names[0] else names
    elif len(names) > _MOST_LINES:
        names = [*names[: _MOST_LINES - 1], f"+{len(names) - _MOST_LINES + 1}"]
    size = min(headline(name, 46, width)[1].size for name in names)  # One size to a step.
    face = font(round(size), bold=True)
    return [(shorten(name, face, width), face) for name in names]


def _backdrop(pen: Pen, centre: float, floor: int, ground: int) -> None:
    pen.shape(f"M0,0 L{_WIDTH},0 {_WIDTH},{ground} 0,{ground} Z", p.PARCHMENT, line=0)
    rim = around(40, 1100)
    for start, end in zip(rim[::2], rim[1::2], strict=True):
        pen.at(centre, 290).shape(polygon([0, start, end]), p.PAPER, line=0)
    hill = (
        f"M0,{floor - 40} Q{_WIDTH / 2},{floor - 110} {_WIDTH},{floor - 40} L{_WIDTH},{ground} 0,{ground} Z"
    )
    pen.shape(hill, p.GRASS, line=0)


def _step(pen: Pen, rank: int, width: int, height: int) -> None:
    """Draws one step, with the origin at the middle of its upper edge."""
    look, half = _LOOKS[rank], width / 2 - 3
    cards.face(pen.at(0, -look.scale * cards.HEIGHT / 2 - 14, look.scale, (0, 0, -4, 4)[rank]), look.card)
    pen.shape(rounded_box(-half, 0, half, height, 12), look.face, 3)
    pen.shape(rounded_box(-half, 0, half, 18, 8), look.medal, 3)
    pen.disc(0, 2, 35, look.medal, 3)
    pen.text(0, 2, str(rank), 46, p.INK)


def _award(image: Image.Image, top: int, award: Award, ruled: bool) -> None:
    kind, title, names, figure = award
    canvas, left, right = ImageDraw.Draw(image), _MARGIN + 96, _WIDTH - _MARGIN - 8
    if ruled:
        canvas.line((_MARGIN, top, _WIDTH - _MARGIN, top), p.RULE, 2)
    with sketch(image, (_MARGIN, top + 2, left, top + _AWARD_ROW)) as pen:
        small = pen.at(_MARGIN + 42, top + _AWARD_ROW / 2, 0.29, -5)
        if card := _EMBLEMS[kind]:
            cards.face(small, card)
        else:
            cards.back(small)
    face = font(44, bold=True)
    canvas.text((right, top + 70), drawable(figure), p.DARK_RED, face, anchor="rs")
    room = right - left - face.getlength(figure) - 24
    canvas.text((left, top + 42), shorten(title, font(32), room), p.FADED_INK, font(32), anchor="ls")
    face = font(40, bold=True)
    canvas.text((left, top + 88), _as_many_as_fit(names, face, room), p.INK, face, anchor="ls")


def _as_many_as_fit(names: Sequence[str], face: ImageFont.FreeTypeFont, width: float) -> str:
    names = _legible(names)
    for shown in range(min(len(names), 6), 0, -1):
        rest = f" +{len(names) - shown}" if shown < len(names) else ""
        listed = ", ".join(names[:shown])
        if shown == 1 or face.getlength(listed + rest) <= width:
            return shorten(listed, face, width - face.getlength(rest)) + rest
    return ""
