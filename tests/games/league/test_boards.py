"""The standings in their orders and stretches, and how matches and seasons end."""

import pytest

from tests.games.league.pub import close_season, labels, regulars, said, write
from tests.support.harness import prague
from zkbot import pictures
from zkbot.store import guests


@pytest.fixture
def races(monkeypatch):
    """What each chart was drawn from: a count for each name, and the rounds."""
    drawn, real = [], pictures.race

    def race(title, label, series, rounds):
        drawn.append(({name: steps[-1][1] for name, steps in series}, rounds))
        return real(title, label, series, rounds)

    monkeypatch.setattr(pictures, "race", race)
    return drawn


def names_in(message):
    return [line.split(" · ")[0] for line in message.text.split("\n\n")[1].splitlines()]


async def test_attendance_alone_does_not_decide_who_is_best(on_sqlite):
    jana, *_ = friends = await regulars(on_sqlite)
    await write(friends, *["Jana, Petr", "Petr, Jana"] * 5, *["Eva, Jana"] * 4, "Jana, Eva", "Děda, Petr")
    await friends.say(jana, "/tabulka")
    board = friends.last
    assert names_in(board) == ["🥇 Jana", "🥈 Petr", "🥉 Eva", "4. Děda"]
    await friends.tap(jana, "Jiné pořadí")
    assert names_in(board) == ["🥇 Eva", "🥈 Petr", "🥉 Jana", "– Děda"] and "Eva · 80 % výher" in board.text
    assert "od 5. kola" in board.text
    await friends.tap(jana, "Sezóna")
    assert "1. sezóna" in board.text and "✓ % výher" in labels(board)
    await friends.tap(jana, "Rating")
    assert names_in(board)[::3] == ["🥇 Eva", "– Děda"]
    await friends.say(jana, "/oprava Babi 7 31")
    await friends.tap(jana, "Ano")
    assert "– Babi · – · host" in await said(friends, "/tabulka rating")


async def test_an_evening_goes_on_past_midnight_and_each_chart_is_its_boards(on_sqlite, races):
    jana, *_ = friends = await regulars(on_sqlite)
    await write(friends, *["Jana, Petr"] * 6)
    await close_season(friends)
    await on_sqlite.wait(prague(2027, 1, 16, 23) - on_sqlite.now)
    await write(friends, "Eva, Petr")
    await on_sqlite.wait(2 * 3600)
    await write(friends, "Eva, Jana")
    await friends.say(jana, "/oprava Petr 3 9")
    await friends.tap(jana, "Ano")
    await friends.say(jana, "/tabulka")
    board = friends.last
    for scope in ("Celkem", "Partie", "Sezóna", "Večer"):
        await friends.tap(jana, scope)
        await friends.tap(jana, "Graf")
    assert board.text.startswith("🏆 Večer 16. 1. 2027 · 2 kola\n\n🥇 Eva · 2× LESNÍ")
    assert races == [({"Jana": 6, "Petr": 3, "Eva": 2}, 8), *[({"Eva": 2, "Jana": 0, "Petr": 0}, 2)] * 3]


async def test_whoever_left_the_group_stays_in_the_table_and_is_marked(on_sqlite):
    _, petr, _ = friends = await regulars(on_sqlite)
    await write(friends, "Petr, Jana")
    friends.chat.leave(petr)
    assert "Petr · 1× LESNÍ · 1 kolo · už tu není\n" in await said(friends, "/tabulka")
    await friends.say(friends.people[0], "/zapis")
    assert "Petr" not in labels(friends.last)
    friends.chat.join(petr)
    assert "už tu není" not in await said(friends, "/tabulka")


async def test_a_matchs_end_says_why_and_its_table_stays(harness):
    jana, *_ = friends = await regulars(harness)
    await write(friends, *["Jana, Eva, Petr"] * 3, *["Eva, Jana, Petr"] * 2)
    assert "poslední v partii" in friends.last.text
    await write(friends, "Petr, Eva, Jana")
    ended = friends.last
    assert (
        "Partii vyhrává Jana!\nMá 3× LESNÍ, nejvíc ze všech.\nPartie končí, protože Petr už nemá"
        in ended.text
    )
    await write(friends, "Petr, Eva")
    await friends.tap(jana, "Tabulka partie")
    final = friends.last
    assert names_in(final) == ["🥇 Jana", "🥈 Eva", "🥉 Petr"] and "Eva · 2× LESNÍ · 6 kol" in final.text
    await friends.tap(jana, "Tahle partie")
    assert "1 kolo" in final.text
    await friends.tap(jana, "Minulá partie")
    assert "končí 6. kolo" in final.text


async def test_a_round_in_the_chat_says_when_cards_broke_the_tie(on_sqlite):
    jana, petr, _ = friends = await regulars(on_sqlite)
    await write(friends, "Petr, Jana")
    await friends.sit(jana, petr)
    await friends.deal("Qa", "", talon="7r")
    await friends.play(petr, "Líznout")
    await friends.play(jana, "Qa")
    assert "Partii vyhrává Jana!\nPři shodě (1× LESNÍ) rozhoduje vyšší počet karet." in friends.last.text
    await friends.tap(jana, "Tabulka partie")
    assert names_in(friends.last) == ["🥇 Jana", "🥈 Petr"]


async def test_a_season_ends_with_one_picture_in_the_morning_and_on_its_last_day(on_sqlite):
    jana, *_ = friends = await regulars(on_sqlite)
    await friends.set(season="year")
    await write(friends, "Petr, Jana")
    await on_sqlite.wait(prague(2028, 1, 1, 8) - on_sqlite.now - 1)
    assert not friends.showing("u konce")
    await on_sqlite.wait(1)
    [announced] = friends.showing("u konce")
    assert announced.photo and "Vyhrává Petr" in announced.text
    await write(friends, "Eva, Jana")
    await on_sqlite.press(jana, announced, announced.buttons[0][0].data)
    assert friends.last.text.startswith("🏆 1. sezóna · 1 kolo") and "🃏" not in friends.last.text
    text = await said(friends, "/season")
    assert "(15. 1. 2027–31. 12. 2027)" in text and "od 1. 1. 2028" in text


async def test_without_pictures_the_podium_and_the_awards_are_text(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.set(pictures="off")
    await friends.deal("Kg", "Kr Qa", top="8g")
    await friends.play(jana, "Kg")
    await friends.play(petr, "Kr", "Qa")
    await write(friends, "Petr, Jana")
    await close_season(friends)
    assert not friends.last.photo and friends.last.text.split("\n\n")[1:] == [
        "🥇 Petr · 2× LESNÍ\n🥈 Jana · 0× LESNÍ",
        "• Nejvíc zelených králů: Jana (1×)\n• Nejvíc přebití červeným králem: Petr (1×)\n"
        "• Nejvyšší trest: Jana (5 karet)\n• Nejvíc LESNÍ v řadě: Petr (2×)\n• Nejvíc míchání: Jana (2×)",
    ]


async def test_a_void_that_dethrones_a_champion_asks_first_and_names_the_new_one(harness):
    jana, petr, _ = friends = await regulars(harness)
    await write(friends, "Petr, Jana", "Petr, Jana", "Petr, Jana", "Eva, Jana")
    await close_season(friends)
    await friends.say(jana, "/correct")
    for label in ("Zrušit nebo vrátit", "Zrušit 1."):
        await friends.tap(jana, label)
    assert "Jana ruší 1. kolo" in friends.last.text
    await friends.tap(jana, "Zrušit 2.")
    assert "Zrušením 2. kola se změní vítěz uzavřené 1. sezóny" in friends.last.text
    await friends.tap(jana, "Ne")
    assert await harness.sql("select number from rounds where voided") == [(1,)]

    await friends.tap(jana, "Zrušit 2.")
    assert "jen správce" in (await friends.tap(petr, "Ano, změnit")).text
    await friends.tap(jana, "Ano, změnit")
    assert "Jana ruší 2. kolo" in friends.shared[-2].text and not friends.showing("Opravdu")
    assert "po opravě" in friends.last.text and "Vyhrávají Petr a Eva" in friends.last.text
    await friends.tap(jana, "Vrátit 2.")
    assert "Vrácením 2. kola" in friends.last.text


async def test_a_group_keeps_its_league_from_whoever_has_left_it(on_sqlite):
    _, petr, _ = friends = await regulars(on_sqlite)
    names = [f"Děda {letter}" for letter in "BCDEFGHIJKLM"]
    await on_sqlite.app.database.write(lambda conn: [guests.add(conn, 1, name) for name in names])
    await write(friends, "\n".join(f"Petr, {name}" for name in names))
    await on_sqlite.say(petr, petr.private, "/tabulka")
    board = petr.private.messages[-1]
    assert board.text.count("0× LESNÍ · 1 kolo · 🃏\u00a04 · host\n") == 11
    friends.chat.leave(petr)
    await on_sqlite.tap(petr, petr.private, "2/2")
    await on_sqlite.say(petr, petr.private, "/tabulka")
    assert all("v žádné nehraješ" in each.text for each in (board, petr.private.messages[-1]))


async def test_what_follows_the_command_names_a_table_or_is_refused(on_sqlite):
    jana, *_ = friends = await regulars(on_sqlite)
    await write(friends, "Petr, Jana")
    await close_season(friends)
    await write(friends, "Eva, Jana")
    answers = {
        "sezóna": "🏆 2. sezóna · 1 kolo\n\n🥇 Eva",
        "1. Sezona": "🏆 1. sezóna · 1 kolo\n\n🥇 Petr",
        "večer %": "🏆 Večer 15. 1. 2027 · 2 kola\n\n– Petr · 100 % výher",
        "match rating": "🏆 Tahle partie · 2 kola\n\n– Petr · 10",
        "all time": "🏆 Liga celkem",
        "3": "Taková sezóna tu není, teď běží 2.",
        **dict.fromkeys(("Petr", "0", "večer sezóna", "rating výhry"), "Takovou tabulku neznám."),
    }
    for typed, answer in answers.items():
        assert (await said(friends, f"/tabulka {typed}")).startswith(answer), typed
    await on_sqlite.say(jana, jana.private, "/tabulka sezóna")
    assert "jen celkovou tabulku" in jana.private.messages[-1].text
