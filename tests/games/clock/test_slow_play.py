"""Slow games keep everyone informed. Each begins on a Friday at noon, with quiet hours from 22 to 8."""

from datetime import datetime

import pytest

from tests.faults.table import moves
from tests.support.player import hand_of
from zkbot.values.options import DAY, HOUR, GroupOptions


async def slow(harness, *hands, pace=4 * HOUR):
    """Jana is on turn and has started the bot. Petr has not."""
    jana, _ = friends = await harness.group_of("Jana", "Petr")
    await harness.say(jana, jana.private, "/start")
    await friends.set(pictures="off", pace=pace)
    await friends.deal(*hands or ("8g 9r", "8r 9a"), talon="Ka Kr Aa Ar")
    await harness.wait(300)
    return friends


def pushes(harness, chat, words):
    """When each message with these words was sent so as to notify."""
    sends = (call for call in harness.tg.calls if call.method == "sendMessage" and call.chat_id == chat.id)
    loud = [
        call for call in sends if words in call.params["text"] and not call.params.get("disable_notification")
    ]
    return [f"{datetime.fromtimestamp(call.at, GroupOptions().tz):%d. %H}" for call in loud]


async def test_a_timeout_is_told_where_each_player_hears_of_a_turn(on_sqlite):
    jana, petr = friends = await slow(on_sqlite)
    await on_sqlite.wait(8 * HOUR)
    assert pushes(on_sqlite, jana.private, "ti vypršel čas") == ["15. 16"]
    assert pushes(on_sqlite, friends.chat, "vypršel ti čas") == ["15. 20"]
    assert friends.showing("vypršel ti čas")[0].mentions == [petr.id]


async def test_whoever_wants_no_notices_is_told_of_nothing(on_sqlite):
    jana, _ = friends = await slow(on_sqlite)
    await on_sqlite.sql("UPDATE players SET notices = 'none'")
    await on_sqlite.wait(8 * HOUR)
    assert not pushes(on_sqlite, jana.private, "vypršel") and not friends.showing("vypršel")


@pytest.mark.parametrize(("hours", "told"), [(1, "15. 13"), (11, "16. 08")], ids=["by day", "at night"])
async def test_the_end_of_a_round_is_told_outside_quiet_hours(harness, hours, told):
    jana, petr = friends = await slow(harness, "Qa", "9a", pace=DAY)
    await harness.wait(hours * HOUR)
    await friends.play(jana, "Qa")
    await harness.wait(12 * HOUR)
    assert pushes(harness, friends.chat, "Dáte další?") == [told]
    assert pushes(harness, jana.private, "Vyhrává") == ([told] if hours > 1 else [])
    [call] = friends.showing("Dáte další?")
    assert call.mentions == [petr.id]
    await friends.tap(petr, "Další kolo")
    assert call.deleted and await friends.running()


async def test_with_no_clock_the_notice_is_repeated_a_few_times_days_apart(on_sqlite):
    jana, _ = await slow(on_sqlite, pace=0)
    await on_sqlite.wait(70 * DAY)
    assert pushes(on_sqlite, jana.private, "jsi na tahu") == ["15. 12", "17. 12", "20. 12", "24. 12"]
    assert "krátí" not in hand_of(jana, jana.private).text


async def test_a_fellow_player_nudges_once_a_day_and_not_at_night(on_sqlite):
    jana, petr = friends = await slow(on_sqlite, pace=0)
    await friends.tap(petr, "Víc")
    assert "Šťouchnuto" in (await friends.tap(petr, "Šťouchnout")).text
    for hours, answer in ((5, "jednou za den"), (8, "noční klid"), (12, "Šťouchnuto")):
        await on_sqlite.wait(hours * HOUR)
        await friends.say(petr, "/šťouchni")
        assert answer in friends.last.text
    assert pushes(on_sqlite, jana.private, "jsi na tahu") == ["15. 12", "15. 12", "16. 13"]


async def test_being_away_stops_my_clock_visibly_and_only_once_a_round(harness):
    jana, _ = friends = await slow(harness)
    await harness.wait(HOUR)
    await harness.tap(jana, jana.private, "Víc")
    await harness.tap(jana, jana.private, "Pryč na 3 dny")
    assert "Jana · 2 karty · 🏖 pryč do 18. 1., čas stojí" in friends.table.text
    await harness.wait(3 * DAY + 2.8 * HOUR)
    assert await moves(harness) == [] and "pryč" not in friends.table.text
    await friends.say(jana, "/pryc 1")
    assert "jen jednou za kolo" in friends.last.text
    await harness.wait(0.2 * HOUR)
    assert await moves(harness) == ["draw"]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("8", "1 až 7 dní"), ("brzy", "1 až 7 dní"), ("Týden!", "7 dní"), ("2 dny", "2 dny")],
)
async def test_an_absence_can_be_typed(on_sqlite, typed, answer):
    jana, _ = friends = await slow(on_sqlite)
    await friends.say(jana, f"/pryč {typed}")
    assert answer in friends.last.text and ("🏖" in friends.table.text) == ("až" not in answer)


async def test_a_move_ends_an_absence_and_a_live_table_offers_none(on_sqlite):
    jana, _ = friends = await slow(on_sqlite)
    await friends.say(jana, "/away 7")
    await friends.play(jana, "8g")
    assert "🏖" not in friends.table.text
    await friends.set(pace=90)
    await friends.say(jana, "/away")
    assert "/pause" in friends.last.text and "Víc" not in str(friends.table.buttons)


@pytest.mark.parametrize(("hand", "offered"), [("9r", True), ("8g", False)])
async def test_the_automatic_move_is_offered_on_a_notice_that_holds_just_one(on_sqlite, hand, offered):
    jana, _ = await slow(on_sqlite, hand, "9a")
    assert ("automaticky" in str(hand_of(jana, jana.private).buttons)) == offered
    if offered:
        await on_sqlite.tap(jana, jana.private, "Jediný tah automaticky")
        assert await moves(on_sqlite) == ["draw"] and "automaticky" not in str(
            hand_of(jana, jana.private).buttons
        )


@pytest.mark.parametrize("announced", [True, False])
async def test_a_member_hears_of_a_new_table_once_in_a_few_hours_until_they_leave(harness, announced):
    jana, petr = friends = await harness.group_of("Jana", "Petr")
    await harness.say(petr, petr.private, "/start")
    await friends.say(petr, "/settings")
    for label in ("Moje nastavení", "Hlásit stoly"):
        await friends.tap(petr, label)

    async def open_after(hours):
        await harness.wait(hours * HOUR)
        await friends.say(jana, "/new")
        await friends.say(jana, "/leave")

    for hours in (0, 1, 4, 7):  # The last is at midnight.
        await open_after(hours)
    friends.chat.leave(petr, announced=announced)
    await open_after(12)
    assert pushes(harness, petr.private, "otevírá stůl") == ["15. 12", "15. 17"]
    assert sum("Ve skupině Chalupa se otevírá stůl" in each.text for each in petr.private.messages) == 3
