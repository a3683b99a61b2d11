"""An admin's corrections to the league. Each is announced and kept in the trail."""

from collections import Counter
from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.core import paging
from zkbot.games.core.arguments import pressed
from zkbot.games.core.dialogs import Args, ask, take_answer
from zkbot.games.core.request import Request
from zkbot.games.core.rights import require_admin
from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting, seasons
from zkbot.games.league.rewriting import Outdated as Outdated
from zkbot.league.ledger import Correction, Fix
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import leagues, players, rounds
from zkbot.store.derivations import Change, Derivation
from zkbot.store.groups import Group
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.buttons import Page
from zkbot.values.notes import Phrase
from zkbot.values.trail import describe

Foreseen = Derivation
_Void = actions.Void | actions.VoidAnyway


def foresee(conn: Connection, request: Request) -> Foreseen | None:
    """The league as a void will leave it."""
    return _foresee(conn, request, actions.Void)


def foresee_anyway(conn: Connection, request: Request) -> Foreseen | None:
    return _foresee(conn, request, actions.VoidAnyway)


def void_round(visit: Visit) -> None:
    require_admin(visit)
    void = pressed(visit, actions.Void)
    paging.show(visit, Page.ROUNDS, void.page, in_place=True)
    if season := _season_at_stake(visit.conn, visit.group, void):
        yes = actions.VoidAnyway(
            void.round, visit.sign(), void.voided, void.page, visit.request.message_id or 0
        )
        args: Args = {"number": str(void.round), "season": season, "voided": int(void.voided)}
        ask(visit, Phrase.ASK_VOID, yes, args)
    else:
        _void(visit, void)


def void_anyway(visit: Visit) -> None:
    require_admin(visit)
    take_answer(visit, Act.VOID_ANYWAY, anyone=True)
    yes = pressed(visit, actions.VoidAnyway)
    _void(visit, yes)
    if yes.menu and visit.request.message_id:
        paging.show(
            replace(visit, request=replace(visit.request, message_id=yes.menu)),
            Page.ROUNDS,
            yes.page,
            in_place=True,
        )


def set_size(visit: Visit) -> None:
    require_admin(visit)
    chosen = pressed(visit, actions.SetSize)
    player, size = chosen.player, chosen.size
    if player not in players.members_of(visit.conn, visit.group.id) or not 0 <= size <= FULL_DEAL:
        raise Refused(Phrase.STALE)
    paging.show(visit, Page.SIZES, chosen.page, in_place=True)
    if leagues.match(visit.conn, visit.group.id).size(player) != size:
        announce(visit, signed(visit, Fix.SIZE, player, size))


def ask_to_restart(visit: Visit) -> None:
    _require_a_match(visit)
    ask(visit, Phrase.ASK_RESTART, actions.RestartNow(visit.group.rounds, visit.sign()))


def restart_now(visit: Visit) -> None:
    require_admin(visit)
    take_answer(visit, Act.RESTART_NOW, anyone=True)
    _restart(visit, pressed(visit, actions.RestartNow).subject)


def restart_match(visit: Visit) -> None:
    _restart(visit, pressed(visit, actions.RestartMatch).rounds)
    paging.show(visit, Page.CORRECTIONS, in_place=True)


def _restart(visit: Visit, rounds_when_asked: int) -> None:
    _require_a_match(visit)
    if rounds_when_asked != visit.group.rounds:
        raise Refused(Phrase.STALE)
    visit.withdraw_questions(Act.RESTART_NOW)
    announce(visit, signed(visit, Fix.RESTART))


def _require_a_match(visit: Visit) -> None:
    require_admin(visit)
    if visit.group.league_deals:
        raise Refused(Phrase.ROUND_RUNNING)
    match = leagues.match(visit.conn, visit.group.id)
    if match == match.restarted():
        raise Refused(Phrase.NO_MATCH)


def signed(visit: Visit, fix: Fix, subject: int = 0, size: int = 0, rounds: int = 0) -> Correction:
    return Correction(fix, visit.group.rounds, visit.now, visit.sign(), subject, size, rounds)


def announce(visit: Visit, correction: Correction) -> None:
    """Make it, and say so. Voiding and undoing it must not merge, or arrive in the wrong order."""
    visit.announce(describe(correction), about=leagues.correct(visit.conn, visit.group.id, correction))
    visit.touch_outlook()


def _foresee(conn: Connection, request: Request, shape: type[_Void]) -> Foreseen | None:
    try:
        void = shape.read(request.args)
    except ValueError:
        return None
    group = rewriting.group_to_correct(conn, request)
    if group is None or void.round > group.rounds:
        return None
    if rounds.is_voided(conn, group.id, void.round) in (None, void.voided):
        return None  # It will be refused.
    if isinstance(void, actions.Void) and _season_at_stake(conn, group, void):
        return None  # It will be asked about.
    return rewriting.foresee(conn, group, Change(void.round - 1, flipping=void.round))


def _void(visit: Visit, void: _Void) -> None:
    if not rounds.set_voided(visit.conn, visit.group.id, void.round, void.voided):
        raise Refused(Phrase.STALE)
    dethroned = rewriting.apply(visit, Change(void.round - 1, flipping=void.round))
    announce(visit, signed(visit, Fix.VOID if void.voided else Fix.RESTORE, void.round))
    seasons.announce_new_champions(visit, dethroned)


def _season_at_stake(conn: Connection, group: Group, void: actions.Void) -> int | None:
    """The closed season whose champion it would change."""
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
