"""Deriving a league again from a checkpoint, as a change to its past will leave it."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.league.ledger import ABOUT_A_PLAYER, REWRITING, Correction, League, Played, derive
from zkbot.store import checkpoints, rounds
from zkbot.store.checkpoints import START, Checkpoint


class Change(NamedTuple):
    untouched: int = 0  # Rounds that it leaves as they are.
    flipping: int = 0  # The round that is voided or restored.
    guest: int = 0  # Whose results become the heir's.
    heir: int = 0

    def on_round(self, played: Played) -> Played:
        if all(result.player != self.guest for result in played.results):
            return played
        results = [
            result._replace(player=self.heir) if result.player == self.guest else result
            for result in played.results
        ]
        return played._replace(results=results)

    def on_correction(self, correction: Correction) -> Correction:
        theirs = correction.fix in ABOUT_A_PLAYER and correction.subject == self.guest
        return correction._replace(subject=self.heir) if theirs else correction


NO_CHANGE = Change()


class Derivation(NamedTuple):
    league: League  # With the seasons and the endings since `start`.
    rounds: int
    corrections: int
    start: Checkpoint = START
    passed: tuple[Checkpoint, ...] = ()


def work_out(
    conn: Connection, group: int, finished: int, trail: Sequence[Correction], change: Change = NO_CHANGE
) -> Derivation:
    """Up to round `finished`. It only reads, so it needs no lock."""
    # On PostgreSQL, each statement may see more than the one before.
    trail = [change.on_correction(each) for each in trail if each.after <= finished]
    start = checkpoints.latest(conn, group, min(change.untouched, finished))
    league, passed, done = start.league(), [], start.number

    def go_on(up_to: int, corrections: Sequence[Correction]) -> None:
        played = rounds.played(conn, group, done, change.flipping, up_to)
        derive(map(change.on_round, played), corrections, league)

    for number in checkpoints.worth_keeping(finished):
        if number > done:
            go_on(number, [each for each in trail if done <= each.after < number])
            passed.append(checkpoints.taken(league, number))
            done = number
    go_on(finished, [each for each in trail if each.after >= done])
    return Derivation(league, finished, len(trail), start, tuple(passed))


def caught_up(
    conn: Connection, group: int, old: Derivation, trail: Sequence[Correction]
) -> Derivation | None:
    """With all that has happened since it was worked out. None if that cannot be added to it."""
    since, played = trail[old.corrections :], list(rounds.played(conn, group, old.rounds))
    if any(each.fix in REWRITING for each in since) or any(each.season < old.start.season for each in played):
        return None
    # The transaction may be run again. Endings never change, and there may be thousands.
    league = replace(deepcopy(replace(old.league, endings={})), endings=dict(old.league.endings))
    return old._replace(league=derive(played, since, league))
