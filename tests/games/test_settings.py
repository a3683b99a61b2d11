import pytest

from zkbot.rules.house import CHOICES, PRESETS


async def rules(company):
    return (await company.state()).options.rules


async def test_every_preset_and_house_rule_can_be_set_by_button_and_shows_in_the_rules(evening):
    company = await evening.company("Jana")
    [jana] = company
    await company.say(jana, "/settings")
    menu = company.last
    await company.tap(jana, "Domácí pravidla")
    for label, preset in (("Rychlovka", "rychlovka"), ("Na střídačku", "stridacka"), ("Klasika", "klasika")):
        await company.tap(jana, label)
        assert await rules(company) == PRESETS[preset] and f"Pravidla: {label}" in company.last.text

    for row, (name, values) in zip(range(1, 8), CHOICES.items(), strict=True):
        await evening.press(jana, menu, menu.buttons[row][1].data)
        assert getattr(await rules(company), name) == values[1] and menu.buttons[row][1].label.startswith("✓")
        rule = company.last.text.partition("rozdání. ")[2].partition("\n")[0]
        await company.say(jana, "/pravidla")
        assert len(rule) > 20 and rule in company.last.text
    assert "Prázdná ruka není výhra" not in company.last.text and "v partii" not in company.last.text


@pytest.mark.parametrize(
    ("changes", "ticked", "name"),
    [
        ({"preset": "rychlovka"}, ["✓ Rychlovka"], "Rychlovka"),
        ({"preset": "rychlovka", "beer": "on"}, ["✓ Rychlovka"], "Rychlovka"),
        ({"preset": "klasika", "finish": "any"}, [], "vlastní pravidla"),
    ],
)
async def test_the_menu_ticks_the_preset_that_it_names(evening, changes, ticked, name):
    company = await evening.company("Jana")
    [jana] = company
    await company.set(**changes)
    await company.say(jana, "/settings")
    menu = company.last
    assert f"Pravidla: {name}" in menu.text
    await company.tap(jana, "Domácí pravidla")
    assert [button.label for button in menu.buttons[0] if button.label.startswith("✓")] == ticked


async def test_admins_anonymous_admins_and_the_opener_may_change_settings(evening):
    company = await evening.company("Správce", "Jana", "Petr")
    admin, jana, petr = company
    await company.sit(jana, petr)
    await company.say(petr, "/settings")
    assert "jen správce nebo" in (await company.tap(petr, "English")).text
    await company.tap(jana, "Jen text")
    assert "Jana mění nastavení" in company.last.text
    assert "jen správce skupiny" in (await company.tap(jana, "Změny jen pro správce")).text
    await company.tap(admin, "Změny jen pro správce")
    assert "jen správce skupiny" in (await company.tap(jana, "Zapnout obrázky")).text
    await company.say(admin, "/settings language en", anonymous=True)
    assert "An admin has changed the settings. Language: English" in company.last.text
    assert company.showing("Deal when everyone is here")


async def test_a_house_rule_applies_from_the_next_deal(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal("9b", "Qa")
    await company.set(finish="any")
    await company.play(jana, "9b")
    assert "Jana · prázdná ruka" in company.table.text
    await company.play(petr, "Qa")
    await company.deal("7r", "9b")
    await company.play(petr, "9b")
    assert "Vyhrává Petr" in company.last.text


@pytest.mark.parametrize(
    "words", ["zone Mars/Olympus", "zone ../../etc/passwd", "quiet 25-3", "pace 1", "zone", "a b c"]
)
async def test_a_bad_setting_is_explained_and_changes_nothing(lite, words):
    company = await lite.company("Jana")
    before = (await company.state()).options
    await company.say(company.people[0], f"/settings {words}")
    assert "Tomu nerozumím" in company.last.text and (await company.state()).options == before


async def test_playing_on_places_players_as_they_go_out(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, _ = company
    await company.set(ending="play_on")
    await company.deal("Qa", "Qr", "Jg")
    await company.play(jana, "Qa", "🔔")
    assert "Jana · 1. místo" in company.table.text and "Mění se na 🔔 kule" in company.table.text
    assert company.buttons(jana) == [] and company.buttons(petr)[0] == "❤️ Sv"
    await company.play(petr, "Qr")
    assert "1. Jana\n2. Petr\n3. Eva" in company.last.text


async def test_those_still_in_may_all_agree_who_shuffles(evening):
    company = await evening.company("Jana", "Petr", "Eva", "Karel")
    jana, petr, eva, karel = company
    await company.set(ending="play_on")
    await company.deal("Qa", "Ar", "Jg", "9r")
    assert "Míchá" not in str(company.table.buttons)
    await company.play(jana, "Qa", "🔔")
    assert "nehraješ" in (await company.tap(jana, "Míchá Petr")).text
    await company.tap(petr, "Míchá Karel")
    await company.tap(karel, "Hrát dál")
    await company.tap(petr, "Míchá Eva")
    for person in (petr, eva):
        await company.tap(person, "Souhlasím")
    assert "Eva končí poslední a míchá (souhlas 2/3)" in company.table.text
    await company.tap(karel, "Souhlasím")
    assert "2. Karel · 9 bodů\n3. Petr · 11 bodů\n4. Eva" in company.last.text
    assert await evening.sql("select place from results order by place") == [(1,), (2,), (3,), (4,)]


async def test_a_rotating_deal_moves_one_seat_gives_five_and_leaves_deal_sizes(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    await company.quick_round(company.people[0])
    sizes = await evening.sql("select data from standings where scope = 'match'")
    await company.set(preset="rychlovka")
    for dealer, first in (("Jana", "Petr"), ("Petr", "Eva"), ("Eva", "Jana")):
        await company.deal()
        assert company.table.text.count("5 karet") == 3 and f"Na tahu: {first}" in company.table.text
        await company.play_out()
        assert f"rozdává {dealer}" not in company.last.text and "dostane 5 karet" in company.last.text
    assert await evening.sql("select data from standings where scope = 'match'") == sizes


async def test_beer_is_for_admins_comes_with_a_warning_and_rides_on_existing_messages(evening):
    company = await evening.company("Správce", "Jana", "Petr")
    admin, jana, petr = company
    await company.sit(jana, petr)
    await company.say(jana, "/settings beer on")
    assert "jen správce skupiny" in company.last.text
    await company.say(admin, "/settings beer on")
    assert "půl basy" in company.last.text
    await company.say(jana, "/settings preset klasika")
    await company.deal("Ab Qa", "9r")
    messages = len(company.shared)
    await company.play(jana, "Ab")
    assert "kulové eso 🍺" in company.table.text and "1 panák" in company.table.text
    await company.play(petr, "Stojím")
    await company.play(jana, "Qa")
    assert "2 panáky" in company.last.text and len(company.shared) == messages + 1


async def test_a_group_can_switch_to_text_and_back_in_mid_round(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal()
    assert company.table.photo
    await company.set(pictures="off")
    assert len(company.showing("Nahoře")) == 1 and company.table.photo is None
    await company.set(pictures="on")
    assert company.table.photo


async def test_each_picture_is_uploaded_once_and_costs_no_extra_call(evening):
    first, second = await evening.company("Jana", "Petr"), await evening.company("Eva", "Karel")
    for company in (first, second):
        await company.deal("7b 9r", "9a")
        before, since = company.table.photo, len(evening.tg.calls)
        await company.play(company.people[0], "7b")
        made = [call for call in evening.tg.calls[since:] if call.method.startswith(("send", "edit"))]
        assert len(made) == 3 and company.table.photo != before
        assert sum("Upload" in repr(call.params)[:2000] for call in made) == (company is first)
    assert first.table.photo == second.table.photo


async def test_the_rules_come_with_a_crib(lite):
    company = await lite.company("Jana")
    await company.tap(company.people[0], "Pravidla")
    await company.tap(company.people[0], "Tahák")
    assert company.last.photo and company.last.text == "Zvláštní karty"


async def test_a_proposal_lapses_when_its_maker_plays_on_and_stopping_keeps_the_lesni(evening):
    company = await evening.company("Jana", "Petr", "Eva")
    jana, petr, _ = company
    await company.set(ending="play_on")
    await company.deal("Qa", "9b Ar", "Jg")
    await company.play(jana, "Qa", "🔔")
    assert "LESNÍ!" in company.table.text and "LESNÍ!" in company.hand(jana).text
    await company.tap(petr, "Míchá Petr")
    await company.play(petr, "9b")
    assert "Návrh" not in company.table.text

    await company.say(jana, "/stop")
    await company.tap(jana, "Ano, ukončit")
    assert company.showing("1. Jana\n2. Eva · 2 body\n3. Petr · 11 bodů")
    assert await evening.sql("select seat from results where lesni") == [(0,)]


async def test_a_preset_leaves_the_beer_as_it_was(lite):
    company = await lite.company("Jana", "Petr")
    await company.set(beer="on", preset="rychlovka")
    rules = (await company.state()).options.rules
    assert (rules.beer, rules.finish) == ("on", "any")


async def test_two_members_who_turn_two_menus_at_once_both_get_their_page(lite):
    company = await lite.company("Jana", "Petr")
    await company.sit()
    menus = []
    for person in company:
        await company.say(person, "/settings")
        menus.append(person.button(company.chat, "Tempo"))
    before = menus[0][0].text
    await lite.stop()
    for person, (menu, button) in zip(company, menus, strict=True):
        person.press(menu, button.data)
    await lite.start()
    assert menus[0][0].text == menus[1][0].text != before
