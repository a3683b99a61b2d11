"""Real-card rounds that are put right, confirmed late, written for an earlier day or written twice."""

import csv
import io

from sqlalchemy import Engine, event

from tests.games.league.pub import close_season, derives_the_same, labels, regulars, said, write
from tests.support.harness import prague
from zkbot.chat.league.sheets import KEPT_ANSWERS
from zkbot.games.league.repeats import JUST_WRITTEN
from zkbot.store import guests

NAMES = {"J": "Jana", "P": "Petr", "E": "Eva"}


def rounds(orders):
    return [", ".join(NAMES[letter] for letter in order) for order in orders.split()]


async def test_a_round_put_right_keeps_its_place_and_the_match_follows_it(harness):
    jana, petr, eva = friends = await regulars(harness)
    await write(friends, *rounds("JPE PJE JPE PJE JPE PEJ PJE PEJ"))
    [third], [sixth], [eighth] = (friends.showing(f"{number}. kolo ligy") for number in (3, 6, 8))
    assert "Partii" in sixth.text and "Partii" not in eighth.text

    text = await said(friends, "/oprava 3 Jana, Eva, Petr", petr)
    assert (
        "Dosud: 1.\u00a0Jana, 2.\u00a0Petr, 3.\u00a0Eva\n\nPo opravě:\n1. Jana · LESNÍ\n2. Eva\n3. Petr"
        in text
    )
    assert "jiný hráč" in (await friends.tap(petr, "Ano")).text
    await friends.tap(eva, "Ano")
    trail = "Eva opravuje 3. kolo.\nPředtím: 1.\u00a0Jana, 2.\u00a0Petr, 3.\u00a0Eva\nTeď: 1.\u00a0Jana, 2."
    assert trail in friends.last.text and trail in await said(friends, "/oprava")
    assert "2. Eva\n3. Petr" in third.text and "Partii" not in sixth.text
    assert "Partii vyhrává Petr!\nMá 5× LESNÍ" in eighth.text
    board = await said(friends, "/tabulka")
    assert "Jana · 3× LESNÍ" in board and board.count("🃏\u00a05") == 3 and "Příště rozdává: Jana" in board

    await friends.say(jana, "/export")
    files = dict(message.document for message in friends.shared if message.document)
    rows = list(csv.reader(io.StringIO(files["vysledky.csv"].decode("utf-8-sig")), delimiter=";"))
    assert {row[4]: row[6] for row in rows if row[0] == "8"} == {"Petr": "4", "Eva": "0", "Jana": "4"}
    assert await derives_the_same(friends)


async def test_the_answer_and_the_list_lead_to_a_correction_by_buttons(on_sqlite):
    jana, petr, eva, ota = friends = await regulars(on_sqlite, "Jana", "Petr", "Eva", "Ota")
    await write(friends, "Petr, Eva")
    for label in ("✏️ Opravit", "Petr", "Eva"):
        await friends.tap(petr, label)
    assert "Přesně takhle" in (await friends.tap(eva, "Ano")).text
    await friends.tap(petr, "Zahodit")
    await friends.quick_round(jana)
    await friends.say(ota, "/oprava")
    await friends.tap(ota, "Opravit kolo")
    assert "1. kolo (15. 1. 2027): 1.\u00a0Petr, 2.\u00a0Eva 📝" in friends.last.text
    assert labels(friends.last)[:3] == ["Zrušit 2. kolo", "Opravit 1. kolo", "Zrušit 1. kolo"]
    for label in ("Opravit 1.", "Eva", "Petr"):
        await friends.tap(ota, label)
    assert "Potvrdí Petr, Eva nebo správce" in friends.last.text
    sheet, stale = eva.button(friends.chat, "Ano")
    await friends.say(jana, "/correct 1 Petr, Ota, Eva")
    await friends.tap(jana, "Ano")
    assert (
        "Zkontroluj" in (await on_sqlite.press(eva, sheet, stale.data)).text and "2.\u00a0Ota" in sheet.text
    )
    for typed, cause in {
        "2 Petr, Jana": "přes bota",
        "9 Petr, Eva": "tu není",
        "1 Petr, Ota, Eva": "Přesně",
    }.items():
        assert cause in await said(friends, f"/oprava {typed}")


async def test_a_correction_that_changes_a_champion_takes_an_admin_who_is_asked_first(harness):
    jana, petr, eva = friends = await regulars(harness)
    await friends.set(pictures="off")
    await write(friends, *rounds("JPE PJE JEP"))
    await close_season(friends)
    assert "vítěz uzavřené 1. sezóny, proto potvrdí správce" in await said(
        friends, "/oprava 3 Petr, Eva, Jana", petr
    )
    assert "správce" in (await friends.tap(eva, "Ano")).text
    await friends.tap(jana, "Ano")
    assert "Opravdu" in friends.last.text and not friends.showing("opravuje")
    await friends.tap(jana, "Ano, změnit")
    assert "po opravě" in friends.last.text and "Vyhrává Petr (2× LESNÍ)" in friends.last.text
    assert "0 kol" in await said(friends, "/tabulka sezóna")
    await friends.say(eva, "/tabulka 1")
    await friends.tap(eva, "Stupně vítězů")
    assert "🥇 Petr · 2× LESNÍ\n🥈 Jana · 1× LESNÍ" in friends.last.text


async def test_a_season_waits_for_the_sheets_of_its_last_evening(on_sqlite):
    jana, petr, eva = friends = await regulars(on_sqlite)
    await friends.set(season="month", pictures="off")
    await write(friends, "Jana, Petr")
    await on_sqlite.wait(prague(2027, 1, 31, 23) - on_sqlite.now)
    for places in ("Petr, Eva", "Petr, Jana, Eva"):
        await friends.say(petr, f"/zapis {places}")
    await on_sqlite.wait(prague(2027, 2, 1, 9) - on_sqlite.now)
    assert "nepotvrzený zápis" in friends.last.text and "čeká na poslední" in await said(friends, "/season")
    await friends.tap(eva, "Ano")
    assert not friends.showing("🏆 Vyhráv")
    await friends.tap(eva, "Ano")
    assert "u konce · 3 kola\n🏆 Vyhrává Petr" in friends.last.text and not friends.showing("po opravě")
    assert "Večer 31. 1. 2027 · 2 kola" in await said(friends, "/tabulka večer")

    # That evening is still the old season's, so now it takes an admin.
    await friends.say(eva, "/zapis včera\nJana, Eva\nJana, Petr")
    assert "správce" in (await friends.tap(jana, "Ano") and await friends.tap(petr, "Ano, změnit")).text
    await friends.tap(jana, "Ano, změnit")
    assert "Vyhrává Jana (3× LESNÍ)" in friends.last.text and await derives_the_same(friends)


async def test_several_rounds_of_an_earlier_evening_go_before_todays_under_one_ano(harness):
    _, petr, eva = friends = await regulars(harness)
    await friends.set(beer="on")
    await write(friends, "Eva, Jana")
    assert "1 panák" in friends.last.text
    text = await said(friends, "/zapis 14. 1.\nJana, Eva, Petr\nEva, Jana, Petr\nPetr, Eva, Děda", petr)
    assert "Zápis 3 kol · večer 14. 1. 2027" in text and "Potvrdí Eva nebo správce" in text
    await friends.tap(eva, "Ano")
    assert "2. kolo: Jana, Eva, Petr\n3. kolo: Eva, Jana, Petr\n4. kolo: Petr, Eva, Děda" in friends.last.text
    assert "Příště rozdává: Jana" in await said(friends, "/tabulka")
    assert "Večer 15. 1. 2027 · 1 kolo" in await said(friends, "/tabulka večer")
    assert "4 panáky" in await said(friends, "/stats Eva") and "zpětně" in await said(friends, "/oprava")

    await friends.say(petr, "/oprava 1 předevčírem")
    await friends.tap(eva, "Ano")
    assert "přesouvá 1. kolo" in friends.last.text
    assert "Příště rozdává: Děda" in await said(friends, "/tabulka") and await derives_the_same(friends)


async def test_a_round_written_twice_counts_twice_only_if_someone_says_so(on_sqlite):
    jana, petr, eva = friends = await regulars(on_sqlite)
    await friends.say(petr, "/zapis Eva, Petr")
    first = friends.last
    assert "Je to další kolo?" in await said(friends, "/zapis eva petr", eva)
    second = friends.last
    made_up = second.buttons[0][0].data.replace("amend", "confirm").replace("another", "0")
    assert "Ano" not in labels(second) and "další kolo" in (await on_sqlite.press(jana, second, made_up)).text
    await friends.tap(eva, "Ano")
    assert "1. kolo ligy" in first.text and "Je to další kolo?" in second.text
    await friends.tap(eva, "Zahodit")

    assert "Je to další kolo?" in await said(friends, "/zapis Eva, Petr", eva)
    await friends.tap(eva, "Je to další kolo")
    await friends.tap(petr, "Ano")
    assert "2. kolo ligy" in friends.last.text
    await on_sqlite.wait(JUST_WRITTEN)
    assert "Sedí to?" in await said(friends, "/zapis Eva, Petr", petr)
    third = friends.last
    await friends.say(eva, "/zapis Eva, Petr")
    await on_sqlite.press(eva, third, third.buttons[0][-1].data)
    assert "Eva zápis zahazuje" in third.text and "Sedí to?" in friends.last.text


async def test_an_answer_names_no_dealer_who_has_left(on_sqlite):
    *_, eva = friends = await regulars(on_sqlite)
    await write(friends, "Jana, Petr", "Jana, Petr, Eva")
    answer = friends.last
    friends.chat.leave(eva)
    await on_sqlite.settle()
    assert "Příště rozdává Petr" in answer.text and "Eva" not in answer.text.partition("Příště")[2]


async def test_old_answers_cost_a_later_command_nothing(on_sqlite):
    jana, petr, _ = friends = await regulars(on_sqlite)
    await friends.say(jana, "/new")

    async def statements_of_a_join():
        made = []

        def note(*statement):
            made.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        await friends.say(petr, "/join")
        event.remove(Engine, "before_cursor_execute", note)
        await friends.say(petr, "/leave")
        return sum("rounds" in each[2] for each in made)

    pairs = [f"Host{2 * n}, Host{2 * n + 1}" for n in range(KEPT_ANSWERS + 3)]
    await on_sqlite.app.database.write(
        lambda conn: [guests.add(conn, 1, name) for pair in pairs for name in pair.split(", ")]
    )
    await write(friends, *pairs[:3])
    few = await statements_of_a_join()
    await write(friends, *pairs[3:])
    assert 0 < await statements_of_a_join() <= few and len(friends.showing("Kolik komu rozdat")) == 3
    assert await on_sqlite.sql("SELECT count(*) FROM screens WHERE key LIKE 'answer:%'") == [
        (KEPT_ANSWERS + 1,)
    ]


async def test_a_round_written_into_a_skipped_season_adds_it_to_the_archive(harness):
    jana, petr, eva = friends = await regulars(harness)
    await friends.set(season="month", pictures="off", pace=0)
    await harness.wait(prague(2027, 2, 1, 12) - harness.now)
    await write(friends, "Jana, Eva")
    await friends.deal("Qa", "7r", "9r")
    assert "Potvrdí správce" in await said(friends, "/zapis včera Petr, Eva", petr)
    assert "správce" in (await friends.tap(eva, "Ano")).text
    await friends.tap(jana, "Ano")
    assert "Přibude do archivu jako 1." in friends.last.text
    await friends.tap(jana, "Ano, změnit")
    await friends.play(jana, "Qa")
    text = await said(friends, "/season")
    assert "2. sezóna od 1. 2. 2027 · 2 kola" in text and "–31. 1. 2027): 🏆 Petr" in text
    assert await derives_the_same(friends)


async def test_a_player_whom_a_correction_adds_confirms_it_if_its_author_was_in_the_round(on_sqlite):
    _, petr, eva, ota = friends = await regulars(on_sqlite, "Jana", "Petr", "Eva", "Ota")
    await write(friends, "Petr, Děda")
    assert "Potvrdí Petr nebo správce" in await said(friends, "/oprava 1 Eva, Ota", eva)
    assert "jiný hráč" in (await friends.tap(ota, "Ano")).text
    assert "Potvrdí Ota nebo správce" in await said(friends, "/oprava 1 Petr, Ota, Děda", petr)
    await friends.tap(ota, "Ano")
    assert "Ota opravuje 1. kolo" in friends.last.text


async def test_a_round_outside_the_match_keeps_the_cards_of_its_house_rules(on_sqlite):
    jana, *_ = friends = await regulars(on_sqlite)
    await friends.set(hand="three")
    await write(friends, "Jana, Petr")
    await friends.set(hand="full")
    await friends.say(jana, "/oprava 1 Petr, Jana, Eva")
    await friends.tap(jana, "Ano")
    assert await on_sqlite.sql("SELECT dealt FROM results") == [(3,)] * 3
