"""The harness also ends by checking that the server never had to answer with a 429."""

from tests.faults.table import STALE, calls_since, data_of, dealt, limit_to_twenty, moves, stale
from tests.support.harness import Harness
from zkbot.presenting.cards import label
from zkbot.rules.cards import parse_card

COMMANDS = [
    "/help",
    "/rules",
    "/leaderboard",
    "/stats",
    "/join",
    "/deal",
    "/hand",
    "/table",
    "/season",
    "/new",
]


async def flood(friends, person, seconds):
    for _ in range(0, seconds, 4):
        for command in COMMANDS:
            person.say(friends.chat, command)
        await friends.harness.wait(4)


async def test_a_hundred_requests_get_a_few_merged_replies(sqlite_url):
    async with Harness(sqlite_url, rate=20) as harness:
        [jana] = friends = await harness.group_of("Jana")
        for _ in range(100):
            jana.say(friends.chat, "/leaderboard")
        await harness.wait(300)
        assert 1 <= len(friends.showing("Zatím žádné dohrané kolo")) <= 5
        assert not await stale(harness)


async def test_play_keeps_its_share_of_the_budget_in_a_flood(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    await limit_to_twenty(on_sqlite)
    await flood(friends, petr, 20)
    for mover, card, following in [(jana, "8g", petr), (petr, "8r", jana), (jana, "9r", petr)]:
        await friends.play(mover, card)
        await flood(friends, petr, 20)
        assert label(parse_card(card)) not in friends.buttons(mover)
        assert f"Na tahu: {following.first_name}" in friends.table.text
    assert friends.showing("Zatím žádné dohrané kolo")


async def test_calling_for_the_table_over_and_over_does_not_delay_a_move(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    await limit_to_twenty(on_sqlite)
    for _ in range(15):
        await friends.say(petr, "/table")
        await on_sqlite.wait(2)
    await friends.play(jana, "8g")
    await on_sqlite.wait(4)
    assert "🍃 8" not in friends.buttons(jana)
    assert "Na tahu: Petr" in friends.table.text


async def test_a_hand_command_that_cannot_be_answered_in_secret_is_not_tried_every_time(on_sqlite):
    _, petr = friends = await dealt(on_sqlite)
    await limit_to_twenty(on_sqlite)
    for _ in range(10):
        await friends.say(petr, "/hand")
        await on_sqlite.wait(5)
    assert 1 <= sum("BOT_NOT_ADMIN" in call.description for call in on_sqlite.tg.calls) <= 2


async def test_the_budget_holds_across_restarts(harness):
    _, petr = friends = await dealt(harness)
    await limit_to_twenty(harness)
    start = len(harness.tg.calls)
    for _ in range(6):
        for command in COMMANDS:
            petr.say(friends.chat, command)
        await harness.wait(10)
        await harness.restart()
    counted = [call for call in calls_since(harness, start, friends.chat) if "delete" not in call.method]
    assert 10 <= len(counted) <= 20
    assert harness.tg.flood_errors == 0


async def test_a_flood_in_one_group_delays_no_other(on_sqlite):
    noisy, quiet = await dealt(on_sqlite), await dealt(on_sqlite)
    await limit_to_twenty(on_sqlite)
    await flood(noisy, noisy.people[1], 10)
    await quiet.play(quiet.people[0], "8g")
    assert "Na tahu: Petr" in quiet.table.text


async def test_last_weeks_buttons_get_a_toast_and_cost_little(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    await friends.set(pace=0)
    hand, old = friends.hand(jana), data_of(friends, jana, "Líznout")
    await friends.play(jana, "8g")
    await friends.play(petr, "8r")
    await on_sqlite.restart(down_for=7 * 24 * 3600)
    await limit_to_twenty(on_sqlite)
    start = len(on_sqlite.tg.calls)
    taps = [jana.press(hand, old) for _ in range(60)]
    await on_sqlite.wait(20)
    assert {tap.toast.text for tap in taps} == {STALE}
    assert await moves(on_sqlite) == ["8g", "8r"]
    assert len(calls_since(on_sqlite, start, friends.chat)) <= 6


async def test_opening_a_hand_over_and_over_does_not_starve_play(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    await limit_to_twenty(on_sqlite)
    for _ in range(25):
        await friends.tap(petr, "Moje karty")
        await on_sqlite.wait(1)
    await friends.play(jana, "8g")
    await on_sqlite.wait(5)
    assert "Na tahu: Petr" in friends.table.text


async def test_a_flood_in_a_private_chat_draws_no_429(sqlite_url):
    async with Harness(sqlite_url, rate=20) as harness:
        jana = harness.tg.person("Jana")
        for command in ["/start", "/help", "/rules", "/stats", "/solo", "/settings", "/hand"] * 5:
            jana.say(jana.private, command)
        await harness.wait(60)
        assert 7 <= sum(message.from_bot for message in jana.private.messages) <= 14
