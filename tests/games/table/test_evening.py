"""Between two rounds, and at the end of an evening."""

import pytest

from tests.faults.table import limit_to_twenty
from tests.games.table.test_several_tables import LINDEN, LONG, AtTable, crowd
from tests.support.player import buttons_of
from tests.support.worlds import a_world
from zkbot.games.core.room import enter
from zkbot.games.table.dealing import deal_round
from zkbot.store import groups
from zkbot.store.snapshot import Game

HALF_AN_HOUR = 1800


@pytest.fixture
async def won(on_sqlite):
    """Jana has won the evening's first round."""
    friends = await on_sqlite.group_of("Jana", "Petr", "Eva", "Ota")
    await friends.sit(*friends.people[:3])
    await friends.deal("Qa", "Ar Ab 7r", "9r Jr")
    await friends.play(friends.people[0], "Qa")
    return friends


async def test_the_result_stays_through_comings_and_goings_and_is_a_tap_away_after_the_deal(won):
    _, petr, eva, ota = won
    result = won.last
    assert "Vítězná karta: 🌰 žaludový svršek" in result.text and "Dnes večer: Jana\u00a01×" in result.text
    hands = await won.tap(ota, "Zbylé karty")
    assert hands.alert and hands.text.replace("\u00a0", " ").splitlines() == [
        "1. Jana · LESNÍ! · 🌰 Sv",
        "2. Eva · 11 bodů · ❤️ 9, ❤️ Sp",
        "3. Petr · 29 bodů · ❤️ 7, ❤️ A, 🔔 A",
        "Dnes večer: Jana 1×",
    ]
    await won.tap(ota, "Přisednout")
    await won.tap(eva, "Odejít")
    assert (
        result is won.last
        and "Příště hrají: Jana, Petr, Ota" in result.text
        and "Vyhrává Jana" in result.text
    )
    assert "?start=" in (await won.tap(ota, "Hrát v soukromí")).url
    await won.say(petr, "/table")
    assert result.deleted and won.last.text == result.text
    await won.tap(petr, "Další kolo")
    assert (await won.tap(eva, "Minulé kolo")).text == hands.text


async def test_a_deal_edits_the_hands_first_whose_turn_it_is_and_the_clock_waits(won):
    jana, petr, eva, _ = won
    harness, before = won.harness, [won.last, *map(won.hand, (jana, petr, eva))]
    await limit_to_twenty(harness)
    harness.tg.fail("500", times=None)
    await won.tap(jana, "Další kolo")
    await harness.wait(100)
    edited = []
    harness.tg.watch(lambda _, message: edited.append((message.receiver, harness.now)))
    harness.tg.heal()
    while len(edited) < 4:
        await harness.wait(1)
    assert [receiver for receiver, _ in edited] == [eva, jana, None, petr]
    assert before == [won.table, *map(won.hand, (jana, petr, eva))]
    deal = await won.running()
    assert deal.moves == deal.clock.reminders == 0 and deal.clock.started >= edited[0][1]


@pytest.mark.parametrize("cover", [["/rules"], ["kecy"] * 7])
async def test_a_covered_table_is_sent_anew_at_the_deal(won, cover):
    jana, result = won.people[0], won.last
    for words in (*cover, "/deal"):
        await won.say(jana, words)
    assert won.last is won.table and "Vyhrává Jana" in result.text and not result.deleted
    assert won.hand(jana) is None


async def test_a_typed_deal_in_a_basic_group_keeps_the_table_and_the_hands(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr", supergroup=False)
    await friends.quick_round(jana)
    before = [friends.last, friends.hand(jana), friends.hand(petr)]
    await friends.say(petr, "/deal")
    assert before == [friends.table, friends.hand(jana), friends.hand(petr)]


async def test_the_lobby_between_rounds_keeps_the_table_the_hands_and_the_result(won):
    jana, petr, *_ = won
    table, hand, told = won.last, won.hand(petr), (await won.tap(petr, "Zbylé karty")).text
    await won.tap(jana, "Nastavit")
    assert won.last is table and "Rozdává: Petr" in table.text
    assert (await won.tap(petr, "Minulé kolo")).text == told
    for label in ("Tempo a pravidla", "180 s", "Rozdat"):
        await won.tap(jana, label)
    assert won.last is won.table is table and won.hand(petr) is hand and "Máš" in hand.text


@pytest.mark.parametrize("then", [["/table"], ["/stop", "Ano"], ["/settings tempo 24 h", "/deal"]])
async def test_a_lobby_that_moves_or_closes_turns_back_into_the_result(won, then):
    jana, result = won.people[0], won.last
    await won.tap(jana, "Nastavit")
    for step in then:
        await (won.say if step.startswith("/") else won.tap)(jana, step)
    assert won.showing("Vyhrává Jana") == [result] and won.hand(jana) is None


async def test_a_table_that_is_aside_says_when_it_is_paused_and_holds_a_vote_to_stop(on_sqlite):
    _, _, eva, ota, *_ = pub = await crowd(on_sqlite)
    linden = await AtTable(pub, LINDEN, [eva, ota]).begin(*LONG)
    await pub.say(eva, "/pause")
    assert linden.table.text.endswith("U lípy · ⏸ Pauza · Hrají: Eva, Ota")
    await linden.play(eva, "8g")
    assert not linden.showing("⏸")
    await pub.say(eva, "/stop")
    await pub.tap(eva, "Ano, navrhnout")
    await linden.tap(ota, "Souhlasím")
    assert list((await pub.state()).games) == [1]


@pytest.mark.parametrize("supergroup", [True, False])
async def test_reminders_that_came_and_went_do_not_move_the_table_below_the_hands(on_sqlite, supergroup):
    friends = await on_sqlite.group_of("Jana", "Petr", supergroup=supergroup)
    await friends.deal(*LONG)
    table = friends.table
    for person in friends.people * 4:
        await on_sqlite.wait(30)
        assert "jsi na tahu!" in friends.last.text and friends.table is table
        await friends.play(person, "Líznout")


@pytest.mark.parametrize("ending", ["stop", "break"])
async def test_an_evening_ends_with_one_silent_recap_that_follows_the_league(won, ending):
    jana, petr, *_ = won
    await won.quick_round(jana)
    _, hands = jana.button(won.chat, "Zbylé karty")
    told = (await won.tap(jana, "Zbylé karty")).text
    if ending == "stop":
        await won.say(jana, "/stop")
        await won.tap(jana, "Ano")
    else:
        await won.harness.wait(HALF_AN_HOUR - 1)
        assert not won.showing("🌙")
    await won.harness.wait(13 * 3600)
    [recap] = won.showing("🌙")
    assert recap.silent and recap.text.splitlines() == [
        "🌙 Večer 15. 1. 2027 · 2 kola",
        "",
        "🥇 Jana · 2× LESNÍ · 2 kola",
        "2. Eva · 0× LESNÍ · 2 kola",
        "2. Petr · 0× LESNÍ · 2 kola",
        "",
        "Večer vyhrává Jana.",
        "Příště rozdává Eva a začíná s prázdnou rukou.",
    ]
    [result] = won.showing("Vyhrává Jana")
    assert await won.game() is None and won.hand(petr) is None
    assert told.startswith((await won.harness.press(petr, result, hands.data)).text)
    await won.say(jana, "/correct")
    for label in ("Zrušit nebo vrátit kolo", "Zrušit 2. kolo"):
        await won.tap(jana, label)
    assert "Jana · 1× LESNÍ" in recap.text and "rozdává Petr" in recap.text


async def test_one_round_or_a_slow_game_leaves_no_recap_and_slow_results_are_loud(won):
    jana = won.people[0]
    await won.harness.wait(HALF_AN_HOUR)
    await won.set(pace=0)
    for _ in range(2):
        await won.quick_round(jana)
        assert not won.last.silent and "Vyhrává Jana" in won.last.text and "Dnes večer" not in won.last.text
    await won.say(jana, "/stop")
    await won.tap(jana, "Ano")
    assert len(won.showing("Vyhrává Jana")) == 3 and not won.showing("🌙")


async def test_the_last_of_two_tables_sums_the_evening_up_and_an_idle_one_gives_way(won):
    jana, _, _, ota = won
    iva = won.harness.tg.person("Iva")
    won.chat.join(iva)
    await won.quick_round(jana)
    await won.harness.wait(180)
    await won.say(ota, "/new trénink")
    await won.tap(ota, "Otevřít další stůl")
    linden = AtTable(won, LINDEN, [ota, iva])
    await linden.tap(iva, "Přisednout")
    await linden.tap(ota, "Rozdat")
    assert not (await linden.tap(ota, "Moje karty")).url and linden.hand(ota).receiver is ota
    for person, recaps in ((jana, 0), (ota, 1)):
        await won.say(person, "/stop")
        await won.tap(person, "Ano")
        assert len(won.showing("Večer vyhrává Jana")) == recaps


async def test_a_slow_game_does_not_cover_a_live_hand_in_private(on_sqlite):
    jana, petr, eva, *_ = pub = await crowd(on_sqlite)
    slow = await AtTable(pub, LINDEN, [eva, jana]).begin(*LONG, pace="24 h")
    jana.follow((await AtTable(pub, "U dubu", [jana]).tap(jana, "Hrát v soukromí")).url)
    await pub.say(jana, "/settings tempo 300 s", reply_to=AtTable(pub, "U dubu", [petr]).table)
    await slow.play(eva, "8g")
    await on_sqlite.wait(200)
    assert "U dubu" in jana.private.messages[-1].text and "jsi na tahu!" not in jana.private.messages[-2].text
    await on_sqlite.wait(240)
    notice, live = jana.private.messages[-2:]
    assert "Jana, jsi na tahu!" in notice.text and LINDEN in notice.text and not notice.silent
    assert "U dubu" in live.text and live.silent


async def test_a_private_table_leaves_nothing_in_the_group_until_it_is_sought(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    for person in friends:
        await on_sqlite.say(person, person.private, "/start")
    said = len(friends.shared)

    def open_and_deal(conn):
        with enter(conn, a_world(), groups.lock_chat(conn, friends.chat.id), on_sqlite.now) as room:
            room.group.add_game(Game(0, 1, None, [1, 2], room.now, format=2, pace=90, private=True))
            deal_round(room.at(1), by=None)

    await on_sqlite.app.database.write(open_and_deal)
    await on_sqlite.wait(60)
    assert len(friends.shared) == said and all(
        "Nahoře:" in each.private.messages[-1].text for each in friends
    )
    await friends.say(petr, "/table")
    assert friends.last.text == "Hrají: Jana, Petr" and buttons_of(friends.last)[0].label == "Moje karty"
    assert "?start=" in (await friends.tap(jana, "Moje karty")).url
