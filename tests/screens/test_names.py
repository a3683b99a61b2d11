import unicodedata

import pytest

from zkbot.presenting.names import Names, clean
from zkbot.values.options import GroupOptions
from zkbot.values.views import Name, Venue
from zkbot.wording.catalogue import Catalogue

ODD = ["<b>Eva</b>&amp;", "_a_*b*`c`", "\u3164\u200b\u2800", "\u202eoko\u202d\n@all", "Ž" * 64]


def shown(*names):
    venue = Venue(
        1, "", False, GroupOptions(), {n: Name(first, last, n) for n, (first, last) in enumerate(names, 1)}
    )
    return list(map(Names(venue, Catalogue("cs")), venue.names))


@pytest.mark.parametrize(
    ("name", "cleaned"),
    [
        ("\u202eJana\u202c", "Jana"),
        (" Jan\n\tNovák ", "Jan Novák"),
        ("\u3164\u200b\u2800\ufe0f", ""),
        ("Z\u030cofie", "Žofie"),
        ("x" + "\u0489" * 40, "x\u0489\u0489"),
        ("😀" * 32, "😀" * 9 + "…"),
    ],
)
def test_a_name_is_cleaned(name, cleaned):
    assert clean(name) == cleaned


def test_a_name_cannot_mention_command_or_turn_the_line():
    assert shown(("@admin", ""), ("/stop", ""), ("שרה", "")) == [
        "@\u2060admin",
        "/\u2060stop",
        "\u2068שרה\u2069",
    ]


def test_namesakes_differ_even_if_one_imitates_the_others_number():
    names = shown(("Petr", ""), ("petr", ""), ("Petr (1)", ""), ("", ""), ("Hráč 4", ""))
    assert len({name.casefold() for name in names}) == 5


async def test_odd_names_are_harmless_readable_text_everywhere(on_sqlite):
    friends = await on_sqlite.group_of(*ODD, title="<i>\u202e")
    first = friends.people[0]
    await friends.deal(private=True)
    await on_sqlite.wait(30)
    for person in friends.people[1:]:
        await friends.say(person, "/leave")
        await friends.tap(person, "Ano, vzdávám")
    for command in ("/leaderboard", "/stats", "/season", "/export", "/correct"):
        await friends.say(first, command)
    await friends.tap(first, "Změnit počet karet")
    await friends.tap(first, "Graf")

    assert all(call.status == 200 for call in on_sqlite.tg.calls)
    everything = "".join(
        seen.text + "".join(b.label for row in seen.buttons for b in row) for seen in on_sqlite.tg.exposures
    )
    assert {c for c in everything if unicodedata.category(c) in ("Cf", "Cc")} <= {"\n", "\u2060"}
    for readable in ("<b>Eva</\u2060b>&amp;", "_a_*b*`c`", "Hráč 3", "oko @\u2060all", "Ž" * 19 + "…"):
        assert readable in friends.showing("Liga celkem")[0].text
