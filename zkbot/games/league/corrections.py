"""An admin's corrections to the league. Each is kept in the trail."""

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting
from zkbot.games.league.events import RoundRewritten
from zkbot.games.league.trail import correct, signed
from zkbot.league.ledger import Fix, Played
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import leagues, players, rounds
from zkbot.store.derivations import Change
from zkbot.values.actions import AskToRestart, RestartMatch, RestartNow, SetSize, Void, VoidAnyway
from zkbot.values.notes import Note, Phrase

cases = UseCases()


@cases.takes(Void, admins=Admins.ONLY)
def void_round(visit: Visit, void: Void) -> Done | Confirm:
    """Void or restore a round, or ask first if that overturns something that has been decided."""
    before, after = _flipped(visit, void)
    if season := rewriting.season_at_stake(visit.conn, visit.group, [before], [after]):
        args: dict[str, str | int] = {"number": str(void.round), "season": season, "voided": int(void.voided)}
        question: Note | None = Note(Phrase.ASK_VOID, args)
    else:
        question = rewriting.question_first(visit, [before], [after])
    if question:
        return yes_or_no(visit.table, question, VoidAnyway(void.round, visit.sign(), void.voided, void.page))
    return _void(visit, before, after)


@cases.takes(VoidAnyway, admins=Admins.ONLY)
def void_anyway(visit: Visit, yes: VoidAnyway) -> Done:
    return _void(visit, *_flipped(visit, yes))


def _flipped(visit: Visit, void: Void | VoidAnyway) -> tuple[Played, Played]:
    before = rounds.numbered(visit.conn, visit.group.id, void.round)
    if before is None or before.voided == void.voided:
        raise Refused(Phrase.STALE)
    return before, before._replace(voided=void.voided)


def _void(visit: Visit, before: Played, after: Played) -> Done:
    plan = rewriting.plan(visit, Change(after.moment - 1, (after,)))
    rounds.rewrite(visit.conn, visit.group.id, after, None)
    dethroned = rewriting.apply(visit, plan)
    correct(visit, signed(visit, Fix.VOID if after.voided else Fix.RESTORE, after.number))
    visit.tell(RoundRewritten(before, after))
    rewriting.tell_new_champions(visit, dethroned)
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
