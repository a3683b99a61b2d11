from io import BytesIO

from PIL import Image

from zkbot.pictures import crib


def height(text: str) -> int:
    return Image.open(BytesIO(crib("Tahák", [(["7g", "10b"], "Sedma", text)]))).height


def test_a_row_grows_to_hold_its_text() -> None:
    assert height("") == height("Další hráč bere dvě.") < height("Další hráč bere dvě. " * 12)


def test_cards_heading_and_text_all_show() -> None:
    rows = [(["Kg"], "Král", "Pět"), (["Kr"], "Král", "Pět"), (["Kg"], "Eso", "Pět"), (["Kg"], "Král", "Dvě")]
    assert len({crib("Tahák", [row]) for row in [*rows, ([], "Král", "Pět")]}) == 5
