"""How a match ended, and who stood out in a season."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zkbot.league.results import Result
from zkbot.league.tally import Standings

# Each is a figure of `Tally`, with the least that earns the award.
AWARDS = {"kings": 1, "bounces": 1, "penalty": 1, "best_streak": 2, "last": 1}


class Score(NamedTuple):
    player: int
    lesni: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Ending:
    champions: tuple[int, ...]
    emptied: tuple[int, ...]  # Dealt no cards in the last round.
    rounds: int
    scores: tuple[Score, ...]  # The final table, champions first.

    @property
    def lesni(self) -> int:
        return self.scores[0].lesni

    @property
    def by_cards(self) -> bool:
        """Whether deal sizes broke a tie."""
        return any(score.lesni == self.lesni for score in self.scores[len(self.champions) :])


def ending_of(match: Standings, last_round: Sequence[Result], champions: tuple[int, ...]) -> Ending:
    rows = sorted(match.ranked(), key=lambda row: row.player not in champions)
    scores = tuple(Score(player, tally.lesni, tally.rounds) for _, player, tally in rows)
    emptied = tuple(result.player for result in last_round if not result.dealt)
    return Ending(champions, emptied, match.rounds, scores)


class Step(NamedTuple):
    rank: int
    players: tuple[int, ...]
    lesni: int


def podium(season: Standings) -> list[Step]:
    """The first three ranks. A player with no LESNÍ is among them only in a season of three or fewer."""
    rows = [row for row in season.ranked() if row.rank <= 3 and (row.tally.lesni or len(season.tallies) <= 3)]
    counts = {row.rank: row.tally.lesni for row in rows} if season.leaders() else {}
    return [
        Step(rank, tuple(row.player for row in rows if row.rank == rank), lesni)
        for rank, lesni in counts.items()
    ]


class Award(NamedTuple):
    figure: str
    players: tuple[int, ...]
    value: int


def awards(season: Standings) -> list[Award]:
    """Who leads in each figure. An award that everyone would share is left out."""
    given = []
    for figure, least in AWARDS.items():
        values = {player: getattr(tally, figure) for player, tally in season.tallies.items()}
        best = max(values.values(), default=0)
        winners = tuple(sorted(player for player, value in values.items() if value == best))
        if best >= least and len(winners) < len(values):
            given.append(Award(figure, winners, best))
    return given
