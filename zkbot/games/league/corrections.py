"""An admin's corrections to the league. Each is announced and kept in the trail."""

from copy import deepcopy
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.games.core import paging
from zkbot.games.core.arguments import pressed
from zkbot.games.core.request import Request
from zkbot.games.core.rights import require_admin
from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.league.ledger import Correction, Fix, League, derive
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import groups, leagues, players, rounds
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.notes import Phrase
from zkbot.values.trail import describe

_REWRITING = {Fix.VOID, Fix.RESTORE}


class Outdated(Exception):
    """What was worked out before the lock no longer holds. Rolls the tap back, to be prepared again."""


class Foreseen(NamedTuple):
    league: League
    rounds: int
    corrections: int


def foresee(conn: Connection, request: Request) -> Foreseen | None:
    """The league as a void will leave it. That takes seconds in an old one, too long to hold the lock."""
    group = groups.get(conn, request.group or 0)
    if group is None or not request.admin or request.chat_id not in group.chat_ids:
        return None
    try:
        void = actions.Void.read(request.args)
    except ValueError:
        return None
    if rounds.is_voided(conn, group.id, void.round) in (None, void.voided):
        return None  # It will be refused.
    # On PostgreSQL, each statement may see more than the one before.
    trail = list(takewhile(lambda each: each.after <= group.rounds, leagues.trail(conn, group.id)))
    played = takewhile(
        lambda each: each.number <= group.rounds, rounds.played(conn, group.id, flipping=void.round)
    )
    return Foreseen(derive(played, trail), group.rounds, len(trail))


def void_round(visit: Visit) -> None:
    require_admin(visit)
    void = pressed(visit, actions.Void)
    paging.show(visit, Page.ROUNDS, void.page, in_place=True)
    if not rounds.set_voided(visit.conn, visit.group.id, void.round, void.voided):
        raise Refused(Phrase.STALE)
    _correct(visit, Fix.VOID if void.voided else Fix.RESTORE, void.round)


def set_size(visit: Visit) -> None:
    require_admin(visit)
    chosen = pressed(visit, actions.SetSize)
    player, size = chosen.player, chosen.size
    if player not in players.members_of(visit.conn, visit.group.id) or not 0 <= size <= FULL_DEAL:
        raise Refused(Phrase.STALE)
    paging.show(visit, Page.SIZES, chosen.page, in_place=True)
    if leagues.match(visit.conn, visit.group.id).size(player) != size:
        _correct(visit, Fix.SIZE, player, size)


def restart_match(visit: Visit) -> None:
    require_admin(visit)
    if visit.group.league_deals:
        raise Refused(Phrase.ROUND_RUNNING)
    match = leagues.match(visit.conn, visit.group.id)
    if match == match.restarted():
        raise Refused(Phrase.NO_MATCH)
    if pressed(visit, actions.RestartMatch).rounds != visit.group.rounds:
        raise Refused(Phrase.STALE)
    _correct(visit, Fix.RESTART)
    paging.show(visit, Page.CORRECTIONS, in_place=True)


def _still_true(visit: Visit, flipped: int) -> League | None:
    """What was foreseen, with all that has happened since. None if another void came in between."""
    foreseen, conn, group = visit.request.prepared, visit.conn, visit.group.id
    if not isinstance(foreseen, Foreseen) or flipped > foreseen.rounds:
        return None
    since = leagues.trail(conn, group)[foreseen.corrections : -1]
    if any(each.fix in _REWRITING for each in since):
        return None
    league = deepcopy(foreseen.league)  # The transaction may be run again.
    return derive(rounds.played(conn, group, after=foreseen.rounds), since, league)


def _correct(visit: Visit, fix: Fix, subject: int = 0, size: int = 0) -> None:
    conn, group = visit.conn, visit.group
    correction = Correction(fix, group.rounds, visit.now, visit.sign(), subject, size)
    entry = leagues.add_correction(conn, group.id, correction)
    if fix in _REWRITING:
        foreseen = _still_true(visit, subject)
        if foreseen is None and visit.request.tapped:
            raise Outdated
        leagues.rebuild(conn, group.id, foreseen)
    else:
        league = leagues.load(conn, group.id, group.season)
        league.correct(correction)
        leagues.save(conn, group.id, league)
    # Voiding and undoing it must not merge, or arrive in the wrong order.
    visit.announce(describe(correction), about=entry)
    visit.touch_outlook()
