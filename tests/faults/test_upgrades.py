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
async def test_game_league_settings_and_deadline_follow_whichever_signals_arrive(lite, order):
    await follow_upgrade(lite, order)


@pytest.mark.parametrize("order", ["talk 400 from to", "from to"])
async def test_they_follow_on_both_databases(evening, order):
    await follow_upgrade(evening, order)


async def follow_upgrade(evening, order):
    jana, petr = company = await about_to_win(evening, supergroup=False)
    chat = company.chat
    await company.play(jana, "Qa")
    await company.set(pace=180)
    await company.deal("8g 9r", "8r 9b")
    before, old_table = await company.state(), company.table

    chat.upgrade(signals=())
    signals = dict(zip(("to", "from"), chat.messages[-2:], strict=True))
    for signal in order.split():
        if signal == "400":
            await evening.press(petr, old_table, petr.button(chat, "Moje karty")[1].data)
        elif signal == "talk":
            await company.say(petr, "/new")
        elif signal == "joined":
            chat.report_bot_as_new()
            await evening.settle()
        else:
            chat.deliver(signals[signal])
            await evening.settle()

    after = await company.state()
    assert await evening.sql("SELECT id, chat_id FROM groups") == [(before.id, chat.id)]
    assert (after.game, after.options, after.deadline) == (before.game, before.options, before.deadline)
    assert company.table.chat_id == chat.id
    assert not company.showing("Kdo si přisedne?")
    assert [message.chat_id for message in company.showing("Karetní hra pro")] == [chat.former_id]
    await company.say(jana, "/leaderboard")
    assert "Jana · 1× LESNÍ" in company.last.text
    await evening.wait(61)
    assert [message.chat_id for message in company.showing("jsi na tahu")] == [chat.id]
    for person in company:
        await company.tap(person, "Moje karty")
    assert await company.step()
    assert len(await moves(evening)) == 1
    assert not await stale(evening)


async def test_a_result_that_meets_the_upgrade_arrives_in_the_supergroup(lite):
    jana, _ = company = await about_to_win(lite, supergroup=False)
    company.chat.upgrade(signals=())
    await company.play(jana, "Qa")
    assert [message.chat_id for message in company.showing("Vyhrává Jana")] == [company.chat.id]


async def test_an_admins_command_from_just_before_the_upgrade_is_obeyed(lite):
    jana, _ = company = await dealt(lite, supergroup=False)
    jana.say(company.chat, "/settings pace 45")
    company.chat.upgrade()
    await lite.settle()
    assert (await company.state()).options.pace == 45


async def test_the_budget_follows_too(lite):
    jana, _ = company = await dealt(lite, supergroup=False)
    await limit_to_twenty(lite)
    for _ in range(2):
        for command in "/help", "/rules", "/leaderboard", "/season":
            await company.say(jana, command)
        if company.chat.type == "group":
            company.chat.upgrade()
    await lite.wait(25)
    assert company.table.chat_id == company.chat.id
    assert lite.tg.flood_errors == 0


async def test_a_menu_from_before_the_upgrade_does_not_overwrite_its_namesake_in_the_supergroup(lite):
    jana, _ = company = await dealt(lite, supergroup=False)
    await company.say(jana, "/leaderboard")
    menu, button = jana.button(company.chat, "Partie")
    company.chat.upgrade()
    await lite.settle()
    while company.chat.messages[-1].id < menu.id - 2:
        jana.say(company.chat, "ahoj")
    await company.say(jana, "/table")
    if company.table.id != menu.id:
        raise LookupError("the two messages should share an id")
    await lite.press(jana, menu, button.data)
    assert not await stale(lite)


@pytest.mark.parametrize("supergroup", [False, True])
async def test_either_kind_of_group_is_greeted_once(lite, supergroup):
    company = await lite.company("Jana", supergroup=supergroup)
    company.chat.add_bot(company.people[0], admin=True)
    company.chat.join(lite.tg.person("Petr"))
    await lite.settle()
    assert company.shared == company.showing("Karetní hra pro") and len(company.shared) == 1
