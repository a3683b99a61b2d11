"""Changing a league's past: asking first, deriving the league again, and saying what came of it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.games.core.answers import NeedsSlowRead
from zkbot.games.core.room import Room
from zkbot.games.core.visit import Visit
from zkbot.games.league import seasons
from zkbot.games.league.events import ChampionChanged, PastRewritten, RewriteProposed
from zkbot.league.ledger import Played
from zkbot.store import derivations, leagues
from zkbot.store.derivations import Change, Derivation
from zkbot.store.groups import Group
from zkbot.values.notes import Note

MOST_UNDER_LOCK = 120  # Rounds to derive there, which takes about 50 ms.


class Plan(NamedTuple):
    """A change to the past, with the league that it leads to."""

    change: Change
    derivation: Derivation


def question_first(room: Room, before: Sequence[Played], after: Sequence[Played]) -> Note | None:
    """What a listener wants an admin asked before these rounds take the place of those, if anything."""
    proposed = RewriteProposed(before, after, [])
    room.tell(proposed)
    return next(iter(proposed.questions), None)


def season_at_stake(
    conn: Connection, group: Group, before: Sequence[Played], after: Sequence[Played]
) -> int | None:
    """The first closed season whose champion would change if these rounds took the place of those."""
    for season in sorted({each.season for each in (*before, *after)} - {group.season}):
        tallies = leagues.standings_of(conn, group.id, season).tallies
        counts = Counter({player: tally.lesni for player, tally in tallies.items()})
        if _leaders(counts) != _leaders(counts - _shouts(before, season) + _shouts(after, season)):
            return season
    return None


def plan(visit: Visit, change: Change) -> Plan:
    """Derive the league as a change will leave it. Call it before the change is in the rows.

    A long way back takes seconds, so then the use case is rolled back until that is done outside the lock.
    """
    conn, group, prepared = visit.conn, visit.group, visit.prepared
    if isinstance(prepared, Plan) and prepared.change == change:
        if derivation := _caught_up(conn, group, prepared):
            return Plan(change, derivation)
    # A second run may give a new round or guest another number, and a third might again.
    elif prepared or group.rounds - derivations.start_of(conn, group.id, change).number <= MOST_UNDER_LOCK:
        return _planned(conn, group.id, change)
    raise NeedsSlowRead(partial(_planned, group_id=group.id, change=change))


def apply(room: Room, planned: Plan) -> list[int]:
    """Store the league as it was planned, and return the decided seasons that have a new champion."""
    conn, group, (change, derivation) = room.conn, room.group, planned
    closed = range(max(derivation.start.season, 1), group.season)
    before = {
        change.on_season(season): {
            change.heir if each == change.guest else each for each in _champions(conn, group, season)
        }
        for season in closed
    }
    room.tell(PastRewritten(leagues.replace(conn, group.id, derivation)))
    changed = [season for season in closed if _champions(conn, group, season) != before.get(season, set())]
    return [season for season in changed if not seasons.is_waiting(conn, group, season)]


def tell_new_champions(room: Room, dethroned: Sequence[int]) -> None:
    for season in dethroned:
        room.tell(ChampionChanged(season))


def _planned(conn: Connection, group_id: int, change: Change) -> Plan:
    return Plan(change, leagues.work_out(conn, group_id, change))


def _caught_up(conn: Connection, group: Group, planned: Plan) -> Derivation | None:
    trail = leagues.trail(conn, group.id)
    return derivations.caught_up(conn, group.id, planned.derivation, trail, planned.change)


def _champions(conn: Connection, group: Group, season: int) -> set[int]:
    return {row.player for row in leagues.standings_of(conn, group.id, season).leaders()}


def _shouts(rounds: Sequence[Played], season: int) -> Counter[int]:
    counted = (each for each in rounds if each.season == season and not each.voided)
    return Counter(result.player for each in counted for result in each.results if result.lesni)


def _leaders(counts: Counter[int]) -> set[int]:
    return {player for player, count in counts.items() if count and count == max(counts.values())}
