"""A group's league, as the sum of its rounds and corrections in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from zkbot.league.endings import Ending, ending_of
from zkbot.league.results import Result
from zkbot.league.tally import Standings
from zkbot.rules.match import Match, after_round


class Played(NamedTuple):
    number: int
    season: int
    in_match: bool
    results: Sequence[Result]  # From first place to last.
    dealt_after: int | None = None  # The last round finished before its deal; by default the one before it.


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


ABOUT_A_PLAYER = frozenset({Fix.SIZE, Fix.BALANCE, Fix.GUEST_RENAMED, Fix.GUEST_ERASED, Fix.HAND_OVER})
REWRITING = frozenset({Fix.VOID, Fix.RESTORE, Fix.HAND_OVER})  # They change rounds that were already counted.


class Correction(NamedTuple):
    fix: Fix
    after: int  # The number of the last round finished before it.
    at: float
    admin: int
    subject: int = 0  # A round's number, or a player. For a stop, 1 if the players agreed on it.
    size: int = 0  # A deal size, or a balance's LESNÍ.
    rounds: int = 0  # A balance's.


@dataclass(slots=True)
class League:
    match: Match = field(default_factory=Match)
    this_match: Standings = field(default_factory=Standings)
    all_time: Standings = field(default_factory=Standings)
    seasons: dict[int, Standings] = field(default_factory=dict)
    match_ended: int = 0  # The latest round that ended a match.
    endings: dict[int, Ending] = field(default_factory=dict, compare=False)  # By round, since it was loaded.

    def in_this_match(self, played: Played) -> bool:
        """False for a round that was dealt in a match that has since ended."""
        return played.in_match and (played.dealt_after is None or played.dealt_after >= self.match_ended)

    def add(self, played: Played) -> tuple[int, ...]:
        """Count a round, and name the match's winners if it was the last."""
        results = played.results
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
            self.this_match, self.match_ended = Standings(), played.number
        self.all_time.add(results, champions)
        self.seasons.setdefault(played.season, Standings()).add(results, champions)
        return champions

    def correct(self, correction: Correction) -> None:
        if correction.fix is Fix.SIZE:
            self.match = self.match.with_size(correction.subject, correction.size)
        elif correction.fix is Fix.RESTART:
            self.match, self.this_match = self.match.restarted(), Standings()
        elif correction.fix is Fix.BALANCE:
            self.all_time.set_balance(correction.subject, correction.size, correction.rounds)


def derive(rounds: Iterable[Played], corrections: Sequence[Correction], onto: League | None = None) -> League:
    """`rounds` leaves out the voided ones. `onto` is the league before them, and is changed."""
    league = onto or League()
    pending = list(corrections)
    for played in rounds:
        while pending and pending[0].after < played.number:
            league.correct(pending.pop(0))
        league.add(played)
    for correction in pending:
        league.correct(correction)
    return league
