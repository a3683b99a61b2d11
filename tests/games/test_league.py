import csv
import io
import json
from dataclasses import replace

import pytest

from tests.support.evening import prague
from zkbot import replay
from zkbot.bot.routes import BUTTONS
from zkbot.games import corrections, gate
from zkbot.games.visit import Person, Request
from zkbot.games.world import World
from zkbot.store import leagues
from zkbot.values.buttons import Act, pack


async def board(company, command="/leaderboard"):
    await company.say(company.people[0], command)
    return company.last.text


async def test_a_whole_match_goes_down_to_the_empty_handed_deal(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.sit()
    for left in ("4 karty", "3 karty", "2 karty", "1 kartu", None):
        await company.deal()
        await company.say(petr, "/leave")
        await company.tap(petr, "Ano, vzdávám")
        assert f"Až si Petr zase přisedne, dostane {left or '0 karet'}" in company.last.text
        await company.tap(petr, "Přisednout")
    assert "poslední v partii" in company.last.text
    await company.deal("Qa", "")
    await company.play(jana, "Qa")
    assert (
        "Partii vyhrává Jana!" in company.last.text and "rozdává Petr a dostane 5 karet" in company.last.text
    )
    assert "Vyhrané partie: 1" in await board(company, "/stats")


async def test_the_leaderboard_leads_with_lesni_and_says_who_deals(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, _ = company
    for winner in (petr, jana, petr):
        await company.quick_round(winner)
    lines = (await board(company, "/tabulka")).splitlines()
    assert lines[2].startswith("🥇 Petr · 2× LESNÍ") and "3 kola · 67 % · 0× poslední" in lines[3]
    assert lines[4].startswith("🥈 Jana · 1× LESNÍ") and lines[6].startswith("3. Eva · 0× LESNÍ")
    assert "1× poslední · 🃏\u00a01" in lines[7]
    loser = company.showing("kolo ligy")[-1].text.partition("3. ")[2].partition(" ")[0]
    assert f"Příště rozdává: {loser}" in lines
    assert max(map(len, lines[2:8])) <= 40


async def test_a_group_of_60_gets_pages(lite):
    company = await lite.company(*(f"Hráč{number}" for number in range(60)))
    for first in range(0, 60, 5):
        five = company.people[first : first + 5]
        await company.sit(*five)
        await company.say(five[0], "/deal")
        for person in five[1:]:
            await company.say(person, "/leave")
            await company.tap(person, "Ano, vzdávám")
        await company.say(five[0], "/leave")
    seen = await board(company)
    for page in range(2, 7):
        await company.tap(company.people[0], f"{page}/6 ›")
        seen += company.last.text
    assert all(seen.count(f"Hráč{number} ·") == 1 for number in range(60))


async def test_leaving_with_14_cards_and_rejoining_escapes_nothing(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.deal("7b 7g Kg", "8r 9r Jr Ar Qr", "Aa", top="8b")
    for card, penalty in (("7b", "Beru 2"), ("7g", "Beru 2"), ("Kg", "Beru 5")):
        await company.play(jana, card)
        await company.play(petr, penalty)
        await company.play(eva, "Líznout")
    await company.say(petr, "/leave")
    assert "Petr · 14 karet" in company.table.text
    await company.tap(petr, "Ano, vzdávám")
    await company.say(petr, "/join")
    await company.play_out()
    assert "3. Petr · vzdáno" in company.last.text and "rozdává Petr a dostane 4 karty" in company.last.text
    assert await evening.sql("select count(*), count(distinct player_id) from results") == [(3, 3)]


async def test_a_round_ended_by_resigning_writes_one_result_each_and_no_lesni(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal()
    await company.say(company.people[0], "/leave")
    question, yes = company.people[0].button(company.chat, "Ano")
    for _ in range(2):
        await evening.press(company.people[0], question, yes.data)
    assert await evening.sql("select seat, place, lesni from results order by seat") == [
        (0, 2, False),
        (1, 1, False),
    ]


async def test_a_renamed_player_keeps_one_row_and_two_petrs_keep_two(evening):
    company = await evening.company("Jana", "Petr|Novák", "Petr|Malý", "Petr|Malý")
    jana = company.people[0]
    await company.quick_round(jana)
    jana.first_name = "Janička"
    await company.quick_round(jana)
    text = await board(company)
    assert "Janička · 2× LESNÍ" in text and text.count("× LESNÍ") == 4
    assert all(name in text for name in ("Petr Novák ·", "Petr Malý (3) ·", "Petr Malý (4) ·"))


async def test_two_groups_never_see_each_others_data(evening):
    home = await evening.company("Jana", "Petr", title="Doma")
    jana, petr = home
    work = await evening.company(jana, "Eva", petr, title="Práce")
    await home.quick_round(jana)
    await work.sit(jana, work.people[1])
    assert "Jana · 5 karet" in work.last.text
    await work.quick_round(work.people[1])
    for command in ("/leaderboard", "/stats", "/season", "/export"):
        await work.say(jana, command)
    await work.say(jana, "/stats", reply_to=petr.say(work.chat, "ahoj"))
    await board(home)
    assert "už neplatí" in (await evening.press(jana, work.last, home.last.buttons[0][0].data)).text
    assert not any("Petr" in message.text + str(message.document) for message in work.shared)

    await evening.say(jana, jana.private, "/stats")
    assert all(fact in jana.private.messages[-1].text for fact in ("Doma", "Práce", "Petr 1:0", "Eva 0:1"))


async def test_stats_are_for_me_or_whoever_i_reply_to(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal("Kg", "Kr Qa", top="8g")
    await company.play(jana, "Kg")
    await company.play(petr, "Kr", "Qa")
    await company.quick_round(petr)
    mine = await board(company, "/stats")
    assert "1× zahraný, z toho 1× přebitý" in mine and "trest: 5" in mine and "Petr 0:2" in mine
    await company.say(jana, "/stats", reply_to=petr.say(company.chat, "jsem nejlepší"))
    assert all(fact in company.last.text for fact in ("📊 Petr", "teď 2, nejvíc 2", "červeným králem: 1×"))


async def test_practice_touches_neither_league_nor_deal_sizes(evening):
    company = await evening.company("Jana", "Petr")
    await company.quick_round(company.people[0])
    before = await board(company)
    await company.say(company.people[0], "/table")
    await company.tap(company.people[0], "trénink")
    await company.deal()
    assert company.table.text.count("5 karet") == 2
    await company.play_out()
    assert "do ligy se nepočítá" in company.last.text and await board(company) == before


async def test_an_admin_closes_a_season_and_the_archive_stays_browsable(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.quick_round(petr)
    await company.say(petr, "/season")
    assert "jen správce" in (await company.tap(petr, "Uzavřít sezónu")).text
    await company.tap(jana, "Uzavřít sezónu")
    assert "jen správce" in (await company.tap(petr, "Ano, uzavřít")).text
    await company.tap(jana, "Ano, uzavřít")
    assert "Vyhrává Petr (1× LESNÍ)" in company.last.text

    await company.quick_round(jana)
    assert "1. sezóna (15. 1. 2027–15. 1. 2027): 🏆 Petr" in await board(company, "/season")
    await company.tap(jana, "1. sezóna")
    assert "Petr · 1× LESNÍ" in company.last.text and "Jana · 0× LESNÍ" in company.last.text
    await company.tap(jana, "Celkem")
    assert company.last.text.count("🥇") == 2
    await company.tap(jana, "Graf")
    assert company.last.photo and "2. sezóna" in company.last.text


async def test_a_season_rolls_over_at_local_midnight_and_keeps_the_round_dealt_in_it(evening):
    company = await evening.company("Jana", "Petr")
    await company.set(season="month", pace=0)
    await company.deal("Qa", "7r")
    await evening.wait(prague(2027, 2, 1) - evening.now - 1)
    assert not company.showing("u konce")
    await evening.wait(1)
    assert "Rozehrané kolo do ní ještě patří" in company.last.text
    await company.play(company.people[0], "Qa")
    assert "1. sezóna je u konce · 1 kolo\n🏆 Vyhrává Jana" in company.last.text
    await evening.wait(70 * 24 * 3600)
    assert "2. sezóna od 1. 4. 2027 · 0 kol" in await board(company, "/season")


async def test_voiding_a_round_and_undoing_it_carries_all_standings_along(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.quick_round(jana)
    await company.quick_round(petr)
    before = await evening.sql("select * from standings order by scope")
    await company.say(jana, "/correct")
    await company.tap(jana, "Zrušit nebo vrátit")
    assert "jen správce" in (await company.tap(petr, "Zrušit 2.")).text
    await company.tap(jana, "Zrušit 2.")
    assert "Jana ruší 2. kolo" in company.last.text
    text = await board(company)
    assert "Petr · 0× LESNÍ" in text and "1 kolo" in text and "Příště rozdává: Petr" in text
    await company.tap(jana, "Vrátit 2.")
    assert await evening.sql("select * from standings order by scope") == before
    trail = await board(company, "/correct")
    assert trail.index("vrací 2. kolo") < trail.index("ruší 2. kolo")


async def test_an_admin_sets_a_deal_size_and_restarts_the_match(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana = company.people[0]
    await company.quick_round(jana)
    await company.say(jana, "/correct")
    for button in ("Změnit počet karet", "Petr · 1", "3"):
        await company.tap(jana, button)
    assert "Petr příště dostane 3 karty" in company.last.text
    await company.say(jana, "/table")
    assert "Petr · 3 karty" in company.last.text
    for button in ("Zpět", "Začít partii znovu", "Ano, začít znovu"):
        await company.tap(jana, button)
    assert company.showing("Klasika")[-1].text.count("5 karet") == 3
    assert "Jana · 1× LESNÍ" in await board(company)
    await company.tap(jana, "Partie")
    assert "0 kol" in company.last.text


async def test_export_gives_czech_excel_text_and_replay_only_finished_rounds(evening, tmp_path, capsys):
    company = await evening.company("=1+1", 'Žofie;"x",@SUM(1)')
    await company.set(recycle="shuffle")
    await company.deal()
    await company.play_out()
    await company.deal()
    await company.say(company.people[0], "/export")
    files = dict(message.document for message in company.shared if message.document)

    assert files["liga.csv"].startswith("\ufeffPořadí;Hráč;LESNÍ;".encode()) and b"\r\n" in files["liga.csv"]
    rows = list(csv.reader(io.StringIO(files["liga.csv"].decode("utf-8-sig")), delimiter=";"))
    assert {row[1] for row in rows[1:]} == {"'=1+1", 'Žofie;"x",\'@SUM(1)'}

    [record] = map(json.loads, files["kola.jsonl"].splitlines())
    (tmp_path / "kola.jsonl").write_bytes(files["kola.jsonl"])
    assert replay.run(str(tmp_path / "kola.jsonl"), True) == 0
    winner = record["names"][json.loads(capsys.readouterr().out)["lesni"]]
    assert winner[:4] in rows[1][1]


@pytest.mark.parametrize("meanwhile", ["a round ends", "a deal size is set"])
async def test_a_void_worked_out_before_the_lock_takes_in_what_happened_meanwhile(evening, meanwhile):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    for winner in (jana, petr):
        await company.quick_round(winner)
    await company.deal("Qa", "Qr")
    group, database = (await company.state()).id, evening.app.database
    person = Person(jana.id, "Jana", "")
    void = Request(0, company.chat.id, "", None, person, ("1", "1", "0"), admin=True, group=group)
    void = replace(void, prepared=await database.read(lambda conn: corrections.foresee(conn, void)))

    if meanwhile == "a round ends":
        await company.play_out()
    else:
        await evening.press(jana, company.table, pack(Act.SIZE, group, 2, 3, 0))
    await database.write(
        lambda conn: gate.handle(conn, World(clock=lambda: evening.now), BUTTONS[Act.VOID], void)
    )
    stored, derived = await database.read(
        lambda conn: (leagues.load(conn, group, 1), leagues.derived(conn, group))
    )
    assert stored == derived and stored.all_time.rounds == (2 if meanwhile == "a round ends" else 1)


async def test_an_announcement_tells_namesakes_apart(lite):
    company = await lite.company("Jana", "Petr|Novák", "Petr|Malý")
    await company.deal()
    await company.say(company.people[2], "/leave")
    assert company.last.text.startswith("Petr Malý, odejít")


async def test_the_league_explains_only_what_it_shows(lite):
    jana, petr, eva = company = await lite.company("Jana", "Petr", "Eva")
    await company.set(dealer="rotate")
    await company.sit(jana, petr)
    await company.deal()
    await company.play_out()
    text = await board(company)
    assert "⭐ rating" in text and "🃏" not in text
    await company.say(eva, "/stats")
    assert "po svém prvním dohraném" in company.last.text
