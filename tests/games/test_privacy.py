import pytest

from zkbot.store.models import metadata


async def everything(evening):
    return str([await evening.sql(f"select * from {table}") for table in metadata.tables])


@pytest.mark.parametrize("in_private", [False, True])
async def test_forgetme_removes_name_and_id_everywhere_and_keeps_the_others_results(evening, in_private):
    home = await evening.company("Jana", "Bonifác|Zapomenutý", "Eva")
    jana, him, _ = home
    work = await evening.company(him, "Karel")
    await home.quick_round(jana)
    await work.quick_round(him)
    await work.set(pace=180)
    await evening.say(him, him.private, "/start")
    await evening.tap(him, him.private, "1 soupeř")
    await home.deal()
    await home.say(jana, "/leaderboard")
    before, results = home.last.text, await evening.sql("select * from results")
    assert str(him.id) in await everything(evening)

    solo, hint = him.button(him.private, "Poradit")
    chat = him.private if in_private else home.chat
    await evening.say(him, chat, "/forgetme")
    if not in_private:
        assert "není pro tebe" in (await home.tap(jana, "Ano, smazat")).text
    assert "už neznám" in (await evening.tap(him, chat, "Ano, smazat")).text

    assert [
        message for message in him.private.messages if message.buttons
    ] == []  # No question, and no frozen hand.
    await evening.press(him, solo, hint.data)  # An old button.
    await evening.wait(190)  # The chat's budget outlives the deletions.
    stored = await everything(evening)
    assert not any(trace in stored for trace in ("Bonifác", "Zapomenutý", str(him.id)))
    assert await evening.sql("select * from results") == results
    assert "Neznámý hráč 2 · vzdáno" in home.table.text
    await home.say(jana, "/leaderboard")
    assert home.last.text.split("\n\n")[1] == before.replace("Bonifác", "Neznámý hráč 2").split("\n\n")[1]


async def test_nobody_is_stored_for_merely_looking(evening):
    company = await evening.company("Jana", "Divák")
    await company.sit(company.people[0])
    for command in ("/help", "/leaderboard", "/stats", "/rules", "/settings", "/deal", "/leave", "/hand"):
        await company.say(company.people[1], command)
    assert await evening.sql("select first_name from players") == [("Jana",)]
