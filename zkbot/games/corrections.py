"""An admin's corrections to the league. Each is announced and kept in the trail."""

from copy import deepcopy
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.games.room import Refused
from zkbot.games.visit import Request, Visit
from zkbot.league.ledger import Correction, Fix, League, derive
from zkbot.rules.round import FULL_DEAL
from zkbot.store import groups, leagues, players, rounds
from zkbot.values.buttons import Page, number
from zkbot.values.notes import Note, Word

_WORDS = {
    Fix.VOID: Word.VOIDED,
    Fix.RESTORE: Word.RESTORED,
    Fix.SIZE: Word.SIZE_SET,
    Fix.RESTART: Word.MATCH_RESTARTED,
}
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
        flipping, voiding = map(number, request.args[:2])
    except ValueError:
        return None
    if rounds.is_voided(conn, group.id, flipping) in (None, voiding == 1):
        return None  # It will be refused.
    # On PostgreSQL, each statement may see more than the one before.
    trail = list(takewhile(lambda each: each.after <= group.rounds, leagues.trail(conn, group.id)))
    played = takewhile(
        lambda each: each.number <= group.rounds, rounds.played(conn, group.id, flipping=flipping)
    )
    return Foreseen(derive(played, trail), group.rounds, len(trail))


def void_round(visit: Visit) -> None:
    visit.require_admin()
    which, voided, page = visit.number(0), visit.number(1) == 1, visit.number(2)
    visit.show(Page.ROUNDS, page, in_place=True)
    if not rounds.set_voided(visit.conn, visit.group.id, which, voided):
        raise Refused(Word.STALE)
    _correct(visit, Fix.VOID if voided else Fix.RESTORE, which)


def set_size(visit: Visit) -> None:
    visit.require_admin()
    player, size, page = visit.number(0), visit.number(1), visit.number(2)
    if player not in players.members_of(visit.conn, visit.group.id) or not 0 <= size <= FULL_DEAL:
        raise Refused(Word.STALE)
    visit.show(Page.SIZES, page, in_place=True)
    if leagues.match(visit.conn, visit.group.id).size(player) != size:
        _correct(visit, Fix.SIZE, player, size)


def restart_match(visit: Visit) -> None:
    visit.require_admin()
    if visit.running and not visit.running.practice:
        raise Refused(Word.ROUND_RUNNING)
    match = leagues.match(visit.conn, visit.group.id)
    if match == match.restarted():
        raise Refused(Word.NO_MATCH)
    if visit.number(0) != visit.group.rounds:
        raise Refused(Word.STALE)
    _correct(visit, Fix.RESTART)
    visit.show(Page.CORRECTIONS, in_place=True)


def describe(correction: Correction) -> Note:
    fix, subject = correction.fix, correction.subject
    people = {"name": correction.admin} | ({"player": subject} if fix is Fix.SIZE else {})
    return Note(_WORDS[fix], {"number": subject, "size": correction.size}, people)


def _still_true(visit: Visit) -> League | None:
    """What was foreseen, with all that has happened since. None if another void came in between."""
    foreseen, conn, group = visit.request.prepared, visit.conn, visit.group.id
    if not isinstance(foreseen, Foreseen) or visit.number(0) > foreseen.rounds:
        return None
    since = leagues.trail(conn, group)[foreseen.corrections : -1]
    if any(each.fix in _REWRITING for each in since):
        return None
    league = deepcopy(foreseen.league)  # The transaction may be run again.
    return derive(rounds.played(conn, group, after=foreseen.rounds), since, league)


def _correct(visit: Visit, fix: Fix, subject: int = 0, size: int = 0) -> None:
    conn, group = visit.conn, visit.group
    correction = Correction(fix, group.rounds, visit.now, visit.signature, subject, size)
    leagues.add_correction(conn, group.id, correction)
    if fix in _REWRITING:
        foreseen = _still_true(visit)
        if foreseen is None and visit.request.query_id:
            raise Outdated
        leagues.rebuild(conn, group.id, foreseen)
    else:
        league = leagues.load(conn, group.id, group.season)
        league.correct(correction)
        leagues.save(conn, group.id, league)
    # Voiding and undoing it must not merge, or arrive in the wrong order.
    visit.announce(describe(correction), about=visit.request.update_id)
    visit.touch_outlook()
