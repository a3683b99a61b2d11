"""The bot is muted, removed or blocked, and players leave."""

import random

import pytest

from tests.faults.table import about_to_win, calls_since, dealt, moves, stale
from tests.support.evening import Evening


async def test_a_muted_bot_keeps_the_game_and_catches_up_with_pictures_still_on(lite):
    jana, _ = company = await dealt(lite, pictures=True)
    company.chat.mute_bot()
    start = len(lite.tg.calls)
    await company.play(jana, "8g")
    await lite.wait(600)
    assert await moves(lite) == ["8g"]
    assert len(calls_since(lite, start, company.chat)) < 80

    company.chat.mute_bot(False)
    await lite.settle()
    assert "Na tahu: Petr" in company.table.text and company.table.photo
    assert not await stale(lite)


async def test_a_bot_that_is_removed_and_added_again_has_the_league_and_the_round(evening):
    jana, petr = company = await about_to_win(evening)
    await company.play(jana, "Qa")
    await company.deal("8g 9r", "8r 9b")
    company.chat.remove_bot(jana)
    await evening.wait(3600)
    assert await moves(evening) == []

    company.chat.add_bot(petr)
    await company.say(jana, "/leaderboard")
    assert "Jana · 1× LESNÍ" in company.last.text
    await company.tap(jana, "Pokračovat")
    assert await company.step()
    assert not await stale(evening)


async def test_a_result_that_found_the_bot_removed_arrives_when_it_is_back(lite):
    jana, _ = company = await about_to_win(lite)
    company.chat.remove_bot(jana)
    await company.play(jana, "Qa")
    start = len(lite.tg.calls)
    await lite.wait(600)
    assert not calls_since(lite, start, company.chat)
    company.chat.add_bot(jana)
    await lite.settle()
    assert len(company.showing("Vyhrává Jana")) == 1


async def test_news_of_a_removal_that_comes_after_the_return_does_not_shut_the_bot_out(lite):
    jana, _ = company = await dealt(lite)
    backwards = random.Random()
    backwards.shuffle = list.reverse
    lite.tg.hold()
    company.chat.remove_bot(jana)
    company.chat.add_bot(jana)
    lite.tg.release(backwards)
    await lite.settle()
    await company.tap(jana, "Moje karty")
    assert (await company.state()).present


async def test_a_question_for_a_chat_that_has_shut_the_bot_out_is_sent_only_once(lite):
    jana, _ = company = await dealt(lite)
    start = len(lite.tg.calls)
    jana.say(company.chat, "/leave")
    company.chat.remove_bot(jana)
    await lite.settle()
    assert [call.method for call in calls_since(lite, start, company.chat)].count("sendMessage") == 1


@pytest.mark.parametrize("told", [True, False])
async def test_a_player_who_blocks_the_bot_is_reminded_in_the_group_and_plays_there(lite, told):
    jana, petr = company = await dealt(lite, private=True)
    await lite.press(petr, company.table, f"mine:{(await company.state()).id}:notices:private")
    if told:
        petr.block()
    else:
        petr.private.bot_status = "kicked"
    await company.play(jana, "8g")
    await lite.wait(31)
    assert [message.mentions for message in company.showing("jsi na tahu")] == [[petr.id]]
    company.in_private.remove(petr)
    await company.tap(petr, "Moje karty")
    await company.play(petr, "8r")
    assert await moves(lite) == ["8g", "8r"]


@pytest.mark.parametrize("admin", [False, True])
async def test_a_player_who_leaves_the_group_resigns_and_the_others_play_on(lite, admin):
    jana, _, _ = company = await lite.company("Jana", "Petr", "Eva")
    company.chat.add_bot(jana, admin=admin)  # An admin hears of it twice.
    await company.set(pictures="off")
    await company.deal()
    company.chat.leave(jana)
    await lite.settle()
    assert await moves(lite) == ["resign:0"]
    assert "Na tahu: Petr" in company.table.text


async def test_only_allowed_groups_are_served(sqlite_url):
    async with Evening(sqlite_url) as evening:
        jana = evening.tg.person("Jana")
        ours, theirs = (evening.tg.group(title, [jana], supergroup=False) for title in ("Ours", "Theirs"))
        evening.settings["allowed_chats"] = frozenset({ours.id})
        await evening.restart()
        for chat in ours, theirs:
            chat.add_bot(jana)
            chat.upgrade()
            await evening.say(jana, chat, "/new")
        await evening.say(jana, jana.private, "/start")
        assert "Kdo si přisedne?" in ours.messages[-1].text
        assert not any(message.from_bot for message in theirs.messages)
        assert set(await evening.sql("SELECT chat_id FROM groups")) == {(ours.id,), (jana.id,)}


async def test_a_group_that_is_no_longer_allowed_hears_nothing_more(lite):
    jana, _ = company = await dealt(lite, private=True)
    lite.settings["allowed_chats"] = frozenset({-1})
    await lite.restart()
    start = len(lite.tg.calls)
    await company.play(jana, "8g")
    await lite.wait(300)
    assert not calls_since(lite, start, company.chat)
    assert await moves(lite) == []


@pytest.mark.parametrize("cause", ["deactivated", "blocked"])
async def test_a_403_about_one_member_does_not_pause_the_round(lite, cause):
    jana, petr = company = await dealt(lite)
    if cause == "blocked":
        lite.tg.blocks_reach_groups = True
        petr.block()
    else:
        petr.deactivated = True
    await company.play(jana, "8g")
    assert "?start=" in (await company.tap(petr, "Moje karty")).url
    assert {call.method for call in lite.tg.calls if call.status == 403} == {
        "editEphemeralMessageText",
        "sendMessage",
    }
    state = await company.state()
    assert state.present and not state.running.paused
    await lite.wait(91)
    assert await moves(lite) == ["8g", "draw"]


async def test_a_403_about_the_group_pauses_the_round_on_an_ephemeral_call_too(lite):
    jana, _ = company = await dealt(lite)
    company.chat.bot_status = "kicked"  # The update that says so is lost.
    await company.tap(jana, "Moje karty")
    state = await company.state()
    assert not state.present and state.running.paused


async def test_a_refused_anonymous_admin_is_told_what_would_help(lite):
    [jana] = company = await lite.company("Jana")
    company.chat.anonymous_admins.append(jana)
    await company.say(jana, "/settings", anonymous=True)
    for button in "English", "Změny jen pro správce":
        assert "dokud nejsem správce i já" in (await company.tap(jana, button)).text
    company.chat.add_bot(jana, admin=True)
    await company.tap(jana, "English")
    assert "An admin has changed the settings" in company.last.text
