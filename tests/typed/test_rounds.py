from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.typed.group import NOW, roster, shown
from zkbot.typed.corrections import read_correction
from zkbot.typed.misread import Cause, Misread
from zkbot.typed.names import Known
from zkbot.typed.rounds import MOST_ROUNDS, read_rounds
from zkbot.typed.words import typed_words
from zkbot.wording.catalogue import LANGUAGES, Catalogue


def read(text, group=None, language="cs"):
    group = group or roster()
    rounds = read_rounds(text, group, typed_words(language), NOW).rounds
    return " | ".join(", ".join(shown(who, group) for who in each) for each in rounds)


@pytest.mark.parametrize(
    "text",
    [
        *("jana,PETR,éva", "Jana; Petr; Eva.", "Jana\u00a0,\u00a0Petr ,, Eva,", "\nJana\nPetr\r\nEva"),
        *("Jana Petr Eva", "Jana, Petr a Eva", "Jana, Petr Eva", "Jana i Petr i Eva", "Jana, já, Eva"),
        *(
            "Jana > Petr > Eva",
            "Jana>Petr>Eva",
            "Jana → Petr -> Eva",
            "Jana - Petr – Eva",
            "Jana | Petr | Eva",
        ),
        *("Jana-Petr-Eva", "Jana/Petr/Eva", "Jana / Petr / Eva", "Jana, Petr & Eva", "Jana. Petr. Eva."),
        *(
            "Jana, Petr\nEva",
            "Jana,\nPetr,\nEva",
            "Jana\n\nPetr\n\nEva",
            "@1001 @1002 @1003",
            "Jana, Petr, Eva 🍺",
        ),
        *(
            "2. Petr, 1. Jana, 3. Eva",
            "3) Eva 1) Jana 2) Petr",
            "1.Jana 2.Petr 3.Eva",
            "3. Eva, 1. Jana\n2. Petr",
        ),
        *("- Jana\n- Petr\n- Eva", "•Jana\n•Petr\n•Eva", "1 Jana\n3 Eva\n2 Petr", "1 Jana 3 Eva 2 Petr"),
        *(
            "🥈 Petr\n🥇 Jana\n🥉Eva",
            "Petr 🥈 Jana 🥇 Eva 🥉",
            "2️⃣ Petr 1️⃣ Jana 3️⃣ Eva",
            "2: Petr, 1: Jana, 3: Eva",
        ),
        *(
            "Petr 2., Jana 1., Eva 3.",
            "2. místo Petr, 1. místo: Jana, 3. místo - Eva",
            "🏆 1. Jana, Petr, Eva",
        ),
        *(
            "Jana 0, Petr 12, Eva 12",
            "Jana 0 Petr 4 Eva 5.",
            "Jana, Petr 12 bodů, Eva 20b",
            "Jana: 0\nPetr - 3\nEva=9",
        ),
        *("Jana (0), Petr (12), Eva (20)", "Jana 1, Petr 2, Eva 3", "1. Jana 12, 2. Petr 9, 3. Eva 0"),
        *(
            "Jana lesní, Petr, Eva",
            "Petr, Eva, Jana LESNÍ!",
            "Jana lesní Petr Eva",
            "Petr, Jana (lesní), Eva",
        ),
        *(
            "vyhrála Jana, pak Petr, poslední Eva",
            "poslední Eva, vyhrála Jana, pak Petr",
            "Eva míchá, Jana, Petr",
        ),
        *("vyhrála Jana pak Petr poslední Eva", "Petr druhý Jana první Eva třetí", "Jana Petr poslední Eva"),
        *("Jana won, then me, Eva came last", "1. Jana · LESNÍ\n2. Petr\n3. Eva", "3. kolo: Jana, Petr, Eva"),
    ],
)
def test_one_round_however_it_is_written(text):
    assert read(text) == "Jana, Petr, Eva"


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Bára, O’Hara, Michal", "Bára🌸, O'Hara, Michał"),
        ("bara🌺, ohara, MICHAŁ, deda", "Bára🌸, O'Hara, Michał, Děda"),
        ("O´Hara, Ba\u0301ra", "O'Hara, Bára🌸"),
        ("Jana, Petr a Eva, Děda", "Jana, Petr, Eva, Děda"),
        ("Ptr, Jana", "Ptr?Petr, Jana"),
        (
            "Peťa, Janu, Evička, Míša, Baruška",
            "Peťa?Petr, Janu?Jana, Evička?Eva, Míša?Michał, Baruška?Bára🌸",
        ),
        ("Jana porazila Petra", "Jana, Petra?Petr"),
        ("Jana Ptr", "Jana, Ptr?Petr"),
        ("Hana, Petr Novák, Eva A.", "Hana?Jana, Petr Novák?Petr, Eva A?Eva"),
        ("Jana, Petr 2", "Jana, Petr 2?Petr"),
        ("Petra, Petr", "+Petra, Petr"),
        ("Franta, Ota, Lucie-Marie Veselá", "+Franta, +Ota, +Lucie-Marie Veselá"),
        ("Franta-Ota-Jana", "+Franta, +Ota, Jana"),
        ("- Franta\n🥈 Strejda Vláďa z Horní Lhoty", "+Franta, +Strejda Vláďa z Horní Lhoty"),
        ("Jana, <b>x</b> /stop", "Jana, +<b>x</b> /stop"),
        ("Host 1, Host 2, Franta (nový host)", "+Host 1, +Host 2, +Franta"),
        ("@nekdo, @555, Jana", "@nekdo=, @555=, Jana"),
        ("", ""),
    ],
)
def test_a_name_is_a_player_a_question_or_a_new_guest(text, right):
    assert read(text) == right


def test_a_name_in_the_group_wins_over_any_other_reading():
    group = roster("Tom a Jerry", "Honza 2", "Pátek", "Ota🥇", "Karel|Lesní", "🍺", "Anna-Marie", "Саша")
    assert read("Pátek, Tom a Jerry, Honza 2, Ota🥇", group) == "Pátek, Tom a Jerry, Honza 2, Ota🥇"
    assert read("Anna-Marie Karel Lesní Sasha", group) == "Anna-Marie, Karel Lesní, Саша"
    assert read("1. 🍺 2. Jana", group) == "🍺, Jana"


def test_namesakes_are_asked_about_and_can_be_told_apart():
    group = roster("Ota|Novák", "Ota|Malý")
    assert read("Ota, Jana", group) == "Ota=Ota Novák/Ota Malý, Jana"
    assert read("Ota, malý", group) == "Ota=Ota Novák, Ota Malý"
    assert read("Ota (9), Ota Novák", group) == "Ota Malý, Ota Novák"
    with pytest.raises(Misread, match="repeated"):
        read("Ota, Ota, Ota", group)


def test_a_nickname_is_its_player_until_someone_else_has_that_name():
    nicknames = {"Peťa": 2, "Starý pán": 3, "Duch": 99}
    assert read("PETA, stary pan, Duch", roster(nicknames=nicknames)) == "Petr, Eva, +Duch"
    assert read("Peťa, Jana", roster("Peťa", nicknames=nicknames)) == "Peťa=Petr/Peťa, Jana"


def test_the_writer_is_asked_about_when_anonymous_and_named_in_the_groups_language():
    assert read("já, Eva", roster(me=None)) == "já=, Eva"
    assert read("Jana I Eva", language="en") == "Jana, Petr, Eva"


@pytest.mark.parametrize(
    "text",
    [
        "Jana, Petr, Eva\nPetr, Jana\nEva, Petr",
        "Jana Petr Eva\n\nPetr Jana\nEva-Petr",
        "1. Jana, Petr, Eva\n2. Petr, Jana\n3. Eva, Petr",
        "kolo 1: Jana, Petr, Eva\n2. kolo 2. Jana 1. Petr\ntřetí kolo: Eva a Petr",
        "Jana\nPetr\nEva\n\nPetr\nJana\n\n2. Petr\n1. Eva",
        "1. kolo\nJana\nPetr\nEva\n2. kolo:\nPetr\nJana\n3. kolo\nEva\nPetr",
    ],
)
def test_several_rounds(text):
    assert read(text) == "Jana, Petr, Eva | Petr, Jana | Eva, Petr"


def test_a_new_name_is_one_person_in_all_rounds():
    assert read("Fráňa, Eva\nfrana, Jana") == "+Fráňa, Eva | +Fráňa, Jana"
    assert read("Petra, Eva\nPetra, Petr") == "+Petra, Eva | +Petra, Petr"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "včera Jana, Petr",
            "Včera večer: Jana, Petr",
            "vcera\nJana\nPetr",
            "Jana, Petr včera",
            "Jana, Petr\nvčera",
        ),
        *(
            "30. 12. Jana, Petr",
            "30.12.Jana, Petr",
            "30.12 Jana Petr",
            "30. 12. 2026, Jana, Petr",
            "30.12.26 Jana, Petr",
        ),
        *("30/12 Jana, Petr", "2026-12-30 Jana, Petr", "30. prosince Jana, Petr", "Dec 30, 2026: Jana, Petr"),
        *(
            "ve středu Jana, Petr",
            "středa 30. 12. 2. Petr 1. Jana",
            "Jana, Petr (30. 12.)",
            "last night Jana, Petr",
        ),
    ],
)
def test_a_day(text):
    assert read(text) == "Jana, Petr"
    assert read_rounds(text, roster(), typed_words("cs"), NOW).day == date(2026, 12, 30)


def test_last_thursday_is_a_week_ago_on_a_thursday():
    for said, day in {"ve čtvrtek večer": 31, "minulý čtvrtek": 24, "last Wednesday": 30}.items():
        read = read_rounds(f"{said} Jana, Petr", roster(), typed_words("cs"), NOW)
        assert read.day == date(2026, 12, day) and read.rounds == ((Known(1), Known(2)),)


def test_an_evening_goes_on_past_midnight_and_new_year():
    night = NOW.replace(year=2027, month=1, day=1, hour=1)
    days = {"dnes": 31, "1. 1.": 31, "31. 12.": 31, "v pátek": 31, "včera": 30, "v sobotu": 26}
    for text, day in days.items():
        assert read_rounds(f"{text} Jana, Petr", roster(), typed_words("cs"), night).day == date(
            2026, 12, day
        )
    assert read_rounds("Jana, Petr", roster(), typed_words("cs"), night).day is None


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("Jana", Cause.COUNT, 0),
        ("A, B, C, D, E, F", Cause.COUNT, 0),
        ("x," * 2000, Cause.COUNT, 0),
        ("Jana, Petr\nPetr\nEva, Jana", Cause.COUNT, 2),
        ("Jana Franta", Cause.COMMAS, 0),
        ("Jana, Petr\nEva Franta Ota", Cause.COMMAS, 2),
        ("Jana, Petr, jána", Cause.REPEATED, 0),
        ("Jana, Eva\nFranta, FRANTA", Cause.REPEATED, 2),
        ("Petr, já", Cause.REPEATED, 0),
        ("1. Jana 2. Petr 2. Eva", Cause.TIE, 0),
        ("🥇 Jana\n🥇 Petr", Cause.TIE, 2),
        ("Jana lesní, vyhrál Petr", Cause.TIE, 0),
        ("1. Jana, 3. Petr", Cause.PLACES, 0),
        ("1. Jana a Petr, 2. Eva", Cause.PLACES, 0),
        ("Jana, lesní, Petr", Cause.PLACES, 0),
        ("2x Jana, Petr", Cause.PLACES, 0),
        ("3. Jana, Petr, Eva", Cause.PLACES, 0),
        ("Jana = Petr, Eva", Cause.PLACES, 0),
        ("Jana < Petr", Cause.PLACES, 0),
        ("Petr prohrál s Janou", Cause.PLACES, 0),
        ("Petr za Janou, Eva", Cause.PLACES, 0),
        ("včera v hospodě: Jana, Petr", Cause.PLACES, 0),
        ("Petr (2), Jana (1)", Cause.POINTS, 0),
        ("Petr 12, Jana 0", Cause.POINTS, 0),
        ("Petr 2, Jana 1", Cause.POINTS, 0),
        ("Jana Petr 1:3", Cause.POINTS, 0),
        ("Jana, " + "x" * 41, Cause.GUEST_NAME, 0),
        ("Jana, 🍺", Cause.GUEST_NAME, 0),
        ("Jana, Petr\n" * (MOST_ROUNDS + 1), Cause.MANY_ROUNDS, 0),
        ("x\n" * 2000, Cause.MANY_ROUNDS, 0),
        ("31. 11. Jana, Petr", Cause.NO_SUCH_DAY, 0),
        ("1. 1. 2027 Jana, Petr", Cause.FUTURE_DAY, 0),
        ("2. 1. Jana, Petr", Cause.FUTURE_DAY, 0),
        ("včera Jana, Petr\ndnes Petr, Jana", Cause.TWO_DAYS, 2),
        ("Jana, Petr\nvčera\nPetr, Jana", Cause.TWO_DAYS, 2),
    ],
)
def test_a_refusal_names_its_cause_and_line(text, cause, line):
    with pytest.raises(Misread) as refusal:
        read(text)
    assert (refusal.value.cause, refusal.value.line) == (cause, line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_its_own_sentence(language):
    def said(cause, line):
        refusal = Misread(cause, line, count=1, number=2, most=3)
        return Catalogue(language).plain("note-misread", **refusal.arguments)

    assert len({said(cause, 0) for cause in Cause}) == len(Cause)
    assert said(Cause.TIE, 7).endswith(f": {said(Cause.TIE, 0)}") and "7" in said(Cause.TIE, 7)


PIECES = (
    "Jana|Petr|Ptr|Ota|já|a|lesní|poslední|kolo|včera|května|1|2.|12|0|🥇|🍺|,|\n|-|/|:|=|(|)|.|@|#| | | "
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")) | st.characters(), max_size=14).map("".join))
def test_any_text_is_read_or_refused(text):
    for reader in (read_rounds, read_correction):
        try:
            reader(text, roster(), typed_words("cs"), NOW)
        except Misread as refusal:
            assert Catalogue("cs").plain("note-misread", **refusal.arguments)
