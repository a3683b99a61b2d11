import csv
import io
import json
from dataclasses import replace

import pytest

from tests.support.harness import prague
from tests.support.leagues import derived_league
from tests.support.worlds import a_world
from zkbot import replay
from zkbot.chat import entrance
from zkbot.chat.core.request import Request
from zkbot.chat.routes import BUTTONS
from zkbot.games.core.actor import Actor, Person
from zkbot.games.core.answers import NeedsSlowRead
from zkbot.games.league import rewriting
from zkbot.store import leagues
from zkbot.values.actions import Void


async def board(friends, command="/leaderboard"):
    await friends.say(friends.people[0], command)
    return friends.last.text


async def test_a_whole_match_goes_down_to_the_empty_handed_deal(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.sit()
    for left in ("4 karty", "3 karty", "2 karty", "1 kartu", None):
        await friends.deal()
        await friends.say(petr, "/leave")
        await friends.tap(petr, "Ano, vzdávám")
        ahead = f"dostane {left}" if left else "začíná s prázdnou rukou"
        assert f"Až si Petr zase přisedne, {ahead}" in friends.last.text
        await friends.tap(petr, "Přisednout")
    assert "poslední v partii" in friends.last.text
    await friends.deal("Qa", "")
    await friends.play(jana, "Qa")
    assert (
        "Partii vyhrává Jana!" in friends.last.text and "rozdává Petr a dostane 5 karet" in friends.last.text
    )
    assert "Vyhrané partie: 1" in await board(friends, "/stats")


async def test_the_leaderboard_leads_with_lesni_and_says_who_deals(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, _ = friends
    for winner in (petr, jana, petr):
        await friends.quick_round(winner)
    lines = (await board(friends, "/tabulka")).splitlines()
    assert lines[2:5] == [
        "🥇 Petr · 2× LESNÍ · 3 kola · 🃏\u00a01",
        "🥈 Jana · 1× LESNÍ · 3 kola · 🃏\u00a00",
        "3. Eva · 0× LESNÍ · 3 kola · 🃏\u00a01",
    ]
    loser = friends.showing("kolo ligy")[-1].text.partition("3. ")[2].partition(" ")[0]
    assert f"Příště rozdává: {loser}" in lines
    assert len(lines) == 8 and "kolik karet" in lines[-1]


async def test_a_group_of_60_gets_pages(on_sqlite):
    friends = await on_sqlite.group_of(*(f"Hráč{number}" for number in range(60)))
    for first in range(0, 60, 5):
        five = friends.people[first : first + 5]
        await friends.sit(*five)
        await friends.say(five[0], "/deal")
        for person in five[1:]:
            await friends.say(person, "/leave")
            await friends.tap(person, "Ano, vzdávám")
        await friends.say(five[0], "/leave")
    seen = await board(friends)
    for page in range(2, 6):
        await friends.tap(friends.people[0], f"{page}/5 ›")
        seen += friends.last.text
    assert all(seen.count(f"Hráč{number} ·") == 1 for number in range(60))


async def test_leaving_with_14_cards_and_rejoining_escapes_nothing(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.deal("7b 7g Kg", "8r 9r Jr Ar Qr", "Aa", top="8b")
    for card, penalty in (("7b", "Beru 2"), ("7g", "Beru 2"), ("Kg", "Beru 5")):
        await friends.play(jana, card)
        await friends.play(petr, penalty)
        await friends.play(eva, "Líznout")
    await friends.say(petr, "/leave")
    assert "Petr · 14 karet" in friends.table.text
    await friends.tap(petr, "Ano, vzdávám")
    await friends.say(petr, "/join")
    await friends.play_out()
    assert "3. Petr · vzdáno" in friends.last.text and "rozdává Petr a dostane 4 karty" in friends.last.text
    assert await harness.sql("select count(*), count(distinct player_id) from results") == [(3, 3)]


async def test_a_round_ended_by_resigning_writes_one_result_each_and_no_lesni(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal()
    await friends.say(friends.people[0], "/leave")
    question, yes = friends.people[0].button(friends.chat, "Ano")
    for _ in range(2):
        await harness.press(friends.people[0], question, yes.data)
    assert await harness.sql("select seat, place, lesni from results order by seat") == [
        (0, 2, False),
        (1, 1, False),
    ]


async def test_a_renamed_player_keeps_one_row_and_two_petrs_keep_two(harness):
    friends = await harness.group_of("Jana", "Petr|Novák", "Petr|Malý", "Petr|Malý")
    jana = friends.people[0]
    await friends.quick_round(jana)
    jana.first_name = "Janička"
    await friends.quick_round(jana)
    text = await board(friends)
    assert "Janička · 2× LESNÍ" in text and text.count("× LESNÍ") == 4
    assert all(name in text for name in ("Petr Novák ·", "Petr Malý (3) ·", "Petr Malý (4) ·"))


async def test_two_groups_never_see_each_others_data(harness):
    home = await harness.group_of("Jana", "Petr", title="Doma")
    jana, petr = home
    work = await harness.group_of(jana, "Eva", petr, title="Práce")
    await home.quick_round(jana)
    await work.sit(jana, work.people[1])
    assert "Jana · 5 karet" in work.last.text
    await work.quick_round(work.people[1])
    for command in ("/leaderboard", "/stats", "/season", "/export"):
        await work.say(jana, command)
    await work.say(jana, "/stats", reply_to=petr.say(work.chat, "ahoj"))
    await board(home)
    assert "už neplatí" in (await harness.press(jana, work.last, home.last.buttons[0][0].data)).text
    assert not any("Petr" in message.text + str(message.document) for message in work.shared)

    await harness.say(jana, jana.private, "/stats")
    assert all(
        fact in jana.private.messages[-1].text for fact in ("Doma", "Práce", "Petr · 1:0", "Eva · 0:1")
    )


async def test_stats_are_for_me_or_whoever_i_reply_to(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("Kg", "Kr Qa", top="8g")
    await friends.play(jana, "Kg")
    await friends.play(petr, "Kr", "Qa")
    await friends.quick_round(petr)
    mine = await board(friends, "/stats")
    assert "1× zahraný, z toho 1× přebitý" in mine and "trest: 5" in mine and "Petr · 0:2" in mine
    await friends.say(jana, "/stats", reply_to=petr.say(friends.chat, "jsem nejlepší"))
    assert all(fact in friends.last.text for fact in ("📊 Petr", "teď 2, nejvíc 2", "červeným králem: 1×"))


async def test_practice_touches_neither_league_nor_deal_sizes(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.quick_round(friends.people[0])
    before = await board(friends)
    await friends.tap(friends.people[0], "Nastavit")
    await friends.tap(friends.people[0], "trénink")
    await friends.deal()
    assert friends.table.text.count("5 karet") == 2
    await friends.play_out()
    assert "do ligy se nepočítá" in friends.last.text and await board(friends) == before


async def test_an_admin_closes_a_season_and_the_archive_stays_browsable(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.quick_round(petr)
    await friends.say(petr, "/season")
    assert "jen správce" in (await friends.tap(petr, "Uzavřít sezónu")).text
    await friends.tap(jana, "Uzavřít sezónu")
    assert "jen správce" in (await friends.tap(petr, "Ano, uzavřít")).text
    await friends.tap(jana, "Ano, uzavřít")
    assert "Vyhrává Petr (1× LESNÍ)" in friends.last.text

    await friends.quick_round(jana)
    assert "1. sezóna (15. 1. 2027): 🏆 Petr" in await board(friends, "/season")
    await friends.tap(jana, "1. sezóna")
    assert "Petr · 1× LESNÍ" in friends.last.text and "Jana · 0× LESNÍ" in friends.last.text
    await friends.tap(jana, "Celkem")
    assert friends.last.text.count("🥇") == 2
    await friends.tap(jana, "Graf")
    assert friends.last.photo and "liga celkem" in friends.last.text


async def test_a_season_rolls_over_at_local_midnight_and_keeps_the_round_dealt_in_it(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.set(season="month", pace=0)
    await friends.deal("Qa", "7r")
    await harness.wait(prague(2027, 2, 1) - harness.now - 1)
    assert (await friends.state()).season == 1
    await harness.wait(1)
    assert (await friends.state()).season == 2
    await harness.wait(8 * 3600)
    assert "Rozehrané kolo do ní ještě patří" in friends.last.text and not friends.last.photo
    await friends.play(friends.people[0], "Qa")
    assert friends.showing("1. sezóna je u konce · 1 kolo\n🏆 Vyhrává Jana")[0].photo
    await harness.wait(70 * 24 * 3600)
    assert "2. sezóna od 1. 4. 2027 · 0 kol" in await board(friends, "/season")


async def test_voiding_a_round_and_undoing_it_carries_all_standings_along(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.quick_round(jana)
    await friends.quick_round(petr)
    before = await harness.sql("select * from standings order by scope")
    await friends.say(jana, "/correct")
    await friends.tap(jana, "Zrušit nebo vrátit")
    assert "jen správce" in (await friends.tap(petr, "Zrušit 2.")).text
    await friends.tap(jana, "Zrušit 2.")
    assert "Jana ruší 2. kolo" in friends.last.text
    text = await board(friends)
    assert "Petr · 0× LESNÍ" in text and "1 kolo" in text and "Příště rozdává: Petr" in text
    await friends.tap(jana, "Vrátit 2.")
    assert await harness.sql("select * from standings order by scope") == before
    trail = await board(friends, "/correct")
    assert trail.index("vrací 2. kolo") < trail.index("ruší 2. kolo")


async def test_an_admin_sets_a_deal_size_and_restarts_the_match(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana = friends.people[0]
    await friends.quick_round(jana)
    await friends.say(jana, "/correct")
    for button in ("Změnit počet karet", "Petr · 1", "3"):
        await friends.tap(jana, button)
    assert "Petr příště dostane 3 karty" in friends.last.text
    await friends.tap(jana, "Nastavit")
    assert "Petr · 3 karty" in friends.last.text
    for button in ("Zpět", "Začít partii znovu", "Ano, začít znovu"):
        await friends.tap(jana, button)
    assert friends.showing("Klasika")[-1].text.count("5 karet") == 3
    assert "Jana · 1× LESNÍ" in await board(friends)
    await friends.tap(jana, "Partie")
    assert "0 kol" in friends.last.text


async def test_export_gives_czech_excel_text_and_replay_only_finished_rounds(harness, tmp_path, capsys):
    friends = await harness.group_of("=1+1", 'Žofie;"x",@SUM(1)')
    await friends.set(recycle="shuffle")
    await friends.deal()
    await friends.play_out()
    await friends.deal()
    await friends.say(friends.people[0], "/export")
    files = dict(message.document for message in friends.shared if message.document)

    assert files["liga.csv"].startswith("\ufeffPořadí;Hráč;LESNÍ;".encode()) and b"\r\n" in files["liga.csv"]
    rows = list(csv.reader(io.StringIO(files["liga.csv"].decode("utf-8-sig")), delimiter=";"))
    assert {row[1] for row in rows[1:]} == {"'=1+1", 'Žofie;"x",\'@SUM(1)'}

    [record] = map(json.loads, files["kola.jsonl"].splitlines())
    (tmp_path / "kola.jsonl").write_bytes(files["kola.jsonl"])
    assert replay.run(str(tmp_path / "kola.jsonl"), True) == 0
    winner = record["names"][json.loads(capsys.readouterr().out)["lesni"]]
    assert winner[:4] in rows[1][1]


@pytest.mark.parametrize("meanwhile", ["a round ends", "a deal size is set"])
async def test_a_void_worked_out_before_the_lock_takes_in_what_happened_meanwhile(
    harness, meanwhile, monkeypatch
):
    monkeypatch.setattr(rewriting, "MOST_UNDER_LOCK", 0)
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    for winner in (jana, petr):
        await friends.quick_round(winner)
    await friends.deal("Qa", "Qr")
    group, database = (await friends.state()).id, harness.app.database
    admin, route = Actor(Person(jana.id, "Jana", "", None), admin=True), BUTTONS[Void]
    void = Request(0, friends.chat.id, "", None, admin, group, 1, None, action=Void(1, True, 0))
    with pytest.raises(NeedsSlowRead) as need:
        await database.write(
            lambda conn: entrance.handle(conn, a_world(clock=lambda: harness.now), route, void)
        )
    void = replace(void, prepared=await database.read(need.value.work))

    if meanwhile == "a round ends":
        await friends.play_out()
    else:
        await harness.press(jana, friends.table, f"size:{group}:2:3:0")
    await database.write(lambda conn: entrance.handle(conn, a_world(clock=lambda: harness.now), route, void))
    stored, derived = await database.read(
        lambda conn: (leagues.load(conn, group, 1), derived_league(conn, group))
    )
    assert stored == derived and stored.all_time.rounds == (2 if meanwhile == "a round ends" else 1)


async def test_an_announcement_tells_namesakes_apart(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr|Novák", "Petr|Malý")
    await friends.deal()
    await friends.say(friends.people[2], "/leave")
    assert friends.last.text.startswith("Petr Malý, odejít")


async def test_the_league_explains_only_what_it_shows(on_sqlite):
    jana, petr, eva = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.set(dealer="rotate")
    await friends.sit(jana, petr)
    await friends.deal()
    await friends.play_out()
    text = await board(friends)
    assert "× LESNÍ" in text and "🃏" not in text
    await friends.say(eva, "/stats")
    assert "po svém prvním dohraném" in friends.last.text
