import pytest

from tests.faults.table import about_to_win, data_of, dealt, moves, stale


async def test_a_deleted_table_comes_back_with_the_next_move(evening):
    jana, _ = company = await dealt(evening)
    company.chat.delete(company.table)
    await company.play(jana, "8g")
    assert "Na tahu: Petr" in company.table.text
    assert not await stale(evening)


async def test_a_deleted_private_hand_comes_back(lite):
    jana, petr = company = await dealt(lite, private=True)
    petr.private.delete(company.hand(petr))
    await company.play(jana, "8g")
    assert "Jsi na tahu" in company.hand(petr).text


async def test_a_deleted_hand_in_the_group_comes_back_with_a_tap(lite):
    jana, petr = company = await dealt(lite)
    company.chat.delete(company.hand(petr))
    await company.play(jana, "8g")
    await company.tap(petr, "Moje karty")
    await company.play(petr, "8r")
    assert await moves(lite) == ["8g", "8r"]
    assert not await stale(lite)


async def test_a_hand_that_its_player_went_back_to_is_not_deleted(lite):
    jana, _ = company = await dealt(lite)
    first = company.hand(jana)
    lite.tg.fail("500", "deleteEphemeralMessage")
    await company.tap(jana, "Moje karty")
    await lite.press(jana, first, data_of(company, jana, "🍃 8"))
    await lite.wait(5)
    assert company.hand(jana) is first
    assert not await stale(lite)


async def test_a_table_too_old_to_delete_loses_its_buttons(lite):
    jana, _ = company = await dealt(lite)
    await company.set(pace=0)
    old = company.table
    await lite.restart(down_for=49 * 3600)
    await company.say(jana, "/table")
    assert not old.deleted and not old.buttons
    assert company.table is not old
    assert not await stale(lite)


async def test_the_game_moves_to_general_when_its_topic_is_deleted(lite):
    jana, _ = company = await dealt(lite, topic=True, private=True)
    assert company.table.thread == company.thread
    company.chat.delete_topic(company.thread)
    await company.play(jana, "8g")
    assert company.table.thread is None
    assert "Na tahu: Petr" in company.table.text


async def test_a_result_outlives_its_topic(lite):
    jana, _ = company = await about_to_win(lite, topic=True)
    hand, data = company.hand(jana), data_of(company, jana, "Sv")
    company.chat.delete_topic(company.thread)
    await lite.press(jana, hand, data)
    assert [message.thread for message in company.showing("Vyhrává Jana")] == [None]


async def test_a_result_waits_for_its_closed_topic_to_open(lite):
    jana, _ = company = await about_to_win(lite, topic=True)
    company.chat.close_topic(company.thread)
    await company.play(jana, "Qa")
    await lite.wait(900)
    assert not company.showing("Vyhrává Jana")
    company.chat.reopen_topic(company.thread)
    await lite.wait(120)
    assert [message.thread for message in company.showing("Vyhrává Jana")] == [company.thread]


async def test_a_table_that_cannot_be_sent_to_a_closed_topic_can_be_called_to_another(lite):
    jana, _ = company = await dealt(lite, topic=True)
    company.chat.close_topic(company.thread)
    company.chat.delete(company.table)
    await company.play(jana, "8g")
    await company.say(jana, "/table")
    assert company.table.thread is None
    assert not await stale(lite)


async def test_a_result_that_cannot_be_sent_to_a_closed_topic_can_be_called_to_another(lite):
    jana, _ = company = await about_to_win(lite, topic=True)
    company.chat.close_topic(company.thread)
    await company.play(jana, "Qa")
    await company.say(jana, "/table")
    assert company.showing("Vyhrává Jana")


@pytest.mark.parametrize("trouble", ["a failed call", "a topic that was closed for a while"])
async def test_a_game_cannot_be_called_out_of_an_open_topic(lite, trouble):
    jana, _ = company = await dealt(lite, topic=True)
    if trouble == "a failed call":
        lite.tg.fail("502")
        await company.say(jana, "/help", thread=company.thread)
    else:
        company.chat.close_topic(company.thread)
        await lite.wait(30)  # The reminder is refused.
        company.chat.reopen_topic(company.thread)
        await lite.wait(5)
    await company.say(jana, "/table")
    assert company.showing("v jiném tématu") and company.table.thread == company.thread
