"""Whole rounds at the shipped rate and a human tempo, with every screen held against the stored moves."""

from contextlib import contextmanager

import pytest

from tests.support.evenings import an_evening
from tests.support.referee import Referee, Wrong
from tests.support.scorecard import GOALS, NEXT_DEAL, Part
from zkbot.store.database import connect, parse_url


@contextmanager
def refereed(url, group, people):
    engine = connect(parse_url(url), begin="BEGIN")
    try:
        yield Referee(engine, group, people)
    finally:
        engine.dispose()


@pytest.mark.parametrize("think", GOALS)
async def test_four_friends_play_within_the_goals(sqlite_url, think):
    async with an_evening(sqlite_url, 4, think, seed=1) as evening:
        await evening.play(rounds=2)
    steady, later, whole, goal = *map(evening.card, (Part.STEADY, Part.LATER, Part.WHOLE)), GOALS[think]
    # On a spent budget the result and the deal take six calls of 3 s, less 5 s of reading: a second over.
    assert max(later.pickups) <= NEXT_DEAL.get((4, think), 8) + 1.1 and not later.taps_for_cards, str(later)
    assert steady.moves > 50 and steady.missed(goal) == [], str(steady)
    # Picking up the cards takes half of a minute's budget, so the table is later after the first deal.
    assert set(whole.missed(goal)) <= {"table", "tempo"} and whole.longest(Wrong.TABLE) < 12, str(whole)
    assert len(whole.pickups) == 2 and max(whole.pickups) < 14 and max(whole.second_taps) < 5, str(whole)
    assert whole.sent_away == whole.refused == 0


async def at_a_threat(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.set(pictures="off")
    await friends.deal("7b 9g Qr", "7a 8r 9a")
    await friends.play(friends.people[0], "7b")
    return friends


async def test_the_referee_times_screens_that_fall_behind(on_sqlite, sqlite_url):
    friends = await at_a_threat(on_sqlite)
    with refereed(sqlite_url, friends.chat, friends.people) as referee:
        assert not referee.look(0)
        on_sqlite.tg.fail("500", times=None)
        await friends.play(friends.people[1], "7a")
        assert referee.look(10) == {(Wrong.TABLE, None), (Wrong.HAND, "Petr"), (Wrong.CLAIM, "Petr")}
        on_sqlite.tg.heal()
        await on_sqlite.wait(5)
        assert not referee.look(15)
    assert [(spell.start, spell.end) for spell in referee.spells] == [(10, 15)] * 3


async def test_the_referee_reads_every_fact(on_sqlite, sqlite_url):
    jana, petr = friends = await at_a_threat(on_sqlite)
    table, hand = {(Wrong.TABLE, None)}, {(Wrong.HAND, "Jana")}
    lies = [
        (friends.table, "Na tahu: Petr", "Na tahu: Jana", table),
        (friends.table, "kulová sedma", "kulová osma", table),
        (friends.table, "Nahoře: 🔔", "Nahoře: 🍃", table),
        (friends.table, "Berou se 2", "Berou se 4", table),
        (friends.table, "⚠️", "Mění se na 🍃 zelené ⚠️", table),
        (friends.table, "Jana · 2", "Jana · 3", table),
        (friends.hand(jana), "Máš", "👉 Jsi na tahu. Máš", hand | {(Wrong.CLAIM, "Jana")}),
        (friends.hand(petr), "kulová sedma", "kulová osma", {(Wrong.HAND, "Petr")}),
        (friends.hand(petr), "👉 Jsi na tahu.", "Máš 3 karty. Počkej.", {(Wrong.HAND, "Petr")}),
    ]
    with refereed(sqlite_url, friends.chat, friends.people) as referee:
        for message, truth, lie, verdict in lies:
            shown, message.text = message.text, message.text.replace(truth, lie)
            assert referee.look(0) == verdict, lie
            message.text = shown
        friends.hand(jana).buttons[0].pop()
        assert referee.look(0) == hand
        friends.chat.delete(friends.hand(jana))
        assert referee.look(0) == {(Wrong.NO_CARDS, "Jana")}


async def test_the_referee_sees_what_is_pushed_out_of_view_but_not_by_chatter(on_sqlite, sqlite_url):
    jana, _ = friends = await at_a_threat(on_sqlite)
    with refereed(sqlite_url, friends.chat, friends.people) as referee:
        await friends.say(jana, "kecy\n" * 40)
        assert not referee.look(0)
        await friends.say(jana, "/rules")
        assert referee.look(0) == {(Wrong.OUT_OF_VIEW, "Petr")}
