"""Deriving from a checkpoint gives what deriving from the first round does."""

import random

import pytest

from tests.games.league.rows import correct, deal, finish
from tests.support.leagues import derived_league
from zkbot.league.ledger import Fix
from zkbot.store import checkpoints, leagues, rounds
from zkbot.store.derivations import Change


@pytest.fixture(autouse=True)
def close_together(monkeypatch):
    monkeypatch.setattr(checkpoints, "EVERY", 4)
    monkeypatch.setattr(checkpoints, "_LASTING_EVERY", 20)


def flip(room, number):
    conn, group = room.conn, room.group
    played = rounds.numbered(conn, group.id, number)
    flipped = played._replace(voided=not played.voided)
    derivation = leagues.work_out(conn, group.id, Change(played.moment - 1, (flipped,)))
    rounds.rewrite(conn, group.id, flipped, None)
    leagues.replace(conn, group.id, derivation)
    return derivation.start.number


@pytest.mark.parametrize("seed", range(4))
def test_voids_from_checkpoints_equal_a_whole_derivation(room, seed):
    chance, running, starts, conn, group = random.Random(seed), [], set(), room.conn, room.group
    for _ in range(200):
        roll = chance.random()
        if roll < 0.4 and len(running) < 3:
            running.append(deal(room, chance.sample(range(1, 6), chance.randint(2, 3))))
        elif roll < 0.75 and running:
            finish(room, *running.pop(chance.randrange(len(running))))
        elif roll < 0.8:
            group.season += 1
        elif roll < 0.88:
            correct(
                room,
                *chance.choice([(Fix.SIZE, 1, 0), (Fix.RESTART,), (Fix.BALANCE, 2, 1, chance.randint(1, 9))]),
            )
        elif group.rounds:
            starts.add(flip(room, chance.randint(max(group.rounds - 15, 1), group.rounds)))
            stored, whole = leagues.load(conn, group.id, None), derived_league(conn, group.id)
            seasons = {
                each: leagues.standings_of(conn, group.id, each) for each in range(1, group.season + 1)
            }
            stored.seasons = {each: season for each, season in seasons.items() if season.rounds}
            endings = {each: leagues.ending(conn, group.id, each) for each in range(1, group.rounds + 1)}
            assert stored == whole and {n: each for n, each in endings.items() if each} == whole.endings
    assert len(starts) > 3


def test_a_recent_void_goes_back_little_and_few_checkpoints_are_kept(room):
    for _ in range(45):
        finish(room, *deal(room, [1, 2]))
    assert checkpoints.worth_keeping(45) == [20, 36, 40, 44]
    assert [flip(room, number) for number in (45, 44, 37, 36, 20)] == [44, 40, 36, 20, 0]
