"""Noticing that a player is at the table."""

from zkbot.games.core.events import CameBack
from zkbot.games.core.room import Room
from zkbot.games.core.visit import Visit
from zkbot.games.table import turns
from zkbot.store.snapshot import Deal
from zkbot.values import actions
from zkbot.values.actions import Action

_IN_THE_ROUND = (
    actions.AboutASeat,
    actions.Away,
    actions.Consent,
    actions.Disagree,
    actions.GiveInAtTable,
    actions.Nudge,
    actions.Pause,
    actions.Resume,
)


def show_up_for(visit: Visit, action: Action) -> bool:
    """Take an action in the round as a sign of life, even if it is refused. True if it takes a seat back."""
    deal = visit.running
    seat = deal.seat_of(visit.my_id) if deal else None
    current = isinstance(action, _IN_THE_ROUND) and action.stamp == visit.stamp
    if deal is None or seat is None or not (current or isinstance(action, actions.OnHand)):
        return False
    about_me = isinstance(action, actions.Kick | actions.StandIn) and action.seat == seat
    return show_up(visit, deal, seat) or about_me


def show_up(room: Room, deal: Deal, number: int) -> bool:
    """Note that a seat's owner is here. True if that relieves a stand-in."""
    seat = deal.seats[number]
    seat.active_at, seat.spared_until = room.now, 0
    if number == deal.round.turn:
        turns.mark_active(room)
    # Once a stand-in has gone out, coming back must not claim its LESNÍ.
    relieved = seat.stand_in and deal.round.is_in(number)
    if relieved:
        seat.stand_in = False
        deal.unattended = 0
        if number == deal.round.turn:
            turns.begin_turn(room, deal)
    if relieved or seat.strikes:
        seat.strikes = 0
        room.tell(CameBack(seat.player))
    return relieved
