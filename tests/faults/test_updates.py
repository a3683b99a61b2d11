"""Updates that are repeated, out of order, not meant for the bot, or made up."""

import random

import pytest

from tests.faults.table import STALE, calls_since, data_of, dealt, moves, stale
from tests.soak.books import cards_in
from zkbot.values.buttons import Act, Page


async def test_a_repeated_tap_moves_once_even_after_a_restart(evening):
    jana, petr = company = await dealt(evening)
    await company.play(jana, "Líznout")
    update = evening.tg.last_update
    await company.play(petr, "Líznout")
    await evening.restart()
    evening.tg.repeat(update)
    await evening.settle()
    assert await moves(evening) == ["draw", "draw"]


async def test_a_tap_refused_off_turn_is_not_played_when_it_is_repeated_on_turn(lite):
    jana, petr = company = await dealt(lite)
    assert (await company.play(petr, "Líznout")).text == "Teď nejsi na tahu."
    update = lite.tg.last_update
    await company.play(jana, "8g")
    lite.tg.repeat(update)
    await lite.settle()
    assert await moves(lite) == ["8g"]


async def test_a_repeated_command_is_answered_once_and_a_lower_id_is_no_repeat(evening):
    [jana] = company = await evening.company("Jana")
    await company.say(jana, "/leaderboard")
    update = evening.tg.last_update
    evening.tg.repeat(update)
    await evening.settle()
    assert len(company.showing("Zatím žádné")) == 1
    evening.tg.push(update | {"update_id": 7})
    await evening.settle()
    assert len(company.showing("Zatím žádné")) == 2


async def test_repeated_news_of_leaving_does_not_unseat_someone_who_came_back(lite):
    _, petr = company = await lite.company("Jana", "Petr")
    await company.sit()
    company.chat.leave(petr)
    update = lite.tg.last_update
    company.chat.join(petr)
    await company.say(petr, "/join")
    lite.tg.repeat(update)
    await lite.settle()
    assert len((await company.state()).game.queue) == 2


@pytest.mark.parametrize("seed", range(3))
async def test_of_several_taps_on_one_hand_in_any_order_exactly_one_is_played(lite, seed):
    jana, _ = company = await dealt(lite)
    lite.tg.hold()
    taps = [jana.press(company.hand(jana), data_of(company, jana, each)) for each in ["🍃 8", "Líznout"] * 3]
    lite.tg.release(random.Random(seed))
    await lite.settle()
    [played] = [tap for tap in taps if tap.toast.text != STALE]
    assert await moves(lite) == [played.data.split(":")[-1]]
    assert not await stale(lite)


async def test_edited_and_forwarded_commands_and_those_for_another_bot_are_ignored(lite):
    [jana] = company = await lite.company("Jana")
    start = len(lite.tg.calls)
    lite.tg.updates.allowed = []  # As if an earlier program had asked for edits.
    jana.say(company.chat, "/new", edited=True)
    assert "edited_message" in lite.tg.last_update
    await company.say(jana, "/new", forwarded=True)
    await company.say(jana, "/new@another_bot")
    assert not calls_since(lite, start, company.chat)
    await company.say(jana, f"/new@{lite.tg.username.upper()}")
    assert company.showing("Kdo si přisedne?")


async def test_unparseable_updates_are_skipped_and_hold_up_nothing(evening, caplog):
    [jana] = company = await evening.company("Jana")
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
        evening.tg.push(update)
    await company.say(jana, "/new")
    assert company.showing("Kdo si přisedne?")
    assert "cannot be parsed" in caplog.text


async def test_an_anonymous_sender_is_never_seated_and_is_told_to_use_the_button(lite):
    [jana] = company = await lite.company("Jana")
    await company.say(jana, "/new", anonymous=True)
    assert "Použij tlačítko" in company.last.text
    assert (await company.state()).game is None
    await company.tap(jana, "Nová hra")
    await company.say(jana, "/join", anonymous=True)
    assert "Použij tlačítko" in company.last.text
    assert await lite.sql("SELECT user_id FROM players") == [(jana.id,)]
    assert len((await company.state()).game.queue) == 1


async def test_made_up_button_data_is_always_answered_and_changes_nothing(evening):
    company = await dealt(evening)
    before, stranger = await company.state(), evening.tg.person("Cizí")
    await company.say(company.people[0], "/leaderboard")
    company.chat.join(stranger)
    tails = ["", ":x:y:z", ":2147483647:2147483647:1", f":{before.stamp}:0:8g", ":-1:-99999999999:\0"]
    made_up = ["", ":", "p", "p:x", "🃏" * 16, *(f"{act}:{before.id}{tail}" for act in Act for tail in tails)]
    # Anyone may ask for a seat in the next round.
    taps = [stranger.press(company.last, data) for data in made_up if not data.startswith(("join", "new"))]
    await evening.settle()
    assert all(tap.toast for tap in taps)
    assert await company.state() == before
    assert not await stale(evening)


async def test_a_made_up_page_number_stops_nothing(evening):
    jana, _ = company = await dealt(evening)
    group = (await company.state()).id
    await company.say(jana, "/leaderboard")
    menu = company.last
    for page in set(Page) - {Page.CRIB}:
        for number in 2**31 - 1, 1 - 2**31:
            await evening.press(jana, menu, f"page:{group}:{page}:{number}:{number}:0")
    await company.play(jana, "8g")
    assert not await stale(evening)


async def test_a_button_from_another_group_or_player_plays_no_one_elses_card(lite):
    ours, theirs = await dealt(lite), await dealt(lite)
    jana, petr = ours
    data = data_of(ours, jana, "🍃 8")
    assert (await lite.press(petr, ours.hand(petr), data)).text == "Teď nejsi na tahu."
    assert (await lite.press(jana, ours.hand(jana), data_of(theirs, theirs.people[0], "🍃 8"))).text == STALE
    outsider = theirs.people[0]
    await lite.say(outsider, outsider.private, "/start")
    assert (await lite.press(outsider, outsider.private.messages[-1], data)).text == STALE
    assert await moves(lite) == []


async def test_a_hand_link_shows_whoever_opens_it_only_their_own_cards(lite):
    jana, petr = company = await dealt(lite)
    link, stranger = (await company.tap(jana, "Hrát v soukromí")).url, lite.tg.person("Cizí")
    petrs = cards_in(*company.buttons(petr))
    for person in stranger, petr:
        person.follow(link)
    await lite.settle()

    def cards_shown(person):
        message = person.private.messages[-1]
        return cards_in(message.text, *(button.label for row in message.buttons for button in row))

    assert stranger.private.messages[-1].text == "V tomhle kole nehraješ."
    assert cards_shown(petr) == petrs and len(petrs) == 5
