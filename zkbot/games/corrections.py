"""An admin's corrections to the league. Each is announced and kept in the trail."""

from zkbot.games.room import Refused
from zkbot.games.visit import Visit
from zkbot.league.ledger import Correction, Fix
from zkbot.rules.round import FULL_DEAL
from zkbot.store import leagues, players, rounds
from zkbot.values.buttons import Page
from zkbot.values.notes import Note, Word

_WORDS = {
    Fix.VOID: Word.VOIDED,
    Fix.RESTORE: Word.RESTORED,
    Fix.SIZE: Word.SIZE_SET,
    Fix.RESTART: Word.MATCH_RESTARTED,
}


def void_round(visit: Visit) -> None:
    visit.require_admin()
    number, voided, page = visit.number(0), visit.number(1) == 1, visit.number(2)
    visit.show(Page.ROUNDS, page, in_place=True)
    if not rounds.set_voided(visit.conn, visit.group.id, number, voided):
        raise Refused(Word.STALE)
    _correct(visit, Fix.VOID if voided else Fix.RESTORE, number)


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


def _correct(visit: Visit, fix: Fix, subject: int = 0, size: int = 0) -> None:
    conn, group = visit.conn, visit.group
    correction = Correction(fix, group.rounds, visit.now, visit.signature, subject, size)
    leagues.add_correction(conn, group.id, correction)
    if fix in (Fix.VOID, Fix.RESTORE):
        leagues.rebuild(conn, group.id)  # Ratings and deal sizes depend on all that came before.
    else:
        league = leagues.load(conn, group.id, group.season)
        league.correct(correction)
        leagues.save(conn, group.id, league)
    # Voiding and undoing it must not merge, or arrive in the wrong order.
    visit.announce(describe(correction), about=visit.request.update_id)
    if group.game:
        visit.touch_table()
