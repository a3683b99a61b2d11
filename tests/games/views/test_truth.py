"""A screen says only what the bot can keep true: the hand holds cards, and the table is enough by itself."""

import pytest

from tests.faults.table import STALE, calls_since, data_of, limit_to_twenty, moves
from tests.support.harness import Harness
from tests.support.player import buttons_of

NEUTRAL = "Kdo je na tahu, ukazuje stůl."
LONG = ("8g 9g 9r 9a Ka", "8r 8a Jg Ja Kb")


async def live(harness, *hands, **deal):
    """At the shipped rate, with a budget that is still whole."""
    friends = await harness.group_of("Jana", "Petr")
    await friends.set(pictures="off")
    await friends.deal(*hands, **deal)
    await limit_to_twenty(harness)
    return friends


async def draw_in_turn(friends, seconds, turns):
    for turn in range(turns):
        await friends.harness.wait(seconds)
        await friends.play(friends.people[turn % 2], "Líznout")


def foot(friends):
    return friends.table.text.split("\n\n")[-1].split("\n")


def on_the_table(friends, label):
    return friends.table, next(button.data for button in buttons_of(friends.table) if button.label == label)


async def test_in_quick_play_a_hand_holds_only_cards_and_a_move_costs_two_edits(on_sqlite):
    jana, petr = friends = await live(on_sqlite, *LONG)
    start = len(on_sqlite.tg.calls)
    await on_sqlite.wait(5)
    await friends.play(jana, "8g")
    assert [call.method for call in calls_since(on_sqlite, start, friends.chat)] == [
        "editEphemeralMessageText",
        "editMessageText",
    ]
    for person in friends:
        assert friends.hand(person).text.splitlines()[0].endswith(NEUTRAL)
        assert {button.style for button in buttons_of(friends.hand(person))} == {None}
    assert "Líznout" not in friends.buttons(petr)


async def test_unhurried_play_is_cued_until_it_speeds_up(on_sqlite):
    jana, petr = friends = await live(on_sqlite, *LONG)
    await draw_in_turn(friends, 14, 4)
    assert "Jsi na tahu" in friends.hand(jana).text and NEUTRAL in friends.hand(petr).text
    await draw_in_turn(friends, 4, 2)
    await on_sqlite.wait(4)
    assert all(NEUTRAL in friends.hand(person).text for person in friends)


@pytest.mark.parametrize(("settings", "pace"), [({}, 43200), ({"ephemeral_counts": False}, 90)])
async def test_a_slow_game_and_uncounted_hands_are_cued_from_the_start(sqlite_url, settings, pace):
    async with Harness(sqlite_url, **settings) as harness:
        jana, petr = friends = await harness.group_of("Jana", "Petr")
        await friends.set(pictures="off", pace=pace)
        await friends.deal(*LONG)
        await limit_to_twenty(harness)
        await harness.wait(20 if pace > 90 else 1)
        await friends.play(jana, "8g")
        assert "Jsi na tahu" in friends.hand(petr).text and NEUTRAL in friends.hand(jana).text


async def test_the_foot_of_the_table_has_the_top_card_what_fits_and_the_turn(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal("Qr Ja 7r 9g", "Jb Ar 9a", top="7b", talon="8a 8r 8g")
    assert foot(friends) == [
        "Nahoře: 🔔 kulová sedma (jen otočená karta, nebere se)",
        "Hodí se: 🔔, 7 nebo Sv",
        "Na tahu: Jana · čas vyprší ve 12:01:30",
    ]
    assert f'<tg-time unix="{int(on_sqlite.now) + 90}" format="r">' in friends.table.html
    await friends.play(jana, "Qr", "🔔")
    assert foot(friends)[1:3] == ["🔄 Mění se na 🔔 kule", "Hodí se: 🔔 nebo Sv"]
    await friends.play(petr, "Jb", "7")
    assert foot(friends)[2] == "Hodí se: 7, Sp nebo Sv"
    await friends.play(jana, "7r")
    assert foot(friends)[1] == "⚠️ Berou se 2 karty, přebít jde sedmou nebo desítkou"
    await friends.play(petr, "Beru 2")
    assert foot(friends)[0] == "Nahoře: ❤️ červená sedma (už se nebere)"
    await friends.play(jana, "Líznout")
    await friends.play(petr, "Ar")
    await friends.play(jana, "Stojím")
    assert foot(friends)[0] == "Nahoře: ❤️ červené eso (už se nestojí)"


async def test_what_fits_leaves_out_a_strict_ober(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.set(ober="strict")
    await friends.deal("9g", "9a", top="Ab")
    assert foot(friends)[1] == "Hodí se: 🔔 nebo A, ale ne Sv"


async def test_the_tip_is_on_a_short_hand_and_on_no_table(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal("8g 9g 9r", "8r 8a Jg")
    await friends.play(jana, "8g")
    tipped = ["není výhra" in each.text for each in (friends.hand(jana), friends.hand(petr), friends.table)]
    assert tipped == [True, False, False]


async def test_the_tables_button_gives_in_once_and_only_for_the_player_on_turn(harness):
    jana, petr = friends = await harness.group_of("Jana", "Petr")
    await friends.deal(*LONG, talon="Ag")
    draw = on_the_table(friends, "Líznout")
    assert "nejsi na tahu" in (await harness.press(petr, *draw)).text
    assert (await harness.press(jana, *draw)).text == "Bereš: 🍃\u00a0A"
    assert "dřívější tah" in (await harness.press(petr, *draw)).text
    await friends.play(petr, "8r")
    assert "dřívější tah" in (await harness.press(jana, *draw)).text
    assert await moves(harness) == ["draw", "8r"]


async def test_an_old_button_on_the_table_never_accepts_a_new_penalty_of_the_same_size(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal("7b 7r 9g", "9a 9r")
    await friends.play(jana, "7b")
    take = on_the_table(friends, "Beru 2")
    await on_sqlite.press(petr, *take)
    await friends.play(jana, "7r")
    assert "dřívější tah" in (await on_sqlite.press(petr, *take)).text
    assert await moves(on_sqlite) == ["7b", "draw", "7r"]


async def test_the_tables_button_never_keeps_a_drawn_card(on_sqlite):
    jana, _ = friends = await live(on_sqlite, "", "7a", talon="Qb")
    draw = on_the_table(friends, "Líznout")
    await on_sqlite.press(jana, *draw)
    assert "zahraj, nebo si ji nech" in (await on_sqlite.press(jana, *draw)).text
    assert friends.buttons(jana) == ["🔔 Sv LESNÍ!", "Nechat si"]


async def test_a_legal_card_is_played_from_a_hand_that_is_behind_but_only_once(on_sqlite):
    jana, *others = friends = await on_sqlite.group_of("Jana", "Petr", "Eva", "Ota", "Iva")
    await friends.set(pictures="off")
    await friends.deal("9b 9b 9g Qr", "7a", "7a", "7r", "7r", talon="Kb Kb Ka Ka Kr Kr Ar Ar")
    hand, nine, other_nine = (
        friends.hand(jana),
        data_of(friends, jana, "🔔 9"),
        data_of(friends, jana, "🍃 9"),
    )
    await on_sqlite.press(jana, hand, nine)
    for person in others:
        await friends.play(person, "Líznout")
    assert (await on_sqlite.press(jana, hand, nine)).text == STALE
    await on_sqlite.press(jana, hand, other_nine)
    assert [move for move in await moves(on_sqlite) if move != "draw"] == ["9b", "9g"]


@pytest.mark.parametrize(
    ("hand", "first", "second"), [("", "Líznout", "Nechat si"), ("Qr 9g", "❤️ Sv", "🌰")], ids=["keep", "wish"]
)
async def test_a_double_tap_does_not_hit_the_button_that_appears_under_the_finger(
    on_sqlite, hand, first, second
):
    jana, _ = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.deal(hand, "7a", talon="Qb", private=True)
    await limit_to_twenty(on_sqlite)
    await friends.play(jana, first)
    before = await moves(on_sqlite)
    await on_sqlite.wait(0.2)
    slip = jana.press(friends.hand(jana), data_of(friends, jana, second))
    await on_sqlite.wait(1)
    assert "Dvojité" in slip.toast.text and await moves(on_sqlite) == before
    await friends.play(jana, second)
    assert len(await moves(on_sqlite)) == len(before) + 1


async def test_a_quick_second_tap_on_a_button_that_was_there_all_along_counts(on_sqlite):
    jana, _ = friends = await live(on_sqlite, *LONG)
    for label in ("❤️ 9", "🍃 8"):
        jana.press(friends.hand(jana), data_of(friends, jana, label))
    await on_sqlite.settle()
    assert await moves(on_sqlite) == ["8g"]


async def test_a_slowed_table_is_told_once_that_private_is_faster(on_sqlite):
    jana, _ = friends = await live(on_sqlite, *LONG)

    async def hurry(turns):
        for _ in range(turns):
            await on_sqlite.wait(1)
            person = next(each for each in friends if f"Na tahu: {each.first_name}" in friends.table.text)
            await friends.play(person, "Líznout")

    await hurry(60)
    [told] = {seen.message for seen in on_sqlite.tg.exposures if "V soukromí karty nečekají" in seen.text}
    assert told is friends.table and "?start=" in (await friends.tap(jana, "Hrát v soukromí")).url
    assert "V soukromí karty" not in told.text


async def test_a_calm_table_is_not_told(on_sqlite):
    friends = await live(on_sqlite, *LONG)
    await draw_in_turn(friends, 7, 12)
    assert not friends.showing("V soukromí")


async def test_a_hand_opens_again_on_my_turn_or_from_a_newer_message(on_sqlite):
    jana, petr = friends = await live(on_sqlite, *LONG)
    await on_sqlite.wait(5)

    async def reopens(person):
        before = friends.hand(person)
        await friends.tap(person, "Moje karty")
        await on_sqlite.wait(4)
        return friends.hand(person) is not before

    assert await reopens(jana) and not await reopens(petr)
    await friends.say(petr, "/table")
    assert await reopens(petr) and not await reopens(petr)


async def test_each_round_has_the_table_at_the_bottom_with_the_hand_below_it(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.sit()
    jana.say(friends.chat, "tak jdeme na to")
    await friends.deal("Qa", "9r")
    assert jana.sees(friends.chat)[-2:] == [friends.table, friends.hand(jana)]
    await friends.play(jana, "Qa")
    assert friends.hand(jana).text == "Kolo je u konce." and friends.buttons(petr) == ["❤️ 9"]
    await friends.tap(petr, "Další kolo")
    assert jana.sees(friends.chat)[-2:] == [friends.table, friends.hand(jana)]
