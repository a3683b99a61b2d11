"""Whole rounds at the shipped rate and a human tempo, with every screen held against the stored moves."""

import random
from contextlib import contextmanager

import pytest

from tests.support.harness import Harness
from tests.support.live_players import LivePlayers
from tests.support.referee import Referee, Wrong
from tests.support.scorecard import GOALS, Part, Scorecard
from zkbot.store.database import connect, parse_url


@contextmanager
def refereed(url, group, people):
    engine = connect(parse_url(url), begin="BEGIN")
    try:
        yield Referee(engine, group, people)
    finally:
        engine.dispose()


async def play(url, think, seed, rounds=2):
    """A scorecard for each part of those rounds. The harness itself fails on a 429."""
    async with Harness(url, rate=20, seed=seed) as harness:
        players = LivePlayers(harness.tg, 4, think, random.Random(seed))
        players.group.add_bot(players.people[0])
        await harness.say(players.people[0], players.group, "/settings pictures off")
        await harness.wait(60)
        with refereed(url, players.group, players.people) as referee:
            harness.tg.watch(lambda *_: referee.look(harness.now))
            while len(referee.rounds) <= rounds:
                players.notice(harness.now)
                [(redraw,)] = await harness.sql(
                    "SELECT min(due_at) FROM screens WHERE due_at > :t", t=harness.now
                )
                if (wait := min(players.next_at, redraw or players.next_at) - harness.now) > 0:
                    assert wait < 200, "the table is stuck"
                    await harness.wait(wait)
                    players.notice(harness.now)
                if players.next_at <= harness.now:
                    players.act(harness.now)
                    await harness.settle()
                    referee.look(harness.now)
    cards = {part: Scorecard() for part in Part}
    for part, card in cards.items():
        card.add(referee, players, part, 0, referee.rounds[-1][0])
    return cards


@pytest.mark.parametrize("think", GOALS)
async def test_four_friends_play_within_the_goals(sqlite_url, think):
    cards, goal = await play(sqlite_url, think, seed=1), GOALS[think]
    steady, whole = cards[Part.STEADY], cards[Part.WHOLE]
    assert steady.moves > 50 and steady.missed(goal) == [], str(steady)
    # Picking up the cards takes half of a minute's budget, so the table is later just after a deal.
    assert set(whole.missed(goal)) <= {"table", "tempo"} and whole.longest(Wrong.TABLE) < 12, str(whole)
    assert len(whole.pickups) == 2 and max(whole.pickups) < 35 and max(whole.second_taps) < 5, str(whole)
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
