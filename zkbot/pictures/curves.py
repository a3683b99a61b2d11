"""SVG path data as points. A point is a complex number, so moving and turning are plain arithmetic."""

import cmath
import re
from collections.abc import Sequence
from functools import lru_cache

Segment = tuple[complex, ...]
"""The control points of a line or of a cubic Bézier curve."""

_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


@lru_cache(maxsize=512)
def parse(path: str) -> tuple[Segment, ...]:
    """Reads the absolute commands M, L, Q, C and Z. Each M starts a separate stroke."""
    segments: list[Segment] = []
    start = here = 0j
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        if command == "Z":
            segments.append((here, start))
            continue
        numbers = [float(number) for number in arguments.replace(",", " ").split()]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        taken = _POINTS_TAKEN[command]
        for index in range(0, len(points), taken):
            *controls, end = points[index : index + taken]
            if command == "M":
                start = end
            elif command == "Q":
                segments.append((here, (here + 2 * controls[0]) / 3, (end + 2 * controls[0]) / 3, end))
            else:
                segments.append((here, *controls, end))
            here = end
    return tuple(segments)


def flatten(segment: Sequence[complex]) -> list[complex]:
    """Points along a segment given in pixels, close enough for no corner to show."""
    if len(segment) == 2:
        return list(segment)
    a, b, c, d = segment
    steps = 2 + int((abs(a - 2 * b + c) + abs(b - 2 * c + d)) ** 0.5 * 0.8)
    linear, square, cube = 3 * (b - a), 3 * (a - 2 * b + c), d - a + 3 * (b - c)
    return [a + t * (linear + t * (square + t * cube)) for t in (i / steps for i in range(steps + 1))]


def ribbon(points: Sequence[complex], radius: float) -> list[complex]:
    """The outline of a smooth run of points drawn with a broad nib."""
    padded = [points[0], *points, points[-1]]
    sides = [
        cmath.rect(radius, cmath.phase(after - before)) * 1j
        for before, after in zip(padded, padded[2:], strict=False)
    ]
    pairs = list(zip(points, sides, strict=True))
    return [point + side for point, side in pairs] + [point - side for point, side in reversed(pairs)]


def around(count: int, radius: float, start: float = -90) -> list[complex]:
    """Evenly spaced points of a circle, clockwise from the angle `start` in degrees."""
    return [cmath.rect(radius, cmath.tau * (start / 360 + i / count)) for i in range(count)]


def polygon(points: Sequence[complex]) -> str:
    first, *rest = (f"{point.real:.2f},{point.imag:.2f}" for point in points)
    return f"M{first} L{' '.join(rest)} Z"


def rounded_box(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    return (
        f"M{left + radius},{top} L{right - radius},{top} Q{right},{top} {right},{top + radius} "
        f"L{right},{bottom - radius} Q{right},{bottom} {right - radius},{bottom} "
        f"L{left + radius},{bottom} Q{left},{bottom} {left},{bottom - radius} "
        f"L{left},{top + radius} Q{left},{top} {left + radius},{top}"
    )
