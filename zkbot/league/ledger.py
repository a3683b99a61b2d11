"""A group's league, as the sum of its rounds and corrections in the order of their moments."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from zkbot.league.endings import Ending, ending_of
from zkbot.league.results import Result
from zkbot.league.tally import Standings
from zkbot.rules.match import Match, after_round


class Played(NamedTuple):
    number: int  # Given on entering, so it says nothing of the order.
    season: int
    in_match: bool
    results: Sequence[Result]  # From first place to last.
    moment: int  # Its place in the order.
    dealt_moment: int  # The last moment before its deal.
    real_cards: bool = False
    voided: bool = False


class Scored(NamedTuple):
    champions: tuple[int, ...]  # If it ended the match.
    cost_a_card: bool


class Fix(StrEnum):
    VOID = "void"
    RESTORE = "restore"
    SIZE = "size"
    RESTART = "restart"
    STOP = "stop"  # A league round was stopped. It is only for the trail.
    BALANCE = "balance"
    GUEST_RENAMED = "renamed"
    GUEST_ERASED = "erased"
    HAND_OVER = "handover"  # A guest's results became a member's.
    PUT_RIGHT = "putright"  # A real-card round got other places.
    BACK_DATED = "backdated"  # A round was written down for an earlier evening.
    REDATED = "redated"  # A real-card round was moved to another evening.
    IMPORTED = "imported"  # The league moved here, with `rounds` rounds.
    RECOGNISED = "recognised"  # Its results became those of a player who was known here before.


ABOUT_A_PLAYER = frozenset(
    {Fix.SIZE, Fix.BALANCE, Fix.GUEST_RENAMED, Fix.GUEST_ERASED, Fix.HAND_OVER, Fix.RECOGNISED}
)
# These change rounds that were already counted.
REWRITING = frozenset({Fix.VOID, Fix.RESTORE, Fix.HAND_OVER, Fix.RECOGNISED, Fix.PUT_RIGHT, Fix.REDATED})


@dataclass(frozen=True, slots=True)
class Detail:
    """What the trail keeps of things as they were. Stored by field name."""

    name: str = ""  # A guest's, before a rename or a hand-over.
    before: tuple[int, ...] = ()  # The players by place, of a round that was put right.
    after: tuple[int, ...] = ()


class Correction(NamedTuple):
    fix: Fix
    at: float
    admin: int
    subject: int = 0  # A round's number, or a player. For a stop, 1 if the players agreed on it.
    size: int = 0  # A deal size, or a balance's LESNÍ.
    rounds: int = 0  # A balance's, or 0 if they are unknown.
    detail: Detail = Detail()
    moment: int = 0  # Its place in the order, which the store gives it.


@dataclass(slots=True)
class League:
    match: Match = field(default_factory=Match)
    this_match: Standings = field(default_factory=Standings)
    all_time: Standings = field(default_factory=Standings)
    seasons: dict[int, Standings] = field(default_factory=dict)
    match_ended: int = 0  # The moment of the latest round that ended a match.
    # The rest tells of the rounds counted since it was loaded: the last one's moment, the matches that they
    # ended, and the real-card ones whose deal sizes are no longer those stored.
    moment: int = field(default=0, compare=False)
    endings: dict[int, Ending] = field(default_factory=dict, compare=False)
    redealt: dict[int, Sequence[Result]] = field(default_factory=dict, compare=False)

    def in_this_match(self, played: Played) -> bool:
        """Whether a round counts for the match, which one dealt in a match that has since ended does not."""
        return played.in_match and played.dealt_moment >= self.match_ended

    def add(self, played: Played) -> tuple[int, ...]:
        """Count a round, and name the match's winners if it was the last."""
        self.moment = played.moment
        if played.voided:
            return ()
        results = self._dealt_now(played) if played.real_cards and played.in_match else played.results
        champions: tuple[int, ...] = ()
        if self.in_this_match(played):
            self.match, champions = after_round(
                self.match,
                places=[result.player for result in results],
                lesni=results[0].player if results[0].lesni else None,
                dealt={result.player: result.dealt for result in results},
            )
            self.this_match.add(results)
        if champions:
            self.endings[played.number] = ending_of(self.this_match, results, champions)
            self.this_match, self.match_ended = Standings(), played.moment
        self.all_time.add(results, champions)
        self.seasons.setdefault(played.season, Standings()).add(results, champions)
        return champions

    def _dealt_now(self, played: Played) -> Sequence[Result]:
        """A real-card round's results, with the deal sizes that the rounds before it lead to."""
        results = [each._replace(dealt=self.match.size(each.player)) for each in played.results]
        if results != list(played.results):
            self.redealt[played.number] = results
        return results

    def correct(self, correction: Correction) -> None:
        if correction.fix is Fix.SIZE:
            self.match = self.match.with_size(correction.subject, correction.size)
        elif correction.fix is Fix.RESTART:
            self.match, self.this_match = self.match.restarted(), Standings()
        elif correction.fix is Fix.BALANCE:
            self.all_time.set_balance(correction.subject, correction.size, correction.rounds)


def derive(rounds: Iterable[Played], corrections: Sequence[Correction], onto: League | None = None) -> League:
    """Count rounds and corrections, each given in order. `onto` is the league before them, and is changed."""
    league = onto or League()
    pending = deque(corrections)
    for played in rounds:
        while pending and pending[0].moment <= played.moment:
            league.correct(pending.popleft())
        league.add(played)
    for correction in pending:
        league.correct(correction)
    return league
