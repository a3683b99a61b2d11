import asyncio

import pytest

HOUR = 3600


async def miss_three_turns(evening, company):
    """Jana is away, while Petr and Eva draw."""
    for _ in range(3):
        await evening.wait(90)
        for person in company.people[1:]:
            await company.play(person, "Líznout")


@pytest.mark.parametrize(
    ("card", "line"),
    [("9b", "⏰ Petr líže 1 kartu"), ("7b", "⏰ Petr bere 2 karty"), ("Ab", "⏰ Petr stojí")],
)
async def test_a_timeout_gives_in_for_the_player(evening, card, line):
    company = await evening.company("Jana", "Petr")
    await company.deal(f"{card} 8r", "9a 7a Aa")
    await company.play(company.people[0], card)
    await evening.wait(89)
    assert "⏰" not in company.table.text
    await evening.wait(1)
    assert line in company.table.text and "Na tahu: Jana" in company.table.text


async def test_a_timeout_keeps_the_card_that_an_empty_hand_draws(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal("", "9a", talon="Qa")
    await evening.wait(90)
    assert company.buttons(company.people[0])[0] == "🌰 Sv" and "Na tahu: Petr" in company.table.text


@pytest.mark.parametrize("head_start", [0, 0.002, 0.01])
async def test_a_tap_that_races_the_timeout_yields_exactly_one_move(evening, head_start):
    company = await evening.company("Jana", "Petr")
    jana, _ = company
    await company.deal("9b 8r", "9a")
    await evening.wait(89)
    hand, nine = jana.button(company.chat, "🔔 9")
    evening.now += 1
    tap = jana.press(hand, nine.data)
    await asyncio.sleep(head_start)
    await evening.app.catch_up()
    await evening.settle()
    assert await evening.sql("select move from moves") == [("draw" if tap.toast.text else "9b",)]


async def test_after_three_timeouts_the_others_may_resign_the_player(evening):
    company = await evening.company("Jana", "Petr", "Eva", "Divák")
    jana, petr, eva, onlooker = company
    await company.sit(jana, petr, eva)
    company.people.pop()
    await company.deal()
    assert "Vyřadit" not in str(company.table.buttons)
    await miss_three_turns(evening, company)
    assert "nehraješ" in (await company.tap(onlooker, "Vyřadit: Jana")).text
    await company.tap(petr, "Vyřadit: Jana")
    assert "Jana · mimo hru" in company.table.text


async def test_coming_back_takes_the_button_away(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, _ = company
    await company.deal()
    await miss_three_turns(evening, company)
    table, kick = petr.button(company.chat, "Vyřadit")
    await company.play(jana, "Líznout")
    assert "už neplatí" in (await evening.press(petr, table, kick.data)).text


async def test_a_stand_in_plays_until_its_owner_taps_again(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.deal("9b 9r 7a", "Aa", "Ar", talon="8a 8r 8g 9a 9g 10a 10r 10g Ka")
    await miss_three_turns(evening, company)
    await company.tap(petr, "Záskok: Jana")
    assert "Jana hraje" in company.table.text and "záskok" in company.table.text
    assert "Vítej zpátky" in (await company.play(jana, "Líznout")).text
    await company.play(petr, "Líznout")
    await company.play(eva, "Líznout")
    assert "Na tahu: Jana" in company.table.text and "záskok" not in company.table.text


async def test_a_stand_in_earns_no_lesni(evening):
    company = await evening.company("Petr", "Jana")
    petr, _ = company
    await company.deal("Ab Ar Aa 9a", "Qa")
    for ace in ("Ab", "Ar", "Aa"):
        await company.play(petr, ace)
        await evening.wait(90)
    await company.tap(petr, "Záskok: Jana")
    await company.play(petr, "9a")
    assert "bez zápisu LESNÍ" in company.last.text
    assert await evening.sql("select place, lesni from results order by place") == [(1, False), (2, False)]
    assert "aspoň ve dvou" in (await company.tap(petr, "Další kolo")).text  # Jana is not dealt in again.


async def test_a_game_of_only_timeouts_pauses_itself_with_one_message(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal()
    await evening.wait(5 * HOUR)
    assert (await company.state()).running.moves == 4
    assert company.showing("dávám pauzu") == [company.last] and not company.showing("jsi na tahu")
    await company.tap(company.people[1], "Pokračovat")
    assert not company.showing("auz")
    await evening.wait(90)
    assert (await company.state()).running.moves == 5 and not company.showing("auz")


async def test_pause_stops_the_clock_and_only_a_seated_player_resumes(evening):
    company = await evening.company("Jana", "Petr", "Divák")
    jana, petr, onlooker = company
    await company.sit(jana, petr)
    await company.deal()
    await company.say(onlooker, "/pause")
    assert "nehraješ" in company.last.text
    await company.say(petr, "/pause")
    await evening.wait(HOUR)
    assert (await company.state()).running.moves == 0 and "⏸" in company.table.text
    assert "nesedíš" in (await company.tap(onlooker, "Pokračovat")).text
    await company.play(jana, "Líznout")
    assert not company.showing("⏸")


@pytest.mark.parametrize(("pace", "used"), [(90, 20), (4 * HOUR, HOUR), (24 * HOUR, 16 * HOUR)])
async def test_nine_hours_down_cost_no_player_any_time(evening, pace, used):
    company = await evening.company("Jana", "Petr")
    await company.set(pace=pace, quiet="0-0")
    await company.deal()
    await evening.wait(used)
    since = len(evening.tg.calls)
    await evening.restart(down_for=9 * HOUR)
    assert not [call for call in evening.tg.calls[since:] if call.method.startswith("send")]
    await evening.wait(pace - used - 1)
    deal = (await company.state()).running
    assert deal.moves == 0 and deal.on_turn.strikes == 0
    await evening.wait(1)
    assert (await company.state()).running.moves == 1


async def test_the_clock_waits_while_the_table_cannot_be_delivered(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal("9b 8r", "9a", private=True)
    evening.tg.fail("500", chat=company.chat, times=None)
    await company.play(company.people[0], "9b")
    await evening.wait(900)
    evening.tg.heal()
    healed = evening.now
    while "Na tahu: Petr" not in company.table.text:
        assert evening.now < healed + 300
        await evening.wait(5)
    await evening.wait(80)
    assert (await company.state()).running.moves == 1
    await evening.wait(40)
    assert (await company.state()).running.moves == 2


@pytest.mark.parametrize("opted_in", [False, True])
async def test_a_forced_move_is_made_only_for_whoever_asked(evening, opted_in):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    if opted_in:
        await company.say(petr, "/settings")
        await company.tap(petr, "Moje nastavení")
        assert "podle rychlosti" in (await company.tap(petr, "Jediný tah automaticky")).text
    await company.deal("7b 7r 8r", "9a", talon="7g 8g")
    await company.play(jana, "7b")
    assert ("Petr bere 2 karty" in company.table.text) is opted_in
    if opted_in:
        await company.play(jana, "7r")
        assert "Na tahu: Petr" in company.table.text  # He holds a seven now, so he has a choice.


async def test_a_forced_draw_leaves_the_choice_about_the_drawn_card_to_the_player(evening):
    company = await evening.company("Jana", "Petr")
    jana, _ = company
    await company.say(jana, "/settings")
    await company.tap(jana, "Moje nastavení")
    await company.tap(jana, "Jediný tah automaticky")
    await company.deal("", "9a", talon="Jb")
    assert company.buttons(jana) == ["🔔 Sp", "Nechat si"]


async def test_with_no_clock_the_others_get_the_buttons_after_three_days(evening):
    company = await evening.company("Jana", "Petr")
    await company.set(pace=0)
    await company.deal()
    await evening.wait(72 * HOUR - 1)
    assert "Záskok" not in str(company.table.buttons)
    await evening.wait(1)
    await company.tap(company.people[1], "Záskok: Jana")
    assert (await company.state()).running.moves >= 1


async def test_switching_to_a_live_pace_gives_a_sleeping_player_no_strikes(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    await company.set(pace=24 * HOUR)
    await company.deal()
    await company.set(pace=90)
    await miss_three_turns(evening, company)
    assert "⏰" in company.table.text and "Vyřadit" not in str(company.table.buttons)
