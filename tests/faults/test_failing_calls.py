import pytest

from tests.faults.table import about_to_win, calls_since, data_of, dealt, limit_to_twenty, moves, stale
from tests.support.process import until
from zkbot.bot.sender import calls

pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after` will be")

FAULTS = ["429", "500", "502", "drop", "lost_reply"]


@pytest.mark.parametrize("fault", FAULTS)
async def test_the_move_stands_and_the_newest_table_arrives(lite, fault):
    jana, petr = company = await dealt(lite)
    lite.tg.fail(fault, times=None)
    await company.play(jana, "8g")
    await company.play(petr, "8r")
    assert await moves(lite) == ["8g", "8r"]
    assert await stale(lite)

    lite.tg.heal()
    await lite.wait(10)
    assert "Nahoře: ❤️ červená osma" in company.table.text
    assert not await stale(lite)


@pytest.mark.parametrize("fault", FAULTS)
async def test_the_result_is_not_lost(lite, fault):
    jana, _ = company = await about_to_win(lite)
    lite.tg.fail(fault, "sendMessage", times=12)
    await company.play(jana, "Qa")
    await lite.wait(900)
    assert company.showing("LESNÍ! Vyhrává Jana")
    assert await lite.sql("SELECT count(*) FROM results") == [(2,)]
    assert not await stale(lite)


async def test_a_call_that_timed_out_yet_was_delivered_is_not_taken_for_a_deleted_table(lite, monkeypatch):
    jana, _ = company = await dealt(lite)
    table = company.table
    monkeypatch.setattr(calls, "CALL_TIMEOUT", 0.3)
    lite.tg.fail("slow", "editMessageText", delay=5)
    await company.play(jana, "8g")
    assert await stale(lite)

    monkeypatch.undo()
    await lite.wait(5)
    assert company.showing("Nahoře:") == [table]
    assert await moves(lite) == ["8g"]
    assert not await stale(lite)


async def test_a_hand_can_return_to_what_it_showed_before_an_edit_whose_reply_was_lost(lite):
    jana, _ = company = await dealt(lite)
    lite.tg.fail("lost_reply")
    await company.play(jana, "Qa", "Zpět")
    await lite.wait(5)
    assert "Líznout" in company.buttons(jana)
    assert not await stale(lite)


async def test_a_hand_can_return_to_what_it_showed_before_an_edit_that_a_restart_cut_off(evening):
    jana, _ = company = await dealt(evening)
    hand = company.hand(jana)
    evening.tg.fail("slow", delay=60)
    jana.press(hand, data_of(company, jana, "Sv"))
    await until(lambda: "Zpět" in company.buttons(jana))
    await jana.press(hand, data_of(company, jana, "Zpět")).answer(30)
    await evening.restart(down_for=600)
    assert "Líznout" in company.buttons(jana)


async def test_a_hand_that_cannot_be_opened_is_offered_in_private(lite):
    jana, _ = company = await dealt(lite)
    lite.tg.fail("500", "sendMessage")
    jana.follow((await company.tap(jana, "Moje karty")).url)
    await lite.settle()
    assert "Jsi na tahu" in jana.private.messages[-1].text


async def test_one_chats_429_is_sat_out_and_touches_no_other_chat(evening):
    unlucky, other = await dealt(evening), await dealt(evening)
    await limit_to_twenty(evening)
    start = len(evening.tg.calls)
    evening.tg.fail("429", chat=unlucky.chat, retry_after=25)
    for company in unlucky, other:
        await company.play(company.people[0], "8g")
    assert "Na tahu: Petr" in other.table.text
    assert "Zahráno" in (await unlucky.play(unlucky.people[1], "8r")).text

    await evening.restart()
    await evening.wait(24)
    assert len(calls_since(evening, start, unlucky.chat)) == 1
    await evening.wait(15)
    assert "Petr hraje" in unlucky.table.text


async def test_nobody_times_out_on_a_turn_that_the_table_could_not_show(lite):
    jana, _ = company = await dealt(lite)
    lite.tg.fail("502", times=None)
    await company.play(jana, "8g")
    await lite.wait(300)
    lite.tg.heal()
    await until_shown(lite)
    await lite.wait(30)
    assert await moves(lite) == ["8g"]
    await lite.wait(120)
    assert (await moves(lite))[:2] == ["8g", "draw"]


async def until_shown(evening):
    for _ in range(30):
        if await evening.sql("SELECT 1 FROM screens WHERE kind = 'table' AND wanted = shown"):
            return
        await evening.wait(5)


async def test_polling_goes_on_after_it_fails(lite):
    company = await lite.company("Jana")
    for fault in "502", "drop", "429", "lost_reply":
        lite.tg.fail(fault, "getUpdates")
    await company.say(company.people[0], "/help")
    await company.say(company.people[0], "/new")
    assert len(company.showing("Kdo si přisedne?")) == 1


async def test_a_command_waits_until_telegram_says_who_is_an_admin(lite):
    company = await lite.company("Jana")
    lite.tg.fail("502", "getChatMember")
    await company.set(pace=45)
    assert (await company.state()).options.pace == 45


async def test_a_screen_that_cannot_be_drawn_holds_up_no_other(evening):
    broken, other = await dealt(evening), await dealt(evening)
    await evening.sql("UPDATE screens SET payload = '[' WHERE chat_id = :chat", chat=broken.chat.id)
    for company in broken, other:
        await company.play(company.people[0], "8g")
    assert "Na tahu: Petr" in other.table.text
    evening.expect_errors("cannot be drawn")
