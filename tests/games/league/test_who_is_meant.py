"""Names that may be someone's, nicknames, and members whom the league holds as guests."""

import csv
import io

from tests.games.league.pub import derives_the_same, labels, open_guest, regulars, said, write


async def test_a_near_name_is_asked_about_and_the_answer_is_remembered(harness):
    jana, petr, _ = friends = await regulars(harness)
    assert "Kdo je „Peťa“?" in await said(friends, "/zapis Peťa, Jana\nJana, Peťa")
    assert labels(friends.last)[:3] == ["Petr", "Nový host", "Někdo jiný"]
    await friends.tap(jana, "Nový host")
    assert friends.last.text.count("Peťa (nový host)") == 2
    for label in ("Upravit", "Někdo jiný"):
        await friends.tap(jana, label)
    assert "Eva" in labels(friends.last) and "Jana" not in labels(friends.last)
    await friends.tap(jana, "Petr")
    assert await harness.sql("SELECT * FROM nicknames") == []
    await friends.tap(petr, "Ano")
    assert "1. Petr · LESNÍ\n2. Eva\n\nSedí to?" in await said(friends, "/zapis PETA, Eva")
    assert "📊 Petr" in await said(friends, "/stats Peťa")
    assert "1. Petr · 3× LESNÍ · 9 kol" in await said(friends, "/oprava Peťa 3 9")

    await friends.say(jana, "/oprava")
    await friends.tap(jana, "Přezdívky")
    assert "Petr: peta" in friends.last.text and "správce" in (await friends.tap(petr, "✖ Petr")).text
    await friends.tap(jana, "✖ Petr")
    assert "Kdo je „Peťa“?" in await said(friends, "/zapis Peťa, Eva")


async def test_an_unmet_member_takes_a_new_guests_place_by_saying_so(on_sqlite):
    _, petr, eva, ota = friends = await on_sqlite.group_of("Jana", "Petr", "Eva", "Ota")
    await friends.say(eva, "/zapis Peťa, Eva")
    assert "Žádný nový host" in (await friends.tap(ota, "To jsem já")).text
    await friends.tap(petr, "To jsem já")
    await friends.tap(petr, "Ano")
    assert "Vyhrává Petr" in friends.last.text and "1. Petr" in await said(friends, "/zapis Peťa, Ota", eva)


async def test_a_guest_becomes_the_member_with_one_tap_each(harness):
    jana, petr, eva, ota = friends = await harness.group_of("Jana", "Petr", "Eva", "Ota")
    await write(friends, "Petr, Eva, Děda, Jana")
    await friends.tap(ota, "Tabulka")
    assert not friends.showing("Jsi to ty?")
    for _ in range(2):
        await friends.tap(petr, "Sezóna")
    assert len(friends.showing("Petr, v lize už hraje Petr (host). Jsi to ty?")) == 1
    await friends.say(jana, "/zapis Petr, Jana")
    assert labels(friends.last)[:2] == ["Petr (host)", "Petr"] and "1. ❓ Petr" in friends.last.text
    await friends.tap(jana, "Zahodit")
    assert (await said(friends, "/tabulka")).count("host") == 3
    await friends.tap(petr, "To jsem já")
    assert "správce" in (await friends.tap(petr, "Ano, předat")).text
    await friends.tap(jana, "Ano, předat")
    assert friends.showing("📊 Petr\n\nKola: 1\nLESNÍ: 1")

    assert "Jsi to ty?" in await said(friends, "/stats", eva)
    await write(friends, "Ota, Jana")
    await friends.tap(eva, "To jsem já")
    await friends.tap(jana, "Ano, předat")
    board = await said(friends, "/tabulka")
    assert board.count("host") == 2 and "Eva · 0× LESNÍ · 1 kolo · 🃏\u00a05\n" in board


async def test_a_member_with_figures_of_their_own_is_offered_the_guest_under_them(on_sqlite):
    jana, _, eva = friends = await regulars(on_sqlite)
    await friends.say(jana, "/zapis Evička, Jana")
    for label in ("Nový host", "Ano"):
        await friends.tap(jana, label)
    await write(friends, "Eva, Petr")
    assert "V lize hraje i Evička" in await said(friends, "/stats", eva) and labels(friends.last)
    await write(friends, "Evička, Eva, Jana")
    assert "Jsi to ty?" not in await said(friends, "/stats", eva)

    await friends.say(jana, "/oprava")
    for label in ("Zrušit nebo vrátit", "Zrušit 3."):
        await friends.tap(jana, label)
    await open_guest(friends, "Evička", "Předat výsledky", "Eva", "Ano, předat")
    assert "(Evička), přebírá je Eva" in friends.last.text
    assert "Eva · 2× LESNÍ · 2 kola" in await said(friends, "/tabulka") and await derives_the_same(friends)
    assert "2. Eva\n" in await said(friends, "/zapis Petr, Evička")


async def test_forgetme_tells_of_the_guest_who_stays(on_sqlite):
    _, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await write(friends, "Petr, Jana")
    assert "Smaže ho správce v /oprava" in await said(friends, "/forgetme", petr)
    assert "v lize zůstává" in (await friends.tap(petr, "Ano, smazat")).text
    assert await on_sqlite.sql(f"SELECT id FROM players WHERE user_id = {petr.id}") == []


async def test_files_hold_whole_names_and_nothing_unknown_is_a_zero(on_sqlite):
    jana, *_ = friends = await regulars(on_sqlite)
    uncles = [f"Strejda Vláďa z Horní {village}" for village in ("Lhoty", "Bečvy")]
    await friends.say(jana, f"/oprava Jana 12\nPetr 1 8\n{uncles[0]} 0 3\n{uncles[1]} 0 2")
    assert "1. Jana · 12× LESNÍ · počet kol neznámý" in friends.last.text
    await friends.tap(jana, "Ano")
    assert "zatím jen stará liga\n\n🥇 Jana · 12× LESNÍ · 🃏" in await said(friends, "/tabulka")
    assert "0" not in await said(friends, "/stats") and "(13 %)" in await said(friends, "/stats Petr")
    await friends.say(jana, "/export")
    files = dict(message.document for message in friends.shared if message.document)
    rows = list(csv.reader(io.StringIO(files["liga.csv"].decode("utf-8-sig")), delimiter=";"))
    assert [row[1:8] for row in rows[1:3]] == [["Jana", "12", *[""] * 5], ["Petr", "1", "8", "13", *[""] * 3]]
    assert [row[1] for row in rows[3:]] == uncles


async def test_an_erased_guest_with_no_rounds_is_in_no_list(on_sqlite):
    jana, *_ = friends = await regulars(on_sqlite)
    await write(friends, "Jana, Omyl")
    await friends.say(jana, "/oprava 1 Jana, Petr")
    await friends.tap(jana, "Ano")
    await friends.say(jana, "/oprava Omyl 12 40")
    await friends.tap(jana, "Ano")
    await open_guest(friends, "Omyl", "Smazat hosta", "Ano, smazat")
    assert "Neznámý" not in await said(friends, "/tabulka")
    await friends.say(jana, "/oprava")
    await friends.tap(jana, "Změnit počet karet")
    assert labels(friends.last)[:-1] == ["Jana · 5", "Petr · 4", "Eva · 5"]


async def test_two_spellings_of_a_new_name_are_asked_about(on_sqlite):
    jana, petr, _ = friends = await regulars(on_sqlite)
    await friends.say(petr, "/zapis Frnata, Petr")
    earlier = friends.last
    assert "Kdo je „Frnta“?" in await said(friends, "/zapis Franta, Jana\nJana, Frnta")
    for label in ("Je to Franta", "Ano"):
        await friends.tap(jana, label)
    assert "1. kolo: Franta, Jana\n2. kolo: Jana, Franta" in friends.last.text
    assert "Kdo je „Frnata“?" in earlier.text and labels(earlier)[0] == "Franta (host)"
    assert "1. Franta · LESNÍ" in await said(friends, "/zapis Frnta, Eva")
    assert "Kdo je" not in await said(friends, "/zapis Lojza, Lojzík\nLojzík, Eva")


async def test_what_the_reader_understands_reaches_the_sheet(on_sqlite):
    friends = await regulars(on_sqlite, "Jana", "Petr", "Eva", "Bára🌸", "O'Hara", "Michał")
    await write(friends, "Děda, Eva")
    for typed, shown in {
        "/zapis 2. Petr, 1. Jana": "1. Jana · LESNÍ\n2. Petr\n",
        "/zapis 1. Jana 2. Petr 2. Eva": "Na 2. místě může být jen jeden",
        "/zapis Bára, O’Hara, Michal": "1. Bára🌸 · LESNÍ\n2. O'Hara\n3. Michał\n",
        "/zapis\n🥇 Eva\n- Jana": "1. Eva · LESNÍ\n2. Jana\n",
        "/zapis vyhrál Petr, pak já, poslední Eva": "1. Petr · LESNÍ\n2. Jana\n3. Eva\n",
        "/zapis Jana/Petr/Eva": "1. Jana · LESNÍ\n2. Petr\n3. Eva\n",
        "/zapis Petr, Janu": "Kdo je „Janu“?",
        "/zapis 30. 12. Jana, Petr a Eva": "večer 30. 12. 2026",
        "/oprava Jana 12 40, Petr 9 38, Děda 7": "3. Děda · 7× LESNÍ · počet kol neznámý",
        "/oprava Děda = 8 31": "1. Děda · 8× LESNÍ · 31 kol",
    }.items():
        assert shown in await said(friends, typed)


async def test_the_admin_who_set_the_league_up_and_a_renamed_guest_are_no_new_guests(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.set(season="month")
    assert "1. Jana · LESNÍ" in await said(friends, "/zapis Jana, Děda, Petr", petr)
    await friends.tap(jana, "Ano")
    await friends.say(jana, "/oprava Děda = Lojza")
    await friends.tap(jana, "Ano")
    assert "1. Lojza · LESNÍ" in await said(friends, "/zapis Děda, Petr")
