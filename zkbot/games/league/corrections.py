"""An admin's corrections to the league. Each is kept in the trail."""

from collections import Counter

from sqlalchemy import Connection

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting
from zkbot.games.league.events import ChampionChanged, Corrected
from zkbot.league.ledger import Correction, Fix
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import leagues, players, rounds
from zkbot.store.derivations import Change, Derivation
from zkbot.store.groups import Group
from zkbot.values.actions import AskToRestart, RestartMatch, RestartNow, SetSize, Void, VoidAnyway
from zkbot.values.notes import Note, Phrase

cases = UseCases()


def _foresee_void(conn: Connection, group: Group, void: Void | VoidAnyway) -> Derivation | None:
    """Work out the league as a void will leave it. None if the void will be refused, or asked about."""
    if void.round > group.rounds or rounds.is_voided(conn, group.id, void.round) in (None, void.voided):
        return None
    if isinstance(void, Void) and _season_at_stake(conn, group, void):
        return None
    return rewriting.foresee(conn, group, Change(void.round - 1, flipping=void.round))


@cases.takes(Void, admins=Admins.ONLY, prepare=_foresee_void)
def void_round(visit: Visit, void: Void) -> Done | Confirm:
    """Void or restore a round, or ask first if that changes a closed season's champion."""
    if season := _season_at_stake(visit.conn, visit.group, void):
        question = Note(
            Phrase.ASK_VOID, {"number": str(void.round), "season": season, "voided": int(void.voided)}
        )
        return yes_or_no(visit.table, question, VoidAnyway(void.round, visit.sign(), void.voided, void.page))
    return _void(visit, void)


@cases.takes(VoidAnyway, admins=Admins.ONLY, prepare=_foresee_void)
def void_anyway(visit: Visit, yes: VoidAnyway) -> Done:
    return _void(visit, yes)


def _void(visit: Visit, void: Void | VoidAnyway) -> Done:
    if not rounds.set_voided(visit.conn, visit.group.id, void.round, void.voided):
        raise Refused(Phrase.STALE)
    dethroned = rewriting.apply(visit, Change(void.round - 1, flipping=void.round))
    correct(visit, signed(visit, Fix.VOID if void.voided else Fix.RESTORE, void.round))
    for season in dethroned:
        visit.tell(ChampionChanged(season))
    return Done()


@cases.takes(SetSize, admins=Admins.ONLY)
def set_size(visit: Visit, chosen: SetSize) -> Done:
    player, size = chosen.player, chosen.size
    if player not in players.members_of(visit.conn, visit.group.id) or not 0 <= size <= FULL_DEAL:
        raise Refused(Phrase.STALE)
    if leagues.match(visit.conn, visit.group.id).size(player) != size:
        correct(visit, signed(visit, Fix.SIZE, player, size))
    return Done()


def _may_restart(visit: Visit, _: object) -> None:
    if visit.group.league_deals:
        raise Refused(Phrase.ROUND_RUNNING)
    match = leagues.match(visit.conn, visit.group.id)
    if match == match.restarted():
        raise Refused(Phrase.NO_MATCH)


@cases.takes(AskToRestart, _may_restart, admins=Admins.ONLY)
def ask_to_restart(visit: Visit, _: AskToRestart) -> Confirm:
    return yes_or_no(visit.table, Note(Phrase.ASK_RESTART), RestartNow(visit.group.rounds, visit.sign()))


@cases.takes(RestartNow, _may_restart, admins=Admins.ONLY)
def restart_now(visit: Visit, yes: RestartNow) -> Done:
    return _restart(visit, yes.subject)


@cases.takes(RestartMatch, _may_restart, admins=Admins.ONLY)
def restart_match(visit: Visit, yes: RestartMatch) -> Done:
    return _restart(visit, yes.rounds)


def _restart(visit: Visit, rounds_when_asked: int) -> Done:
    if rounds_when_asked != visit.group.rounds:
        raise Refused(Phrase.STALE)
    correct(visit, signed(visit, Fix.RESTART))
    return Done()


def signed(visit: Visit, fix: Fix, subject: int = 0, size: int = 0, rounds: int = 0) -> Correction:
    return Correction(fix, visit.group.rounds, visit.now, visit.sign(), subject, size, rounds)


def correct(visit: Visit, correction: Correction) -> None:
    """Make a correction, and say so."""
    visit.tell(Corrected(correction, leagues.correct(visit.conn, visit.group.id, correction)))


def _season_at_stake(conn: Connection, group: Group, void: Void) -> int | None:
    """The closed season whose champion a void would change."""
    found = list(rounds.played(conn, group.id, void.round - 1, 0 if void.voided else void.round, void.round))
    if not found or (season := found[0].season) == group.season:
        return None
    tallies = leagues.standings_of(conn, group.id, season).tallies
    before = Counter({player: tally.lesni for player, tally in tallies.items()})
    shout = Counter(result.player for result in found[0].results if result.lesni)
    after = before - shout if void.voided else before + shout
    return season if _leaders(before) != _leaders(after) else None


def _leaders(counts: Counter[int]) -> set[int]:
    return {player for player, count in counts.items() if count and count == max(counts.values())}
