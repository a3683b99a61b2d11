"""Moves that a person makes. The seat comes from the actor, never from the action."""

from collections import Counter
from contextlib import suppress

from zkbot.games.core.answers import Done, Hint, Refused
from zkbot.games.core.elsewhere import must_wait
from zkbot.games.core.events import HandChanged, RoundChanged
from zkbot.games.core.rights import my_seat, require_this_round
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import turns
from zkbot.games.table.play import make_move
from zkbot.rules.cards import Card, Malformed, parse_card, spell
from zkbot.rules.fit import misfit
from zkbot.rules.moves import DRAW, PASS, Foul, Illegal, Move, parse_move, plays, wishes
from zkbot.rules.record import play_through
from zkbot.rules.round import Round, giving_in
from zkbot.rules.views import public_view, seat_view
from zkbot.store import rounds
from zkbot.store.snapshot import Deal
from zkbot.values.actions import AskHint, Back, Choose, GiveInAtTable, OnHand, Play
from zkbot.values.buttons import GiveIn, public_way_to_give_in, way_to_give_in
from zkbot.values.notes import Note, Phrase, foul_note

cases = UseCases()


def _my_turn(visit: Visit, action: OnHand) -> None:
    deal = visit.running
    seat = deal.seat_of(visit.my_id) if deal else None
    if deal is None or seat is None or action.stamp != visit.stamp or not _still_holds(deal, seat, action):
        raise Refused(Phrase.STALE)
    if seat != deal.round.turn:
        raise Refused(Phrase.NOT_YOUR_TURN)


def _still_holds(deal: Deal, seat: int, action: OnHand) -> bool:
    """Whether the action is current: a card's until that card is played, any other for its revision only."""
    card = action.move.partition(">")[0] if isinstance(action, Play) else getattr(action, "card", "")
    if card in map(str, deal.round.hands[seat]):
        return deal.seats[seat].played.get(card, -1) < action.revision <= deal.seats[seat].revision
    return action.revision == deal.seats[seat].revision


@cases.takes(Play, _my_turn)
def play(visit: Visit, action: Play) -> Done:
    return _move(visit, _move_meant(visit.deal.round, action.move))


def _this_turn(visit: Visit, action: GiveInAtTable) -> None:
    require_this_round(visit, action.stamp)
    deal, seat = my_seat(visit)
    if seat != deal.round.turn:
        raise Refused(Phrase.NOT_YOUR_TURN)
    if action.turn != deal.turns:
        raise Refused(Phrase.TABLE_BEHIND, cards=str(deal.round.top))


@cases.takes(GiveInAtTable, _this_turn)
def give_in(visit: Visit, action: GiveInAtTable) -> Done:
    """Draw, take or stand, as the table offered it for this one turn."""
    round = visit.deal.round
    if round.just_drew:
        raise _refusal(round, Foul.ALREADY_DRAWN)
    move = giving_in(round)
    if move is None:
        raise _refusal(round, Foul.NOTHING_TO_DRAW)
    # A resigner's cards may have refilled the talon.
    if action.way != public_way_to_give_in(public_view(round)).code(round.threat):
        raise Refused(Phrase.TABLE_BEHIND, cards=str(round.top))
    return _move(visit, move)


@cases.takes(Choose, _my_turn)
def choose(visit: Visit, action: Choose) -> Done:
    """Pick up an ober or an unter, whose wish comes with the next action."""
    round, card = visit.deal.round, _card(action.card)
    if card not in round.hands[round.turn] or not wishes(card):
        raise Refused(Phrase.STALE)
    if foul := misfit(card, round.top, round.wish, round.threat, round.rules):
        raise _refusal(round, foul)
    if round.goes_out_with(card) and public_view(round).next_out_ends_it:
        return _move(visit, plays(card)[0])  # The round ends, so the wish is not worth a tap.
    return _hold_up(visit, str(card))


@cases.takes(Back, _my_turn)
def back(visit: Visit, _: Back) -> Done:
    return _hold_up(visit, None)


def _hold_up(visit: Visit, card: str | None) -> Done:
    visit.deal.on_turn.choosing = card
    visit.tell(HandChanged(visit.me))
    return Done()


def _may_ask_for_a_hint(visit: Visit, action: AskHint) -> None:
    if not visit.group.solo:
        raise Refused(Phrase.STALE)
    _my_turn(visit, action)


@cases.takes(AskHint, _may_ask_for_a_hint)
def hint(visit: Visit, _: AskHint) -> Done:
    deal, seat = my_seat(visit)
    history = play_through(rounds.record_so_far(visit.conn, deal.id))[1]
    return Done(hint=Hint(seat_view(deal.round, seat), history))


def _move_meant(round: Round, code: str) -> Move:
    way = way_to_give_in(seat_view(round, round.turn))
    if way and code == way.code(round.threat):
        return DRAW if way in (GiveIn.DRAW, GiveIn.TAKE) else PASS
    if code == GiveIn.DRAW:  # That was offered before this turn.
        if round.threat:
            raise Refused(Phrase.NEW_THREAT, owed=round.threat.owed)
        raise _refusal(round, Foul.ALREADY_DRAWN if round.just_drew else Foul.NOTHING_TO_DRAW)
    with suppress(Malformed):
        if (move := parse_move(code)).card:
            return move
    raise Refused(Phrase.STALE)


def _move(visit: Visit, move: Move) -> Done:
    deal, seat = my_seat(visit)
    if must_wait(visit.game):
        raise Refused(Phrase.ONE_LIVE_ROUND)
    held = deal.round.hands[seat]
    if deal.seats[seat].away:
        deal.seats[seat].come_back(visit.now)
        visit.tell(RoundChanged())
    try:
        make_move(visit, deal, move)
    except Illegal as illegal:
        raise _refusal(deal.round, illegal.foul) from None
    if not deal.round.over:
        turns.resume(visit, deal)
    if drawn := Counter(deal.round.hands[seat]) - Counter(held):
        return Done(Note(Phrase.DREW, {"cards": spell(drawn.elements())}))
    plays_on = deal.round.is_in(seat) and not deal.round.over
    return Done(Note(Phrase.MOVED, {"move": str(move)}) if plays_on else None)


def _card(name: str) -> Card:
    try:
        return parse_card(name)
    except Malformed:
        raise Refused(Phrase.STALE) from None


def _refusal(round: Round, foul: Foul) -> Refused:
    note = foul_note(foul, public_view(round))
    return Refused(note.word, **note.args)
