"""Draw the whole pack on one sheet, docs/images/pack.png."""

from pathlib import Path

from PIL import Image

from zkbot.pictures import cards
from zkbot.pictures.pen import sketch

SHEET = Path(__file__).resolve().parent.parent / "docs" / "images" / "pack.png"
CELL_WIDTH, CELL_HEIGHT, MARGIN, SCALE = 192, 290, 12, 0.88


def sheet() -> Image.Image:
    columns = len(cards.INDICES)
    size = (columns * CELL_WIDTH + 2 * MARGIN, len(cards.PACK) // columns * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, "#6b4226")
    for index, card in enumerate(cards.PACK):
        row, column = divmod(index, columns)
        left, top = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
        with sketch(image, (left, top, left + CELL_WIDTH, top + CELL_HEIGHT), fineness=4) as pen:
            cards.face(pen.at(left + CELL_WIDTH / 2, top + CELL_HEIGHT / 2, SCALE), card)
    return image


if __name__ == "__main__":
    SHEET.parent.mkdir(parents=True, exist_ok=True)
    # A palette makes the file a third of the size.
    sheet().quantize(256, Image.Quantize.FASTOCTREE).save(SHEET, optimize=True)
