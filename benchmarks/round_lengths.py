"""Measure the median number of turns in a round between Easy computers, for `zkbot.values.round_length`.

Run from the repository's root: python -m benchmarks.round_lengths
"""

import random
import statistics
from itertools import product

from zkbot.computer import easy
from zkbot.rules.cards import MAX_SEATS, MIN_SEATS, Cards, pack_for
from zkbot.rules.house import CHOICES, HouseRules
from zkbot.rules.round import deal
from zkbot.rules.step import step
from zkbot.rules.views import seat_view

ROUNDS = 300
LONGEST = 1000  # Computers can draw in circles, and a median does not care how long for.


def turns_in_a_round(rules: HouseRules, seats: int, rng: random.Random) -> int:
    def shuffle(cards: Cards) -> Cards:
        return tuple(rng.sample(cards, len(cards)))

    round, turns = deal(rules, [rules.deal_size] * seats, 0, shuffle(pack_for(seats))), 0
    while not round.over and turns < LONGEST:
        round, _ = step(round, easy.choose(seat_view(round, round.turn), rng), shuffle)
        turns += not round.just_drew
    return turns


def median_turns(rules: HouseRules, seats: int, rounds: int) -> int:
    rng = random.Random(1)
    return statistics.median_low(turns_in_a_round(rules, seats, rng) for _ in range(rounds))


def main() -> None:
    names = ("hand", "finish", "ending")
    for values in product(*(CHOICES[name] for name in names)):
        rules = HouseRules.parse(dict(zip(names, values, strict=True)))
        medians = tuple(median_turns(rules, seats, ROUNDS) for seats in range(MIN_SEATS, MAX_SEATS + 1))
        print(f"{values}: {medians},", flush=True)


if __name__ == "__main__":
    main()
