"""Guests, and an old league's opening balances."""

from uuid import uuid4

from pydantic import SecretStr

from tests.commands.shell import settings_for
from tests.games.league.pub import derives_the_same, open_guest, regulars, said, write
from tests.support.worlds import a_world
from zkbot.chat.group import news
from zkbot.commands.doctor import data
from zkbot.store import copying
from zkbot.store.database import parse_url


async def set_balances(friends, *rows):
    await friends.say(friends.people[0], "/oprava " + "\n".join(rows))
    await friends.tap(friends.people[0], "Ano")


async def test_a_guest_is_shown_as_new_once_and_exists_only_when_confirmed(harness):
    jana, petr, _ = friends = await regulars(harness)
    assert "2. Děda (nový host)\n\nSedí to? Potvrdí správce." in await said(
        friends, "/zapis Petr, Děda", petr
    )
    first = friends.last
    await friends.say(petr, "/zapis deda, Petr")
    assert await harness.sql("select count(*) from players") == [(3,)]
    await harness.press(jana, first, first.buttons[0][0].data)
    assert "1. Děda · LESNÍ" in friends.last.text
    await friends.tap(jana, "Ano")
    assert "Děda · 1× LESNÍ · 2 kola" in await said(friends, "/tabulka")
    assert "Petr · 1:1" in await said(friends, "/stats děda")
    await write(friends, "Jana, Děda")
    assert "Příště rozdává: Děda" in await said(friends, "/tabulka")


async def test_a_guests_name_stays_text_and_in_its_group(on_sqlite):
    friends = await regulars(on_sqlite)
    assert "<b>x</\u2060b> /\u2060stop" in await said(friends, "/zapis Jana, <b>x</b> /stop")
    await friends.tap(friends.people[0], "Ano")
    assert "2. <b>x</\u2060b> /\u2060stop" in friends.last.text
    other = await on_sqlite.group_of(friends.people[0], title="Práce")
    assert "nový host" in await said(other, "/zapis Jana, <b>x</b> /stop")


async def test_an_admin_renames_a_guest_and_erases_one(harness):
    jana, petr, _ = friends = await regulars(harness)
    await write(friends, "Děda, Bába, Jana")
    assert "jen správce" in await said(friends, "/oprava Děda = Franta", petr)
    assert "neznám" in await said(friends, "/oprava Petr = Franta")
    assert "už někdo jmenuje" in await said(friends, "/oprava Děda = pétr")
    assert "Děda → Franta" in await said(friends, "/oprava deda=Franta")
    assert "jen správce" in (await friends.tap(petr, "Ano")).text
    await friends.tap(jana, "Ano")
    assert "dosud Děda, nově je to Franta" in await said(friends, "/oprava")
    await friends.say(jana, "/oprava Bába = Babi")
    await friends.tap(jana, "Ano")
    assert "jen správce" in (await open_guest(friends, "Babi", "Smazat hosta", "Ano, smazat", by=petr)).text
    await friends.tap(jana, "Ano, smazat")
    board = await said(friends, "/tabulka")
    assert "Franta · 1× LESNÍ" in board and "Neznámý hráč 5 · 0× LESNÍ · 1 kolo" in board
    assert await harness.sql("select first_name from players where user_id is null order by id") == [
        ("Franta",),
        ("",),
    ]
    trail = await said(friends, "/oprava")
    assert "maže jméno hosta" in trail and "Bába" not in trail


async def test_a_guests_results_go_to_the_member_who_joins_later(harness):
    jana, *_ = friends = await regulars(harness)
    await write(friends, "Děda, Jana", "Petr, Děda")
    await set_balances(friends, "Děda 10 30")
    before = await said(friends, "/tabulka")
    await friends.say(jana, "/zapis Eva, Děda")
    waiting = friends.last
    franta = harness.tg.person("Franta")
    friends.chat.join(franta)
    toast = await open_guest(friends, "Děda", "Předat výsledky", "To jsem já", "Ano, předat", by=franta)
    assert "jen správce" in toast.text
    await friends.tap(jana, "Ano, předat")
    assert "přebírá je Franta" in friends.last.text and "2. Franta" in waiting.text
    assert await said(friends, "/tabulka") == before.replace("Děda", "Franta").replace(" · host", "")
    assert "Kola: 32" in await said(friends, "/stats", franta) and await derives_the_same(friends)
    assert await harness.sql("select count(*) from players where first_name = 'Děda'") == [(0,)]


async def test_handing_over_adds_to_what_the_member_has_but_never_merges_rivals(on_sqlite):
    friends = await regulars(on_sqlite)
    await write(friends, "Děda, Jana", "Petr, Jana")
    await set_balances(friends, "Děda 1 2", "Petr 10 20")
    toast = await open_guest(friends, "Děda", "Předat výsledky", "Jana", "Ano, předat")
    assert "1. kolo hrají proti sobě" in toast.text
    await open_guest(friends, "Děda", "Předat výsledky", "Petr", "Ano, předat")
    assert "Petr · 13× LESNÍ · 24 kol" in await said(friends, "/tabulka") and await derives_the_same(friends)


async def test_an_old_league_counts_for_all_time_alone_and_is_in_the_trail(harness):
    jana, petr, _ = friends = await regulars(harness)
    text = await said(friends, "/oprava\npetr 12 40\nStarý Vomáčka;3;9\n")
    assert "1. Petr · 12× LESNÍ · 40 kol\n2. Starý Vomáčka (nový host) · 3× LESNÍ · 9 kol" in text
    assert "jen správce" in (await friends.tap(petr, "Ano")).text
    await friends.tap(jana, "Ano")
    await friends.say(jana, "/export")
    assert "1;Petr;12;40;30;" in friends.last.document[1].decode()

    await write(friends, "Petr, Jana")
    assert "1 kolo a stará liga\n\n🥇 Petr · 13× LESNÍ · 41 kol" in await said(friends, "/tabulka")
    await friends.tap(jana, "Sezóna")
    assert "Petr · 1× LESNÍ · 1 kolo" in friends.last.text and "Vomáčka" not in friends.last.text
    assert "předběžný" in (await said(friends, "/stats Petr")).partition("Rating")[2]
    assert "Jana zapisuje ze staré ligy: Petr, 12× LESNÍ, 40 kol." in await said(friends, "/oprava")

    await set_balances(friends, "Petr 2, 4", "Vomáčka 0 0")
    board = await said(friends, "/tabulka")
    assert "Petr · 3× LESNÍ · 5 kol" in board and "Vomáčka" not in board and await derives_the_same(friends)


async def test_a_bad_balance_is_refused_with_its_line(on_sqlite):
    friends = await regulars(on_sqlite)
    for typed, cause in {
        "Jana 1 2\nPetr": "2. řádek: Tomu nerozumím",
        "Jana -1 2": "nerozumím",
        "Jana 40 12": "Čísla nesedí",
        "Jana 1 100001": "Čísla nesedí",
        "Jana 1 2\njana 3 4": "2. jméno",
        "x 1 2\n" * 31: "nejvýš 30",
    }.items():
        assert cause in await said(friends, f"/oprava {typed}"), typed
    assert not friends.showing("píše Jana")


async def test_forgetme_leaves_real_rounds_and_guests_whole(harness):
    jana, petr, _ = friends = await regulars(harness)
    await write(friends, "Petr, Děda")
    await friends.say(petr, "/zapis Petr, Eva")
    await friends.say(petr, "/forgetme")
    await friends.tap(petr, "Ano, smazat")
    board = await said(friends, "/tabulka")
    assert "Neznámý hráč 2 · 1× LESNÍ" in board and "Děda" in board and not friends.showing("Sedí to?")
    await friends.say(jana, "/correct")
    await friends.tap(jana, "Hosté")
    assert [button.label for button in friends.last.buttons[0]] == ["Děda"]


async def test_a_supergroup_that_spoke_first_brings_its_guests_rounds_and_balances(harness):
    friends = await regulars(harness)
    await write(friends, "Jana, Děda")
    early = await regulars(harness, *friends.people)
    await write(early, "Bába, Jana")
    await set_balances(early, "Bába 2 3")
    await harness.app.database.write(
        lambda conn: news.upgraded(conn, a_world(clock=lambda: harness.now), friends.chat.id, early.chat.id)
    )
    board = await said(early, "/tabulka")
    assert "Bába · 3× LESNÍ · 4 kola" in board and "Jana · 1× LESNÍ · 2 kola" in board and "Děda" in board
    assert early.showing("2. kolo ligy") and await derives_the_same(early)


async def test_guests_and_a_waiting_sheet_move_to_postgres(on_sqlite, sqlite_url, cluster):
    friends = await regulars(on_sqlite)
    await write(friends, "Děda, Jana")
    await set_balances(friends, "Děda 2 3")
    await friends.say(friends.people[0], "/zapis Bába, Děda")
    await on_sqlite.stop()
    target = cluster.create(f"pub_{uuid4().hex}")
    copying.to_postgres(parse_url(sqlite_url), parse_url(target))
    for url in sqlite_url, target:
        assert all(finding.healthy for finding in data.check(settings_for(url)))

    on_sqlite.settings["database_url"] = SecretStr(target)
    await on_sqlite.start()
    await friends.tap(friends.people[0], "Ano")
    board = await said(friends, "/tabulka")
    assert "Děda · 3× LESNÍ · 5 kol" in board and "Bába · 1× LESNÍ" in board
    await on_sqlite.stop()
