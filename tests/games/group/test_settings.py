import pytest

from zkbot.rules.house import CHOICES, PRESETS


async def rules(friends):
    return (await friends.state()).options.rules


async def test_every_preset_and_house_rule_can_be_set_by_button_and_shows_in_the_rules(harness):
    friends = await harness.group_of("Jana")
    [jana] = friends
    await friends.say(jana, "/settings")
    menu = friends.last
    await friends.tap(jana, "Domácí pravidla")
    for label, preset in zip(
        ("Blesk", "Rychlovka", "Na střídačku", "Klasika"), reversed(PRESETS), strict=True
    ):
        await friends.tap(jana, label)
        assert await rules(friends) == PRESETS[preset] and f"Pravidla: {label}" in friends.last.text

    for row, (name, values) in enumerate(CHOICES.items(), 2):
        await harness.press(jana, menu, menu.buttons[row][1].data)
        assert getattr(await rules(friends), name) == values[1] and menu.buttons[row][1].label.startswith("✓")
        rule = friends.last.text.partition("rozdání. ")[2].partition("\n")[0]
        await friends.say(jana, "/pravidla")
        assert len(rule) > 20 and rule in friends.last.text
    assert "Prázdná ruka není výhra" not in friends.last.text and "v partii" not in friends.last.text


@pytest.mark.parametrize(
    ("changes", "ticked", "name"),
    [
        ({"preset": "rychlovka"}, ["✓ Rychlovka"], "Rychlovka"),
        ({"preset": "rychlovka", "beer": "on"}, ["✓ Rychlovka"], "Rychlovka"),
        ({"preset": "klasika", "finish": "any"}, [], "vlastní pravidla"),
    ],
)
async def test_the_menu_ticks_the_preset_that_it_names(harness, changes, ticked, name):
    friends = await harness.group_of("Jana")
    [jana] = friends
    await friends.set(**changes)
    await friends.say(jana, "/settings")
    menu = friends.last
    assert f"Pravidla: {name}" in menu.text
    await friends.tap(jana, "Domácí pravidla")
    assert [
        button.label for row in menu.buttons[:2] for button in row if button.label.startswith("✓")
    ] == ticked


async def test_admins_anonymous_admins_and_the_opener_may_change_settings(harness):
    friends = await harness.group_of("Správce", "Jana", "Petr")
    admin, jana, petr = friends
    await friends.sit(jana, petr)
    await friends.say(petr, "/settings")
    assert "jen správce skupiny" in (await friends.tap(jana, "English")).text
    await friends.say(petr, "/settings pace 45")
    assert "jen správce nebo" in friends.last.text
    await friends.say(jana, "/settings pace 45")
    assert "Jana mění nastavení tohoto stolu" in friends.last.text
    assert "jen správce skupiny" in (await friends.tap(jana, "Změny jen pro správce")).text
    await friends.tap(admin, "Změny jen pro správce")
    await friends.say(jana, "/settings pace 180")
    assert "jen správce skupiny" in friends.last.text
    await friends.say(admin, "/settings language en", anonymous=True)
    assert "An admin has changed the settings. Language: English" in friends.last.text
    assert friends.showing("Deal when everyone is here")


async def test_a_house_rule_applies_from_the_next_deal(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("9b", "Qa")
    await friends.set(finish="any")
    await friends.play(jana, "9b")
    assert "Jana · prázdná ruka" in friends.table.text
    await friends.play(petr, "Qa")
    await friends.deal("7r", "9b")
    await friends.play(petr, "9b")
    assert "Vyhrává Petr" in friends.showing("2. kolo ligy")[-1].text


@pytest.mark.parametrize(
    "words", ["zone Mars/Olympus", "zone ../../etc/passwd", "quiet 25-3", "pace 1", "zone", "a b c"]
)
async def test_a_bad_setting_is_explained_and_changes_nothing(on_sqlite, words):
    friends = await on_sqlite.group_of("Jana")
    before = (await friends.state()).options
    await friends.say(friends.people[0], f"/settings {words}")
    assert "Tomu nerozumím" in friends.last.text and (await friends.state()).options == before


async def test_playing_on_places_players_as_they_go_out(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, _ = friends
    await friends.set(ending="play_on")
    await friends.deal("Qa", "Qr", "Jg")
    await friends.play(jana, "Qa", "🔔")
    assert "Jana · 1. místo" in friends.table.text and "Mění se na 🔔 kule" in friends.table.text
    assert friends.buttons(jana) == [] and friends.buttons(petr)[0] == "❤️ Sv"
    await friends.play(petr, "Qr")
    assert "1. Jana\n2. Petr\n3. Eva" in friends.last.text


async def test_those_still_in_may_all_agree_who_shuffles(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva", "Karel")
    jana, petr, eva, karel = friends
    await friends.set(ending="play_on")
    await friends.deal("Qa", "Ar", "Jg", "9r")
    assert "Míchá" not in str(friends.table.buttons)
    await friends.play(jana, "Qa", "🔔")
    assert "nehraješ" in (await friends.tap(jana, "Míchá Petr")).text
    await friends.tap(petr, "Míchá Karel")
    await friends.tap(karel, "Hrát dál")
    await friends.tap(petr, "Míchá Eva")
    for person in (petr, eva):
        await friends.tap(person, "Souhlasím")
    assert "Eva končí poslední a míchá (souhlas 2/3)" in friends.table.text
    await friends.tap(karel, "Souhlasím")
    assert "2. Karel · 9 bodů\n3. Petr · 11 bodů\n4. Eva" in friends.last.text
    assert await harness.sql("select place from results order by place") == [(1,), (2,), (3,), (4,)]


async def test_a_rotating_deal_moves_one_seat_gives_five_and_leaves_deal_sizes(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    await friends.quick_round(friends.people[0])
    sizes = await harness.sql("select data from standings where scope = 'match'")
    await friends.set(preset="rychlovka")
    for dealer, first in (("Jana", "Petr"), ("Petr", "Eva"), ("Eva", "Jana")):
        await friends.deal()
        assert friends.table.text.count("5 karet") == 3 and f"Na tahu: {first}" in friends.table.text
        await friends.play_out()
        result = friends.showing("kolo ligy")[-1]
        assert f"rozdává {dealer}" not in result.text and "dostane 5 karet" in result.text
    assert await harness.sql("select data from standings where scope = 'match'") == sizes


async def test_beer_is_for_admins_comes_with_a_warning_and_rides_on_existing_messages(harness):
    friends = await harness.group_of("Správce", "Jana", "Petr")
    admin, jana, petr = friends
    await friends.sit(jana, petr)
    await friends.say(jana, "/settings beer on")
    assert "jen správce skupiny" in friends.last.text
    await friends.say(admin, "/settings beer on")
    assert "půl basy" in friends.last.text
    await friends.say(jana, "/settings preset klasika")
    await friends.deal("Ab Qa", "9r")
    messages = len(friends.shared)
    await friends.play(jana, "Ab")
    assert "kulové eso 🍺" in friends.table.text and "1 panák" in friends.table.text
    await friends.play(petr, "Stojím")
    await friends.play(jana, "Qa")
    assert "2 panáky" in friends.last.text and len(friends.shared) == messages


async def test_a_group_can_switch_to_text_and_back_in_mid_round(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal()
    assert friends.table.photo
    await friends.set(pictures="off")
    assert len(friends.showing("Nahoře")) == 1 and friends.table.photo is None
    await friends.set(pictures="on")
    assert friends.table.photo


async def test_each_picture_is_uploaded_once_and_costs_no_extra_call(harness):
    first, second = await harness.group_of("Jana", "Petr"), await harness.group_of("Eva", "Karel")
    for friends in (first, second):
        await friends.deal("7b 9r", "9a")
        before, since = friends.table.photo, len(harness.tg.calls)
        await friends.play(friends.people[0], "7b")
        made = [call for call in harness.tg.calls[since:] if call.method.startswith(("send", "edit"))]
        assert len(made) == 3 and friends.table.photo != before
        assert sum("Upload" in repr(call.params)[:2000] for call in made) == (friends is first)
    assert first.table.photo == second.table.photo


async def test_the_rules_come_with_a_crib(on_sqlite):
    friends = await on_sqlite.group_of("Jana")
    await friends.tap(friends.people[0], "Pravidla")
    await friends.tap(friends.people[0], "Tahák")
    assert friends.last.photo and friends.last.text == "Zvláštní karty"


async def test_a_proposal_lapses_when_its_maker_plays_on_and_stopping_keeps_the_lesni(harness):
    friends = await harness.group_of("Jana", "Petr", "Eva")
    jana, petr, _ = friends
    await friends.set(ending="play_on")
    await friends.deal("Qa", "9b Ar", "Jg")
    await friends.play(jana, "Qa", "🔔")
    assert "LESNÍ!" in friends.table.text and "LESNÍ!" in friends.hand(jana).text
    await friends.tap(petr, "Míchá Petr")
    await friends.play(petr, "9b")
    assert "Návrh" not in friends.table.text

    await friends.say(jana, "/stop")
    await friends.tap(jana, "Ano, ukončit")
    assert friends.showing("1. Jana\n2. Eva · 2 body\n3. Petr · 11 bodů")
    assert await harness.sql("select seat from results where lesni") == [(0,)]


async def test_a_preset_leaves_the_beer_as_it_was(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.set(beer="on", preset="rychlovka")
    rules = (await friends.state()).options.rules
    assert (rules.beer, rules.finish) == ("on", "any")


async def test_two_members_who_turn_two_menus_at_once_both_get_their_page(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.sit()
    menus = []
    for person in friends:
        await friends.say(person, "/settings")
        menus.append(person.button(friends.chat, "Tempo"))
    before = menus[0][0].text
    await on_sqlite.stop()
    for person, (menu, button) in zip(friends, menus, strict=True):
        person.press(menu, button.data)
    await on_sqlite.start()
    assert menus[0][0].text == menus[1][0].text != before


async def test_only_a_sender_whom_telegram_hides_is_told_about_anonymous_admins(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.say(petr, "/settings jazyk English")
    assert friends.last.text == "Tohle smí jen správce skupiny."
    await friends.say(jana, "/settings jazyk klingonsky")
    assert friends.last.text.startswith("Tomu nerozumím. Na výběr je: ")
    await friends.say(jana, "/settings")
    friends.chat.anonymous_admins.append(jana)
    assert "Anonymního správce" in (await friends.tap(jana, "English")).text
