"""Ending a game before its time: stopping it, and clearing an abandoned table."""

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.events import Closure, RoundAbandoned, RoundChanged, StopProposed
from zkbot.games.core.rights import (
    is_admin,
    my_seat,
    require_admin,
    require_asker,
    require_opener,
    require_this_round,
    require_this_table,
)
from zkbot.games.core.room import Room
from zkbot.games.core.schedule import abandoned
from zkbot.games.core.seats import voters
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import opening
from zkbot.games.table.finish import abandon_game
from zkbot.games.table.play import make_move
from zkbot.rules.moves import Move, Verb
from zkbot.values.actions import AskToStop, ClearTable, Consent, Stop
from zkbot.values.notes import Note, Phrase

cases = UseCases()


def _is_league_round(room: Room) -> bool:
    return room.running is not None and not room.running.practice


def _require_a_say(visit: Visit) -> None:
    if not (_is_league_round(visit) and visit.my_id in voters(visit.deal)):
        require_opener(visit)


def _needs_consent(visit: Visit) -> bool:
    return _is_league_round(visit) and not is_admin(visit) and bool(voters(visit.deal) - {visit.my_id})


def _may_ask(visit: Visit, action: AskToStop) -> None:
    require_this_table(visit, action.stamp)
    _require_a_say(visit)


@cases.takes(AskToStop, _may_ask, admins=Admins.MAY_MORE)
def ask_to_stop(visit: Visit, _: AskToStop) -> Confirm:
    if visit.group.solo:
        phrase = Phrase.ASK_STOP_SOLO
    elif not visit.running:
        phrase = Phrase.ASK_CLOSE_LOBBY
    else:
        phrase = Phrase.ASK_PROPOSE_STOP if _needs_consent(visit) else Phrase.ASK_STOP
    return yes_or_no(visit.table, Note(phrase), Stop(visit.game.opened, visit.sign()))


def _may_stop(visit: Visit, yes: Stop) -> None:
    if not visit.open_game:
        raise Refused(Phrase.STALE)
    _require_a_say(visit)
    # One member's yes must not answer what was put to another as a mere proposal, or the other way round.
    if _is_league_round(visit) and not is_admin(visit):
        require_asker(visit, yes)
    require_this_table(visit, yes.subject)


@cases.takes(Stop, _may_stop, admins=Admins.MAY_MORE)
def stop(visit: Visit, _: Stop) -> Done:
    """Close the table, or propose to if the other players must consent."""
    me = visit.sign()
    if not _needs_consent(visit):
        end_game(visit, Closure.STOPPED, me)
    elif not _vote(visit, me):
        visit.tell(StopProposed(me))
    return Done()


def _may_consent(visit: Visit, action: Consent) -> None:
    require_this_round(visit, action.stamp)
    deal, seat = my_seat(visit)
    if not deal.round.is_in(seat):
        raise Refused(Phrase.NOT_PLAYING)
    if not deal.stoppers:
        raise Refused(Phrase.STALE)


@cases.takes(Consent, _may_consent)
def consent(visit: Visit, action: Consent) -> Done:
    """Answer a proposal to stop the round. One no ends the proposal."""
    if action.to_stop:
        _vote(visit, visit.me)
    else:
        visit.deal.stoppers = []
        visit.tell(RoundChanged())
    return Done()


def _vote(visit: Visit, player: int) -> bool:
    """Add a consent to stop. True if it was the last one needed."""
    visit.deal.stoppers = list(dict.fromkeys([*visit.deal.stoppers, player]))
    visit.tell(RoundChanged())
    return count_votes(visit)


def count_votes(room: Room) -> bool:
    """Stop the round if all consent, as they also do once the last to hold out is absent."""
    deal = room.running
    if deal is None or not (needed := voters(deal)) or not needed <= set(deal.stoppers):
        return False
    end_game(room, Closure.AGREED, deal.stoppers[0])
    return True


def _may_clear(visit: Visit, yes: ClearTable) -> None:
    if _is_league_round(visit) and visit.deal.seat_of(visit.my_id) is not None:
        require_admin(visit)
    require_this_round(visit, yes.subject)
    if not abandoned(visit.group, visit.now, visit.table):
        raise Refused(Phrase.STALE)


@cases.takes(ClearTable, _may_clear, admins=Admins.MAY_MORE)
def clear_abandoned(visit: Visit, yes: ClearTable) -> Done:
    """Throw an abandoned round away, and open its table for the actor."""
    end_game(visit, Closure.QUIETLY, visit.sign())
    opening.open_for_actor(visit, yes.practice)
    return Done()


def end_game(room: Room, why: Closure, by: int) -> None:
    if deal := room.running:
        round = deal.round
        if round.can_agree:
            # A LESNÍ that has been shouted stands. With the worst hand shuffling, the rest go by points.
            worst = round.by_points(round.turn)[-1]
            make_move(room, deal, Move(Verb.AGREE, seat=worst))
        else:
            room.tell(RoundAbandoned(deal, by, agreed=why is Closure.AGREED))
    abandon_game(room, why, by)
