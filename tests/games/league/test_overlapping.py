"""Rounds that are played at the same time enter one league and one match."""

import random
from collections import Counter

import pytest

from tests.games.league.rows import WORLD, correct, deal, finish, stored, void
from tests.support.leagues import derived_league
from zkbot.games.core.room import enter
from zkbot.league.ledger import Correction, Fix
from zkbot.store import groups, leagues


@pytest.mark.parametrize("seed", range(6))
def test_deriving_again_gives_the_standings_that_playing_did(room, seed):
    chance, running, voided, seen = random.Random(seed), [], set(), Counter()
    # The rules, followed by hand: matches are counted, and a round carries the one that it was dealt in.
    match, sizes = 0, {}
    for _ in range(150):
        roll, by_hand = chance.random(), not seen["voids"]
        if roll < 0.45 and len(running) < 3:
            running.append((match, deal(room, chance.sample(range(1, 6), chance.randint(2, 5)))))
        elif roll < 0.8 and running:
            its_match, (round_id, dealt) = running.pop(chance.randrange(len(running)))
            scored, loser = finish(room, round_id, dealt), list(dealt)[-1]
            late, last = its_match != match, its_match == match and 0 in dealt.values()
            seen["late"] += late
            if by_hand:
                assert (bool(scored.champions), scored.cost_a_card) == (last, not late and not last)
            if last:
                match, sizes = match + 1, {}
            elif not late:
                sizes[loser] = max(sizes.get(loser, 5) - 1, 0)
        elif roll < 0.92:
            player, size = chance.randint(1, 5), chance.randint(0, 2)
            correct(room, Fix.SIZE, player, size)
            sizes[player] = size
        elif roll < 0.94:
            correct(room, Fix.RESTART)
            match, sizes = match + 1, {}
        elif room.group.rounds:
            number, before = chance.randint(1, room.group.rounds), stored(room)
            void(room, number, number not in voided)
            if room.group.rounds > 20:
                voided ^= {number}
                seen["voids"] += 1
            else:
                void(room, number, False)
                assert stored(room) == before
        if not seen["voids"]:
            assert stored(room).match.sizes == sizes
        assert stored(room).all_time.rounds == room.group.rounds - len(voided)
        if chance.random() < 0.2:
            assert stored(room) == derived_league(room.conn, room.group.id)
    assert stored(room) == derived_league(room.conn, room.group.id) and seen["late"]


def test_voiding_the_end_of_a_match_lets_a_late_round_back_into_it(room):
    correct(room, Fix.SIZE, 1, 0)
    last, late = deal(room, [1, 2]), deal(room, [3, 4])
    assert [finish(room, *last), finish(room, *late)] == [((1,), False), ((), False)]
    assert (stored(room).match.size(4), stored(room).all_time.rounds) == (5, 2)
    void(room, 1, True)
    assert stored(room).match.size(4) == 4


async def test_the_result_of_a_late_round_takes_no_card(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal("Qa", "7r")

    def end_the_match(conn):
        with enter(conn, WORLD, groups.lock_chat(conn, friends.chat.id), harness.now) as room:
            finish(room, deal(room, [2, 1])[0], {2: 0, 1: 1})

    await harness.app.database.write(end_the_match)
    await friends.play(friends.people[0], "Qa")
    assert friends.last.text.endswith("\nPříště rozdává Jana a dostane 5 karet.\n2. kolo ligy")


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("cs", ["Jana ukončuje rozehrané", "Návrh: Jana."]),
        ("en", ["Jana has stopped", "Proposed by Jana."]),
    ],
)
async def test_a_stopped_round_is_in_the_trail_and_changes_nothing(on_sqlite, language, lines):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.quick_round(friends.people[0])
    await friends.set(language=language)

    def stop_two(conn):
        for agreed in (0, 1):
            leagues.add_correction(conn, 1, Correction(Fix.STOP, on_sqlite.now, 1, agreed))
        return leagues.load(conn, 1, 1) == derived_league(conn, 1)

    assert await on_sqlite.app.database.write(stop_two)
    await friends.say(friends.people[0], "/correct")
    assert all(line in friends.last.text for line in lines)
