"""What players decide together in a round: pausing, an absent friend's seat, and who shuffles."""

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.elsewhere import must_wait
from zkbot.games.core.events import Removed, RoundChanged
from zkbot.games.core.rights import is_admin, my_seat, require_seat, require_this_round
from zkbot.games.core.seats import absent_seats, lagging_seats, may_agree
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import lobby, turns
from zkbot.games.table.play import make_move
from zkbot.rules.moves import Move, Verb
from zkbot.store.snapshot import Deal
from zkbot.values.actions import AboutASeat, Agree, Disagree, Kick, Pause, Remove, Resume, Stamped, StandIn
from zkbot.values.notes import Note, Phrase

MOST_PAUSES = 2  # For each player in a round.

cases = UseCases()


def _playing(visit: Visit, action: Stamped) -> tuple[Deal, int]:
    """The round and the actor's seat. Whoever has gone out still has a say, and whoever resigned has none."""
    require_this_round(visit, action.stamp)
    deal, seat = my_seat(visit)
    if seat in deal.round.resigned:
        raise Refused(Phrase.NOT_PLAYING)
    return deal, seat


def _still_in(visit: Visit, action: Stamped) -> tuple[Deal, int]:
    deal, seat = _playing(visit, action)
    if not deal.round.is_in(seat):
        raise Refused(Phrase.NOT_PLAYING)
    return deal, seat


def _may_pause(visit: Visit, action: Pause) -> None:
    deal, seat = _playing(visit, action)
    if deal.paused:
        raise Refused(Phrase.ALREADY_PAUSED)
    others_wait = any(
        number != seat and not deal.seats[number].by_computer for number in deal.round.still_in()
    )
    if others_wait and deal.seats[seat].pauses >= MOST_PAUSES:
        raise Refused(Phrase.NO_MORE_PAUSES, most=MOST_PAUSES)


@cases.takes(Pause, _may_pause)
def pause(visit: Visit, _: Pause) -> Done:
    """Stop the clock until anyone at the table resumes or moves."""
    deal, seat = my_seat(visit)
    deal.seats[seat].pauses += 1
    turns.pause(visit, deal, by=visit.me)
    return Done()


def _may_resume(visit: Visit, action: Resume) -> None:
    require_this_round(visit, action.stamp)
    if not visit.game.running:
        raise Refused(Phrase.NO_ROUND)
    require_seat(visit)
    if must_wait(visit.game):
        raise Refused(Phrase.ONE_LIVE_ROUND)


@cases.takes(Resume, _may_resume)
def resume(visit: Visit, _: Resume) -> Done:
    turns.resume(visit, visit.deal)
    return Done()


def _may_decide_for(visit: Visit, action: AboutASeat) -> None:
    deal, me = _playing(visit, action)
    if action.seat == me or action.seat not in absent_seats(deal):
        raise Refused(Phrase.STALE)


@cases.takes(StandIn, _may_decide_for)
def stand_in(visit: Visit, action: StandIn) -> Done:
    deal = visit.deal
    turns.resume(visit, deal)
    deal.seats[action.seat].stand_in = True
    deal.shuffler, deal.agreed = None, []
    if action.seat == deal.round.turn:
        turns.restart_turn(visit, deal)
    visit.tell(RoundChanged())
    return Done()


def _takes_an_admin(visit: Visit, seat: int) -> bool:
    """Whether removing this seat is more than the players themselves may do."""
    deal, mine = visit.deal, visit.deal.seat_of(visit.my_id)
    return (seat in lagging_seats(deal) and seat != mine) or (seat in absent_seats(deal) and mine is None)


def _may_kick(visit: Visit, action: Kick) -> None:
    require_this_round(visit, action.stamp)
    if _takes_an_admin(visit, action.seat):
        if is_admin(visit):
            return
        if action.seat in lagging_seats(visit.deal):
            raise Refused(Phrase.ONLY_ADMIN_REMOVES)
    _may_decide_for(visit, action)


@cases.takes(Kick, _may_kick, admins=Admins.MAY_MORE)
def ask_to_remove(visit: Visit, action: Kick) -> Confirm:
    """Ask before removing a player, as the others may after three timeouts and an admin after one."""
    player = visit.deal.seats[action.seat].player
    question = Note(Phrase.ASK_REMOVE, people={"player": player})
    return yes_or_no(visit.table, question, Remove(visit.stamp, visit.sign(), player))


def _seat_to_remove(visit: Visit, yes: Remove) -> int:
    require_this_round(visit, yes.subject)
    seat = visit.deal.seat_still_in(yes.player)
    if seat is None or not visit.deal.seats[seat].strikes:
        raise Refused(Phrase.STALE)
    _may_kick(visit, Kick(yes.subject, seat))
    return seat


@cases.takes(Remove, _seat_to_remove, admins=Admins.MAY_MORE)
def remove(visit: Visit, yes: Remove) -> Done:
    deal, seat = visit.deal, _seat_to_remove(visit, yes)
    if _takes_an_admin(visit, seat):
        visit.tell(Removed(yes.player, by=visit.sign()))
    else:
        turns.resume(visit, deal)
    deal.seats[seat].removed = True
    lobby.get_up(visit, yes.player)
    return Done()


def _may_agree(visit: Visit, action: Agree) -> None:
    deal, _ = _still_in(visit, action)
    if not may_agree(deal) or action.seat not in deal.round.still_in():
        raise Refused(Phrase.STALE)


@cases.takes(Agree, _may_agree)
def agree(visit: Visit, action: Agree) -> Done:
    """Propose who shuffles, or accept the proposal. Computers accept anything."""
    deal, me = my_seat(visit)
    still_in, shuffler = deal.round.still_in(), action.seat
    if shuffler != deal.shuffler:
        deal.shuffler, deal.agreed = shuffler, [seat for seat in still_in if deal.seats[seat].by_computer]
    deal.agreed = sorted({*deal.agreed, me})
    if deal.agreed == still_in:
        make_move(visit, deal, Move(Verb.AGREE, seat=shuffler))
    else:
        visit.tell(RoundChanged())
    return Done()


@cases.takes(Disagree, _still_in)
def disagree(visit: Visit, _: Disagree) -> Done:
    visit.deal.shuffler, visit.deal.agreed = None, []
    visit.tell(RoundChanged())
    return Done()
