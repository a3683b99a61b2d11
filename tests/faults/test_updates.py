"""Updates that are repeated, out of order, not meant for the bot, or made up."""

import random
from dataclasses import replace

import pytest

from tests.faults.table import STALE, calls_since, data_of, dealt, moves, stale
from tests.soak.books import cards_in
from zkbot.values.actions import Act
from zkbot.values.buttons import Page


async def test_a_repeated_tap_moves_once_even_after_a_restart(harness):
    jana, petr = friends = await dealt(harness)
    await friends.play(jana, "Líznout")
    update = harness.tg.last_update
    await friends.play(petr, "Líznout")
    await harness.restart()
    harness.tg.repeat(update)
    await harness.settle()
    assert await moves(harness) == ["draw", "draw"]


async def test_a_tap_refused_off_turn_is_not_played_when_it_is_repeated_on_turn(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    assert (await friends.play(petr, "Líznout")).text == "Teď nejsi na tahu."
    update = on_sqlite.tg.last_update
    await friends.play(jana, "8g")
    on_sqlite.tg.repeat(update)
    await on_sqlite.settle()
    assert await moves(on_sqlite) == ["8g"]


async def test_a_repeated_command_is_answered_once_and_a_lower_id_is_no_repeat(harness):
    [jana] = friends = await harness.group_of("Jana")
    await friends.say(jana, "/leaderboard")
    update = harness.tg.last_update
    harness.tg.repeat(update)
    await harness.settle()
    assert len(friends.showing("Zatím žádné")) == 1
    harness.tg.push(update | {"update_id": 7})
    await harness.settle()
    assert len(friends.showing("Zatím žádné")) == 2


async def test_repeated_news_of_leaving_does_not_unseat_someone_who_came_back(on_sqlite):
    _, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.sit()
    friends.chat.leave(petr)
    update = on_sqlite.tg.last_update
    friends.chat.join(petr)
    await friends.say(petr, "/join")
    on_sqlite.tg.repeat(update)
    await on_sqlite.settle()
    assert len((await friends.game()).queue) == 2


@pytest.mark.parametrize("seed", range(3))
async def test_of_several_taps_on_one_hand_in_any_order_exactly_one_is_played(on_sqlite, seed):
    jana, _ = friends = await dealt(on_sqlite)
    on_sqlite.tg.hold()
    taps = [jana.press(friends.hand(jana), data_of(friends, jana, each)) for each in ["🍃 8", "Líznout"] * 3]
    on_sqlite.tg.release(random.Random(seed))
    await on_sqlite.settle()
    [played] = [tap for tap in taps if tap.toast.text != STALE]
    assert await moves(on_sqlite) == [played.data.split(":")[-1]]
    assert not await stale(on_sqlite)


async def test_edited_and_forwarded_commands_and_those_for_another_bot_are_ignored(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    start = len(on_sqlite.tg.calls)
    on_sqlite.tg.updates.allowed = []  # As if an earlier program had asked for edits.
    jana.say(friends.chat, "/new", edited=True)
    assert "edited_message" in on_sqlite.tg.last_update
    await friends.say(jana, "/new", forwarded=True)
    await friends.say(jana, "/new@another_bot")
    assert not calls_since(on_sqlite, start, friends.chat)
    await friends.say(jana, f"/new@{on_sqlite.tg.username.upper()}")
    assert friends.showing("Kdo si přisedne?")


async def test_unparseable_updates_are_skipped_and_hold_up_nothing(harness, caplog):
    [jana] = friends = await harness.group_of("Jana")
    for update in [
        {},
        {"something_new": {"a": 1}},
        {"message": "text"},
        {"message": {"text": "/new"}},
        {"message": {"message_id": 1, "date": "soon", "chat": {"id": 1, "type": "private"}}},
        {"callback_query": None},
        {"callback_query": {"id": "1", "message": [1]}},
        {"my_chat_member": {"chat": {}}},
    ]:
        harness.tg.push(update)
    await friends.say(jana, "/new")
    assert friends.showing("Kdo si přisedne?")
    assert "cannot be parsed" in caplog.text


async def test_an_anonymous_sender_is_never_seated_and_is_told_to_use_the_button(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    await friends.say(jana, "/new", anonymous=True)
    assert "Použij tlačítko" in friends.last.text
    assert await friends.game() is None
    await friends.tap(jana, "Nová hra")
    await friends.say(jana, "/join", anonymous=True)
    assert "Použij tlačítko" in friends.last.text
    assert await on_sqlite.sql("SELECT user_id FROM players") == [(jana.id,)]
    assert len((await friends.game()).queue) == 1


async def test_made_up_button_data_is_always_answered_and_changes_nothing(harness):
    friends = await dealt(harness)
    before, stranger = await friends.state(), harness.tg.person("Cizí")
    await friends.say(friends.people[0], "/leaderboard")
    friends.chat.join(stranger)
    tails = ["", ":x:y:z", ":2147483647:2147483647:1", f":{before.stamp}:0:8g", ":-1:-99999999999:\0"]
    made_up = ["", ":", "p", "p:x", "🃏" * 16, *(f"{act}:{before.id}{tail}" for act in Act for tail in tails)]
    # Anyone may ask for a seat in the next round.
    taps = [stranger.press(friends.last, data) for data in made_up if not data.startswith(("join", "new"))]
    await harness.settle()
    assert all(tap.toast for tap in taps)
    # Anyone may also open a page, which the table counts as below it, or a sheet for real cards.
    assert replace(await friends.state(), stored=before.stored, sheets_due=None) == before
    assert not await stale(harness)


async def test_a_made_up_page_number_stops_nothing(harness):
    jana, _ = friends = await dealt(harness)
    group = (await friends.state()).id
    await friends.say(jana, "/leaderboard")
    menu = friends.last
    for page in set(Page) - {Page.CRIB}:
        for number in 2**31 - 1, 1 - 2**31:
            await harness.press(jana, menu, f"page:{group}:{page}:{number}:{number}:0")
    await friends.play(jana, "8g")
    assert not await stale(harness)


async def test_a_button_from_another_group_or_player_plays_no_one_elses_card(on_sqlite):
    ours, theirs = await dealt(on_sqlite), await dealt(on_sqlite)
    jana, petr = ours
    data = data_of(ours, jana, "🍃 8")
    assert (await on_sqlite.press(petr, ours.hand(petr), data)).text == "Teď nejsi na tahu."
    assert (
        await on_sqlite.press(jana, ours.hand(jana), data_of(theirs, theirs.people[0], "🍃 8"))
    ).text == STALE
    outsider = theirs.people[0]
    await on_sqlite.say(outsider, outsider.private, "/start")
    assert (await on_sqlite.press(outsider, outsider.private.messages[-1], data)).text == STALE
    assert await moves(on_sqlite) == []


async def test_a_hand_link_shows_whoever_opens_it_only_their_own_cards(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    link, stranger = (await friends.tap(jana, "Hrát v soukromí")).url, on_sqlite.tg.person("Cizí")
    petrs = cards_in(*friends.buttons(petr))
    for person in stranger, petr:
        person.follow(link)
    await on_sqlite.settle()

    def cards_shown(person):
        message = person.private.messages[-1]
        return cards_in(message.text, *(button.label for row in message.buttons for button in row))

    assert stranger.private.messages[-1].text == "V tomhle kole nehraješ."
    assert cards_shown(petr) == petrs and len(petrs) == 5
