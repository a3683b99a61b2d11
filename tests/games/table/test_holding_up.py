"""Nobody holds the others up, and nobody is in two live rounds at once."""

import pytest

from tests.games.table.test_several_tables import LINDEN, LONG, OAK, AtTable, crowd
from tests.support.player import buttons_of
from zkbot.games.table import offers
from zkbot.values.actions import Resume

HOUR = 3600


@pytest.fixture
async def pub(on_sqlite):
    return await crowd(on_sqlite)


async def paces(pub):
    group = await pub.state()
    return [group.options.pace, *(game.pace for game in group.games.values())]


async def test_a_turn_is_topped_up_once_and_each_player_has_two_pauses(pub):
    jana, petr, *_ = pub
    await pub.harness.wait(85)
    for played_on in (10, 4):
        await pub.say(jana, "/pause")
        assert (await pub.running()).paused_by == (await pub.running()).seats[0].player
        await pub.say(jana, "/pause")
        assert "Pauza už je" in pub.last.text
        await pub.say(petr, "/resume")
        await pub.harness.wait(played_on)
    await pub.say(jana, "/pause")
    assert "nejvýš 2× za kolo" in pub.last.text and "⏰" not in pub.table.text
    await pub.harness.wait(1)
    assert "⏰ Jana líže" in pub.table.text
    await pub.say(petr, "/pause")
    assert (await pub.running()).paused


@pytest.mark.parametrize(("pace", "short"), [(90, 20), (4 * HOUR, HOUR)])
async def test_turns_are_short_after_a_timeout_until_the_next_tap(pub, pace, short):
    jana, petr, *_ = pub
    await pub.set(pace=pace, quiet="0-0")

    async def turn_lasts(seconds):
        await pub.harness.wait(seconds - 1)
        assert "Na tahu: Jana" in pub.table.text
        await pub.harness.wait(1)
        assert "Na tahu: Petr" in pub.table.text
        await pub.play(petr, "Líznout")

    await turn_lasts(pace)
    await turn_lasts(short)
    await pub.tap(jana, "Moje karty")
    await turn_lasts(pace)


async def test_among_equals_the_queue_does_not_bench_the_winner(on_sqlite):
    jana, *_, karel = friends = await on_sqlite.group_of("Jana", "Petr", "Eva", "Ota", "Iva", "Karel")
    await friends.sit(*friends.people[:5])
    await friends.tap(karel, "Přisednout")
    await friends.quick_round(jana)
    game = await friends.game()
    by_place = [placing.player for placing in game.deal.outcome.places]
    assert game.waiting == [by_place[-2]]  # The last one deals.


async def test_a_deal_passes_over_whoever_plays_live_elsewhere_and_keeps_their_place(pub):
    jana, petr, eva, ota, *_ = pub
    linden = AtTable(pub, LINDEN, [eva, ota])
    await pub.say(eva, "/new")
    assert "až dohraješ" in (await linden.tap(jana, "Přisednout")).text
    assert "Hraje u jiného stolu: Jana" in linden.last.text
    await pub.say(jana, "/pause")  # A pause is no way out of a round.
    assert "ještě hraje naživo" in (await linden.tap(eva, "Rozdat")).text
    await linden.tap(ota, "Přisednout")
    await linden.tap(eva, "Rozdat")
    assert "Hraje u jiného stolu: Jana" in linden.table.text
    assert len((await pub.state()).games[2].running.seats) == 2
    await pub.say(petr, "/leave")
    await pub.tap(petr, "Ano, vzdávám")
    assert "u jiného stolu" not in linden.table.text and len((await pub.state()).games[2].seated) == 3


async def test_a_round_left_paused_holds_nobody_and_waits_until_they_are_free(pub):
    jana, petr, eva, *_ = pub

    async def resume_is_offered():
        group = await pub.state()
        return Resume in map(type, offers.at_table(group, group.games[1]))

    await pub.say(petr, "/pause")
    await pub.harness.wait(HOUR)
    await AtTable(pub, LINDEN, [eva, jana]).begin(*LONG)
    await pub.say(petr, "/resume")
    assert "naživo u jiného stolu" in pub.last.text
    assert not await resume_is_offered()
    assert "naživo u jiného stolu" in (await AtTable(pub, OAK, [jana, petr]).play(jana, "8g")).text
    await pub.say(eva, "/leave")
    await pub.tap(eva, "Ano, vzdávám")
    assert await resume_is_offered()
    await pub.say(petr, "/resume")
    assert not (await pub.running()).paused


async def test_an_admin_with_no_part_in_the_only_round_is_asked_before_it_turns_live(on_sqlite):
    jana, *others = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.set(pace=24 * HOUR)
    await friends.sit(*others)
    await friends.deal(*LONG)
    await friends.say(jana, "/settings tempo 45 s")
    await friends.tap(jana, "Jen pro nové stoly")
    assert await paces(friends) == [45, 24 * HOUR]


async def test_a_typed_pace_asks_for_its_table_and_cannot_make_a_second_live_round(pub):
    jana, petr, eva, *_ = pub
    linden = await AtTable(pub, LINDEN, [eva, jana]).begin(*LONG, pace="24 h")
    await pub.harness.say(jana, jana.private, "/hand")
    assert "U dubu · naživo, 90 s na tah · Jana a Petr" in jana.private.messages[-1].text
    await pub.say(jana, "/settings tempo 45 s")
    question = pub.last
    assert "U lípy · na dálku, 24 h na tah · Eva a Jana" in question.text
    assert [b.label for b in buttons_of(question)] == [OAK, LINDEN, "Jen pro nové stoly", "Ne"]
    assert "není pro tebe" in (await pub.tap(petr, OAK)).text
    assert "naživo u jiného stolu" in (await pub.tap(jana, LINDEN)).text
    assert await paces(pub) == [90, 90, 24 * HOUR]

    await pub.say(jana, "/settings tempo 45 s")
    await pub.tap(jana, OAK)
    assert pub.last.text.startswith("🌳 U dubu") and "45 s" in pub.last.text
    await pub.say(jana, "/settings tempo 300 s")
    await pub.tap(jana, "Jen pro nové stoly")
    assert "pro nové stoly" in pub.last.text and await paces(pub) == [300, 45, 24 * HOUR]
    await pub.say(jana, "/settings tempo 12 h", reply_to=linden.table)
    assert pub.last.text.startswith("🌿 U lípy") and await paces(pub) == [12 * HOUR, 45, 12 * HOUR]

    await pub.say(jana, "/settings")
    await pub.tap(jana, "Tempo")
    await pub.tap(jana, "naživo, 180 s")
    assert await paces(pub) == [180, 45, 12 * HOUR]


async def test_an_old_new_game_button_asks_before_it_opens_another_table(pub):
    _, _, eva, *_ = pub
    await pub.tap(eva, "Nová hra")
    assert "naživo, 90 s na tah · Jana a Petr" in pub.last.text
    assert [b.label for b in buttons_of(pub.last)] == ["Přisednout", "Otevřít další stůl", "Ne"]
    await pub.tap(eva, "Ne")
    assert len((await pub.state()).games) == 1
    await pub.tap(eva, "Nová hra")
    await pub.tap(eva, "Otevřít další stůl")
    assert len((await pub.state()).games) == 2


async def test_a_closed_tables_button_offers_the_lobby_that_is_open(pub):
    jana, petr, eva, *_ = pub
    old = pub.table, next(b.data for b in buttons_of(pub.table) if b.label == "Přisednout")
    await pub.say(eva, "/new")
    await pub.say(jana, "/stop")
    await pub.tap(jana, "Ano, ukončit")
    assert "otevřený je stůl U lípy" in (await pub.harness.press(petr, *old)).text
    await pub.tap(petr, "Přisednout")
    assert len((await pub.state()).games[2].seated) == 2
    await pub.say(eva, "/stop")
    assert "Opravdu zavřít stůl?" in pub.last.text


async def test_notes_that_are_late_for_their_table_are_dropped(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.say(petr, "/new")
    await on_sqlite.sql("update budgets set blocked_until = :until", until=on_sqlite.now + 30)
    for words in ("/settings tempo 45 s", "/leave"):
        await friends.say(petr, words)
    await friends.say(jana, "/new")
    assert not friends.showing("▫️ Jana")
    await on_sqlite.wait(60)
    assert "▫️ Jana" in friends.last.text and not friends.showing("45 s") and not friends.showing("zavírám")
