"""One computer player against a table of others, with each deal played from every seat.

Run from the repository's root: python -m benchmarks.tournament --help
"""

import argparse
import random
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from zkbot.computer import Level, choose
from zkbot.rules.cards import FULL_DEAL, MAX_SEATS, MIN_SEATS, Malformed, pack_for
from zkbot.rules.events import Events
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Move, plays
from zkbot.rules.round import Round, deal
from zkbot.rules.step import step
from zkbot.rules.views import SeatView, seat_view

PLAYERS = (*map(str, Level), "random")


@dataclass
class Tally:
    shares: list[float] = field(default_factory=list)  # Of each deal's rounds, the share the player won.
    lengths: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # For the player's moves that offered a choice.


def move_of(player: str, view: SeatView, history: Events, rng: random.Random) -> Move:
    if player != "random":
        return choose(Level(player), view, history, rng)
    cards = view.playable
    return rng.choice(plays(rng.choice(cards))) if cards else view.legal[0]


def wins(round: Round, seat: int, player: str, against: str, rng: random.Random, tally: Tally) -> bool:
    history: Events = ()
    moves = 0
    while not round.over:
        view = seat_view(round, round.turn)
        started = time.process_time()
        move = move_of(player if view.seat == seat else against, view, history, rng)
        if view.seat == seat and len(view.legal) > 1:
            tally.seconds.append(time.process_time() - started)
        round, events = step(round, move, lambda pile: tuple(rng.sample(pile, len(pile))))
        history += events
        moves += 1
    tally.lengths.append(moves)
    return round.lesni == seat


def tournament(player: str, against: str, seats: int, deals: int, rules: HouseRules, seed: int) -> Tally:
    tally = Tally()
    pack = pack_for(seats)
    for number in range(deals):
        # A generator for each deal, so that a seed deals the same cards whoever plays them.
        rng = random.Random(f"{seed}/{number}")
        dealt = deal(rules, [FULL_DEAL] * seats, 0, tuple(rng.sample(pack, len(pack))))
        tally.shares.append(
            sum(wins(dealt, seat, player, against, rng, tally) for seat in range(seats)) / seats
        )
    return tally


def report(tally: Tally) -> str:
    # The rounds of one deal are not independent, so the interval is taken over deals.
    share = statistics.fmean(tally.shares)
    margin = 1.96 * statistics.stdev(tally.shares) / len(tally.shares) ** 0.5
    millis = sorted(1000 * each for each in tally.seconds)
    return (
        f"wins {share:.1%} of {len(tally.lengths)} rounds"
        f" (95% interval {max(share - margin, 0):.1%} to {min(share + margin, 1):.1%})\n"
        f"moves a round: mean {statistics.fmean(tally.lengths):.0f}, most {max(tally.lengths)}\n"
        f"CPU ms a choice: mean {statistics.fmean(millis):.1f},"
        f" 99th percentile {millis[len(millis) * 99 // 100]:.1f}, most {millis[-1]:.1f}"
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--player", choices=PLAYERS, default="strong", help="who is measured (strong)")
    parser.add_argument("--against", choices=PLAYERS, default="easy", help="who has the other seats (easy)")
    parser.add_argument("--seats", type=int, choices=range(MIN_SEATS, MAX_SEATS + 1), default=2)
    parser.add_argument("--deals", type=int, default=1000, help="each is played once from every seat (1000)")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(argv)
    if args.deals < 2:
        parser.error("an interval needs at least two deals")
    try:
        rules = HouseRules.parse(dict(rule.partition("=")[::2] for rule in args.rule))
    except Malformed as error:
        parser.error(str(error))
    print(f"{args.player} against {args.against}, {args.seats} seats, seed {args.seed}", *args.rule, sep=", ")
    print(report(tournament(args.player, args.against, args.seats, args.deals, rules, args.seed)))


if __name__ == "__main__":
    main()
