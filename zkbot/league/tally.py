"""Running totals for one stretch of a league: a match, a season or all time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import floor
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from zkbot.league.results import Result

PROVISIONAL_ROUNDS = 5
_ALWAYS_ENOUGH_ROUNDS = 50

# It weighs a round as all its pairs, so a duel counts for a quarter of a table of five.
# Beta is three times the default, because one round is mostly luck.
_MODEL = BradleyTerryFull(beta=12.5)


@dataclass(slots=True)
class Tally:
    rounds: int = 0
    lesni: int = 0
    last: int = 0
    matches: int = 0
    streak: int = 0
    best_streak: int = 0
    kings: int = 0
    bounced: int = 0
    bounces: int = 0
    penalty: int = 0
    beers: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    ahead_of: dict[int, int] = field(default_factory=dict)
    balance: tuple[int, int] = (0, 0)  # The LESNÍ and the rounds that came from an old league.

    @property
    def rating(self) -> int:
        # Mu alone: the usual mu - 3 sigma would reward whoever merely plays most.
        return floor(1000.5 + 10 * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_ROUNDS

    @property
    def played(self) -> int:
        """The rounds whose places are known, which an old league's are not."""
        return self.rounds - self.balance[1]

    @property
    def rounds_known(self) -> bool:
        """Whether `rounds` is all of them. An old league may have left only a LESNÍ count."""
        return bool(self.balance[1]) or not self.balance[0]

    @property
    def win_rate(self) -> Fraction | None:
        """The share of the known rounds that ended in a LESNÍ."""
        lesni = self.lesni if self.rounds_known else self.lesni - self.balance[0]
        return Fraction(lesni, self.rounds) if self.rounds else None

    def add(self, result: Result, beaten: Sequence[Result]) -> None:
        self.rounds += 1
        self.lesni += result.lesni
        self.last += not beaten
        self.streak = self.streak + 1 if result.lesni else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.kings += result.kings
        self.bounced += result.bounced
        self.bounces += result.bounces
        self.penalty = max(self.penalty, result.penalty)
        self.beers += result.beers
        for rival in beaten:
            self.ahead_of[rival.player] = self.ahead_of.get(rival.player, 0) + 1


class Ranked(NamedTuple):
    rank: int
    player: int
    tally: Tally


@dataclass(slots=True)
class Standings:
    rounds: int = 0
    tallies: dict[int, Tally] = field(default_factory=dict)

    def add(self, results: Sequence[Result], champions: Sequence[int] = ()) -> None:
        """Count one round; `results` run from first place to last."""
        self.rounds += 1
        tallies = [self.tallies.setdefault(result.player, Tally()) for result in results]
        rated = _MODEL.rate([[_MODEL.rating(tally.mu, tally.sigma)] for tally in tallies])
        for place, (tally, result, [rating]) in enumerate(zip(tallies, results, rated, strict=True), 1):
            tally.add(result, beaten=results[place:])
            tally.mu, tally.sigma = rating.mu, rating.sigma
        for player in self.tallies.keys() & champions:  # One of them may have sat a whole season out.
            self.tallies[player].matches += 1

    def set_balance(self, player: int, lesni: int, rounds: int) -> None:
        tally = self.tallies.setdefault(player, Tally())
        tally.lesni += lesni - tally.balance[0]
        tally.rounds += rounds - tally.balance[1]
        tally.balance = lesni, rounds
        if not tally.rounds and not tally.lesni:
            del self.tallies[player]

    def ranked(self) -> list[Ranked]:
        """Rank by LESNÍ count alone. The rating orders those who share a rank."""
        order = sorted(self.tallies.items(), key=lambda item: (-item[1].lesni, -item[1].mu, item[0]))
        counts = [tally.lesni for _, tally in order]
        return [Ranked(counts.index(tally.lesni) + 1, player, tally) for player, tally in order]

    @property
    def rounds_to_qualify(self) -> int:
        """The rounds needed for a rank by win rate: a tenth of the keenest player's, within bounds."""
        most = max((tally.rounds for tally in self.tallies.values()), default=0)
        return min(max(most // 10, PROVISIONAL_ROUNDS), _ALWAYS_ENOUGH_ROUNDS)

    def by_win_rate(self) -> list[Ranked]:
        needed = self.rounds_to_qualify
        return self._ranked_by(lambda tally: float(tally.win_rate or 0), lambda tally: tally.rounds >= needed)

    def by_rating(self) -> list[Ranked]:
        return self._ranked_by(lambda tally: tally.rating, lambda tally: not tally.provisional)

    def _ranked_by(self, merit: Callable[[Tally], float], qualifies: Callable[[Tally], bool]) -> list[Ranked]:
        """Rank by a merit. Those who do not qualify come last, with rank 0."""
        rows = sorted(self.ranked(), key=lambda row: (not qualifies(row.tally), -merit(row.tally)))
        merits = [merit(row.tally) for row in rows]
        return [
            row._replace(rank=merits.index(merit(row.tally)) + 1 if qualifies(row.tally) else 0)
            for row in rows
        ]

    def leaders(self) -> list[Ranked]:
        return [row for row in self.ranked() if row.rank == 1 and row.tally.lesni]
