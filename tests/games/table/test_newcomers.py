"""What a newcomer is told, and a slow round that fits a week."""

import pytest

from benchmarks.round_lengths import median_turns
from tests.support.harness import Harness
from zkbot.rules.house import PRESETS
from zkbot.rules.record import Record, play_through
from zkbot.store import leagues, rounds
from zkbot.values.options import DAY
from zkbot.values.round_length import round_length, usual_turns

HANDS = ("8g 9g 9r 9a Ka", "8r 8a Jg Ja Kb")


async def test_the_first_table_and_the_first_hand_explain_themselves_and_later_ones_do_not(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal(*HANDS)
    assert "tlačítkem Moje karty" in friends.table.text and "Sp je spodek" in friends.hand(petr).text
    for person in friends:
        await friends.play(person, "Líznout")
    assert "tlačítkem Moje karty" not in friends.table.text
    await friends.say(petr, "/leave")
    await friends.tap(petr, "Ano, vzdávám")
    await friends.say(jana, "/leave")
    await friends.sit()
    await friends.deal(*HANDS)
    assert "Sp je spodek" not in friends.hand(petr).text


async def test_a_hand_opened_on_its_turn_is_enough_to_play_from_at_the_shipped_rate(sqlite_url):
    async with Harness(sqlite_url, rate=20) as harness:
        jana, _ = friends = await harness.group_of("Jana", "Petr")
        for person, words in ((jana, "/new"), (friends.people[1], "/join"), (jana, "/deal")):
            await friends.say(person, words)
            await harness.wait(10)
        await harness.wait(25)
        assert "jsi na tahu" in friends.last.text
        await friends.tap(jana, "Moje karty")
        await harness.wait(5)
        assert "Nahoře:" in friends.hand(jana).text and "Líznout" in friends.buttons(jana)
        await friends.play(jana, "Líznout")
        await harness.wait(10)
        assert "Nahoře:" not in friends.hand(jana).text and "Líznout" not in friends.buttons(jana)


async def test_moving_from_a_private_hand_to_the_group_is_said_in_both_places(on_sqlite):
    jana, _ = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal(*HANDS, private=True)
    await friends.tap(jana, "Moje karty")
    friends.in_private.remove(jana)
    assert "Karty teď máš ve skupině Chalupa" in jana.private.messages[-1].text
    assert "tady ve skupině" in friends.hand(jana).text
    await friends.play(jana, "Líznout")
    assert "tady ve skupině" not in friends.hand(jana).text


async def test_whoever_goes_back_to_private_at_once_is_not_told_later_that_they_left(on_sqlite):
    jana, _ = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal(*HANDS, private=True)
    on_sqlite.tg.fail("500", method="sendMessage", chat=jana.private)
    await friends.tap(jana, "Moje karty")
    await friends.go_private(jana)
    await on_sqlite.wait(600)
    assert not any("Karty teď máš ve skupině" in seen.text for seen in on_sqlite.tg.exposures)


async def test_a_slow_lobby_says_how_long_it_takes_and_offers_blesk(on_sqlite):
    jana, *_ = friends = await on_sqlite.group_of("Jana", "Petr", "Eva", "Ota")
    await friends.sit()
    lobby = friends.last
    assert "ve čtyřech potrvá asi 8 min" in lobby.text and "Blesk" not in lobby.text
    await friends.say(jana, "/settings tempo 24 h")
    for offer in (lobby, friends.last):
        assert "asi 8 dní" in offer.text and "Blesk (po třech kartách, konec čímkoli) asi 2 dny" in offer.text
    [blesk] = [button for row in lobby.buttons for button in row if "Blesk" in button.label]
    await on_sqlite.press(jana, lobby, blesk.data)
    assert "Blesk · na dálku" in lobby.text and "asi 2 dny" in lobby.text and "⚡" not in lobby.text
    assert lobby.text.count("3 karty") == 4


@pytest.mark.parametrize(("typed", "dealer"), [("BLESK", "Jana"), ("po trech kartach", "Petr")])
async def test_three_cards_leave_the_match_alone_and_replay(on_sqlite, typed, dealer):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.quick_round(jana)  # Petr deals next, with no cards.
    group = await friends.state()
    before = await on_sqlite.app.database.read(lambda conn: leagues.match(conn, group.id))
    await friends.say(jana, f"/settings {typed}")
    await friends.say(jana, "/deal")
    deal = await friends.running()
    assert friends.people[deal.dealer].first_name == dealer
    record = await on_sqlite.app.database.read(lambda conn: rounds.record_so_far(conn, deal.id))
    assert record.as_json()["rules"]["hand"] == "three" and record.deal == (3, 3)
    assert play_through(Record.parse(record.as_json()))[0] == deal.round
    await friends.say(petr, "/leave")
    await friends.tap(petr, "Ano, vzdávám")
    await friends.say(petr, "/join")
    assert await on_sqlite.app.database.read(lambda conn: leagues.match(conn, group.id)) == before
    await friends.say(jana, "/deal")
    deal = await friends.running()
    assert [seat.dealt for seat in deal.seats] == [3, 3]


def test_the_estimate_follows_what_computers_play_and_blesk_fits_a_week():
    blesk = PRESETS["blesk"]
    assert usual_turns(blesk, 4) == pytest.approx(median_turns(blesk, 4, rounds=100), rel=0.2)
    assert round_length(blesk, 4, DAY) < 3 * DAY < 7 * DAY < round_length(PRESETS["klasika"], 4, DAY)


async def test_the_command_menu_teaches_the_names_that_the_help_does(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    await friends.say(jana, "/help")
    menus = {
        call.params.get("language_code"): {each["command"] for each in call.params["commands"]}
        for call in on_sqlite.tg.calls
        if call.method == "setMyCommands" and call.params["scope"]["type"] == "all_group_chats"
    }
    assert {"zapis", "tabulka"} <= menus["cs"] and {"record", "leaderboard"} <= menus["en"]
    assert all(f"/{name}" in friends.last.text for name in {*menus["cs"], "sezona"} - {"help"})
    await friends.say(jana, "/sezóna")
    assert "1. sezóna" in friends.last.text


async def test_someone_late_who_looks_for_their_cards_is_told_to_join(on_sqlite):
    *players, eva = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.sit(*players)
    await friends.deal(*HANDS)
    assert (await friends.tap(eva, "Moje karty")).text.endswith("Klepni na Přisednout.")
    await friends.tap(eva, "Přisednout")
    assert (await friends.tap(eva, "Moje karty")).text == "V tomhle kole nehraješ."
