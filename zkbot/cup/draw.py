"""Who sits with whom in a stage."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from math import ceil
from random import Random

from zkbot.rules.cards import MAX_SEATS, MIN_SEATS

BEST_TABLE = 4
_TRIES = 30  # Each ends where no swap helps. For forty, all of them take under a tenth of a second.

_Met = dict[int, Counter[int]]


def table_sizes(players: int, most_tables: int) -> list[int]:
    """Split two or more players into tables that are as even, and as near to four, as they can be."""
    possible = range(ceil(players / MAX_SEATS), min(players // MIN_SEATS, most_tables) + 1)
    count = min(possible, key=lambda tables: abs(players / tables - BEST_TABLE))
    return [players // count + (table < players % count) for table in range(count)]


def draw_tables(
    players: Sequence[int], earlier: Iterable[Sequence[int]], most_tables: int, lots: Random
) -> list[list[int]]:
    """Seat the players so that they meet those whom they have met least at the `earlier` tables."""
    met: _Met = {player: Counter() for player in players}
    for table in earlier:
        for one, other in permutations(met.keys() & table, 2):
            met[one][other] += 1
    cuts = list(pairwise(accumulate(table_sizes(len(players), most_tables), initial=0)))
    draws = []
    for _ in range(_TRIES):
        order = lots.sample(players, len(players))
        tables = [order[start:end] for start, end in cuts]
        while sum(_swap(one, other, met) for one, other in combinations(tables, 2)):
            pass
        draws.append((sum(met[a][b] for table in tables for a, b in combinations(table, 2)), tables))
        if draws[-1][0] == 0:
            break
    return min(draws, key=lambda each: each[0])[1]


def _swap(one: list[int], other: list[int], met: _Met) -> bool:
    """Swap two players between these tables, if any such swap makes for fewer repeated meetings."""

    def relief(player: int, leaving: list[int], joining: list[int]) -> int:
        return sum(map(met[player].__getitem__, leaving)) - sum(map(met[player].__getitem__, joining))

    theirs = [relief(player, other, one) for player in other]
    for here, player in enumerate(one):
        mine = relief(player, one, other)
        for there, rival in enumerate(other):
            # Each has counted the other at the new table, where they will not be.
            if mine + theirs[there] + 2 * met[player][rival] > 0:
                one[here], other[there] = rival, player
                return True
    return False
