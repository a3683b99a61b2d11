"""Smooth outlined shapes on a Pillow image."""

import cmath
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageDraw

from zkbot.pictures.curves import flatten, parse, ribbon
from zkbot.pictures.lettering import font
from zkbot.pictures.palette import INK

LINE = 1.8


@dataclass(frozen=True)
class Pen:
    """Draws in its own coordinates: x to the right, y down, turns clockwise in degrees."""

    canvas: ImageDraw.ImageDraw
    origin: complex
    unit: complex
    mirrored: bool = False

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Pen":
        change = cmath.rect(scale, math.radians(-turn if self.mirrored else turn))
        return Pen(self.canvas, self._place(complex(x, y)), self.unit * change, self.mirrored)

    def both_sides(self) -> tuple["Pen", "Pen"]:
        """This pen and its mirror image in x = 0."""
        return self, Pen(self.canvas, self.origin, self.unit, not self.mirrored)

    def shape(self, path: str, colour: str, line: float = LINE) -> None:
        runs = self._runs(path)
        self._fill((point for run in runs for point in run), colour)
        if line:
            self._trace(runs, INK, line)

    def stroke(self, path: str, colour: str = INK, width: float = LINE) -> None:
        self._trace(self._runs(path), colour, width)

    def polyline(self, points: Iterable[complex], colour: str, width: float) -> None:
        """Strokes a line through computed points, which would only crowd the cache of parsed paths."""
        self._trace([list(pair) for pair in pairwise(map(self._place, points))], colour, width)

    def tube(self, path: str, colour: str, width: float, line: float = LINE) -> None:
        """Draws an outlined stroke: a limb, a staff or a stem."""
        runs = self._runs(path)
        self._trace(runs, INK, width + 2 * line)
        self._trace(runs, colour, width)

    def disc(self, x: float, y: float, radius: float, colour: str, line: float = 0) -> None:
        centre = self._place(complex(x, y))
        if line:
            self._dot(centre, (radius + line / 2) * abs(self.unit), INK)
        self._dot(centre, (radius - line / 2) * abs(self.unit), colour)

    def text(self, x: float, y: float, text: str, size: float, colour: str) -> None:
        """Writes bold text with the middle of its capitals at the point."""
        face = font(round(size * abs(self.unit)), bold=True)
        mask = Image.new("L", (round(face.getlength(text) + face.size / 4), round(face.size * 1.3)))
        baseline = (mask.width / 2, mask.height / 2 + face.size * 0.355)
        ImageDraw.Draw(mask).text(baseline, text, 255, face, anchor="ms")
        mask = mask.rotate(-math.degrees(cmath.phase(self.unit)), Image.Resampling.NEAREST, expand=True)
        corner = self._place(complex(x, y)) - complex(*mask.size) / 2
        self.canvas.bitmap((round(corner.real), round(corner.imag)), mask, colour)

    def _place(self, point: complex) -> complex:
        return self.origin + self.unit * (-point.conjugate() if self.mirrored else point)

    def _runs(self, path: str) -> list[list[complex]]:
        return [flatten([self._place(point) for point in segment]) for segment in parse(path)]

    def _fill(self, points: Iterable[complex], colour: str) -> None:
        self.canvas.polygon([(point.real, point.imag) for point in points], colour)

    def _dot(self, centre: complex, radius: float, colour: str) -> None:
        self.canvas.circle((centre.real, centre.imag), radius, colour)

    def _trace(self, runs: list[list[complex]], colour: str, width: float) -> None:
        # Pillow's own broad lines crack at every bend. Its fills run half a pixel wide.
        radius = max(0.3, width * abs(self.unit) / 2 - 0.5)
        for run in runs:
            self._fill(ribbon(run, radius), colour)
        for end in {point for run in runs for point in (run[0], run[-1])}:
            self._dot(end, radius, colour)


@contextmanager
def sketch(image: Image.Image, box: tuple[int, int, int, int], fineness: int = 3) -> Iterator[Pen]:
    """A pen that works in the image's pixels and draws within the box.

    Pillow does not smooth edges, so the box is enlarged, drawn on and reduced again. That takes
    4 × fineness² bytes a pixel, which is why it is a box and not the whole image.
    """
    left, top, right, bottom = box
    size = ((right - left) * fineness, (bottom - top) * fineness)
    large = image.resize(size, Image.Resampling.NEAREST, box)
    try:
        yield Pen(ImageDraw.Draw(large, "RGBA"), -complex(left, top) * fineness, fineness)
        image.paste(large.reduce(fineness), box)
    finally:
        # The caller's pen outlives the block, and would keep the enlargement in memory.
        large.close()
