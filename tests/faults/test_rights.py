"""The bot is muted, removed or blocked, and players leave."""

import random

import pytest

from tests.faults.table import about_to_win, calls_since, dealt, moves, stale
from tests.support.harness import Harness


async def test_a_muted_bot_keeps_the_game_and_catches_up_with_pictures_still_on(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, pictures=True)
    friends.chat.mute_bot()
    start = len(on_sqlite.tg.calls)
    await friends.play(jana, "8g")
    await on_sqlite.wait(600)
    assert await moves(on_sqlite) == ["8g"]
    assert len(calls_since(on_sqlite, start, friends.chat)) < 80

    friends.chat.mute_bot(False)
    await on_sqlite.settle()
    assert "Na tahu: Petr" in friends.table.text and friends.table.photo
    assert not await stale(on_sqlite)


async def test_a_bot_that_is_removed_and_added_again_has_the_league_and_the_round(harness):
    jana, petr = friends = await about_to_win(harness)
    await friends.play(jana, "Qa")
    await friends.deal("8g 9r", "8r 9b")
    friends.chat.remove_bot(jana)
    await harness.wait(3600)
    assert await moves(harness) == []

    friends.chat.add_bot(petr)
    await friends.say(jana, "/leaderboard")
    assert "Jana · 1× LESNÍ" in friends.last.text
    await friends.tap(jana, "Pokračovat")
    assert await friends.step()
    assert not await stale(harness)


async def test_a_result_that_found_the_bot_removed_arrives_when_it_is_back(on_sqlite):
    jana, _ = friends = await about_to_win(on_sqlite)
    friends.chat.remove_bot(jana)
    await friends.play(jana, "Qa")
    start = len(on_sqlite.tg.calls)
    await on_sqlite.wait(600)
    assert not calls_since(on_sqlite, start, friends.chat)
    friends.chat.add_bot(jana)
    await on_sqlite.settle()
    assert len(friends.showing("Vyhrává Jana")) == 1


async def test_news_of_a_removal_that_comes_after_the_return_does_not_shut_the_bot_out(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    backwards = random.Random()
    backwards.shuffle = list.reverse
    on_sqlite.tg.hold()
    friends.chat.remove_bot(jana)
    friends.chat.add_bot(jana)
    on_sqlite.tg.release(backwards)
    await on_sqlite.settle()
    await friends.tap(jana, "Moje karty")
    assert (await friends.state()).present


async def test_a_question_for_a_chat_that_has_shut_the_bot_out_is_sent_only_once(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    start = len(on_sqlite.tg.calls)
    jana.say(friends.chat, "/leave")
    friends.chat.remove_bot(jana)
    await on_sqlite.settle()
    assert [call.method for call in calls_since(on_sqlite, start, friends.chat)].count("sendMessage") == 1


@pytest.mark.parametrize("told", [True, False])
async def test_a_player_who_blocks_the_bot_is_reminded_in_the_group_and_plays_there(on_sqlite, told):
    jana, petr = friends = await dealt(on_sqlite, private=True)
    await on_sqlite.press(petr, friends.table, f"mine:{(await friends.state()).id}:notices:private")
    if told:
        petr.block()
    else:
        petr.private.bot_status = "kicked"
    await friends.play(jana, "8g")
    await on_sqlite.wait(31)
    assert [message.mentions for message in friends.showing("jsi na tahu")] == [[petr.id]]
    friends.in_private.remove(petr)
    await friends.tap(petr, "Moje karty")
    await friends.play(petr, "8r")
    assert await moves(on_sqlite) == ["8g", "8r"]


@pytest.mark.parametrize("admin", [False, True])
async def test_a_player_who_leaves_the_group_resigns_and_the_others_play_on(on_sqlite, admin):
    jana, _, _ = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    friends.chat.add_bot(jana, admin=admin)  # An admin hears of it twice.
    await friends.set(pictures="off")
    await friends.deal()
    friends.chat.leave(jana)
    await on_sqlite.settle()
    assert await moves(on_sqlite) == ["resign:0"]
    assert "Na tahu: Petr" in friends.table.text


async def test_only_allowed_groups_are_served(sqlite_url):
    async with Harness(sqlite_url) as harness:
        jana = harness.tg.person("Jana")
        ours, theirs = (harness.tg.group(title, [jana], supergroup=False) for title in ("Ours", "Theirs"))
        harness.settings["allowed_chats"] = frozenset({ours.id})
        await harness.restart()
        for chat in ours, theirs:
            chat.add_bot(jana)
            chat.upgrade()
            await harness.say(jana, chat, "/new")
        await harness.say(jana, jana.private, "/start")
        assert "Kdo si přisedne?" in ours.messages[-1].text
        assert not any(message.from_bot for message in theirs.messages)
        assert set(await harness.sql("SELECT chat_id FROM groups")) == {(ours.id,), (jana.id,)}


async def test_a_group_that_is_no_longer_allowed_hears_nothing_more(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, private=True)
    on_sqlite.settings["allowed_chats"] = frozenset({-1})
    await on_sqlite.restart()
    start = len(on_sqlite.tg.calls)
    await friends.play(jana, "8g")
    await on_sqlite.wait(300)
    assert not calls_since(on_sqlite, start, friends.chat)
    assert await moves(on_sqlite) == []


@pytest.mark.parametrize("cause", ["deactivated", "blocked"])
async def test_a_403_about_one_member_does_not_pause_the_round(on_sqlite, cause):
    jana, petr = friends = await dealt(on_sqlite)
    if cause == "blocked":
        on_sqlite.tg.blocks_reach_groups = True
        petr.block()
    else:
        petr.deactivated = True
    await friends.play(jana, "8g")
    assert "?start=" in (await friends.tap(petr, "Moje karty")).url
    assert {call.method for call in on_sqlite.tg.calls if call.status == 403} == {
        "editEphemeralMessageText",
        "sendMessage",
    }
    state = await friends.state()
    assert state.present and not state.games[1].running.paused
    await on_sqlite.wait(91)
    assert await moves(on_sqlite) == ["8g", "draw"]


async def test_a_403_about_the_group_pauses_the_round_on_an_ephemeral_call_too(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    friends.chat.bot_status = "kicked"  # The update that says so is lost.
    await friends.tap(jana, "Moje karty")
    state = await friends.state()
    assert not state.present and state.games[1].running.paused


async def test_a_refused_anonymous_admin_is_told_what_would_help(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    friends.chat.anonymous_admins.append(jana)
    await friends.say(jana, "/settings", anonymous=True)
    for button in "English", "Změny jen pro správce":
        assert "dokud nejsem správce i já" in (await friends.tap(jana, button)).text
    friends.chat.add_bot(jana, admin=True)
    await friends.tap(jana, "English")
    assert "An admin has changed the settings" in friends.last.text
