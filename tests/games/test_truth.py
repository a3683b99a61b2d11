"""A screen says only what the bot can keep true: the hand holds cards, and the table is enough by itself."""

import pytest

from tests.faults.table import STALE, calls_since, data_of, limit_to_twenty, moves
from tests.support.evening import Evening
from tests.support.player import buttons_of

NEUTRAL = "Kdo je na tahu, ukazuje stůl."
LONG = ("8g 9g 9r 9a Ka", "8r 8a Jg Ja Kb")


async def live(evening, *hands, **deal):
    """At the shipped rate, with a budget that is still whole."""
    company = await evening.company("Jana", "Petr")
    await company.set(pictures="off")
    await company.deal(*hands, **deal)
    await limit_to_twenty(evening)
    return company


async def draw_in_turn(company, seconds, turns):
    for turn in range(turns):
        await company.evening.wait(seconds)
        await company.play(company.people[turn % 2], "Líznout")


def foot(company):
    return company.table.text.split("\n\n")[-1].split("\n")


def on_the_table(company, label):
    return company.table, next(button.data for button in buttons_of(company.table) if button.label == label)


async def test_in_quick_play_a_hand_holds_only_cards_and_a_move_costs_two_edits(lite):
    jana, petr = company = await live(lite, *LONG)
    start = len(lite.tg.calls)
    await lite.wait(5)
    await company.play(jana, "8g")
    assert [call.method for call in calls_since(lite, start, company.chat)] == [
        "editEphemeralMessageText",
        "editMessageText",
    ]
    for person in company:
        assert company.hand(person).text.endswith(NEUTRAL)
        assert {button.style for button in buttons_of(company.hand(person))} == {None}
    assert "Líznout" not in company.buttons(petr)


async def test_unhurried_play_is_cued_until_it_speeds_up(lite):
    jana, petr = company = await live(lite, *LONG)
    await draw_in_turn(company, 14, 4)
    assert "Jsi na tahu" in company.hand(jana).text and NEUTRAL in company.hand(petr).text
    await draw_in_turn(company, 4, 2)
    await lite.wait(4)
    assert all(NEUTRAL in company.hand(person).text for person in company)


@pytest.mark.parametrize(("settings", "pace"), [({}, 43200), ({"ephemeral_counts": False}, 90)])
async def test_a_slow_game_and_uncounted_hands_are_cued_from_the_start(sqlite_url, settings, pace):
    async with Evening(sqlite_url, **settings) as evening:
        jana, petr = company = await evening.company("Jana", "Petr")
        await company.set(pictures="off", pace=pace)
        await company.deal(*LONG)
        await limit_to_twenty(evening)
        await evening.wait(20 if pace > 90 else 1)
        await company.play(jana, "8g")
        assert "Jsi na tahu" in company.hand(petr).text and NEUTRAL in company.hand(jana).text


async def test_the_foot_of_the_table_has_the_top_card_what_fits_and_the_turn(lite):
    jana, petr = company = await lite.company("Jana", "Petr")
    await company.deal("Qr Ja 7r 9g", "Jb Ar 9a", top="7b", talon="8a 8r 8g")
    assert foot(company) == [
        "Nahoře: 🔔 kulová sedma (jen otočená karta, nebere se)",
        "Hodí se: 🔔, 7 nebo Sv",
        "Na tahu: Jana · čas vyprší ve 12:01:30",
    ]
    assert f'<tg-time unix="{int(lite.now) + 90}" format="r">' in company.table.html
    await company.play(jana, "Qr", "🔔")
    assert foot(company)[1:3] == ["🔄 Mění se na 🔔 kule", "Hodí se: 🔔 nebo Sv"]
    await company.play(petr, "Jb", "7")
    assert foot(company)[2] == "Hodí se: 7, Sp nebo Sv"
    await company.play(jana, "7r")
    assert foot(company)[1] == "⚠️ Berou se 2 karty, přebít jde sedmou nebo desítkou"
    await company.play(petr, "Beru 2")
    assert foot(company)[0] == "Nahoře: ❤️ červená sedma (už se nebere)"
    await company.play(jana, "Líznout")
    await company.play(petr, "Ar")
    await company.play(jana, "Stojím")
    assert foot(company)[0] == "Nahoře: ❤️ červené eso (už se nestojí)"


async def test_what_fits_leaves_out_a_strict_ober(lite):
    company = await lite.company("Jana", "Petr")
    await company.set(ober="strict")
    await company.deal("9g", "9a", top="Ab")
    assert foot(company)[1] == "Hodí se: 🔔 nebo A, ale ne Sv"


async def test_the_tip_is_on_a_short_hand_and_on_no_table(lite):
    jana, petr = company = await lite.company("Jana", "Petr")
    await company.deal("8g 9g 9r", "8r 8a Jg")
    await company.play(jana, "8g")
    tipped = ["není výhra" in each.text for each in (company.hand(jana), company.hand(petr), company.table)]
    assert tipped == [True, False, False]


async def test_the_tables_button_gives_in_once_and_only_for_the_player_on_turn(evening):
    jana, petr = company = await evening.company("Jana", "Petr")
    await company.deal(*LONG, talon="Ag")
    draw = on_the_table(company, "Líznout")
    assert "nejsi na tahu" in (await evening.press(petr, *draw)).text
    assert (await evening.press(jana, *draw)).text == "Bereš: 🍃\u00a0A"
    assert "dřívější tah" in (await evening.press(petr, *draw)).text
    await company.play(petr, "8r")
    assert "dřívější tah" in (await evening.press(jana, *draw)).text
    assert await moves(evening) == ["draw", "8r"]


async def test_an_old_button_on_the_table_never_accepts_a_new_penalty_of_the_same_size(lite):
    jana, petr = company = await lite.company("Jana", "Petr")
    await company.deal("7b 7r 9g", "9a 9r")
    await company.play(jana, "7b")
    take = on_the_table(company, "Beru 2")
    await lite.press(petr, *take)
    await company.play(jana, "7r")
    assert "dřívější tah" in (await lite.press(petr, *take)).text
    assert await moves(lite) == ["7b", "draw", "7r"]


async def test_the_tables_button_never_keeps_a_drawn_card(lite):
    jana, _ = company = await live(lite, "", "7a", talon="Qb")
    draw = on_the_table(company, "Líznout")
    await lite.press(jana, *draw)
    assert "zahraj, nebo si ji nech" in (await lite.press(jana, *draw)).text
    assert company.buttons(jana) == ["🔔 Sv LESNÍ!", "Nechat si"]


async def test_a_legal_card_is_played_from_a_hand_that_is_behind_but_only_once(lite):
    jana, *others = company = await lite.company("Jana", "Petr", "Eva", "Ota", "Iva")
    await company.set(pictures="off")
    await company.deal("9b 9b 9g Qr", "7a", "7a", "7r", "7r", talon="Kb Kb Ka Ka Kr Kr Ar Ar")
    hand, nine, other_nine = (
        company.hand(jana),
        data_of(company, jana, "🔔 9"),
        data_of(company, jana, "🍃 9"),
    )
    await lite.press(jana, hand, nine)
    for person in others:
        await company.play(person, "Líznout")
    assert (await lite.press(jana, hand, nine)).text == STALE
    await lite.press(jana, hand, other_nine)
    assert [move for move in await moves(lite) if move != "draw"] == ["9b", "9g"]


@pytest.mark.parametrize(
    ("hand", "first", "second"), [("", "Líznout", "Nechat si"), ("Qr 9g", "❤️ Sv", "🌰")], ids=["keep", "wish"]
)
async def test_a_double_tap_does_not_hit_the_button_that_appears_under_the_finger(lite, hand, first, second):
    jana, _ = company = await lite.company("Jana", "Petr")
    await company.deal(hand, "7a", talon="Qb", private=True)
    await limit_to_twenty(lite)
    await company.play(jana, first)
    before = await moves(lite)
    await lite.wait(0.2)
    slip = jana.press(company.hand(jana), data_of(company, jana, second))
    await lite.wait(1)
    assert "Dvojité" in slip.toast.text and await moves(lite) == before
    await company.play(jana, second)
    assert len(await moves(lite)) == len(before) + 1


async def test_a_quick_second_tap_on_a_button_that_was_there_all_along_counts(lite):
    jana, _ = company = await live(lite, *LONG)
    for label in ("❤️ 9", "🍃 8"):
        jana.press(company.hand(jana), data_of(company, jana, label))
    await lite.settle()
    assert await moves(lite) == ["8g"]


async def test_a_slowed_table_is_told_once_that_private_is_faster(lite):
    jana, _ = company = await live(lite, *LONG)

    async def hurry(turns):
        for _ in range(turns):
            await lite.wait(1)
            person = next(each for each in company if f"Na tahu: {each.first_name}" in company.table.text)
            await company.play(person, "Líznout")

    await hurry(60)
    [offer] = {seen.message for seen in lite.tg.exposures if "V soukromí karty nečekají" in seen.text}
    assert "?start=" in (await lite.press(jana, offer, offer.buttons[0][0].data)).url
    await company.say(jana, "/pause")
    await lite.wait(240)
    assert offer.deleted


async def test_a_calm_table_is_not_told(lite):
    company = await live(lite, *LONG)
    await draw_in_turn(company, 7, 12)
    assert not company.showing("V soukromí")


async def test_a_hand_opens_again_on_my_turn_or_from_a_newer_message(lite):
    jana, petr = company = await live(lite, *LONG)
    await lite.wait(5)

    async def reopens(person):
        before = company.hand(person)
        await company.tap(person, "Moje karty")
        await lite.wait(4)
        return company.hand(person) is not before

    assert await reopens(jana) and not await reopens(petr)
    await company.say(petr, "/table")
    assert await reopens(petr) and not await reopens(petr)


async def test_each_deal_brings_the_table_to_the_bottom_with_the_hand_below_it(lite):
    jana, petr = company = await lite.company("Jana", "Petr")
    await company.sit()
    jana.say(company.chat, "tak jdeme na to")
    await company.deal("Qa", "9r")
    assert jana.sees(company.chat)[-2:] == [company.table, company.hand(jana)]
    await company.play(jana, "Qa")
    assert company.hand(jana) is None and company.hand(petr) is None
    await company.deal()
    assert jana.sees(company.chat)[-2:] == [company.table, company.hand(jana)]
