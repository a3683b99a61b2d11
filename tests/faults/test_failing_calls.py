import pytest

from tests.faults.table import about_to_win, calls_since, data_of, dealt, limit_to_twenty, moves, stale
from tests.support.process import until
from zkbot.bot.sender import calls

pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after` will be")

FAULTS = ["429", "500", "502", "drop", "lost_reply"]


@pytest.mark.parametrize("fault", FAULTS)
async def test_the_move_stands_and_the_newest_table_arrives(on_sqlite, fault):
    jana, petr = friends = await dealt(on_sqlite)
    on_sqlite.tg.fail(fault, times=None)
    await friends.play(jana, "8g")
    await friends.play(petr, "8r")
    assert await moves(on_sqlite) == ["8g", "8r"]
    assert await stale(on_sqlite)

    on_sqlite.tg.heal()
    await on_sqlite.wait(10)
    assert "Nahoře: ❤️ červená osma" in friends.table.text
    assert not await stale(on_sqlite)


@pytest.mark.parametrize("fault", FAULTS)
async def test_the_result_is_not_lost(on_sqlite, fault):
    jana, _ = friends = await about_to_win(on_sqlite)
    on_sqlite.tg.fail(fault, "sendMessage", times=12)
    await friends.play(jana, "Qa")
    await on_sqlite.wait(900)
    assert friends.showing("LESNÍ! Vyhrává Jana")
    assert await on_sqlite.sql("SELECT count(*) FROM results") == [(2,)]
    assert not await stale(on_sqlite)


async def test_a_call_that_timed_out_yet_was_delivered_is_not_taken_for_a_deleted_table(
    on_sqlite, monkeypatch
):
    jana, _ = friends = await dealt(on_sqlite)
    table = friends.table
    monkeypatch.setattr(calls, "CALL_TIMEOUT", 0.3)
    on_sqlite.tg.fail("slow", "editMessageText", delay=5)
    await friends.play(jana, "8g")
    assert await stale(on_sqlite)

    monkeypatch.undo()
    await on_sqlite.wait(5)
    assert friends.showing("Nahoře:") == [table]
    assert await moves(on_sqlite) == ["8g"]
    assert not await stale(on_sqlite)


async def test_a_hand_can_return_to_what_it_showed_before_an_edit_whose_reply_was_lost(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    on_sqlite.tg.fail("lost_reply")
    await friends.play(jana, "Qa", "Zpět")
    await on_sqlite.wait(5)
    assert "Líznout" in friends.buttons(jana)
    assert not await stale(on_sqlite)


async def test_a_hand_can_return_to_what_it_showed_before_an_edit_that_a_restart_cut_off(harness):
    jana, _ = friends = await dealt(harness)
    hand = friends.hand(jana)
    harness.tg.fail("slow", delay=60)
    jana.press(hand, data_of(friends, jana, "Sv"))
    await until(lambda: "Zpět" in friends.buttons(jana))
    await jana.press(hand, data_of(friends, jana, "Zpět")).answer(30)
    await harness.restart(down_for=600)
    assert "Líznout" in friends.buttons(jana)


async def test_a_hand_that_cannot_be_opened_is_offered_in_private(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    on_sqlite.tg.fail("500", "sendMessage")
    jana.follow((await friends.tap(jana, "Moje karty")).url)
    await on_sqlite.settle()
    assert "Jsi na tahu" in jana.private.messages[-1].text


async def test_one_chats_429_is_sat_out_and_touches_no_other_chat(harness):
    unlucky, other = await dealt(harness), await dealt(harness)
    await limit_to_twenty(harness)
    start = len(harness.tg.calls)
    harness.tg.fail("429", chat=unlucky.chat, retry_after=25)
    for friends in unlucky, other:
        await friends.play(friends.people[0], "8g")
    assert "Na tahu: Petr" in other.table.text
    assert "Zahráno" in (await unlucky.play(unlucky.people[1], "8r")).text

    await harness.restart()
    await harness.wait(24)
    assert len(calls_since(harness, start, unlucky.chat)) == 1
    await harness.wait(15)
    assert "Petr hraje" in unlucky.table.text


async def test_nobody_times_out_on_a_turn_that_the_table_could_not_show(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    on_sqlite.tg.fail("502", times=None)
    await friends.play(jana, "8g")
    await on_sqlite.wait(300)
    on_sqlite.tg.heal()
    await until_shown(on_sqlite)
    await on_sqlite.wait(30)
    assert await moves(on_sqlite) == ["8g"]
    await on_sqlite.wait(120)
    assert (await moves(on_sqlite))[:2] == ["8g", "draw"]


async def until_shown(harness):
    for _ in range(30):
        if await harness.sql("SELECT 1 FROM screens WHERE kind = 'table' AND wanted = shown"):
            return
        await harness.wait(5)


async def test_polling_goes_on_after_it_fails(on_sqlite):
    friends = await on_sqlite.group_of("Jana")
    for fault in "502", "drop", "429", "lost_reply":
        on_sqlite.tg.fail(fault, "getUpdates")
    await friends.say(friends.people[0], "/help")
    await friends.say(friends.people[0], "/new")
    assert len(friends.showing("Kdo si přisedne?")) == 1


async def test_a_command_waits_until_telegram_says_who_is_an_admin(on_sqlite):
    friends = await on_sqlite.group_of("Jana")
    on_sqlite.tg.fail("502", "getChatMember")
    await friends.set(pace=45)
    assert (await friends.state()).options.pace == 45


async def test_a_screen_that_cannot_be_drawn_holds_up_no_other(harness):
    broken, other = await dealt(harness), await dealt(harness)
    await harness.sql("UPDATE screens SET payload = '[' WHERE chat_id = :chat", chat=broken.chat.id)
    for friends in broken, other:
        await friends.play(friends.people[0], "8g")
    assert "Na tahu: Petr" in other.table.text
    harness.expect_errors("cannot be drawn")
