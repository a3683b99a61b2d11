from datetime import date

import pytest

from tests.typed.group import NOW, roster, shown
from zkbot.typed.corrections import PutRight, Rename, read_correction
from zkbot.typed.misread import Cause, Misread
from zkbot.typed.names import Known
from zkbot.typed.words import typed_words

GROUP = roster("Honza 2", nicknames={"Peťa": 2})


def read(text):
    return read_correction(text, GROUP, typed_words("cs"), NOW)


def balances(text):
    return [(shown(each.who, GROUP), each.lesni, each.rounds) for each in read(text).balances]


@pytest.mark.parametrize(
    "text",
    [
        "Jana 12 40, Petr 9 38, Děda 7 31",
        "Jana 12 40 Peťa 9 38 a deda 7 31.",
        "\njana 12, 40\nPetr;9;38\n\nDěda\t7\t31\n",
        "1. Jana 12 40\n2. Petr 9 38\n3. Děda 7 31",
        "1. Jana 12 40 2. Petr 9 38 3) Děda 7 31",
        "1 Jana 12 40, 2 Petr 9 38, 3 Děda 7 31",
        "- Jana: 12/40\n- já - 9 - 38\n- Děda = 7 z 31",
        "🥇 Jana · 12× LESNÍ · 40 kol\n🥈 Petr 38 kol, 9 výher\n🥉 Děda 7x (31)",
    ],
)
def test_balances_however_they_are_written(text):
    assert balances(text) == [("Jana", 12, 40), ("Petr", 9, 38), ("Děda", 7, 31)]


def test_a_balance_may_lack_its_rounds_and_its_name_is_read_like_any_other():
    assert balances("Jana 12") == [("Jana", 12, None)]
    assert balances("1. Jana 12, 2. Petr 9") == [("Jana", 12, None), ("Petr", 9, None)]
    assert balances("Děda = 8 31") == [("Děda", 8, 31)]
    assert balances("Honza 2 3\nEvička 0 0\nStarý Vomáčka;3;9\nPetr 1 2") == [
        ("Honza 2", 3, None),
        ("Evička?Eva", 0, 0),
        ("+Starý Vomáčka", 3, 9),
        ("Petr", 1, 2),
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("3 Jana, Eva, Petr", "#3: Jana Eva já", "3. kolo Jana, Eva a Petr", "kolo 3\nJana\nEva\nPetr"),
        *(
            "3. Jana, Eva, Petr",
            "3 2. Eva 1. Jana 3. Petr",
            "3. 1. Jana 2. Eva 3. Petr",
            "3, Jana → Eva → Petr",
        ),
        *("3 Jana 0, Eva 4, Petr 12", "3 = Jana, Eva, Petr", "3. kolo: poslední Petr, 1. Jana, 2. Eva"),
    ],
)
def test_a_round_is_put_right_by_its_number(text):
    assert read(text) == PutRight(3, (Known(1), Known(3), Known(2)), None)


def test_a_correction_may_name_a_day_or_nothing_but_its_round():
    assert read("12 včera Jana, Petr") == PutRight(12, (Known(1), Known(2)), date(2026, 12, 30))
    assert read("12 29. 12. Jana, Petr").day == date(2026, 12, 29)
    assert read("12") == PutRight(12, (), None)


@pytest.mark.parametrize(
    "text", ["Děda = Franta 2", "deda=Franta 2", "Děda → Franta  2.", "Děda -> Franta 2"]
)
def test_a_guest_is_renamed(text):
    assert read(text) == Rename(7, "Franta 2")


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("Jana 1 2\nPetr", Cause.CORRECTION, 2),
        ("Jana -1 2", Cause.CORRECTION, 0),
        ("Jana 1 200 3 000", Cause.CORRECTION, 0),
        ("Jana 1.200 3000", Cause.CORRECTION, 0),
        ("Jana, Petr 9 38", Cause.CORRECTION, 0),
        ("Jana, Petr", Cause.CORRECTION, 0),
        ("1. Jana 12 40\n2. Petr", Cause.CORRECTION, 2),
        ("Jana 1 2\nPetr 40 12", Cause.FIGURES, 2),
        ("Jana 1 100001", Cause.FIGURES, 0),
        ("Jana 40 kol", Cause.FIGURES, 0),
        ("Jana 1 2\njana 3 4", Cause.REPEATED, 2),
        ("x 1 2\n" * 31, Cause.MANY_BALANCES, 0),
        ("x 1 2, " * 31, Cause.MANY_BALANCES, 0),
        ("2. Petr, 1. Jana", Cause.NO_ROUND_NUMBER, 0),
        ("1. Jana\n2. Petr\n3. Eva", Cause.NO_ROUND_NUMBER, 0),
        ("3 Jana, Petr\nPetr, Jana", Cause.ONE_ROUND_ONLY, 0),
        ("3 Jana", Cause.COUNT, 0),
        ("Petr = Franta", Cause.NO_SUCH_GUEST, 0),
        ("Děda = pétr", Cause.NAME_TAKEN, 0),
        ("Děda = Peťa", Cause.NAME_TAKEN, 0),
        ("Děda = 🍺", Cause.GUEST_NAME, 0),
    ],
)
def test_a_refusal_names_its_cause_and_line(text, cause, line):
    with pytest.raises(Misread) as refusal:
        read(text)
    assert (refusal.value.cause, refusal.value.line) == (cause, line)
