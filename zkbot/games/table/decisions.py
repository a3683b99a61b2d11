"""What players decide together in a round: pausing, an absent friend's seat, and who shuffles."""

from zkbot.games.core.arguments import pressed, require_this_round
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.rights import is_admin, require_admin, require_seat
from zkbot.games.core.room import Refused
from zkbot.games.core.seats import absent_seats, lagging_seats, may_agree
from zkbot.games.core.visit import Visit
from zkbot.games.table import lobby, turns
from zkbot.games.table.hands import my_seat, show_up
from zkbot.games.table.play import make_move
from zkbot.rules.moves import Move, Verb
from zkbot.store.snapshot import Deal
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import Note, Phrase


def pause(visit: Visit) -> None:
    deal, _ = _present(visit)
    turns.pause(visit, deal, by=visit.sender.id)


def resume(visit: Visit) -> None:
    require_this_round(visit)
    deal = visit.deal
    require_seat(visit)
    turns.resume(visit, deal)


def kick(visit: Visit) -> None:
    """The players may after three timeouts. An admin may after one, and is asked first."""
    require_this_round(visit)
    deal, seat = visit.deal, pressed(visit, actions.Kick).seat
    playing = deal.seat_of(visit.my_id) is not None
    early = seat in lagging_seats(deal) and deal.seats[seat].player != visit.my_id
    if is_admin(visit) and (early or (seat in absent_seats(deal) and not playing)):
        player = deal.seats[seat].player
        ask(visit, Phrase.ASK_REMOVE, actions.Remove(visit.stamp, visit.sign(), player), player=player)
    elif early:
        raise Refused(Phrase.ONLY_ADMIN_REMOVES)
    else:
        _remove(visit, *_absent_friend(visit))


def remove(visit: Visit) -> None:
    require_admin(visit)
    take_answer(visit, Act.REMOVE, anyone=True)
    deal, player = visit.deal, pressed(visit, actions.Remove).player
    seat = deal.seat_still_in(player)
    if seat is None or not deal.seats[seat].strikes:
        raise Refused(Phrase.STALE)
    visit.announce(Note(Phrase.REMOVED, people={"name": visit.sign(), "called": player}), about=player)
    _remove(visit, deal, seat)


def _remove(visit: Visit, deal: Deal, seat: int) -> None:
    deal.seats[seat].removed = True
    lobby.get_up(visit, deal.seats[seat].player)


def stand_in(visit: Visit) -> None:
    deal, absent = _absent_friend(visit)
    deal.seats[absent].stand_in = True
    deal.shuffler, deal.agreed = None, []
    if absent == deal.round.turn:
        turns.restart_turn(visit, deal)
    visit.touch_table()


def agree(visit: Visit) -> None:
    """Propose who shuffles, or accept the proposal. Computers accept anything."""
    deal, me = _present(visit)
    still_in, shuffler = deal.round.still_in(), pressed(visit, actions.Agree).seat
    if me not in still_in:
        raise Refused(Phrase.NOT_PLAYING)
    if not may_agree(deal) or shuffler not in still_in:
        raise Refused(Phrase.STALE)
    if shuffler != deal.shuffler:
        deal.shuffler, deal.agreed = shuffler, [seat for seat in still_in if deal.seats[seat].by_computer]
    deal.agreed = sorted({*deal.agreed, me})
    if deal.agreed == still_in:
        make_move(visit, deal, Move(Verb.AGREE, seat=shuffler))
    else:
        visit.touch_table()


def disagree(visit: Visit) -> None:
    deal, me = _present(visit)
    if not deal.round.is_in(me):
        raise Refused(Phrase.NOT_PLAYING)
    deal.shuffler, deal.agreed = None, []
    visit.touch_table()


def _present(visit: Visit) -> tuple[Deal, int]:
    require_this_round(visit)
    deal, seat = my_seat(visit)
    if seat in deal.round.resigned:
        raise Refused(Phrase.NOT_PLAYING)
    show_up(visit, deal, seat)
    return deal, seat


def _absent_friend(visit: Visit) -> tuple[Deal, int]:
    deal, me = _present(visit)
    absent = pressed(visit, actions.AboutASeat).seat
    if absent not in absent_seats(deal):
        raise Refused(Phrase.WELCOME_BACK if absent == me else Phrase.STALE)
    turns.resume(visit, deal)
    return deal, absent
