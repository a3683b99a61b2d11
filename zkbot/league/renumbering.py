"""A league's derived values with one player's id replaced by another, who has nothing in them yet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from zkbot.league.endings import Ending
from zkbot.league.ledger import League
from zkbot.league.tally import Standings
from zkbot.rules.match import Match

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Renumbering:
    old: int
    new: int

    def player(self, player: int) -> int:
        return self.new if player == self.old else player

    def players(self, players: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self.player, players))

    def standings(self, standings: Standings) -> Standings:
        tallies = {
            player: replace(tally, ahead_of=self._keys(tally.ahead_of))
            for player, tally in self._keys(standings.tallies).items()
        }
        return replace(standings, tallies=tallies)

    def match(self, match: Match) -> Match:
        return Match(self._keys(match.sizes), self._keys(match.lesni), self.players(match.losers))

    def ending(self, ending: Ending) -> Ending:
        return replace(
            ending,
            champions=tuple(sorted(self.players(ending.champions))),
            emptied=self.players(ending.emptied),
            scores=tuple(score._replace(player=self.player(score.player)) for score in ending.scores),
        )

    def league(self, league: League) -> League:
        return replace(
            league,
            match=self.match(league.match),
            this_match=self.standings(league.this_match),
            all_time=self.standings(league.all_time),
            seasons={number: self.standings(each) for number, each in league.seasons.items()},
            endings={number: self.ending(each) for number, each in league.endings.items()},
        )

    def _keys(self, values: Mapping[int, T]) -> dict[int, T]:
        return {self.player(player): value for player, value in values.items()}
