import pytest

from tests.faults.table import about_to_win, data_of, dealt, moves, stale


async def test_a_deleted_table_comes_back_with_the_next_move(harness):
    jana, _ = friends = await dealt(harness)
    friends.chat.delete(friends.table)
    await friends.play(jana, "8g")
    assert "Na tahu: Petr" in friends.table.text
    assert not await stale(harness)


async def test_a_deleted_private_hand_comes_back(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite, private=True)
    petr.private.delete(friends.hand(petr))
    await friends.play(jana, "8g")
    assert "Jsi na tahu" in friends.hand(petr).text


async def test_a_deleted_hand_in_the_group_comes_back_with_a_tap(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    friends.chat.delete(friends.hand(petr))
    await friends.play(jana, "8g")
    await friends.tap(petr, "Moje karty")
    await friends.play(petr, "8r")
    assert await moves(on_sqlite) == ["8g", "8r"]
    assert not await stale(on_sqlite)


async def test_a_hand_that_its_player_went_back_to_is_not_deleted(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    first = friends.hand(jana)
    on_sqlite.tg.fail("500", "deleteEphemeralMessage")
    await friends.tap(jana, "Moje karty")
    await on_sqlite.press(jana, first, data_of(friends, jana, "🍃 8"))
    await on_sqlite.wait(5)
    assert friends.hand(jana) is first
    assert not await stale(on_sqlite)


async def test_a_table_too_old_to_delete_loses_its_words_and_buttons(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    await friends.set(pace=0)
    old = friends.table
    await on_sqlite.restart(down_for=49 * 3600)
    await friends.say(jana, "/table")
    assert not old.deleted and not old.buttons and old.text == "Tahle zpráva už neplatí."
    assert friends.table is not old
    assert not await stale(on_sqlite)


async def test_the_game_moves_to_general_when_its_topic_is_deleted(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, topic=True, private=True)
    assert friends.table.thread == friends.thread
    friends.chat.delete_topic(friends.thread)
    await friends.play(jana, "8g")
    assert friends.table.thread is None
    assert "Na tahu: Petr" in friends.table.text


async def test_a_result_outlives_its_topic(on_sqlite):
    jana, _ = friends = await about_to_win(on_sqlite, topic=True)
    hand, data = friends.hand(jana), data_of(friends, jana, "Sv")
    friends.chat.delete_topic(friends.thread)
    await on_sqlite.press(jana, hand, data)
    assert [message.thread for message in friends.showing("Vyhrává Jana")] == [None]


async def test_a_slow_result_waits_for_its_closed_topic_to_open(on_sqlite):
    jana, _ = friends = await about_to_win(on_sqlite, topic=True)
    await friends.set(pace=0)
    friends.chat.close_topic(friends.thread)
    await friends.play(jana, "Qa")
    await on_sqlite.wait(900)
    assert not friends.showing("Vyhrává Jana")
    friends.chat.reopen_topic(friends.thread)
    await on_sqlite.wait(120)
    assert [message.thread for message in friends.showing("Vyhrává Jana")] == [friends.thread]


async def test_a_table_that_cannot_be_sent_to_a_closed_topic_can_be_called_to_another(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, topic=True)
    friends.chat.close_topic(friends.thread)
    friends.chat.delete(friends.table)
    await friends.play(jana, "8g")
    await friends.say(jana, "/table")
    assert friends.table.thread is None
    assert not await stale(on_sqlite)


async def test_a_result_that_cannot_be_sent_to_a_closed_topic_can_be_called_to_another(on_sqlite):
    jana, _ = friends = await about_to_win(on_sqlite, topic=True)
    friends.chat.close_topic(friends.thread)
    await friends.play(jana, "Qa")
    await friends.say(jana, "/table")
    assert friends.showing("Vyhrává Jana")


@pytest.mark.parametrize("trouble", ["a failed call", "a topic that was closed for a while"])
async def test_a_game_cannot_be_called_out_of_an_open_topic(on_sqlite, trouble):
    jana, _ = friends = await dealt(on_sqlite, topic=True)
    if trouble == "a failed call":
        on_sqlite.tg.fail("502")
        await friends.say(jana, "/help", thread=friends.thread)
    else:
        friends.chat.close_topic(friends.thread)
        await on_sqlite.wait(30)  # The reminder is refused.
        friends.chat.reopen_topic(friends.thread)
        await on_sqlite.wait(5)
    await friends.say(jana, "/table")
    assert friends.showing("v jiném tématu") and friends.table.thread == friends.thread
