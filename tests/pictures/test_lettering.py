import pytest

from zkbot.pictures.lettering import drawable, font, headline, shorten, wrap

CZECH = "áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ„“–…"


@pytest.mark.parametrize("bold", [False, True])
def test_every_czech_letter_has_a_glyph_of_its_own(bold: bool) -> None:
    letters = CZECH + "acdeinorstuyz李"
    assert len({bytes(font(40, bold=bold).getmask(letter)) for letter in letters}) == len(letters)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CZECH, CZECH),
        ("Олена", "Олена"),
        ("R\u030cehor\u030c", "Řehoř"),
        ("𝓙𝓪𝓷𝓪 🌸", "Jana"),
        ("李雷", ""),
        ("❤️\u200d🔥", ""),
        ("a\nb\x00\u202e\ud800", "a b"),
    ],
)
def test_what_the_font_lacks_is_simplified_or_left_out(text: str, expected: str) -> None:
    assert drawable(text) == expected


def test_a_long_name_is_shortened_to_fit() -> None:
    short = shorten("Bohuslav " * 50, font(30), 200)
    assert short.startswith("Bohuslav") and short.endswith("…")
    assert font(30).getlength(short) <= 200


def test_a_headline_shrinks_before_it_is_cut() -> None:
    text, face = headline("Zelený král přijíždí", 50, 400)
    assert text == "Zelený král přijíždí"
    assert face.getlength(text) <= 400


@pytest.mark.parametrize("width", range(200, 400, 40))
def test_wrapping_keeps_every_word_and_strands_no_preposition(width: int) -> None:
    text = "Hraje se s kartou v ruce a s pivem u stolu i v lese"
    lines = wrap(text, font(30), width)
    assert " ".join(lines) == text
    assert all(font(30).getlength(line) <= width and len(line.split()[-1]) > 1 for line in lines)
