"""Writing down rounds that were played with real cards."""

import csv
import io
import re

import pytest

from tests.games.league.pub import derives_the_same, labels, regulars, said, write
from zkbot.chat.routes import ALIASES, GROUP_COMMANDS, GROUP_MENU
from zkbot.games.league.sheets import LAPSES_AFTER, MOST_WAITING, REMINDED_AFTER


async def test_a_typed_round_counts_once_and_says_how_to_deal_the_next(harness):
    jana, petr, eva = friends = await regulars(harness)
    text = await said(friends, "/zapis eva, PETR, Jána", petr)
    assert "1. Eva · LESNÍ\n2. Petr\n3. Jana\n\nSedí to? Potvrdí Eva, Jana nebo správce." in text
    sheet, yes = eva.button(friends.chat, "Ano")
    assert "jiný hráč" in (await harness.press(petr, sheet, yes.data)).text
    assert await harness.sql("select count(*) from rounds") == [(0,)]

    taps = [person.press(sheet, yes.data) for person in (eva, jana, eva)]
    await harness.settle()
    assert [tap.toast.text for tap in taps].count("Zapsáno.") == 1
    assert friends.last is sheet and sheet.text.endswith(
        "Příště rozdává Jana a dostane 4 karty.\n"
        "Kolik komu rozdat: Eva\u00a0–\u00a05 · Petr\u00a0–\u00a05 · Jana\u00a0–\u00a04\n"
        "📝 1. kolo ligy, se skutečnými kartami"
    )
    assert "Eva · 1× LESNÍ · 1 kolo" in await said(friends, "/tabulka")
    await friends.sit()
    assert "Jana · 4 karty" in friends.last.text and await derives_the_same(friends)


async def test_someone_who_did_not_play_can_neither_confirm_change_nor_discard(on_sqlite):
    jana, petr, eva, ota = friends = await regulars(on_sqlite, "Jana", "Petr", "Eva", "Ota")
    await friends.say(petr, "/record Petr, Eva")
    assert "jiný hráč" in (await friends.tap(ota, "Ano")).text
    assert "kdo ho píše" in (await friends.tap(eva, "Upravit")).text
    await friends.tap(ota, "Zahodit")
    assert (await friends.tap(jana, "Ano")).text == "Zapsáno."
    await friends.say(petr, "/record Petr, Eva")
    await friends.tap(eva, "Zahodit")
    assert not friends.showing("Sedí to?") and (await friends.state()).rounds == 1


async def test_the_next_round_is_a_tap_a_player_and_outlasts_a_restart(harness):
    _, petr, eva, _ = friends = await regulars(harness, "Jana", "Petr", "Eva", "Ota")
    await write(friends, "Ota, Eva, Petr")
    await friends.tap(petr, "Zapsat další")
    assert labels(friends.last)[:4] == ["Petr", "Eva", "Ota", "Jana"]
    for name in ("Petr", "1. Petr", "Jana", "O krok zpět", "Ota"):
        await friends.tap(petr, name)
    assert labels(friends.last)[:4] == ["1. Petr", "Eva", "2. Ota", "Jana"]
    await harness.restart(down_for=600)
    await friends.tap(petr, "Eva")
    await friends.tap(eva, "Ano")
    assert "1. Petr\n2. Ota\n3. Eva" in friends.last.text and "2. kolo ligy" in friends.last.text


async def test_ano_holds_only_for_the_order_that_it_was_drawn_with(on_sqlite):
    _, petr, eva = friends = await regulars(on_sqlite)
    await friends.say(petr, "/zapis Eva, Petr")
    sheet, old = eva.button(friends.chat, "Ano")
    for label in ("Upravit", "O krok zpět", "O krok zpět", "Petr"):
        await friends.tap(petr, label)
    assert "jen jeden" in (await friends.tap(petr, "Hotovo")).text
    for label in ("Eva", "Hotovo"):
        await friends.tap(petr, label)
    assert "Zkontroluj" in (await on_sqlite.press(eva, sheet, old.data)).text
    await friends.tap(eva, "Ano")
    assert "Vyhrává Petr" in sheet.text


async def test_names_are_read_as_people_type_them(on_sqlite):
    friends = await regulars(on_sqlite, "Jana|Nová", "Jiří", "Eva")
    for typed in (
        "jiri,EVA,jana nova",
        "Jiří; Eva; Jana.",
        "Jir\u030ci\u0301\u00a0,\u00a0Eva ,, Jana,",
        "\nJiří\nEva\nJana",
        "1. Jiří 2. Eva 3. Jana",
        "1) Jiří, 2) Eva, 3) Nová",
        "Jiří Eva Jana",
        "Jiří, Eva a Jana",
        "Jiří > Eva > Jana",
    ):
        assert "1. Jiří · LESNÍ\n2. Eva\n3. Jana\n" in await said(friends, f"/Zápis {typed}"), typed
        await friends.tap(friends.people[0], "Zahodit")


async def test_what_cannot_be_a_round_is_refused_with_the_cause(on_sqlite):
    friends = await regulars(on_sqlite)
    for typed, cause in {
        "Jana": "je jen jeden",
        "A, B, C, D, E, F": "je jich 6",
        "x," * 2000: "je jich 2",
        "Jana, Petr, jána": "3. jméno",
        "Děda, DEDA": "2. jméno",
        "Jana Děda": "odděl čárkami",
        "Jana, " + "x" * 41: "nejvýš 40 znaků",
        "Jana, 🍺": "písmeno",
    }.items():
        assert cause in await said(friends, f"/zapis {typed}"), typed
    assert not friends.showing("Zápis kola") and await on_sqlite.sql("select count(*) from players") == [(3,)]


async def test_an_ambiguous_name_and_a_username_are_asked_about(on_sqlite):
    friends = await regulars(on_sqlite, "Jana", "Petr|Novák", "Petr|Malý")
    jana = friends.people[0]
    assert "3. jméno" in await said(friends, "/zapis Petr, Petr, Petr")
    assert "„petr“ má víc hráčů" in await said(friends, "/zapis petr, @nekdo")
    assert labels(friends.last)[:2] == ["Petr Novák", "Petr Malý"] and "Jana" not in labels(friends.last)
    await friends.tap(jana, "Petr Malý")
    assert "nikoho nepoznávám" in friends.last.text
    await friends.tap(jana, "Jana")
    assert "1. Petr Malý · LESNÍ\n2. Jana\n\nSedí to?" in friends.last.text


async def test_a_big_group_is_offered_page_by_page(on_sqlite):
    friends = await regulars(on_sqlite, *(f"Hráč{letter}" for letter in "ABCDEFGHIJKLMN"))
    await friends.say(friends.people[0], "/zapis")
    for label in ("HráčA", "Další hráči", "HráčN", "Další hráči", "HráčB", "HráčC", "HráčD"):
        await friends.tap(friends.people[0], label)
    assert "2. HráčN" in friends.last.text and "5. HráčD\n\nSedí to?" in friends.last.text


async def test_a_sheet_gets_one_reminder_by_day_and_lapses_with_a_word(harness):
    jana, petr, _ = friends = await regulars(harness)
    await friends.say(petr, "/zapis Petr, Eva")
    sheet, yes = jana.button(friends.chat, "Ano")
    await friends.quick_round(jana)
    await harness.wait(REMINDED_AFTER + 3600)
    assert friends.showing("Sedí to?") == [sheet] and not friends.showing("pořád čeká")
    await harness.restart(down_for=7 * 3600)
    [reminder] = friends.showing("Sedí to?")
    assert reminder is not sheet and "pořád čeká" in reminder.text
    await harness.wait(LAPSES_AFTER - 60)
    assert friends.showing("Sedí to?") == [reminder]
    await harness.wait(61)
    assert not friends.showing("Sedí to?") and "2. Eva\n\n⌛ Zápis nikdo nepotvrdil" in friends.last.text
    assert "večer 15. 1. 2027" in friends.last.text
    assert "propadlý" in (await harness.press(jana, sheet, yes.data)).text


async def test_a_waiting_sheet_follows_the_group_into_its_supergroup(on_sqlite):
    friends = await regulars(on_sqlite, supergroup=False)
    await friends.say(friends.people[1], "/zapis Petr, Děda")
    friends.chat.upgrade()
    await on_sqlite.settle()
    await friends.tap(friends.people[0], "Ano")
    assert "rozdává Děda" in friends.last.text


async def test_sheets_do_not_pile_up(on_sqlite):
    friends = await regulars(on_sqlite)
    for _ in range(2):
        await friends.say(friends.people[1], "/zapis")
    assert len(friends.showing("Zápis kola")) == 1
    for _ in range(MOST_WAITING + 1):
        await friends.say(friends.people[1], "/zapis Petr, Eva")
    assert len(friends.showing("Zápis kola")) == MOST_WAITING and "už čeká 10" in friends.last.text


async def test_an_admin_switches_it_off(on_sqlite):
    jana, petr, _ = friends = await regulars(on_sqlite)
    await write(friends, "Jana, Petr")
    answer = friends.last
    await friends.say(petr, "/zapis Petr, Eva")
    await friends.say(petr, "/oprava")
    assert "jen správce" in (await friends.tap(petr, "Vypnout zápis")).text
    await friends.tap(jana, "Vypnout zápis")
    assert not friends.showing("Sedí to?") and labels(answer) == ["Tabulka", "✏️ Opravit"]
    assert "vypnutý" in await said(friends, "/zapis Petr, Eva")
    await friends.set(zápis="zapnout")
    assert "Sedí to?" in await said(friends, "/zapis Petr, Eva")


async def test_the_answer_follows_the_league_until_its_players_play_again(on_sqlite):
    jana, *_ = friends = await regulars(on_sqlite)
    await write(friends, "Jana, Petr")
    answer = friends.last
    await friends.say(jana, "/correct")
    await friends.tap(jana, "Zrušit nebo vrátit")
    assert "2.\u00a0Petr 📝" in friends.last.text
    await friends.tap(jana, "Zrušit 1.")
    assert "je zrušené" in answer.text and "Petr\u00a0–\u00a05" in answer.text and "určí los" in answer.text
    await friends.tap(jana, "Vrátit 1.")
    await write(friends, "Jana, Petr")
    assert "Petr\u00a0–\u00a04" in answer.text and "Petr\u00a0–\u00a03" in friends.last.text


async def test_where_the_deal_rotates_no_card_is_lost(on_sqlite):
    friends = await regulars(on_sqlite)
    await friends.set(dealer="rotate")
    await write(friends, "Jana, Petr")
    assert "každému pět karet" in friends.last.text
    await friends.set(dealer="loser")
    assert friends.showing("Petr\u00a0–\u00a05")


async def test_a_real_round_may_end_the_match_under_a_round_in_the_chat(on_sqlite):
    jana, petr, _ = friends = await regulars(on_sqlite)
    await write(friends, *["Děda, Eva"] * 5)
    await friends.sit(jana, petr)
    await friends.deal("Qa", "7r")
    await write(friends, "Děda, Eva")
    await friends.play(jana, "Qa")
    assert "rozdává Petr" not in friends.last.text and "Petr příště" not in friends.last.text
    assert await derives_the_same(friends)


@pytest.mark.parametrize("online", [False, True])
async def test_the_export_has_a_row_for_each_player_in_each_round(on_sqlite, online):
    friends = await regulars(on_sqlite, "Jana", "Petr")
    await write(friends, "1+x, Jana")
    if online:
        await friends.quick_round(friends.people[1])
    await friends.say(friends.people[0], "/export")
    files = dict(message.document for message in friends.shared if message.document)
    assert len(files.get("kola.jsonl", b"").splitlines()) == online and len(files) == 3 + online
    assert "'1+x" in files["liga.csv"].decode()
    assert files["vysledky.csv"].startswith("\ufeffKolo;Datum;".encode())
    rows = list(csv.reader(io.StringIO(files["vysledky.csv"].decode("utf-8-sig")), delimiter=";"))
    assert rows[1] == ["1", "2027-01-15 12:00", "1", "1", "'1+x", "1", "5", "1", "0"]
    assert [(row[4], row[7]) for row in rows[2:]] == [("Jana", "1"), *[("Petr", "0"), ("Jana", "0")] * online]


async def test_the_group_menu_is_short_and_help_names_the_rest(on_sqlite):
    friends = await on_sqlite.group_of("Jana")
    named = {ALIASES.get(word, word) for word in re.findall(r"/(\w+)", await said(friends, "/help"))}
    assert len(GROUP_MENU) <= 11 and set(GROUP_COMMANDS) - named == {"help", "start", "solo", "resume"}


async def test_a_member_taken_for_a_new_guest_takes_their_place_with_a_tap(on_sqlite):
    jana, petr, eva, ota = friends = await on_sqlite.group_of("Jana", "Petr|Novák", "Eva", "Ota")
    await friends.say(eva, "/zapis jana, Petr, Děda, Eva")
    assert "🙋 To jsem já" in labels(friends.last)
    assert "správce" in (await friends.tap(ota, "Ano")).text
    for person in (jana, petr):
        assert "Teď už tě znám" in (await friends.tap(person, "Ano")).text
    assert "1. Jana · LESNÍ\n2. Petr\n3. Děda (nový host)\n4. Eva" in friends.last.text
    assert (await friends.tap(petr, "Ano")).text == "Zapsáno."
    assert await on_sqlite.sql("SELECT first_name FROM players WHERE user_id IS NULL") == [("Děda",)]


async def test_the_writer_may_call_themselves_me(on_sqlite):
    _, petr, _ = friends = await regulars(on_sqlite)
    for typed in ("Eva, já", "Eva a ja", "Eva me"):
        assert "1. Eva · LESNÍ\n2. Petr\n" in await said(friends, f"/zapis {typed}", petr)
    assert "2. jméno" in await said(friends, "/zapis Petr, já", petr)
    await friends.say(friends.people[0], "/zapis já, Eva", anonymous=True)
    assert "nikoho nepoznávám" in friends.last.text


async def test_whoever_has_left_is_not_asked_to_confirm(on_sqlite):
    *_, eva = friends = await regulars(on_sqlite)
    friends.chat.leave(eva)
    assert "Potvrdí Petr nebo správce" in await said(friends, "/zapis Eva, Petr, Jana")
