import pytest


def labels(message):
    return [button.label for row in message.buttons for button in row]


async def test_the_bot_greets_a_group_once_and_its_button_opens_a_table(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    assert len(friends.showing("Zelený král přijíždí")) == 1
    await friends.tap(petr, "Nová hra")
    assert "Petr · 5 karet" in friends.last.text
    assert {"Přisednout", "Odejít", "Rozdat"} <= set(labels(friends.last))
    assert "new" in [command["command"] for command in harness.tg.menu(jana, friends.chat)]


async def test_the_table_replaces_the_lobby_and_is_edited_in_place(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.sit()
    lobby = friends.last
    await friends.deal("8g 9g", "9r 10r 7a", top="8b")
    table = friends.last
    await friends.play(friends.people[0], "8g")
    assert friends.last is table and lobby.deleted
    for fact in (
        "Nahoře: 🍃 zelená osma",
        "Na tahu: Petr",
        "Jana · 1 karta",
        "Petr · 3 karty",
        "Talón: 26 karet",
    ):
        assert fact in table.text
    assert "Jana hraje 🍃 zelenou osmu" in table.text


async def test_one_cannot_deal_alone_or_from_outside_or_sit_twice(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.sit(jana)
    assert "aspoň ve dvou" in (await friends.tap(jana, "Rozdat")).text
    assert "nesedíš" in (await friends.tap(petr, "Rozdat")).text
    assert "Už u stolu sedíš" in (await friends.tap(jana, "Přisednout")).text
    assert await friends.running() is None


async def test_a_sixth_person_waits_and_gets_the_next_free_seat(harness):
    friends = await harness.group_of("A", "B", "C", "D", "E", "Šestá")
    await friends.sit(*friends.people[:5])
    assert "ve frontě jsi 1." in (await friends.tap(friends.people[5], "Přisednout")).text
    assert "Ve frontě: 1.\u00a0Šestá" in friends.last.text
    await friends.tap(friends.people[1], "Odejít")
    assert "Šestá · 5 karet" in friends.last.text and "čeká" not in friends.last.text


async def test_joining_in_mid_round_plays_from_the_next(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.sit(jana, petr)
    await friends.deal("Qa", "7r")
    assert "příštího kola" in (await friends.tap(eva, "Přisednout")).text
    assert "nehraješ" in (await friends.tap(eva, "Moje karty")).text
    await friends.play(jana, "Qa")
    await friends.tap(eva, "Další kolo")
    assert "Eva · 5 karet" in friends.table.text


async def test_the_table_becomes_the_result_and_the_loser_deals_one_card_fewer(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.deal("Qa", "Ar Ab Aa Ag 7r", "9r Jr")
    result = friends.table
    await friends.play(jana, "Qa")
    assert "LESNÍ! Vyhrává Jana" in result.text
    assert "2. Eva · 11 bodů\n3. Petr · 51 bodů" in result.text
    assert "Příště rozdává Petr a dostane 4 karty" in result.text

    _, next_round = eva.button(friends.chat, "Další kolo")
    await friends.tap(eva, "Další kolo")
    assert result is friends.last is friends.table
    assert "Petr · 4 karty" in friends.table.text and "Na tahu: Eva" in friends.table.text
    assert "už neplatí" in (await harness.press(petr, result, next_round.data)).text


async def test_an_evening_leaves_one_message_in_the_group(harness):
    friends = await harness.group_of("Jana", "Petr")
    for _ in range(3):
        await friends.quick_round(friends.people[0])
    assert len(friends.shared) == 2  # The greeting and the table.


async def test_leaving_in_mid_round_asks_first_and_is_resigning(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, _ = friends
    await friends.deal()
    await friends.say(petr, "/leave")
    assert "není pro tebe" in (await friends.tap(jana, "Ano, vzdávám")).text
    await friends.tap(petr, "Ne")
    assert not friends.showing("Opravdu") and "vzdává" not in friends.table.text
    await friends.say(petr, "/leave")
    await friends.tap(petr, "Ano, vzdávám")
    assert "Petr · vzdáno" in friends.table.text and not friends.showing("Opravdu")


async def test_the_last_to_leave_takes_the_table_away(harness):
    friends = await harness.group_of("Jana")
    await friends.sit()
    await friends.tap(friends.people[0], "Odejít")
    assert not friends.showing("Klasika") and await friends.game() is None


@pytest.mark.parametrize("who", [0, 1], ids=["admin", "opener"])
async def test_stopping_practice_asks_first_and_is_for_the_opener_or_an_admin(harness, who):
    friends = await harness.group_of("Správce", "Jana", "Petr")
    _, jana, petr = friends
    await friends.sit(jana, petr)
    await friends.tap(jana, "Hrát jen trénink")
    await friends.deal()
    await friends.say(petr, "/stop")
    assert "jen správce nebo" in friends.last.text
    await friends.say(friends.people[who], "/stop")
    assert "jen správce nebo" in (await friends.tap(petr, "Ano, ukončit")).text
    assert await friends.running()
    await friends.tap(friends.people[who], "Ano, ukončit")
    assert "ukončuje hru" in friends.last.text
    assert not friends.showing("Nahoře") and friends.hand(jana) is None
    assert await harness.sql("select count(*) from results") == [(0,)]


async def test_table_brings_the_one_table_back_to_the_bottom(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal()
    old = friends.table
    await friends.say(friends.people[1], "/table")
    assert old.deleted and friends.chat.messages[-1] is friends.table and friends.table.silent


async def test_a_table_stays_in_the_topic_where_it_was_opened(harness):
    friends = await harness.group_of("Jana", "Petr", forum=True)
    jana, petr = friends
    cards, other = friends.chat.open_topic("Karty"), friends.chat.open_topic("Počasí")
    await friends.sit(thread=cards)
    await friends.say(petr, "/table", thread=other)
    assert (friends.last.thread, friends.last.text) == (other, "Hra běží v jiném tématu téhle skupiny.")
    await friends.deal("Qa", "7r")
    await harness.wait(30)
    assert {friends.table.thread, friends.hand(jana).thread, friends.last.thread} == {cards}
    await friends.play(jana, "Qa")
    assert friends.last.thread == cards and "LESNÍ" in friends.last.text


async def test_one_person_plays_in_two_groups_at_once(harness):
    home = await harness.group_of("Jana", "Petr", title="Doma")
    jana = home.people[0]
    work = await harness.group_of(jana, "Eva", title="Práce")
    await home.deal("8g 9g", "7r")
    await work.deal("8a 9a", "7r")
    await home.play(jana, "8g")
    assert home.buttons(jana) == ["🍃 9"]
    assert work.buttons(jana) == ["🌰 8", "🌰 9", "Líznout"]


async def test_an_abandoned_lobby_closes(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.sit()
    await harness.wait(3599)
    assert friends.showing("Klasika")
    await harness.wait(1)
    assert not friends.showing("Klasika") and "stůl zavírám" in friends.last.text and friends.last.silent


async def test_new_offers_to_clear_a_long_abandoned_game_and_keeps_the_league(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.sit(jana, petr)
    await friends.quick_round(jana)
    await friends.deal()
    before = await harness.sql("select * from standings order by scope")

    await harness.wait(7 * 3600)
    await friends.say(eva, "/new")
    await friends.tap(eva, "Ano, uklidit")
    assert "Eva · 5 karet" in friends.last.text and not friends.showing("Nahoře")
    assert await harness.sql("select * from standings order by scope") == before


async def test_a_slow_round_is_not_abandoned_while_its_clock_runs(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.set(pace=86400)
    await friends.sit(jana, petr)
    await friends.deal()
    await harness.wait(4 * 86400)
    await friends.say(eva, "/new")
    assert not friends.showing("Uklidit")
    await friends.say(eva, "/leave")

    await harness.wait(4 * 86400)
    await friends.say(eva, "/new trénink")
    await friends.tap(petr, "Ne")
    assert not friends.showing("Uklidit") and await friends.running()
    await friends.say(eva, "/new trénink")
    await friends.tap(eva, "Ano, uklidit")
    assert "do ligy se nepočítá" in friends.last.text


async def test_new_does_not_seat_those_who_went_home_and_can_ask_for_practice_at_any_table(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.sit(jana, petr)
    await friends.quick_round(jana)
    await friends.say(jana, "/new trénink")
    assert "Jana ·" in friends.last.text and "do ligy se nepočítá" in friends.last.text
    await harness.wait(1801)
    await friends.say(eva, "/new")
    assert "Eva ·" in friends.last.text and "Jana ·" not in friends.last.text


async def test_only_the_opener_turns_an_open_table_into_practice_by_command(harness):
    jana, petr = friends = await harness.group_of("Jana", "Petr")
    await friends.sit()
    await friends.say(petr, "/new practice")
    assert friends.showing("ještě místo") and not (await friends.game()).practice
    await friends.say(jana, "/new practice")
    assert (await friends.game()).practice


async def test_the_next_morning_nobody_is_dealt_in_without_sitting_down_again(harness):
    jana, petr, _ = friends = await harness.group_of("Jana", "Petr", "Eva")
    await friends.quick_round(jana)
    await harness.wait(11 * 3600)
    assert "Kdo je ještě tady" in (await friends.tap(petr, "Další kolo")).text
    assert "Petr ·" in friends.last.text and "Eva ·" not in friends.last.text
    await friends.tap(jana, "Přisednout")
    await friends.tap(petr, "Rozdat")
    assert "Jana ·" in friends.table.text and "Eva" not in friends.table.text
