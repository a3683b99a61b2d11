import pytest

from tests.faults.table import limit_to_twenty
from tests.support.evening import Evening

both_hands = pytest.mark.parametrize("private", [False, True], ids=["in the group", "in private"])


def stands_out(hand):
    return [button.label for row in hand.buttons for button in row if button.style == "success"]


@both_hands
async def test_one_tap_plays_a_card_and_playable_cards_stand_out(evening, private):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal("Aa 9b 8g Qr 7r", "9r 10a", top="8b", private=private)
    assert company.buttons(jana) == ["🍃 8", "❤️ 7", "❤️ Sv", "🔔 9", "🌰 A", "Líznout"]
    assert stands_out(company.hand(jana)) == ["🍃 8", "❤️ Sv", "🔔 9"]
    assert stands_out(company.hand(petr)) == []
    await company.play(jana, "9b")
    assert "🔔 9" not in company.buttons(jana)
    assert stands_out(company.hand(petr)) == ["❤️ 9"]


@both_hands
async def test_an_ober_or_an_unter_takes_two_taps_and_can_be_taken_back(evening, private):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal("Qr 7r", "Ja 9r", private=private)
    await company.play(jana, "Qr")
    assert company.buttons(jana) == ["🍃", "❤️", "🔔", "🌰", "Zpět"]
    assert "svrš" not in company.table.text
    await company.play(jana, "Zpět", "Qr", "🌰")
    assert "Mění se na 🌰 žaludy" in company.table.text
    await company.play(petr, "Ja")
    assert company.buttons(petr) == ["7", "8", "9", "10", "Sp", "Sv", "K", "A", "Zpět"]
    await company.play(petr, "K")
    assert "Mění se na krále" in company.table.text


async def test_the_winning_card_says_lesni_and_needs_no_wish(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal("Qr", "Qa")
    jana, petr = company
    assert company.buttons(jana)[0] == "❤️ Sv LESNÍ!" and company.buttons(petr)[0] == "🌰 Sv"
    await company.play(jana, "Qr")
    assert "Vyhrává Jana" in company.last.text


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
async def test_a_refused_tap_gives_the_reason_and_changes_nothing(lite, first, tapped, reason):
    company = await lite.company("Jana", "Petr")
    jana, petr = company
    await company.deal("7b Ab Qr Jb", "Qa 9r")
    if first:
        await company.play(jana, *first)
    before = (await company.state()).running.round
    assert (await company.play(petr, tapped)).text == reason
    assert (await company.state()).running.round == before


@both_hands
async def test_a_doubled_tap_moves_once_even_when_my_turn_has_come_again(evening, private):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal("9r", "9a", talon="7g 8g 9g", private=private)
    hand, draw = jana.button(jana.private if private else company.chat, "Líznout")
    assert (await evening.press(jana, hand, draw.data)).text == "Bereš: 🍃\u00a07"
    await company.play(petr, "Líznout")
    edits = len(evening.tg.exposures)
    assert "už neplatí" in (await evening.press(jana, hand, draw.data)).text
    assert company.buttons(jana) == ["🍃 7", "❤️ 9", "Líznout"]
    assert len(evening.tg.exposures) == edits + 1  # The toast; the repaint found nothing to change.
    assert (await company.state()).running.moves == 2


async def test_a_hand_drawn_before_my_turn_works_on_my_turn(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal("9b 7r", "9a 7a")
    hand, nine = petr.button(company.chat, "🌰 9")
    await company.play(jana, "9b")
    await evening.press(petr, hand, nine.data)
    assert "Petr hraje 🌰 žaludovou devítku" in company.table.text


@pytest.mark.parametrize(("card", "button"), [("7b", "Beru 2"), ("Ab", "Stojím")])
async def test_an_old_draw_button_never_gives_in_to_a_threat(evening, card, button):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal(f"{card} 9r", "9a")
    await evening.say(petr, petr.private, f"/start h{(await company.state()).id}")
    company.in_private.add(petr)
    hand, draw = petr.button(petr.private, "Líznout")
    await company.play(jana, card)
    assert button in (await evening.press(petr, hand, draw.data)).text
    assert company.buttons(petr) == ["🌰 9", button]


async def test_the_seat_comes_from_who_tapped(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.deal("9b 7r", "9a")
    _, nine = jana.button(company.chat, "🔔 9")
    assert "nejsi na tahu" in (await evening.press(petr, company.table, nine.data)).text
    assert (await company.state()).running.moves == 0
    assert "🌰 9" not in str(company.table.buttons)


async def test_the_green_king_arrives_with_a_cackle_and_the_red_draws_a_curse(lite):
    company = await lite.company("Jana", "Petr")
    jana, petr = company
    await company.deal("Kg 9r", "Kr 9a", top="8g")
    await company.play(jana, "Kg")
    assert "„Ááá, zelený král přijíždí!“ Chachachá!" in company.table.text
    await company.play(petr, "Kr")
    assert "Jana bere 5 karet" in company.table.text and "💬 Jana: „" in company.table.text
    assert "přijíždí" not in company.table.text and len(company.buttons(jana)) == 6


@pytest.mark.parametrize("top_of_talon", ["9b", "9r"], ids=["fits", "does not fit"])
async def test_the_group_cannot_tell_whether_a_kept_card_fitted(lite, top_of_talon):
    company = await lite.company("Jana", "Petr")
    jana, _ = company
    await company.deal("", "7a", talon=top_of_talon)
    before = company.table.text, company.table.buttons
    await company.play(jana, "Líznout")
    if top_of_talon == "9b":
        assert company.buttons(jana) == ["🔔 9", "Nechat si"]
        await company.say(jana, "/table")
        assert (company.table.text, company.table.buttons) == before
        await company.play(jana, "Nechat si")
    assert company.table.text.split("\n\n")[:2] == [
        "Jana líže 1 kartu",
        "▫️ Jana · 1 karta\n▶️ Petr · 1 karta\nTalón: 29 karet",
    ]
    assert company.table.buttons[-1][-1].data.endswith(":1:draw")


async def test_a_private_hand_names_its_group_shows_the_table_and_is_remembered(evening):
    company = await evening.company("Jana", "Petr", title="Chata <b>")
    jana, petr = company
    await company.deal("9b Qa", "9a", private=True)
    assert "👥 Chata <b>" in company.hand(jana).text and "Petr · 1 karta" in company.hand(jana).text
    await company.play_out()
    await evening.tap(petr, petr.private, "Další kolo")
    assert "Nahoře" in company.hand(jana).text and len(jana.private.messages) == 2

    await company.say(jana, "/stop")
    await company.tap(jana, "Ano, ukončit")
    await company.sit()
    await company.say(jana, "/deal")
    assert "Nahoře" in company.hand(jana).text


async def test_an_onlookers_private_table_catches_up(lite):
    company = await lite.company("Jana", "Petr", "Eva")
    await company.deal("9b 7r", "9a", "7a", private=True)
    await company.play(company.people[0], "9b")
    await lite.wait(6)
    assert "Na tahu: Petr" in company.hand(company.people[2]).text
    await lite.wait(6)
    await company.play(company.people[1], "9a")
    assert "Na tahu: Eva" in company.hand(company.people[0]).text  # At a calm pace, at once.


async def test_a_panel_starts_as_a_placeholder_and_gets_its_cards_by_an_ephemeral_edit(lite):
    company = await lite.company("Jana", "Petr")
    await company.deal("9b", "9a")
    with_cards = [call.method for call in lite.tg.calls if "🔔 9" in str(call.params)]
    assert with_cards == ["editEphemeralMessageText"]


async def test_a_server_that_ignores_ephemeral_parameters_gets_no_cards_and_the_tap_gets_a_link(evening):
    evening.tg.ephemeral = False
    company = await evening.company("Jana", "Petr")
    jana, _ = company
    await company.sit()
    await company.say(jana, "/deal")
    toast = await company.tap(jana, "Moje karty")
    assert company.last is company.table
    assert not any("data='p:" in str(seen.buttons) for seen in evening.tg.exposures)
    jana.follow(toast.url)
    await evening.settle()
    assert jana.button(jana.private, "Líznout")


async def test_a_failed_ephemeral_send_answers_the_same_tap_with_the_link(lite):
    company = await lite.company("Jana", "Petr")
    await company.sit()
    await company.say(company.people[0], "/deal")
    lite.tg.fail("500", method="sendMessage")
    assert "?start=" in (await company.tap(company.people[0], "Moje karty")).url


async def test_hand_as_an_ephemeral_command_opens_it_and_as_an_ordinary_one_offers_the_button(lite):
    company = await lite.company("Jana", "Petr", "Eva")
    jana, petr, eva = company
    await company.sit(jana, petr)
    await company.say(jana, "/deal")
    await company.say(jana, "/hand", ephemeral=True)
    assert "Líznout" in company.buttons(jana)
    await company.say(eva, "/hand", ephemeral=True)
    assert "nehraješ" in eva.sees(company.chat)[-1].text and company.last is company.table
    await company.say(petr, "/hand")
    assert "po klepnutí" in company.last.text
    await company.tap(petr, "Moje karty")
    assert len(company.buttons(petr)) == 5


async def test_opening_my_cards_again_leaves_one_panel(lite):
    company = await lite.company("Jana", "Petr")
    await company.deal()
    jana = company.people[0]
    for _ in range(3):
        await company.tap(jana, "Moje karty")
    assert [bool(message.buttons) for message in jana.sees(company.chat) if message.receiver] == [True]


async def test_an_operator_can_keep_all_hands_private(sqlite_url):
    async with Evening(sqlite_url, hands="private") as evening:
        company = await evening.company("Jana", "Petr")
        await company.sit()
        await company.say(company.people[0], "/deal")
        assert "?start=" in (await company.tap(company.people[0], "Moje karty")).url
        assert not any("ephemeral" in str(call.params) for call in evening.tg.calls)


async def test_in_private_hand_lists_the_games_that_wait_for_me(evening):
    home = await evening.company("Jana", "Petr", title="Doma")
    jana = home.people[0]
    work = await evening.company("Eva", jana, title="Práce")
    await home.deal("8g", "7r")
    await work.deal()
    await evening.say(jana, jana.private, "/hand")
    listing = jana.private.messages[-1]
    assert "Čeká na tebe 1 hra" in listing.text
    assert [row[0].label for row in listing.buttons] == ["▶️ Doma", "Práce"]
    await evening.tap(jana, jana.private, "Doma")
    await evening.tap(jana, jana.private, "🍃 8")
    assert "Jana hraje" in home.table.text


async def test_a_private_result_names_a_champion_who_has_left_the_table(lite):
    company = await lite.company("Jana", "Petr", "Karel")
    jana, petr, karel = company
    for _ in range(2):
        await company.quick_round(karel)
    await company.say(karel, "/leave")
    company.seated = [jana, petr]
    await company.deal("Qa", "", private=True)
    if "Jsi na tahu" in company.hand(petr).text:
        await company.play(petr, "Líznout")
    await company.play(jana, "Qa")
    assert all("Partii vyhrává Karel" in company.hand(person).text for person in (jana, petr))


async def test_a_toast_confirms_a_move_where_the_hand_may_lag(lite):
    jana, petr = company = await lite.company("Jana", "Petr")
    await company.deal("Ab 9g", "7r 9r")
    await limit_to_twenty(lite)
    assert (await company.play(jana, "Ab")).text == "Zahráno: 🔔\u00a0A."
    assert (await company.play(petr, "Stojím")).text == "Hraje další."


async def test_an_ephemeral_hand_command_soon_after_opening_is_answered_without_cards(lite):
    jana, _ = company = await lite.company("Jana", "Petr")
    await company.deal("Ab 9g", "7r 9r")
    await limit_to_twenty(lite)
    await company.say(jana, "/hand", ephemeral=True)
    answer = jana.sees(company.chat)[-1]
    assert answer.receiver is jana and answer.text.startswith("Karty už máš otevřené")


async def test_stopping_the_game_tells_those_who_play_in_private(lite):
    jana, petr = company = await lite.company("Jana", "Petr")
    await company.deal(private=True)
    await company.say(jana, "/stop")
    await company.tap(jana, "Ano, ukončit")
    [note] = [message for message in petr.private.messages if message.from_bot]
    assert note.text == "Jana ukončuje hru ve skupině Chalupa." and note.silent
