"""A cup's standings, its finalists and its podium."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from zkbot.cup.state import Stage, Standing
from zkbot.league.results import Result

FINALISTS = 4
_FOR_FIRST_PLACE = 12  # Every table size shares it out in whole points.
_STEPS = 3

Rounds = Mapping[int, Sequence[Result]]  # Those that count, by number, each from first place to last.


def place_points(place: int, seats: int) -> int:
    return _FOR_FIRST_PLACE * (seats - place) // (seats - 1)


def standings(stages: Iterable[Stage], rounds: Rounds) -> list[Standing]:
    """Rank everyone who has played: by place in the final, then by LESNÍ, then by place points."""
    lesni, points, final = Counter[int](), Counter[int](), dict[int, int]()
    for stage in stages:
        for results in (rounds[number] for number in stage.rounds if number in rounds):
            for result in results:
                if stage.final:
                    final[result.player] = result.place
                else:
                    lesni[result.player] += result.lesni
                    points[result.player] += place_points(result.place, len(results))
    keys = {
        each: (final.get(each, len(final) + 1), -lesni[each], -points[each]) for each in (*points, *final)
    }
    return sorted(
        Standing(
            1 + sum(other < key for other in keys.values()), each, lesni[each], points[each], each in final
        )
        for each, key in keys.items()
    )


def finalists(ranked: Sequence[Standing], active: Sequence[int], lots: Random) -> list[int]:
    """Choose the first four who have not withdrawn, in a random seating order. The lot breaks a tie."""
    ranks = {each.player: each.rank for each in ranked}
    best = sorted(lots.sample(active, len(active)), key=lambda each: ranks.get(each, len(ranks) + 1))
    chosen = best[:FINALISTS]
    return lots.sample(chosen, len(chosen))


def podium(ranked: Iterable[Standing]) -> list[Standing]:
    return [each for each in ranked if each.rank <= _STEPS]


def same_steps(one: Iterable[Standing], other: Iterable[Standing]) -> bool:
    """Whether two podiums have the same people on each step, whatever their scores."""
    return {(each.rank, each.player) for each in one} == {(each.rank, each.player) for each in other}
