"""Taps on a hand. The seat comes from who tapped, never from the button."""

from collections import Counter
from contextlib import suppress

from zkbot.games import hands, turns
from zkbot.games.play import make_move
from zkbot.games.room import Refused
from zkbot.games.visit import Hint, Visit
from zkbot.rules.cards import Card, Malformed, parse_card, spell
from zkbot.rules.fit import misfit
from zkbot.rules.moves import DRAW, PASS, Foul, Illegal, Move, parse_move, plays, wishes
from zkbot.rules.record import play_through
from zkbot.rules.round import Round, giving_in
from zkbot.rules.views import public_view, seat_view
from zkbot.store import rounds
from zkbot.store.outbox import Priority
from zkbot.store.snapshot import Deal
from zkbot.values.buttons import GiveIn, public_way_to_give_in, way_to_give_in
from zkbot.values.notes import Note, Word


def play(visit: Visit) -> Note | None:
    deal, seat = _my_turn(visit, visit.text(2).partition(">")[0])
    return _move(visit, deal, seat, _move_meant(visit, deal, seat))


def give_in(visit: Visit) -> Note | None:
    """The button on the table, which holds for the one turn that it was drawn for."""
    visit.require_this_round()
    deal, seat = hands.my_seat(visit)
    relieved, round = hands.show_up(visit, deal, seat), deal.round
    if seat != round.turn:
        raise Refused(Word.WELCOME_BACK if relieved else Word.NOT_YOUR_TURN)
    if visit.number(1) != deal.turns:
        raise Refused(Word.TABLE_BEHIND, cards=str(round.top))
    if round.just_drew:
        raise _refusal(round, Foul.ALREADY_DRAWN)
    move = giving_in(round)
    if move is None:
        raise _refusal(round, Foul.NOTHING_TO_DRAW)
    if visit.text(2) != public_way_to_give_in(public_view(round)).code(round.threat):
        raise Refused(Word.TABLE_BEHIND, cards=str(round.top))  # A resigner's cards have refilled the talon.
    return _move(visit, deal, seat, move)


def choose(visit: Visit) -> Note | None:
    """The first tap on an ober or an unter."""
    deal, seat = _my_turn(visit, visit.text(2))
    round, card = deal.round, _card(visit.text(2))
    if card not in round.hands[seat] or not wishes(card):
        raise Refused(Word.STALE)
    if foul := misfit(card, round.top, round.wish, round.threat, round.rules):
        raise _refusal(round, foul)
    if round.goes_out_with(card) and (round.rules.ending == "score" or len(round.still_in()) == 2):
        return _move(visit, deal, seat, plays(card)[0])  # The round ends, so the wish is not worth a tap.
    deal.seats[seat].choosing = str(card)
    visit.touch_hands(visit.me.id, Priority.TURN)
    return None


def back(visit: Visit) -> None:
    deal, seat = _my_turn(visit)
    deal.seats[seat].choosing = None
    visit.touch_hands(visit.me.id, Priority.TURN)


def hint(visit: Visit) -> Hint:
    if not visit.group.solo:
        raise Refused(Word.STALE)
    deal, seat = _my_turn(visit)
    return Hint(seat_view(deal.round, seat), play_through(rounds.record_so_far(visit.conn, deal.id))[1])


def _my_turn(visit: Visit, card: str = "") -> tuple[Deal, int]:
    deal = visit.group.game.deal if visit.group.game else None
    seat = deal.seat_of(visit.my_id) if deal else None
    if deal is None or seat is None:
        raise Refused(Word.STALE)
    relieved = not deal.round.over and hands.show_up(visit, deal, seat)
    current = visit.number(0) == visit.group.stamp and _still_holds(deal, seat, visit.number(1), card)
    if deal.round.over or not current:
        hands.repaint(visit)
        raise Refused(Word.WELCOME_BACK if relieved else Word.STALE)
    hands.follow(visit)
    if seat != deal.round.turn:
        raise Refused(Word.WELCOME_BACK if relieved else Word.NOT_YOUR_TURN)
    return deal, seat


def _still_holds(deal: Deal, seat: int, revision: int, card: str) -> bool:
    """A card's button outlives a redraw, until that card is played. Any other holds for its revision only."""
    if card in map(str, deal.round.hands[seat]):
        return deal.seats[seat].played.get(card, -1) < revision <= deal.seats[seat].revision
    return revision == deal.seats[seat].revision


def _move_meant(visit: Visit, deal: Deal, seat: int) -> Move:
    round, code = deal.round, visit.text(2)
    way = way_to_give_in(seat_view(round, seat))
    if way and code == way.code(round.threat):
        return DRAW if way in (GiveIn.DRAW, GiveIn.TAKE) else PASS
    if code == GiveIn.DRAW:
        hands.repaint(visit)  # That button was drawn before this turn.
        if round.threat:
            raise Refused(Word.NEW_THREAT, owed=round.threat.owed)
        raise _refusal(round, Foul.ALREADY_DRAWN if round.just_drew else Foul.NOTHING_TO_DRAW)
    with suppress(Malformed):
        if (move := parse_move(code)).card:
            return move
    raise Refused(Word.STALE)


def _move(visit: Visit, deal: Deal, seat: int, move: Move) -> Note | None:
    held = deal.round.hands[seat]
    try:
        make_move(visit, deal, move)
    except Illegal as illegal:
        raise _refusal(deal.round, illegal.foul) from None
    if not deal.round.over:
        turns.resume(visit, deal)
    # A toast costs no budget, so it tells at once what the next edit may take a while to show.
    drawn = Counter(deal.round.hands[seat]) - Counter(held)
    if drawn:
        return Note(Word.DREW, {"cards": spell(drawn.elements())})
    may_lag = visit.world.paced and not visit.request.private and deal.round.is_in(seat)
    return Note(Word.MOVED, {"move": str(move)}) if may_lag and not deal.round.over else None


def _card(name: str) -> Card:
    try:
        return parse_card(name)
    except Malformed:
        raise Refused(Word.STALE) from None


def _refusal(round: Round, foul: Foul) -> Refused:
    wish = {"wish": str(round.wish)} if round.wish else {}
    return Refused(Word.FOUL, foul=foul.name, cards=str(round.top), **wish)
