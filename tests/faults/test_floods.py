"""Every evening also ends by checking that the server never had to answer with a 429."""

from tests.faults.table import STALE, calls_since, data_of, dealt, limit_to_twenty, moves, stale
from tests.support.evening import Evening
from zkbot.rules.cards import parse_card
from zkbot.screens.cards import label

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


async def flood(company, person, seconds):
    for _ in range(0, seconds, 4):
        for command in COMMANDS:
            person.say(company.chat, command)
        await company.evening.wait(4)


async def test_a_hundred_requests_get_a_few_merged_replies(sqlite_url):
    async with Evening(sqlite_url, rate=20) as evening:
        [jana] = company = await evening.company("Jana")
        for _ in range(100):
            jana.say(company.chat, "/leaderboard")
        await evening.wait(300)
        assert 1 <= len(company.showing("Zatím žádné dohrané kolo")) <= 5
        assert not await stale(evening)


async def test_play_keeps_its_share_of_the_budget_in_a_flood(lite):
    jana, petr = company = await dealt(lite)
    await limit_to_twenty(lite)
    await flood(company, petr, 20)
    for mover, card, following in [(jana, "8g", petr), (petr, "8r", jana), (jana, "9r", petr)]:
        await company.play(mover, card)
        await flood(company, petr, 20)
        assert label(parse_card(card)) not in company.buttons(mover)
        assert f"Na tahu: {following.first_name}" in company.table.text
    assert company.showing("Zatím žádné dohrané kolo")


async def test_calling_for_the_table_over_and_over_does_not_delay_a_move(lite):
    jana, petr = company = await dealt(lite)
    await limit_to_twenty(lite)
    for _ in range(15):
        await company.say(petr, "/table")
        await lite.wait(2)
    await company.play(jana, "8g")
    await lite.wait(4)
    assert "🍃 8" not in company.buttons(jana)
    assert "Na tahu: Petr" in company.table.text


async def test_a_hand_command_that_cannot_be_answered_in_secret_is_not_tried_every_time(lite):
    _, petr = company = await dealt(lite)
    await limit_to_twenty(lite)
    for _ in range(10):
        await company.say(petr, "/hand")
        await lite.wait(5)
    assert 1 <= sum("BOT_NOT_ADMIN" in call.description for call in lite.tg.calls) <= 2


async def test_the_budget_holds_across_restarts(evening):
    _, petr = company = await dealt(evening)
    await limit_to_twenty(evening)
    start = len(evening.tg.calls)
    for _ in range(6):
        for command in COMMANDS:
            petr.say(company.chat, command)
        await evening.wait(10)
        await evening.restart()
    counted = [call for call in calls_since(evening, start, company.chat) if "delete" not in call.method]
    assert 10 <= len(counted) <= 20
    assert evening.tg.flood_errors == 0


async def test_a_flood_in_one_group_delays_no_other(lite):
    noisy, quiet = await dealt(lite), await dealt(lite)
    await limit_to_twenty(lite)
    await flood(noisy, noisy.people[1], 10)
    await quiet.play(quiet.people[0], "8g")
    assert "Na tahu: Petr" in quiet.table.text


async def test_last_weeks_buttons_get_a_toast_and_cost_little(lite):
    jana, petr = company = await dealt(lite)
    await company.set(pace=0)
    hand, old = company.hand(jana), data_of(company, jana, "Líznout")
    await company.play(jana, "8g")
    await company.play(petr, "8r")
    await lite.restart(down_for=7 * 24 * 3600)
    await limit_to_twenty(lite)
    start = len(lite.tg.calls)
    taps = [jana.press(hand, old) for _ in range(60)]
    await lite.wait(20)
    assert {tap.toast.text for tap in taps} == {STALE}
    assert await moves(lite) == ["8g", "8r"]
    assert len(calls_since(lite, start, company.chat)) <= 6


async def test_opening_a_hand_over_and_over_does_not_starve_play(lite):
    jana, petr = company = await dealt(lite)
    await limit_to_twenty(lite)
    for _ in range(25):
        await company.tap(petr, "Moje karty")
        await lite.wait(1)
    await company.play(jana, "8g")
    await lite.wait(5)
    assert "Na tahu: Petr" in company.table.text


async def test_a_flood_in_a_private_chat_draws_no_429(sqlite_url):
    async with Evening(sqlite_url, rate=20) as evening:
        jana = evening.tg.person("Jana")
        for command in ["/start", "/help", "/rules", "/stats", "/solo", "/settings", "/hand"] * 5:
            jana.say(jana.private, command)
        await evening.wait(60)
        assert 7 <= sum(message.from_bot for message in jana.private.messages) <= 14
