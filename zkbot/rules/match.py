"""The match: shrinking deal sizes, who deals, and who wins. Players are known by number."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from zkbot.rules.cards import FULL_DEAL


@dataclass(frozen=True, slots=True)
class Match:
    sizes: Mapping[int, int] = field(default_factory=dict)  # A player left out gets the full deal.
    lesni: Mapping[int, int] = field(default_factory=dict)  # Everyone who has played in this match.
    losers: tuple[int, ...] = ()  # Most recent first; outlives the match.

    def size(self, player: int) -> int:
        return self.sizes.get(player, FULL_DEAL)

    def dealer_among(self, seated: Sequence[int]) -> int | None:
        """Who deals, or None if it must be drawn by lot."""
        return next((player for player in self.losers if player in seated), None)

    def with_size(self, player: int, size: int) -> "Match":
        return replace(self, sizes={**self.sizes, player: size})

    def restarted(self) -> "Match":
        return Match(losers=self.losers)


def after_round(
    match: Match, places: Sequence[int], lesni: int | None, dealt: Mapping[int, int]
) -> tuple[Match, tuple[int, ...]]:
    """The match after a round, and its winners if that round was its last."""
    loser = places[-1]
    shouts = Counter(match.lesni)
    shouts.update({player: int(player == lesni) for player in places})
    losers = (loser, *(player for player in match.losers if player != loser))
    if all(dealt.values()):
        shorter = max(match.size(loser) - 1, 0)
        return Match({**match.sizes, loser: shorter}, dict(shouts), losers), ()

    merit = {player: (count, dealt.get(player, match.size(player))) for player, count in shouts.items()}
    best = max(merit.values())
    return Match(losers=losers), tuple(sorted(player for player in merit if merit[player] == best))
