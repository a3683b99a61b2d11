"""Deriving a league again from a checkpoint, as a change to its past will leave it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from heapq import merge
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.league.ledger import ABOUT_A_PLAYER, REWRITING, Correction, League, Played, derive
from zkbot.store import checkpoints, rounds
from zkbot.store.checkpoints import Checkpoint


class Change(NamedTuple):
    """A change to a league's past, which the rows do not hold yet."""

    untouched: int = 0  # The last moment that it leaves as it is.
    rounds: tuple[Played, ...] = ()  # In order. Each is new, or takes the place of the one with its number.
    guest: int = 0  # Whose results become the heir's.
    heir: int = 0
    added_season: int = 0  # The number that a skipped season gets. Those from it on move up by one.

    def on_season(self, season: int) -> int:
        """The number that a stored season will have."""
        return season + 1 if 0 < self.added_season <= season else season

    def on_round(self, played: Played) -> Played:
        """A stored round as it will be."""
        if self.added_season:
            return played._replace(season=self.on_season(played.season))
        if played.voided or all(result.player != self.guest for result in played.results):
            return played
        results = [
            result._replace(player=self.heir) if result.player == self.guest else result
            for result in played.results
        ]
        return played._replace(results=results)

    def on_correction(self, correction: Correction) -> Correction:
        theirs = correction.fix in ABOUT_A_PLAYER and correction.subject == self.guest
        return correction._replace(subject=self.heir) if theirs else correction


class Derivation(NamedTuple):
    league: League  # With the seasons and the endings since `start`.
    rounds: int  # The highest number among its rounds.
    corrections: int  # The length of the trail that it has seen.
    start: Checkpoint
    passed: tuple[Checkpoint, ...]


def start_of(conn: Connection, group: int, change: Change) -> Checkpoint:
    """The newest checkpoint that the change leaves as it is."""
    oldest = min((each.season for each in change.rounds), default=None)
    if change.added_season:
        oldest = change.added_season - 1
    return checkpoints.latest(conn, group, change.untouched, oldest)


def work_out(
    conn: Connection, group: int, finished: int, trail: Sequence[Correction], change: Change
) -> Derivation:
    """Derive the league of the rounds up to number `finished`. It only reads, so it needs no lock."""
    start = start_of(conn, group, change)
    pending = [change.on_correction(each) for each in trail if each.moment > start.moment]
    played = _as_changed(conn, group, start, finished, change)
    finished = max([finished, *(each.number for each in change.rounds)])
    league, passed, done = start.league(), [], start.number
    for number in checkpoints.worth_keeping(finished):
        if number > done and (stretch := list(islice(played, number - done))):
            end = stretch[-1].moment
            derive(stretch, [each for each in pending if each.moment <= end], league)
            pending = [each for each in pending if each.moment > end]
            passed.append(checkpoints.taken(league, number))
            done = number
    return Derivation(derive(played, pending, league), finished, len(trail), start, tuple(passed))


def caught_up(
    conn: Connection, group: int, old: Derivation, trail: Sequence[Correction], change: Change
) -> Derivation | None:
    """Add all that has happened since it was worked out. None if any of that reaches back into it."""
    since = list(map(change.on_correction, trail[old.corrections :]))
    played = list(map(change.on_round, rounds.entered_after(conn, group, old.rounds)))
    reached = max([old.league.moment, *(each.moment for each in trail[: old.corrections])])
    if any(each.fix in REWRITING for each in since):
        return None
    if any(each.moment < reached or each.season < old.start.season for each in played):
        return None
    # The transaction may be run again. These two are never changed in place, and may hold thousands.
    league = deepcopy(replace(old.league, endings={}, redealt={}))
    league = replace(league, endings=dict(old.league.endings), redealt=dict(old.league.redealt))
    return old._replace(league=derive(played, since, league))


def _as_changed(
    conn: Connection, group: int, start: Checkpoint, finished: int, change: Change
) -> Iterator[Played]:
    replaced = {each.number for each in change.rounds}
    # On PostgreSQL, each statement may see more rounds than the one before.
    stored = (
        change.on_round(each)
        for each in rounds.in_order(conn, group, start.moment)
        if each.number <= finished and each.number not in replaced
    )
    return iter(merge(stored, change.rounds, key=attrgetter("moment")))
