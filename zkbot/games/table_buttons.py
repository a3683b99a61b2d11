"""What players decide together in a round: pausing, an absent friend's seat, and who shuffles."""

from zkbot.games import lobby, turns
from zkbot.games.hands import my_seat, show_up
from zkbot.games.play import make_move
from zkbot.games.room import Refused
from zkbot.games.visit import Visit
from zkbot.rules.moves import Move, Verb
from zkbot.store.snapshot import Deal
from zkbot.values.notes import Word


def absent_seats(deal: Deal) -> tuple[int, ...]:
    return tuple(
        seat for seat in deal.round.still_in() if deal.seats[seat].absent and not deal.seats[seat].stand_in
    )


def may_agree(deal: Deal) -> bool:
    """A stand-in cannot speak for its owner."""
    return deal.round.can_agree and not any(deal.seats[seat].stand_in for seat in deal.round.still_in())


def pause(visit: Visit) -> None:
    deal, _ = _present(visit)
    turns.pause(visit, deal, by=visit.me.id)


def resume(visit: Visit) -> None:
    visit.require_this_round()
    deal = visit.deal
    visit.require_seat()
    turns.resume(visit, deal)


def kick(visit: Visit) -> None:
    deal, absent = _absent_friend(visit)
    deal.seats[absent].removed = True
    lobby.get_up(visit, deal.seats[absent].player)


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
    still_in, shuffler = deal.round.still_in(), visit.number(1)
    if me not in still_in:
        raise Refused(Word.NOT_PLAYING)
    if not may_agree(deal) or shuffler not in still_in:
        raise Refused(Word.STALE)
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
        raise Refused(Word.NOT_PLAYING)
    deal.shuffler, deal.agreed = None, []
    visit.touch_table()


def _present(visit: Visit) -> tuple[Deal, int]:
    visit.require_this_round()
    deal, seat = my_seat(visit)
    if seat in deal.round.resigned:
        raise Refused(Word.NOT_PLAYING)
    show_up(visit, deal, seat)
    return deal, seat


def _absent_friend(visit: Visit) -> tuple[Deal, int]:
    deal, me = _present(visit)
    absent = visit.number(1)
    if absent not in absent_seats(deal):
        raise Refused(Word.WELCOME_BACK if absent == me else Word.STALE)
    turns.resume(visit, deal)
    return deal, absent
