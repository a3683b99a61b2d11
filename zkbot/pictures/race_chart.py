"""A season's race for LESNÍ as a step chart."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from operator import itemgetter

from PIL import Image, ImageDraw

from zkbot.pictures import palette as p
from zkbot.pictures.curves import around, polygon
from zkbot.pictures.encoding import jpeg
from zkbot.pictures.lettering import font, headline, shorten
from zkbot.pictures.pen import Pen, sketch

_WIDTH, _HEIGHT, _MARGIN, _BANNER = 960, 840, 24, 104
TOP, BOTTOM = 156, 712
_LABEL, LABEL_GAP, _NAME_WIDTH, _TICK = 34, 46, 230, 30
# Between the end of a line and its name: room for the leader and the marker.
_LEADER = 76
_MOST_STEPS = 160

# Each line has a marker of its own, so colour is never the only clue.
_STYLES = (
    ("#1d7a36", polygon(around(20, 12))),
    ("#cc2a26", polygon(around(4, 15, 45))),
    ("#2362b0", polygon(around(3, 16))),
    ("#b87400", polygon(around(4, 15))),
    ("#7d3fa0", polygon([point * (0.5 if i % 2 else 1) for i, point in enumerate(around(10, 17))])),
    ("#0c8088", polygon(around(3, 16, 90))),
    ("#3a302b", "M-4,-13 L4,-13 4,-4 13,-4 13,4 4,4 4,13 -4,13 -4,4 -13,4 -13,-4 -4,-4 Z"),
    ("#c43d86", "M-13,-12 L13,-12 4,0 13,12 -13,12 -4,0 Z"),
)


@dataclass(frozen=True)
class _Axes:
    left: int
    right: int
    rounds: int
    most: int

    def x(self, round_number: float) -> float:
        # Half a round more gives the last step its tread.
        return self.left + (self.right - self.left) * round_number / (self.rounds + 0.5)

    def y(self, lesni: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * lesni / self.most


def race(
    title: str, x_label: str, series: Sequence[tuple[str, Sequence[tuple[int, int]]]], rounds: int
) -> bytes:
    """Draws a line for each series of (name, [(round number, LESNÍ count after it), …]), leader first.

    The first eight are drawn. A name with nothing the font can draw is shown as its position: #3.
    """
    series = series[: len(_STYLES)]
    histories = [sorted(history) for _, history in series]
    rounds = max(1, rounds, *(history[-1][0] for history in histories if history))
    steps = [_steps(history, rounds) for history in histories]
    totals = [line[-1][1] for line in steps]
    most = max([2, *(lesni for line in steps for _, lesni in line)])

    face = font(_LABEL, bold=True)
    names = [shorten(name, face, _NAME_WIDTH) or f"#{i}" for i, (name, _) in enumerate(series, 1)]
    digits = font(_TICK).getlength(str(most))
    labels = max(map(face.getlength, names), default=0) + 18 + face.getlength(str(most))
    axes = _Axes(round(_MARGIN + digits + 16), round(_WIDTH - _MARGIN - labels - _LEADER), rounds, most)

    image = Image.new("RGB", (_WIDTH, _HEIGHT), p.PAPER)
    canvas = ImageDraw.Draw(image)
    _frame(canvas, axes, title, x_label)
    shifts = _shifts(axes, len(series))
    ends = [axes.y(total) + shift.imag for total, shift in zip(totals, shifts, strict=True)]
    rows = label_rows(ends)
    with sketch(image, (axes.left - 20, _BANNER + 1, axes.right + _LEADER, BOTTOM + 40), fineness=2) as pen:
        # Backwards, so that the leader lies on top.
        for index in reversed(range(len(series))):
            _line(pen, axes, steps[index], shifts[index], rows[index], index)
        for index in reversed(range(len(series))):
            _markers(pen, axes, steps[index], shifts[index], rows[index], index)
    for name, total, row, (colour, _) in zip(names, totals, rows, _STYLES, strict=False):
        canvas.text((axes.right + _LEADER, row + 12), name, colour, face, anchor="ls")
        canvas.text((_WIDTH - _MARGIN, row + 12), str(total), p.INK, face, anchor="rs")
    return jpeg(image)


def label_rows(ends: Sequence[float]) -> list[float]:
    """Heights for the labels: near their lines' ends, in the same order, and clear of each other."""
    order = sorted(range(len(ends)), key=ends.__getitem__)
    # Each block is a run of touching labels: the height of its first, and how many there are.
    blocks: list[tuple[float, int]] = []
    for index in order:
        top, size = ends[index], 1
        while True:
            top = max(TOP - 16, min(top, BOTTOM + 12 - (size - 1) * LABEL_GAP))
            if not blocks or blocks[-1][0] + blocks[-1][1] * LABEL_GAP <= top:
                break
            above, above_size = blocks.pop()
            top = (above * above_size + (top - above_size * LABEL_GAP) * size) / (above_size + size)
            size += above_size
        blocks.append((top, size))
    heights = [top + i * LABEL_GAP for top, size in blocks for i in range(size)]
    return [height for _, height in sorted(zip(order, heights, strict=True))]


def _count_after(history: Sequence[tuple[int, int]], round_number: float) -> int:
    known = bisect_right(history, round_number, key=itemgetter(0))
    return history[known - 1][1] if known else 0


def _steps(history: Sequence[tuple[int, int]], rounds: int) -> list[tuple[int, int]]:
    """Lists where the count changes. A long season is sampled, as finer steps would not show."""
    samples = min(rounds, _MOST_STEPS)
    steps = [(0, _count_after(history, 0))]
    for sample in range(1, samples + 1):
        round_number = rounds * sample // samples
        if (lesni := _count_after(history, round_number)) != steps[-1][1]:
            steps.append((round_number, lesni))
    return steps


def _shifts(axes: _Axes, lines: int) -> list[complex]:
    """Offsets tied lines to run side by side, never far enough apart to be read as another value."""
    across = min(7, (axes.y(0) - axes.y(1)) * 0.45 / max(1, lines), 36 / max(1, lines))
    along = min(across, (axes.x(1) - axes.x(0)) * 0.45 / max(1, lines))
    return [complex(along, across) * (index - (lines - 1) / 2) for index in range(lines)]


def _ticks(most: int, room: int) -> range:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, most + 1, next(step for step in steps if most / step <= room))


def _frame(canvas: ImageDraw.ImageDraw, axes: _Axes, title: str, x_label: str) -> None:
    canvas.rectangle((0, 0, _WIDTH, _BANNER), p.DARK_GREEN)
    title, face = headline(title, 54, _WIDTH - 2 * _MARGIN)
    canvas.text((_WIDTH / 2, _BANNER / 2), title, p.PAPER, face, anchor="mm")
    face = font(_TICK)
    for lesni in _ticks(axes.most, 7):
        y = round(axes.y(lesni))
        canvas.line((axes.left, y, axes.right, y), p.RULE, 2)
        canvas.text((axes.left - 16, y), str(lesni), p.FADED_INK, face, anchor="rm")
    room = int((axes.right - axes.left) / (face.getlength(str(axes.rounds)) + 32))
    for round_number in _ticks(axes.rounds, max(2, room)):
        x = round(axes.x(round_number))
        canvas.line((x, TOP, x, BOTTOM + 24), p.RULE, 2)
        canvas.text((x, BOTTOM + 58), str(round_number), p.FADED_INK, face, anchor="ms")
    x_label = shorten(x_label, face, axes.right - axes.left)
    canvas.text(((axes.left + axes.right) / 2, BOTTOM + 102), x_label, p.FADED_INK, face, anchor="ms")


def _line(
    pen: Pen, axes: _Axes, steps: Sequence[tuple[int, int]], shift: complex, row: float, index: int
) -> None:
    colour, _ = _STYLES[index]
    y = axes.y(steps[0][1]) + shift.imag
    corners = [complex(axes.left, y)]
    for round_number, lesni in steps[1:]:
        step = complex(axes.x(round_number), axes.y(lesni)) + shift
        corners += [complex(step.real, y), step]
        y = step.imag
    pen.polyline([*corners, complex(axes.right, y)], colour, 7 if index == 0 else 5)
    pen.polyline([complex(axes.right, y), complex(axes.right + _LEADER - 28, row)], colour, 2.5)


def _markers(
    pen: Pen, axes: _Axes, steps: Sequence[tuple[int, int]], shift: complex, row: float, index: int
) -> None:
    colour, marker = _STYLES[index]
    places = [(axes.right + _LEADER - 26.0, row)]
    # Staggered, so that the markers of tied lines do not cover each other.
    for slot in (index, index + len(_STYLES)):
        round_number = (axes.rounds + 0.5) * (0.94 - slot * 0.054)
        places.append((axes.x(round_number), axes.y(_count_after(steps, round_number)) + shift.imag))
    for x, y in places:
        pen.at(x, y).stroke(marker, p.PAPER, 4)
        pen.at(x, y).shape(marker, colour, line=0)
