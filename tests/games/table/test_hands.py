import pytest

from tests.faults.table import limit_to_twenty
from tests.support.harness import Harness

both_hands = pytest.mark.parametrize("private", [False, True], ids=["in the group", "in private"])


def stands_out(hand):
    return [button.label for row in hand.buttons for button in row if button.style == "success"]


@both_hands
async def test_one_tap_plays_a_card_and_playable_cards_stand_out(harness, private):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("Aa 9b 8g Qr 7r", "9r 10a", top="8b", private=private)
    assert friends.buttons(jana) == ["🍃 8", "❤️ 7", "❤️ Sv", "🔔 9", "🌰 A", "Líznout"]
    assert stands_out(friends.hand(jana)) == ["🍃 8", "❤️ Sv", "🔔 9"]
    assert stands_out(friends.hand(petr)) == []
    await friends.play(jana, "9b")
    assert "🔔 9" not in friends.buttons(jana)
    assert stands_out(friends.hand(petr)) == ["❤️ 9"]


@both_hands
async def test_an_ober_or_an_unter_takes_two_taps_and_can_be_taken_back(harness, private):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("Qr 7r", "Ja 9r", private=private)
    await friends.play(jana, "Qr")
    assert friends.buttons(jana) == ["🍃", "❤️", "🔔", "🌰", "Zpět"]
    assert "svrš" not in friends.table.text
    await friends.play(jana, "Zpět", "Qr", "🌰")
    assert "Mění se na 🌰 žaludy" in friends.table.text
    await friends.play(petr, "Ja")
    assert friends.buttons(petr) == ["7", "8", "9", "10", "Sp", "Sv", "K", "A", "Zpět"]
    await friends.play(petr, "K")
    assert "Mění se na krále" in friends.table.text


async def test_the_winning_card_says_lesni_and_needs_no_wish(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal("Qr", "Qa")
    jana, petr = friends
    assert friends.buttons(jana)[0] == "❤️ Sv LESNÍ!" and friends.buttons(petr)[0] == "🌰 Sv"
    await friends.play(jana, "Qr")
    assert "Vyhrává Jana" in friends.last.text


@pytest.mark.parametrize(
    ("first", "tapped", "reason"),
    [
        (["7b"], "Qa", "Na sedmu nebo desítku můžeš dát jen sedmu nebo desítku."),
        (["Ab"], "9r", "Na eso můžeš dát jen eso, jinak stojíš."),
        (["Qr", "🔔"], "9r", "Mění se na 🔔 kule: můžeš dát jen tu barvu nebo svrška."),
        (["Jb", "A"], "9r", "Mění se na esa: můžeš dát jen tu hodnotu, spodka nebo svrška."),
        ([], "9r", "Teď nejsi na tahu."),
    ],
)
async def test_a_refused_tap_gives_the_reason_and_changes_nothing(on_sqlite, first, tapped, reason):
    friends = await on_sqlite.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("7b Ab Qr Jb", "Qa 9r")
    if first:
        await friends.play(jana, *first)
    before = (await friends.running()).round
    assert (await friends.play(petr, tapped)).text == reason
    assert (await friends.running()).round == before


@both_hands
async def test_a_doubled_tap_moves_once_even_when_my_turn_has_come_again(harness, private):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("9r", "9a", talon="7g 8g 9g", private=private)
    hand, draw = jana.button(jana.private if private else friends.chat, "Líznout")
    assert (await harness.press(jana, hand, draw.data)).text == "Bereš: 🍃\u00a07"
    await friends.play(petr, "Líznout")
    edits = len(harness.tg.exposures)
    assert "už neplatí" in (await harness.press(jana, hand, draw.data)).text
    assert friends.buttons(jana) == ["🍃 7", "❤️ 9", "Líznout"]
    assert len(harness.tg.exposures) == edits + 1  # The toast; the repaint found nothing to change.
    assert (await friends.running()).moves == 2


async def test_a_hand_drawn_before_my_turn_works_on_my_turn(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("9b 7r", "9a 7a")
    hand, nine = petr.button(friends.chat, "🌰 9")
    await friends.play(jana, "9b")
    await harness.press(petr, hand, nine.data)
    assert "Petr hraje 🌰 žaludovou devítku" in friends.table.text


@pytest.mark.parametrize(("card", "button"), [("7b", "Beru 2"), ("Ab", "Stojím")])
async def test_an_old_draw_button_never_gives_in_to_a_threat(harness, card, button):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal(f"{card} 9r", "9a")
    await harness.say(petr, petr.private, f"/start h{(await friends.state()).id}")
    friends.in_private.add(petr)
    hand, draw = petr.button(petr.private, "Líznout")
    await friends.play(jana, card)
    assert button in (await harness.press(petr, hand, draw.data)).text
    assert friends.buttons(petr) == ["🌰 9", button]


async def test_the_seat_comes_from_who_tapped(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("9b 7r", "9a")
    _, nine = jana.button(friends.chat, "🔔 9")
    assert "nejsi na tahu" in (await harness.press(petr, friends.table, nine.data)).text
    assert (await friends.running()).moves == 0
    assert "🌰 9" not in str(friends.table.buttons)


async def test_the_green_king_arrives_with_a_cackle_and_the_red_draws_a_curse(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.deal("Kg 9r", "Kr 9a", top="8g")
    await friends.play(jana, "Kg")
    assert "„Ááá, zelený král přijíždí!“ Chachachá!" in friends.table.text
    await friends.play(petr, "Kr")
    assert "Jana bere 5 karet" in friends.table.text and "💬 Jana: „" in friends.table.text
    assert "přijíždí" not in friends.table.text and len(friends.buttons(jana)) == 6


@pytest.mark.parametrize("top_of_talon", ["9b", "9r"], ids=["fits", "does not fit"])
async def test_the_group_cannot_tell_whether_a_kept_card_fitted(on_sqlite, top_of_talon):
    friends = await on_sqlite.group_of("Jana", "Petr")
    jana, _ = friends
    await friends.deal("", "7a", talon=top_of_talon)
    before = friends.table.text, friends.table.buttons
    await friends.play(jana, "Líznout")
    if top_of_talon == "9b":
        assert friends.buttons(jana) == ["🔔 9", "Nechat si"]
        await friends.say(jana, "/table")
        assert (friends.table.text, friends.table.buttons) == before
        await friends.play(jana, "Nechat si")
    assert friends.table.text.split("\n\n")[-3:-1] == [
        "Jana líže 1 kartu",
        "▫️ Jana · 1 karta\n▶️ Petr · 1 karta\nTalón: 29 karet",
    ]
    assert friends.table.buttons[-1][-1].data.endswith(":1:draw")


async def test_a_private_hand_names_its_group_shows_the_table_and_is_remembered(harness):
    friends = await harness.group_of("Jana", "Petr", title="Chata <b>")
    jana, petr = friends
    await friends.deal("9b Qa", "9a", private=True)
    assert "👥 Chata <b>" in friends.hand(jana).text and "Petr · 1 karta" in friends.hand(jana).text
    await friends.play_out()
    await harness.tap(petr, petr.private, "Další kolo")
    assert "Nahoře" in friends.hand(jana).text and len(jana.private.messages) == 2

    await friends.say(jana, "/stop")
    await friends.tap(jana, "Ano, ukončit")
    await friends.sit()
    await friends.say(jana, "/deal")
    assert "Nahoře" in friends.hand(jana).text


async def test_an_onlookers_private_table_catches_up(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.deal("9b 7r", "9a", "7a", private=True)
    await friends.play(friends.people[0], "9b")
    await on_sqlite.wait(6)
    assert "Na tahu: Petr" in friends.hand(friends.people[2]).text
    await on_sqlite.wait(6)
    await friends.play(friends.people[1], "9a")
    assert "Na tahu: Eva" in friends.hand(friends.people[0]).text  # At a calm pace, at once.


async def test_a_panel_starts_as_a_placeholder_and_gets_its_cards_by_an_ephemeral_edit(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal("9b", "9a")
    with_cards = [call.method for call in on_sqlite.tg.calls if "🔔 9" in str(call.params)]
    assert with_cards == ["editEphemeralMessageText"]


async def test_a_server_that_ignores_ephemeral_parameters_gets_no_cards_and_the_tap_gets_a_link(harness):
    harness.tg.ephemeral = False
    friends = await harness.group_of("Jana", "Petr")
    jana, _ = friends
    await friends.sit()
    await friends.say(jana, "/deal")
    toast = await friends.tap(jana, "Moje karty")
    assert friends.last is friends.table
    assert not any("data='p:" in str(seen.buttons) for seen in harness.tg.exposures)
    jana.follow(toast.url)
    await harness.settle()
    assert jana.button(jana.private, "Líznout")


async def test_a_failed_ephemeral_send_answers_the_same_tap_with_the_link(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.sit()
    await friends.say(friends.people[0], "/deal")
    on_sqlite.tg.fail("500", method="sendMessage")
    assert "?start=" in (await friends.tap(friends.people[0], "Moje karty")).url


async def test_hand_as_an_ephemeral_command_opens_it_and_as_an_ordinary_one_offers_the_button(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    jana, petr, eva = friends
    await friends.sit(jana, petr)
    await friends.say(jana, "/deal")
    await friends.say(jana, "/hand", ephemeral=True)
    assert "Líznout" in friends.buttons(jana)
    await friends.say(eva, "/hand", ephemeral=True)
    assert "nehraješ" in eva.sees(friends.chat)[-1].text and friends.last is friends.table
    await friends.say(petr, "/hand")
    assert "po klepnutí" in friends.last.text
    await friends.tap(petr, "Moje karty")
    assert len(friends.buttons(petr)) == 5


async def test_opening_my_cards_again_leaves_one_panel(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal()
    jana = friends.people[0]
    for _ in range(3):
        await friends.tap(jana, "Moje karty")
    assert [bool(message.buttons) for message in jana.sees(friends.chat) if message.receiver] == [True]


async def test_an_operator_can_keep_all_hands_private(sqlite_url):
    async with Harness(sqlite_url, hands="private") as harness:
        friends = await harness.group_of("Jana", "Petr")
        await friends.sit()
        await friends.say(friends.people[0], "/deal")
        assert "?start=" in (await friends.tap(friends.people[0], "Moje karty")).url
        assert not any("ephemeral" in str(call.params) for call in harness.tg.calls)


async def test_in_private_hand_lists_the_games_that_wait_for_me(harness):
    home = await harness.group_of("Jana", "Petr", title="Doma")
    jana = home.people[0]
    work = await harness.group_of("Eva", jana, title="Práce")
    await home.deal("8g", "7r")
    await work.deal()
    await harness.say(jana, jana.private, "/hand")
    listing = jana.private.messages[-1]
    assert "Čeká na tebe 1 hra" in listing.text
    assert [row[0].label for row in listing.buttons] == ["▶️ Doma", "Práce"]
    await harness.tap(jana, jana.private, "Doma")
    await harness.tap(jana, jana.private, "🍃 8")
    assert "Jana hraje" in home.table.text


async def test_a_private_result_names_a_champion_who_has_left_the_table(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr", "Karel")
    jana, petr, karel = friends
    for _ in range(2):
        await friends.quick_round(karel)
    await friends.say(karel, "/leave")
    friends.seated = [jana, petr]
    await friends.deal("Qa", "", private=True)
    if "Jsi na tahu" in friends.hand(petr).text:
        await friends.play(petr, "Líznout")
    await friends.play(jana, "Qa")
    assert all("Partii vyhrává Karel" in friends.hand(person).text for person in (jana, petr))


async def test_a_toast_confirms_a_move_where_the_hand_may_lag(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal("Ab 9g", "7r 9r")
    await limit_to_twenty(on_sqlite)
    assert (await friends.play(jana, "Ab")).text == "Zahráno: 🔔\u00a0A."
    assert (await friends.play(petr, "Stojím")).text == "Hraje další."


async def test_an_ephemeral_hand_command_soon_after_opening_is_answered_without_cards(on_sqlite):
    jana, _ = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal("Ab 9g", "7r 9r")
    await limit_to_twenty(on_sqlite)
    await friends.say(jana, "/hand", ephemeral=True)
    answer = jana.sees(friends.chat)[-1]
    assert answer.receiver is jana and answer.text.startswith("Karty už máš otevřené")


async def test_stopping_the_game_tells_those_who_play_in_private(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal(private=True)
    await friends.say(jana, "/stop")
    await friends.tap(jana, "Ano, ukončit")
    [note] = [message for message in petr.private.messages if message.from_bot]
    assert note.text == "Jana ukončuje hru ve skupině Chalupa." and note.silent
