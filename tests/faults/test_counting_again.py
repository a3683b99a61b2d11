"""A bot that leaves ephemeral calls out of the budget, on a server that counts them."""

from tests.commands.shell import settings_for
from tests.faults.table import dealt, stale
from tests.support.harness import Harness
from zkbot.bot import metrics
from zkbot.bot.sender.allowance import COUNTING_AGAIN, Allowance
from zkbot.bot.sender.pacing import Limits
from zkbot.commands.doctor import data
from zkbot.store import ephemeral_flood


def counts_again():
    return metrics.COUNTING_AGAIN.collect()[0].samples[0].value == 1


def to_fix(url, counts):
    return [each.text for each in data.check(settings_for(url, ephemeral_counts=counts)) if not each.healthy]


async def open_hands_quickly(friends):
    for person in friends.people * 7:
        await friends.harness.tap(person, friends.chat, "Moje karty")
        await friends.harness.wait(3)
    await friends.harness.wait(70)


async def test_a_429_brings_the_counting_back_and_it_stays(sqlite_url, caplog):
    async with Harness(sqlite_url, ephemeral_counts=False) as harness:
        tg, friends = harness.tg, await dealt(harness)
        harness.settings["rate"] = tg.rate = 20
        tg.ephemeral_counts = True
        await harness.restart()
        assert not counts_again() and not to_fix(sqlite_url, counts=False)

        await open_hands_quickly(friends)
        assert tg.flood_errors and counts_again()
        assert caplog.messages.count(COUNTING_AGAIN) == 1
        assert to_fix(sqlite_url, counts=False) == [COUNTING_AGAIN]
        assert not to_fix(sqlite_url, counts=True)

        await harness.restart()
        tg.flood_errors = 0
        assert counts_again() and caplog.messages.count(COUNTING_AGAIN) == 2
        await open_hands_quickly(friends)
        assert tg.flood_errors == 0 and not await stale(harness)

        for counts in True, False:
            harness.settings["ephemeral_counts"] = counts
            await harness.restart()
        assert not counts_again()


async def test_other_workers_follow_but_not_a_429_that_hands_in_the_group_cannot_have_caused(database_url):
    async with Harness(database_url, ephemeral_counts=False) as harness:
        other = Allowance(harness.app.database, Limits(20, ephemeral_counts=False), lambda: harness.now)
        friends = await dealt(harness, private=True)
        jana, petr = friends
        for chat in friends.chat, jana.private:
            harness.tg.fail("429", chat=chat)
        await friends.play(jana, "8g")
        await harness.wait(10)
        assert sum(call.status == 429 for call in harness.tg.calls) == 2
        assert not await harness.app.database.read(ephemeral_flood.is_noted)

        harness.tg.fail("429", chat=friends.chat)
        await harness.say(petr, friends.chat, "/hand", ephemeral=True)
        await other.refresh()
        assert other.limits.ephemeral_counts
