"""Taps on a hand. The seat comes from who tapped, never from the button."""

from collections import Counter
from contextlib import suppress

from zkbot.games.core.arguments import pressed, require_this_round
from zkbot.games.core.request import Hint
from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.games.table import hands, turns
from zkbot.games.table.play import make_move
from zkbot.rules.cards import Card, Malformed, parse_card, spell
from zkbot.rules.fit import misfit
from zkbot.rules.moves import DRAW, PASS, Foul, Illegal, Move, parse_move, plays, wishes
from zkbot.rules.record import play_through
from zkbot.rules.round import Round, giving_in
from zkbot.rules.views import public_view, seat_view
from zkbot.store import rounds
from zkbot.store.outbox import Priority
from zkbot.store.snapshot import Deal
from zkbot.values import actions
from zkbot.values.buttons import GiveIn, public_way_to_give_in, way_to_give_in
from zkbot.values.notes import Note, Phrase, foul_note


def play(visit: Visit) -> Note | None:
    code = pressed(visit, actions.Play).move
    deal, seat = _my_turn(visit, card=code.partition(">")[0])
    return _move(visit, deal, seat, _move_meant(visit, deal, seat, code))


def give_in(visit: Visit) -> Note | None:
    """The button on the table, which holds for the one turn that it was drawn for."""
    button = pressed(visit, actions.GiveInAtTable)
    require_this_round(visit)
    deal, seat = hands.my_seat(visit)
    relieved, round = hands.show_up(visit, deal, seat), deal.round
    if seat != round.turn:
        raise Refused(Phrase.WELCOME_BACK if relieved else Phrase.NOT_YOUR_TURN)
    if button.turn != deal.turns:
        raise Refused(Phrase.TABLE_BEHIND, cards=str(round.top))
    if round.just_drew:
        raise _refusal(round, Foul.ALREADY_DRAWN)
    move = giving_in(round)
    if move is None:
        raise _refusal(round, Foul.NOTHING_TO_DRAW)
    if button.way != public_way_to_give_in(public_view(round)).code(round.threat):
        raise Refused(
            Phrase.TABLE_BEHIND, cards=str(round.top)
        )  # A resigner's cards have refilled the talon.
    return _move(visit, deal, seat, move)


def choose(visit: Visit) -> Note | None:
    """The first tap on an ober or an unter."""
    name = pressed(visit, actions.Choose).card
    deal, seat = _my_turn(visit, name)
    round, card = deal.round, _card(name)
    if card not in round.hands[seat] or not wishes(card):
        raise Refused(Phrase.STALE)
    if foul := misfit(card, round.top, round.wish, round.threat, round.rules):
        raise _refusal(round, foul)
    if round.goes_out_with(card) and public_view(round).next_out_ends_it:
        return _move(visit, deal, seat, plays(card)[0])  # The round ends, so the wish is not worth a tap.
    deal.seats[seat].choosing = str(card)
    visit.touch_hands(visit.sender.id, Priority.TURN)
    return None


def back(visit: Visit) -> None:
    deal, seat = _my_turn(visit)
    deal.seats[seat].choosing = None
    visit.touch_hands(visit.sender.id, Priority.TURN)


def hint(visit: Visit) -> Hint:
    if not visit.group.solo:
        raise Refused(Phrase.STALE)
    deal, seat = _my_turn(visit)
    return Hint(seat_view(deal.round, seat), play_through(rounds.record_so_far(visit.conn, deal.id))[1])


def _my_turn(visit: Visit, card: str = "") -> tuple[Deal, int]:
    deal = game.deal if (game := visit.open_game) else None
    seat = deal.seat_of(visit.my_id) if deal else None
    if deal is None or seat is None:
        raise Refused(Phrase.STALE)
    relieved = not deal.round.over and hands.show_up(visit, deal, seat)
    button = pressed(visit, actions.OnHand)
    current = button.stamp == visit.stamp and _still_holds(deal, seat, button.revision, card)
    if deal.round.over or not current:
        hands.repaint(visit)
        raise Refused(Phrase.WELCOME_BACK if relieved else Phrase.STALE)
    hands.follow(visit)
    if seat != deal.round.turn:
        raise Refused(Phrase.WELCOME_BACK if relieved else Phrase.NOT_YOUR_TURN)
    return deal, seat


def _still_holds(deal: Deal, seat: int, revision: int, card: str) -> bool:
    """A card's button outlives a redraw, until that card is played. Any other holds for its revision only."""
    if card in map(str, deal.round.hands[seat]):
        return deal.seats[seat].played.get(card, -1) < revision <= deal.seats[seat].revision
    return revision == deal.seats[seat].revision


def _move_meant(visit: Visit, deal: Deal, seat: int, code: str) -> Move:
    round = deal.round
    way = way_to_give_in(seat_view(round, seat))
    if way and code == way.code(round.threat):
        return DRAW if way in (GiveIn.DRAW, GiveIn.TAKE) else PASS
    if code == GiveIn.DRAW:
        hands.repaint(visit)  # That button was drawn before this turn.
        if round.threat:
            raise Refused(Phrase.NEW_THREAT, owed=round.threat.owed)
        raise _refusal(round, Foul.ALREADY_DRAWN if round.just_drew else Foul.NOTHING_TO_DRAW)
    with suppress(Malformed):
        if (move := parse_move(code)).card:
            return move
    raise Refused(Phrase.STALE)


def _move(visit: Visit, deal: Deal, seat: int, move: Move) -> Note | None:
    held = deal.round.hands[seat]
    if deal.seats[seat].away:
        deal.seats[seat].come_back(visit.now)
        visit.touch_table()
    try:
        make_move(visit, deal, move)
    except Illegal as illegal:
        raise _refusal(deal.round, illegal.foul) from None
    if not deal.round.over:
        turns.resume(visit, deal)
    # A toast costs no budget, so it tells at once what the next edit may take a while to show.
    drawn = Counter(deal.round.hands[seat]) - Counter(held)
    if drawn:
        return Note(Phrase.DREW, {"cards": spell(drawn.elements())})
    may_lag = visit.world.paced and not visit.request.private and deal.round.is_in(seat)
    return Note(Phrase.MOVED, {"move": str(move)}) if may_lag and not deal.round.over else None


def _card(name: str) -> Card:
    try:
        return parse_card(name)
    except Malformed:
        raise Refused(Phrase.STALE) from None


def _refusal(round: Round, foul: Foul) -> Refused:
    note = foul_note(foul, public_view(round))
    return Refused(note.word, **note.args)
