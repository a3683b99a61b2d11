"""A group becomes a supergroup in mid-round."""

import pytest

from tests.faults.table import about_to_win, dealt, limit_to_twenty, moves, stale

# "400" is the answer to a call at the old id, and "talk" a command from the new id, which is no signal.
# Nor is "joined", which reports the bot as a new member there.
ORDERS = [
    *("to", "from", "400", "to from", "from to", "400 to", "400 from", "400 to from", "400 from to"),
    *("talk to from", "talk from to", "talk 400", "to to from from"),
    *("joined to from", "to joined from", "from to joined", "joined 400"),
]


@pytest.mark.parametrize("order", ORDERS)
async def test_game_league_settings_and_deadline_follow_whichever_signals_arrive(on_sqlite, order):
    await follow_upgrade(on_sqlite, order)


@pytest.mark.parametrize("order", ["talk 400 from to", "from to"])
async def test_they_follow_on_both_databases(harness, order):
    await follow_upgrade(harness, order)


async def follow_upgrade(harness, order):
    jana, petr = friends = await about_to_win(harness, supergroup=False)
    chat = friends.chat
    await friends.play(jana, "Qa")
    await friends.set(pace=180)
    await friends.deal("8g 9r", "8r 9b")
    await friends.tap(petr, "Moje karty")  # So that the same tap changes nothing later.
    before, old_table = await friends.state(), friends.table

    chat.upgrade(signals=())
    signals = dict(zip(("to", "from"), chat.messages[-2:], strict=True))
    for signal in order.split():
        if signal == "400":
            await harness.press(petr, old_table, petr.button(chat, "Moje karty")[1].data)
        elif signal == "talk":
            await friends.say(petr, "/new")
        elif signal == "joined":
            chat.report_bot_as_new()
            await harness.settle()
        else:
            chat.deliver(signals[signal])
            await harness.settle()

    after = await friends.state()
    assert await harness.sql("SELECT id, chat_id FROM groups") == [(before.id, chat.id)]
    assert (after.games, after.options, after.deadline) == (before.games, before.options, before.deadline)
    assert friends.table.chat_id == chat.id
    assert not friends.showing("Kdo si přisedne?")
    assert [message.chat_id for message in friends.showing("Karetní hra pro")] == [chat.former_id]
    await friends.say(jana, "/leaderboard")
    assert "Jana · 1× LESNÍ" in friends.last.text
    await harness.wait(61)
    assert [message.chat_id for message in friends.showing("jsi na tahu")] == [chat.id]
    for person in friends:
        await friends.tap(person, "Moje karty")
    assert await friends.step()
    assert len(await moves(harness)) == 1
    assert not await stale(harness)


async def test_a_result_that_meets_the_upgrade_arrives_in_the_supergroup(on_sqlite):
    jana, _ = friends = await about_to_win(on_sqlite, supergroup=False)
    friends.chat.upgrade(signals=())
    await friends.play(jana, "Qa")
    assert [message.chat_id for message in friends.showing("Vyhrává Jana")] == [friends.chat.id]


async def test_an_admins_command_from_just_before_the_upgrade_is_obeyed(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, supergroup=False)
    jana.say(friends.chat, "/settings pace 45")
    friends.chat.upgrade()
    await on_sqlite.settle()
    assert (await friends.state()).options.pace == 45


async def test_the_budget_follows_too(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, supergroup=False)
    await limit_to_twenty(on_sqlite)
    for _ in range(2):
        for command in "/help", "/rules", "/leaderboard", "/season":
            await friends.say(jana, command)
        if friends.chat.type == "group":
            friends.chat.upgrade()
    await on_sqlite.wait(25)
    assert friends.table.chat_id == friends.chat.id
    assert on_sqlite.tg.flood_errors == 0


async def test_a_menu_from_before_the_upgrade_does_not_overwrite_its_namesake_in_the_supergroup(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, supergroup=False)
    await friends.say(jana, "/leaderboard")
    menu, button = jana.button(friends.chat, "Partie")
    friends.chat.upgrade()
    await on_sqlite.settle()
    while friends.chat.messages[-1].id < menu.id - 2:
        jana.say(friends.chat, "ahoj")
    await friends.say(jana, "/table")
    if friends.table.id != menu.id:
        raise LookupError("the two messages should share an id")
    await on_sqlite.press(jana, menu, button.data)
    assert not await stale(on_sqlite)


@pytest.mark.parametrize("supergroup", [False, True])
async def test_either_kind_of_group_is_greeted_once(on_sqlite, supergroup):
    friends = await on_sqlite.group_of("Jana", supergroup=supergroup)
    friends.chat.add_bot(friends.people[0], admin=True)
    friends.chat.join(on_sqlite.tg.person("Petr"))
    await on_sqlite.settle()
    assert friends.shared == friends.showing("Karetní hra pro") and len(friends.shared) == 1
