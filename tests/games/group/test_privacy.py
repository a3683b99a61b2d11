import pytest

from zkbot.store.models import metadata


async def everything(harness):
    return str([await harness.sql(f"select * from {table}") for table in metadata.tables])


@pytest.mark.parametrize("in_private", [False, True])
async def test_forgetme_removes_name_and_id_everywhere_and_keeps_the_others_results(harness, in_private):
    home = await harness.group_of("Jana", "Bonifác|Zapomenutý", "Eva")
    jana, him, _ = home
    work = await harness.group_of(him, "Karel")
    await home.quick_round(jana)
    await work.quick_round(him)
    await work.set(pace=180)
    await harness.say(him, him.private, "/start")
    await harness.tap(him, him.private, "1 soupeř")
    await home.deal()
    await home.say(jana, "/leaderboard")
    before, results = home.last.text, await harness.sql("select * from results")
    assert str(him.id) in await everything(harness)

    solo, hint = him.button(him.private, "Poradit")
    chat = him.private if in_private else home.chat
    await harness.say(him, chat, "/forgetme")
    if not in_private:
        assert "není pro tebe" in (await home.tap(jana, "Ano, smazat")).text
    assert "už neznám" in (await harness.tap(him, chat, "Ano, smazat")).text

    assert [
        message for message in him.private.messages if message.buttons
    ] == []  # No question, and no frozen hand.
    await harness.press(him, solo, hint.data)  # An old button.
    await harness.wait(190)  # The chat's budget outlives the deletions.
    stored = await everything(harness)
    assert not any(trace in stored for trace in ("Bonifác", "Zapomenutý", str(him.id)))
    assert await harness.sql("select * from results") == results
    assert "Neznámý hráč 2 · vzdáno" in home.table.text
    await home.say(jana, "/leaderboard")
    assert home.last.text.split("\n\n")[1] == before.replace("Bonifác", "Neznámý hráč 2").split("\n\n")[1]


async def test_nobody_is_stored_for_merely_looking(harness):
    friends = await harness.group_of("Jana", "Divák")
    await friends.sit(friends.people[0])
    for command in ("/help", "/leaderboard", "/stats", "/rules", "/settings", "/deal", "/leave", "/hand"):
        await friends.say(friends.people[1], command)
    assert await harness.sql("select first_name from players") == [("Jana",)]
