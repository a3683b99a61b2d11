import pytest


def labels(message):
    return [button.label for row in message.buttons for button in row]


async def test_the_bot_greets_a_group_once_and_its_button_opens_a_table(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    assert len(company.showing("Zelený král přijíždí")) == 1
    await company.tap(petr, "Nová hra")
    assert "Petr · 5 karet" in company.last.text
    assert {"Přisednout", "Odejít", "Rozdat"} <= set(labels(company.last))
    assert "new" in [command["command"] for command in evening.tg.menu(jana, company.chat)]


async def test_the_table_replaces_the_lobby_and_is_edited_in_place(evening):
    company = await evening.company("Jana", "Petr")
    await company.sit()
    lobby = company.last
    await company.deal("8g 9g", "9r 10r 7a", top="8b")
    table = company.last
    await company.play(company.people[0], "8g")
    assert company.last is table and lobby.deleted
    for fact in (
        "Nahoře: 🍃 zelená osma",
        "Na tahu: Petr",
        "Jana · 1 karta",
        "Petr · 3 karty",
        "Talón: 26 karet",
    ):
        assert fact in table.text
    assert "Jana hraje 🍃 zelenou osmu" in table.text


async def test_one_cannot_deal_alone_or_from_outside_or_sit_twice(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.sit(jana)
    assert "aspoň ve dvou" in (await company.tap(jana, "Rozdat")).text
    assert "nesedíš" in (await company.tap(petr, "Rozdat")).text
    assert "Už u stolu sedíš" in (await company.tap(jana, "Přisednout")).text
    assert (await company.state()).running is None


async def test_a_sixth_person_waits_and_gets_the_next_free_seat(evening):
    company = await evening.company("A", "B", "C", "D", "E", "Šestá")
    await company.sit(*company.people[:5])
    assert "čekáš" in (await company.tap(company.people[5], "Přisednout")).text
    assert "Ve frontě: Šestá" in company.last.text
    await company.tap(company.people[1], "Odejít")
    assert "Šestá · 5 karet" in company.last.text and "čeká" not in company.last.text


async def test_joining_in_mid_round_plays_from_the_next(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.sit(jana, petr)
    await company.deal("Qa", "7r")
    assert "příštího kola" in (await company.tap(eva, "Přisednout")).text
    assert "nehraješ" in (await company.tap(eva, "Moje karty")).text
    await company.play(jana, "Qa")
    await company.tap(eva, "Další kolo")
    assert "Eva · 5 karet" in company.table.text


async def test_the_result_is_a_new_message_and_the_loser_deals_one_card_fewer(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.deal("Qa", "Ar Ab Aa Ag 7r", "9r Jr")
    await company.play(jana, "Qa")
    result = company.last
    assert result is not company.table and not result.silent
    assert "LESNÍ! Vyhrává Jana" in result.text
    assert "2. Eva · 11 bodů\n3. Petr · 51 bodů" in result.text
    assert "Příště rozdává Petr a dostane 4 karty" in result.text

    await company.tap(eva, "Další kolo")
    assert company.last is company.table
    assert "Petr · 4 karty" in company.table.text and "Na tahu: Eva" in company.table.text
    assert "už neplatí" in (await company.tap(petr, "Další kolo")).text


async def test_a_round_leaves_one_message_in_the_group(evening):
    company = await evening.company("Jana", "Petr")
    for _ in range(3):
        await company.quick_round(company.people[0])
    assert len(company.shared) == 1 + 3 + 1  # The greeting, the results and the last table.


async def test_leaving_in_mid_round_asks_first_and_is_resigning(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, _ = company
    await company.deal()
    await company.say(petr, "/leave")
    assert "není pro tebe" in (await company.tap(jana, "Ano, vzdávám")).text
    await company.tap(petr, "Ne")
    assert not company.showing("Opravdu") and "vzdává" not in company.table.text
    await company.say(petr, "/leave")
    await company.tap(petr, "Ano, vzdávám")
    assert "Petr · vzdáno" in company.table.text and not company.showing("Opravdu")


async def test_the_last_to_leave_takes_the_table_away(evening):
    company = await evening.company("Jana")
    await company.sit()
    await company.tap(company.people[0], "Odejít")
    assert not company.showing("Klasika") and (await company.state()).game is None


@pytest.mark.parametrize("who", [0, 1], ids=["admin", "opener"])
async def test_stop_asks_first_and_is_for_the_opener_or_an_admin(evening, who):
    company = await evening.company("Správce", "Jana", "Petr")
    _, jana, petr = company
    await company.sit(jana, petr)
    await company.deal()
    await company.say(petr, "/stop")
    assert "jen správce nebo" in company.last.text
    await company.say(company.people[who], "/stop")
    assert "jen správce nebo" in (await company.tap(petr, "Ano, ukončit")).text
    assert (await company.state()).running
    await company.tap(company.people[who], "Ano, ukončit")
    assert "ukončuje hru" in company.last.text
    assert not company.showing("Nahoře") and company.hand(jana) is None
    assert await evening.sql("select count(*) from results") == [(0,)]


async def test_table_brings_the_one_table_back_to_the_bottom(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal()
    old = company.table
    await company.say(company.people[1], "/table")
    assert old.deleted and company.chat.messages[-1] is company.table and company.table.silent


async def test_a_group_has_one_game_in_the_topic_where_it_was_opened(evening):
    company = await evening.company("Jana", "Petr", forum=True)
    jana, petr = company
    cards, other = company.chat.open_topic("Karty"), company.chat.open_topic("Počasí")
    await company.sit(thread=cards)
    await company.say(petr, "/new", thread=other)
    assert (company.last.thread, company.last.text) == (other, "Hra běží v jiném tématu téhle skupiny.")
    await company.deal("Qa", "7r")
    await evening.wait(30)
    assert {company.table.thread, company.hand(jana).thread, company.last.thread} == {cards}
    await company.play(jana, "Qa")
    assert company.last.thread == cards and "LESNÍ" in company.last.text


async def test_one_person_plays_in_two_groups_at_once(evening):
    home = await evening.company("Jana", "Petr", title="Doma")
    jana = home.people[0]
    work = await evening.company(jana, "Eva", title="Práce")
    await home.deal("8g 9g", "7r")
    await work.deal("8a 9a", "7r")
    await home.play(jana, "8g")
    assert home.buttons(jana) == ["🍃 9"]
    assert work.buttons(jana) == ["🌰 8", "🌰 9", "Líznout"]


async def test_an_abandoned_lobby_closes(evening):
    company = await evening.company("Jana", "Petr")
    await company.sit()
    await evening.wait(3599)
    assert company.showing("Klasika")
    await evening.wait(1)
    assert not company.showing("Klasika") and "stůl zavírám" in company.last.text and company.last.silent


async def test_new_offers_to_clear_a_long_abandoned_game_and_keeps_the_league(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.sit(jana, petr)
    await company.quick_round(jana)
    await company.deal()
    await company.say(eva, "/new")
    assert "Právě se hraje" in company.last.text
    before = await evening.sql("select * from standings order by scope")

    await evening.wait(7 * 3600)
    await company.say(eva, "/new")
    await company.tap(eva, "Ano, uklidit")
    assert "Eva · 5 karet" in company.last.text and not company.showing("Nahoře")
    assert await evening.sql("select * from standings order by scope") == before


async def test_a_slow_round_is_not_abandoned_while_its_clock_runs(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.set(pace=86400)
    await company.sit(jana, petr)
    await company.deal()
    await evening.wait(4 * 86400)
    await company.say(eva, "/new")
    assert "Právě se hraje" in company.last.text

    await evening.wait(4 * 86400)
    await company.say(eva, "/new trénink")
    await company.tap(petr, "Ne")
    assert not company.showing("Uklidit") and (await company.state()).running
    await company.say(eva, "/new trénink")
    await company.tap(eva, "Ano, uklidit")
    assert "do ligy se nepočítá" in company.last.text


async def test_new_does_not_seat_those_who_went_home_and_can_ask_for_practice_at_any_table(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.sit(jana, petr)
    await company.quick_round(jana)
    await company.say(jana, "/new trénink")
    assert "Jana ·" in company.last.text and "do ligy se nepočítá" in company.last.text
    await evening.wait(1801)
    await company.say(eva, "/new")
    assert "Eva ·" in company.last.text and "Jana" not in company.last.text


async def test_only_the_opener_turns_an_open_table_into_practice_by_command(evening):
    jana, petr = company = await evening.company("Jana", "Petr")
    await company.sit()
    await company.say(petr, "/new practice")
    assert company.showing("Stůl už je otevřený") and not (await company.state()).game.practice
    await company.say(jana, "/new practice")
    assert (await company.state()).game.practice


async def test_the_next_morning_nobody_is_dealt_in_without_sitting_down_again(evening):
    jana, petr, _ = company = await evening.company("Jana", "Petr", "Eva")
    await company.quick_round(jana)
    await evening.wait(11 * 3600)
    assert "znovu přisednout" in (await company.tap(petr, "Další kolo")).text
    assert "Petr" in company.last.text and "Eva" not in company.last.text
    await company.tap(jana, "Přisednout")
    await company.tap(petr, "Rozdat")
    assert "Jana ·" in company.table.text and "Eva" not in company.table.text
