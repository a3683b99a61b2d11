import asyncio

import pytest

HOUR = 3600


async def miss_three_turns(harness, friends):
    """Jana is away, while Petr and Eva draw."""
    for _ in range(3):
        await harness.wait(90)
        for person in friends.people[1:]:
            await friends.play(person, "Líznout")


@pytest.mark.parametrize(
    ("card", "line"),
    [("9b", "⏰ Petr líže 1 kartu"), ("7b", "⏰ Petr bere 2 karty"), ("Ab", "⏰ Petr stojí")],
)
async def test_a_timeout_gives_in_for_the_player(harness, card, line):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal(f"{card} 8r", "9a 7a Aa")
    await friends.play(friends.people[0], card)
    await harness.wait(89)
    assert "⏰" not in friends.table.text
    await harness.wait(1)
    assert line in friends.table.text and "Na tahu: Jana" in friends.table.text


async def test_a_timeout_keeps_the_card_that_an_empty_hand_draws(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal("", "9a", talon="Qa")
    await harness.wait(90)
    assert friends.buttons(friends.people[0])[0] == "🌰 Sv" and "Na tahu: Petr" in friends.table.text


@pytest.mark.parametrize("head_start", [0, 0.002, 0.01])
async def test_a_tap_that_races_the_timeout_yields_exactly_one_move(harness, head_start):
    friends = await harness.group_of("Jana", "Petr")
    jana, _ = friends
    await friends.deal("9b 8r", "9a")
    await harness.wait(89)
    hand, nine = jana.button(friends.chat, "🔔 9")
    harness.now += 1
    tap = jana.press(hand, nine.data)
    await asyncio.sleep(head_start)
    await harness.app.catch_up()
    await harness.settle()
    assert await harness.sql("select move from moves") == [("draw" if tap.toast.text else "9b",)]


async def test_after_three_timeouts_the_others_may_resign_the_player(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva", "Divák")
    jana, petr, eva, onlooker = friends
    await friends.sit(jana, petr, eva)
    friends.people.pop()
    await friends.deal()
    assert "Vyřadit" not in str(friends.table.buttons)
    await miss_three_turns(harness, friends)
    assert "nehraješ" in (await friends.tap(onlooker, "Vyřadit: Jana")).text
    await friends.tap(petr, "Vyřadit: Jana")
    assert "nehraješ" in (await friends.tap(onlooker, "Ano, vyřadit")).text
    assert "mimo hru" not in friends.table.text
    await friends.tap(petr, "Ano, vyřadit")
    assert "Jana · mimo hru" in friends.table.text


async def test_a_removal_that_is_asked_for_in_private_is_confirmed_there(on_sqlite):
    _, petr, _ = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.deal()
    await friends.go_private(petr)
    await miss_three_turns(on_sqlite, friends)
    for answer, removed in (("Ne", False), ("Ano, vyřadit", True)):
        await on_sqlite.tap(petr, petr.private, "Vyřadit: Jana")
        question = petr.private.messages[-1]
        assert "Vyřadit ze hry" in question.text and not friends.showing("Vyřadit ze hry")
        await on_sqlite.tap(petr, petr.private, answer)
        assert question.deleted and ("Jana · mimo hru" in friends.table.text) is removed


async def test_coming_back_takes_the_button_away(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, _ = friends
    await friends.deal()
    await miss_three_turns(harness, friends)
    table, kick = petr.button(friends.chat, "Vyřadit")
    await friends.play(jana, "Líznout")
    assert "už neplatí" in (await harness.press(petr, table, kick.data)).text


async def test_a_stand_in_plays_until_its_owner_taps_again(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.deal("9b 9r 7a", "Aa", "Ar", talon="8a 8r 8g 9a 9g 10a 10r 10g Ka")
    await miss_three_turns(harness, friends)
    await friends.tap(petr, "Záskok: Jana")
    assert "Jana hraje" in friends.table.text and "záskok" in friends.table.text
    assert "Vítej zpátky" in (await friends.play(jana, "Líznout")).text
    await friends.play(petr, "Líznout")
    await friends.play(eva, "Líznout")
    assert "Na tahu: Jana" in friends.table.text and "záskok" not in friends.table.text


async def test_a_stand_in_earns_no_lesni(harness):
    friends = await harness.group_of("Petr", "Jana")
    petr, _ = friends
    await friends.deal("Ab Ar Aa 9a", "Qa")
    for ace in ("Ab", "Ar", "Aa"):
        await friends.play(petr, ace)
        await harness.wait(90)
    await friends.tap(petr, "Záskok: Jana")
    await friends.play(petr, "9a")
    assert "bez zápisu LESNÍ" in friends.last.text
    assert await harness.sql("select place, lesni from results order by place") == [(1, False), (2, False)]
    assert "aspoň ve dvou" in (await friends.tap(petr, "Další kolo")).text  # Jana is not dealt in again.


async def test_a_game_of_only_timeouts_pauses_itself_with_one_message(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal()
    await harness.wait(5 * HOUR)
    assert (await friends.running()).moves == 4
    assert friends.showing("dávám pauzu") == [friends.last] and not friends.showing("jsi na tahu")
    await friends.tap(friends.people[1], "Pokračovat")
    assert not friends.showing("auz")
    await harness.wait(90)
    assert (await friends.running()).moves == 5 and not friends.showing("auz")


async def test_pause_stops_the_clock_and_only_a_seated_player_resumes(harness):
    friends = await harness.group_of("Jana", "Petr", "Divák")
    jana, petr, onlooker = friends
    await friends.sit(jana, petr)
    await friends.deal()
    await friends.say(onlooker, "/pause")
    assert "nehraješ" in friends.last.text
    await friends.say(petr, "/pause")
    await harness.wait(HOUR)
    assert (await friends.running()).moves == 0 and "⏸" in friends.table.text
    assert "nesedíš" in (await friends.tap(onlooker, "Pokračovat")).text
    await friends.play(jana, "Líznout")
    assert not friends.showing("⏸")


@pytest.mark.parametrize(("pace", "used"), [(90, 20), (4 * HOUR, HOUR), (24 * HOUR, 16 * HOUR)])
async def test_nine_hours_down_cost_no_player_any_time(harness, pace, used):
    friends = await harness.group_of("Jana", "Petr")
    await friends.set(pace=pace, quiet="0-0")
    await friends.deal()
    await harness.wait(used)
    since = len(harness.tg.calls)
    await harness.restart(down_for=9 * HOUR)
    assert not [call for call in harness.tg.calls[since:] if call.method.startswith("send")]
    await harness.wait(pace - used - 1)
    deal = await friends.running()
    assert deal.moves == 0 and deal.on_turn.strikes == 0
    await harness.wait(1)
    assert (await friends.running()).moves == 1


async def test_the_clock_waits_while_the_table_cannot_be_delivered(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal("9b 8r", "9a", private=True)
    harness.tg.fail("500", chat=friends.chat, times=None)
    await friends.play(friends.people[0], "9b")
    await harness.wait(900)
    harness.tg.heal()
    healed = harness.now
    while "Na tahu: Petr" not in friends.table.text:
        assert harness.now < healed + 300
        await harness.wait(5)
    await harness.wait(80)
    assert (await friends.running()).moves == 1
    await harness.wait(40)
    assert (await friends.running()).moves == 2


@pytest.mark.parametrize("opted_in", [False, True])
async def test_a_forced_move_is_made_only_for_whoever_asked(harness, opted_in):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    if opted_in:
        await friends.say(petr, "/settings")
        await friends.tap(petr, "Moje nastavení")
        assert "podle rychlosti" in (await friends.tap(petr, "Jediný tah automaticky")).text
    await friends.deal("7b 7r 8r", "9a", talon="7g 8g")
    await friends.play(jana, "7b")
    assert ("Petr bere 2 karty" in friends.table.text) is opted_in
    if opted_in:
        await friends.play(jana, "7r")
        assert "Na tahu: Petr" in friends.table.text  # He holds a seven now, so he has a choice.


async def test_a_forced_draw_leaves_the_choice_about_the_drawn_card_to_the_player(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, _ = friends
    await friends.say(jana, "/settings")
    await friends.tap(jana, "Moje nastavení")
    await friends.tap(jana, "Jediný tah automaticky")
    await friends.deal("", "9a", talon="Jb")
    assert friends.buttons(jana) == ["🔔 Sp", "Nechat si"]


async def test_with_no_clock_the_others_get_the_buttons_after_three_days(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.set(pace=0)
    await friends.deal()
    await harness.wait(72 * HOUR - 1)
    assert "Záskok" not in str(friends.table.buttons)
    await harness.wait(1)
    await friends.tap(friends.people[1], "Záskok: Jana")
    assert (await friends.running()).moves >= 1


async def test_switching_to_a_live_pace_gives_a_sleeping_player_no_strikes(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    await friends.set(pace=24 * HOUR)
    await friends.deal()
    await friends.set(pace=90)
    await miss_three_turns(harness, friends)
    assert "⏰" in friends.table.text and "Vyřadit" not in str(friends.table.buttons)
