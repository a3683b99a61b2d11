from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from zkbot.cup import ranking
from zkbot.cup.draw import draw_tables, table_sizes
from zkbot.cup.state import MOST_ONLINE, MOST_WITH_REAL_CARDS, Stage, Table
from zkbot.league.results import Result

EVERY_NUMBER = range(2, MOST_WITH_REAL_CARDS + 1)


def meetings(tables):
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables, met):
    return sum(met[pair] for pair in meetings(tables))


def placed(*players, lesni=True):
    return [Result(each, seat, seat + 1, lesni and not seat, 5) for seat, each in enumerate(players)]


def stage_of(rounds, line_ups, final=False):
    tables = []
    for number, results in enumerate(line_ups, 1):
        rounds[max(rounds, default=0) + 1] = results
        tables.append(Table(number, [each.player for each in results], max(rounds)))
    return Stage(tables, final)


@pytest.mark.parametrize(
    ("players", "most", "sizes"),
    [
        (2, 3, [2]),
        (5, 3, [5]),
        (6, 3, [3, 3]),
        (9, 3, [5, 4]),
        (10, 3, [4, 3, 3]),
        (14, 3, [5, 5, 4]),
        (14, 40, [4, 4, 3, 3]),
        (15, 3, [5, 5, 5]),
        (40, 40, [4] * 10),
    ],
)
def test_tables_are_as_near_to_four_as_their_number_allows(players, most, sizes):
    assert table_sizes(players, most) == sizes


def test_every_draw_seats_everyone_evenly_and_no_swap_would_spare_a_meeting():
    for count, most in [*((n, 3) for n in range(13, MOST_ONLINE + 1)), *((n, 40) for n in EVERY_NUMBER)]:
        players, earlier, lots = list(range(1, count + 1)), [], Random(count)
        for _ in range(4):
            met, tables = meetings(earlier), draw_tables(players, earlier, most, lots)
            sizes = list(map(len, tables))
            assert sorted(each for table in tables for each in table) == players
            assert min(sizes) >= 2 and max(sizes) <= min(min(sizes) + 1, 5) and len(tables) <= most
            for one, other in combinations(tables, 2):
                now = repeats([one, other], met)
                for a, b in ((a, b) for a in one for b in other) if now else ():
                    assert repeats([{*one, b} - {a}, {*other, a} - {b}], met) >= now
            earlier += tables
        assert count < 24 or max(meetings(earlier).values()) == 1


@pytest.mark.parametrize("count", [6, 7, 8, 9])
def test_two_tables_are_the_best_of_all_possible_draws(count):
    players, earlier, lots = set(range(1, count + 1)), [], Random(count)
    for _ in range(8):
        met, tables = meetings(earlier), draw_tables(sorted(players), earlier, 3, lots)
        splits = ([some, players - set(some)] for some in combinations(players, count // 2))
        assert repeats(tables, met) == min(repeats(each, met) for each in splits)
        earlier += tables


def test_place_points_run_from_twelve_to_nothing_at_any_table():
    earned = [[ranking.place_points(place, n) for place in range(1, n + 1)] for n in range(2, 6)]
    assert earned == [[12, 0], [12, 6, 0], [12, 8, 4, 0], [12, 9, 6, 3, 0]]


def test_any_cup_is_ranked_by_its_final_then_by_lesni_then_by_points():
    for count in EVERY_NUMBER:
        players, lots, rounds, stages = list(range(1, count + 1)), Random(count), {}, []
        for _ in range(3):
            sizes, order = table_sizes(count, 40), iter(lots.sample(players, count))
            line_ups = [placed(*(next(order) for _ in range(n)), lesni=lots.random() < 0.9) for n in sizes]
            stages.append(stage_of(rounds, line_ups))
        rounds.pop(lots.choice(list(rounds)[:-1]))  # Voided.
        score = {player: [0, 0] for player in players}
        for results in rounds.values():
            for each in results:
                score[each.player][0] += each.lesni
                score[each.player][1] += 12 * (len(results) - each.place) / (len(results) - 1)

        ranked = ranking.standings(stages, rounds)
        assert {each.player: [each.lesni, each.points] for each in ranked} == score
        assert [each.rank for each in ranked] == sorted(each.rank for each in ranked)
        for each in ranked:
            assert each.rank == 1 + sum(other > score[each.player] for other in score.values())

        active = [player for player in players if player != ranked[0].player or count == 2]
        four = ranking.finalists(ranked, active, lots)
        assert len(set(four)) == min(4, len(active)) and set(four) <= set(active)
        assert all(score[one] >= score[other] for one in four for other in set(active) - set(four))

        result = ranking.standings([*stages, stage_of(rounds, [placed(*four)], final=True)], rounds)
        assert [each[:2] for each in result[: len(four)]] == list(enumerate(four, 1))
        assert {each.player: [each.lesni, each.points] for each in result} == score
        for one, other in permutations(result[len(four) :], 2):
            assert len(four) < one.rank
            assert (one.rank < other.rank) == (score[one.player] > score[other.player])


def test_a_tie_for_the_last_seat_in_the_final_is_drawn_by_lot():
    rounds = {}
    stage = stage_of(rounds, [placed(1, 4, 7), placed(2, 5, 8), placed(3, 6, 9)])
    ranked = ranking.standings([stage], rounds)
    drawn = {frozenset(ranking.finalists(ranked, range(1, 10), Random(seed))) for seed in range(30)}
    assert drawn == {frozenset({1, 2, 3, each}) for each in (4, 5, 6)}
