"""What stands behind a card's figure."""

from zkbot.pictures import palette as p
from zkbot.pictures.curves import polygon, rounded_box
from zkbot.pictures.pen import Pen

PANEL = rounded_box(-92, -147, 92, 147, 11)


def meadow(pen: Pen) -> None:
    pen.shape("M-92,92 Q-10,70 92,88 L92,136 Q92,147 81,147 L-81,147 Q-92,147 -92,136 Z", p.GRASS, line=0)
    for x, y in ((-8, 130), (18, 122)):
        pen.at(x, y).stroke("M-6,-6 L-3,0 M0,-9 L0,0 M6,-6 L3,0", p.LIGHT_GREEN, 2)


def sunburst(pen: Pen, dark: str, light: str) -> None:
    """Fills the whole card, which sets the two kings that matter apart from the other thirty."""
    pen.shape(PANEL, dark, line=0)
    for side in pen.both_sides():
        edge = [complex(x, -147) for x in (10, 32, 58, 84)]
        edge += [complex(92, y) for y in (-112, -82, -56, -30, -2, 34, 80, 136)]
        edge += [complex(x, 147) for x in (54, 18)]
        for start, end in zip(edge[::2], edge[1::2], strict=True):
            side.shape(polygon([-50j, start, end]), light, line=0)
    pen.stroke(PANEL, p.GOLD, 4)
