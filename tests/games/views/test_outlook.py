"""What the screens say of the next round: who deals, with how many cards, and who has a seat."""

import pytest

from tests.faults.table import about_to_win


@pytest.fixture
async def finished(on_sqlite):
    """Jana has won and Eva has lost. Petr holds his cards in private."""
    jana, petr, _ = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.set(pictures="off")
    await friends.deal("Qa", "7r 8r", "Ar Aa Ag")
    await friends.go_private(petr)
    await friends.play(jana, "Qa")
    assert says(friends, "Příště rozdává Eva a dostane 2 karty")
    return friends


def says(friends, text):
    [result] = friends.showing("Vyhrává Jana")
    return text in result.text and text in friends.hand(friends.people[1]).text


async def correct(friends, *buttons):
    await friends.say(friends.people[0], "/correct")
    for button in buttons:
        await friends.tap(friends.people[0], button)


async def dealer_on_the_board(friends):
    await friends.say(friends.people[0], "/leaderboard")
    return friends.last.text.partition("Příště rozdává: ")[2].partition("\n")[0]


async def test_the_result_follows_a_void(finished):
    await correct(finished, "Zrušit nebo vrátit kolo", "Zrušit 1. kolo")
    assert says(finished, "určí los") and says(finished, "1. kolo ligy je zrušené")
    await finished.tap(finished.people[0], "Vrátit 1. kolo")
    assert says(finished, "Příště rozdává Eva a dostane 2 karty")


async def test_the_result_follows_a_deal_size(finished):
    await correct(finished, "Změnit počet karet", "Eva · 2", "0")
    assert says(finished, "Eva a začíná s prázdnou rukou") and says(finished, "poslední v partii")


async def test_the_result_the_board_and_the_csv_follow_the_rotating_deal(finished):
    await finished.set(dealer="rotate")
    assert says(finished, "Příště rozdává Jana a dostane 5 karet")
    assert await dealer_on_the_board(finished) == "Jana"
    await finished.say(finished.people[0], "/export")
    csv = next(each.document for each in finished.shared if "Celková tabulka" in each.text).content.decode(
        "utf-8-sig"
    )
    assert [row.split(";")[-1] for row in csv.splitlines()[1:]] == ["5"] * 3


async def test_the_result_follows_the_loser_out_and_back(finished):
    eva = finished.people[2]
    await finished.say(eva, "/leave")
    assert says(finished, "Až si Eva zase přisedne, dostane 2 karty") and says(finished, "určí los")
    await finished.say(eva, "/join")
    assert says(finished, "Příště rozdává Eva")


async def test_after_the_next_deal_a_result_is_history_and_the_board_names_no_dealer(finished):
    [result] = finished.showing("Vyhrává Jana")
    before = result.text
    await finished.tap(finished.people[0], "Nastavit")
    await finished.say(finished.people[0], "/table")  # The lobby moves, and leaves the result in the chat.
    await finished.deal()
    await correct(finished, "Změnit počet karet", "Eva · 2", "4")
    assert result.text == before and await dealer_on_the_board(finished) == ""


async def test_a_closed_table_offers_no_next_round(finished):
    await finished.say(finished.people[0], "/stop")
    await finished.tap(finished.people[0], "Ano, ukončit")
    assert [b.label for row in finished.showing("Vyhrává Jana")[0].buttons for b in row] == [
        "Zbylé karty",
        "Tabulka",
    ]


async def test_the_board_names_no_dealer_who_has_left_the_group(harness):
    jana, petr = friends = await about_to_win(harness)
    await friends.play(jana, "Qa")
    friends.chat.leave(petr)
    await harness.settle()
    assert await dealer_on_the_board(friends) == ""
    friends.chat.join(petr)
    await harness.settle()
    assert await dealer_on_the_board(friends) == "Petr"


async def test_whoever_leaves_is_promised_no_cards(finished):
    petr = finished.people[1]
    await finished.say(petr, "/leave")
    assert finished.hand(petr).text.endswith("Přisednout si můžeš ve skupině.")
    assert finished.buttons(petr) == ["Zbylé karty"]


async def test_a_sixth_is_told_their_place_and_then_that_cards_will_come(on_sqlite):
    friends = await on_sqlite.group_of(*"ABCDEF")
    first, *_, sixth = friends
    await friends.sit()
    await on_sqlite.say(sixth, sixth.private, f"/start h{(await friends.state()).id}")
    assert "ve frontě jsi 1." in sixth.private.messages[-1].text
    await friends.say(first, "/leave")
    assert "Karty ti sem přijdou" in sixth.private.messages[-1].text


async def test_an_absent_player_is_explained_and_told_of_losing_the_seat(on_sqlite):
    jana, petr, eva = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.set(pictures="off")
    await friends.deal("9r", "Qa", "9a", talon="7g 9g 10g Jg Kg Ag")
    await friends.set(pace=0)
    await on_sqlite.wait(3 * 24 * 3600 + 600)
    assert "záskok (hraje za něj počítač), nebo vypadnout jako poslední" in friends.table.text
    await friends.tap(eva, "Záskok: Jana")
    await friends.play(petr, "Qa")
    assert "Jana: nejsi u hry, tak tvoje místo uvolňuji" in friends.last.text
    assert friends.last.mentions == [jana.id] and not friends.last.silent


async def test_a_removed_player_is_not_said_to_have_resigned(on_sqlite):
    _, petr = friends = await about_to_win(on_sqlite)
    await friends.set(pace=0)
    await on_sqlite.wait(3 * 24 * 3600 + 600)
    await friends.tap(petr, "Vyřadit: Jana")
    await friends.tap(petr, "Ano, vyřadit")
    assert "2. Jana · mimo hru" in friends.last.text and not friends.showing("Na tahu")
    assert not friends.showing("vzdá")


@pytest.mark.parametrize(
    ("dealer", "button", "meaning"),
    [
        ("loser", "Míchá Eva", "Eva končí poslední a míchá ("),
        ("rotate", "Poslední: Eva", "Eva končí poslední ("),
    ],
)
async def test_agreeing_says_who_comes_last(on_sqlite, dealer, button, meaning):
    jana, petr, _ = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.set(pictures="off", ending="play_on", finish="any", dealer=dealer)
    await friends.deal(
        "8g 8r 8a 9a Qa", "7g 9g 10g Jg Kg", "7r 9r 10r Jr Kr", talon="7b 9b 10b Jb Kb Ab 7a 10a"
    )
    for card in ("8g", "8r", "8a", "9a"):
        await friends.play(jana, card)
        for other in friends.people[1:]:
            await friends.play(other, "Líznout")
    await friends.play(jana, "Qa", "🔔")
    assert "dohodnout, kdo končí poslední" in friends.table.text
    await friends.tap(petr, button)
    assert meaning in friends.table.text


async def test_the_rules_in_mid_round_are_that_rounds(on_sqlite):
    jana, _ = friends = await about_to_win(on_sqlite)
    await friends.set(finish="any")
    await friends.say(jana, "/rules")
    assert "jen svrškem" in friends.last.text and "Od příštího rozdání se pravidla mění" in friends.last.text
    await friends.play(jana, "Qa")
    await friends.say(jana, "/rules")
    assert "jakoukoli poslední kartou" in friends.last.text and "se pravidla mění" not in friends.last.text


async def test_the_last_to_leave_is_told_that_the_table_closes(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    await friends.sit()
    await friends.say(jana, "/leave")
    assert "nikdo nezůstal" in friends.last.text
