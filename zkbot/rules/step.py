"""The one gate for every move: a round and a move give the next round and what happened."""

from collections.abc import Callable

from zkbot.rules.cards import GREEN_KING, Card, Cards
from zkbot.rules.events import Event, Events, Happening
from zkbot.rules.fit import GREEN_KING_OWED, Threat, misfit, owed_for
from zkbot.rules.moves import Foul, Illegal, Move, Verb, Wish
from zkbot.rules.round import Round, giving_in

Shuffle = Callable[[Cards], Cards]
Step = tuple[Round, Events]


def step(round: Round, move: Move, shuffle: Shuffle) -> Step:
    """Make a move, or raise `Illegal`. `shuffle` is called only under `recycle=shuffle`."""
    if round.over:
        raise Illegal(Foul.OVER)
    if move.card is not None:
        return _play(round, move.card, move.wish, shuffle)
    if move.seat is not None:
        if not round.is_in(move.seat):
            raise Illegal(Foul.NOT_IN)
        return _resign(round, move.seat) if move.verb is Verb.RESIGN else _agree(round, move.seat)
    if move != giving_in(round):
        raise Illegal(_why_not(round, move))
    return _draw(round, shuffle) if move.verb is Verb.DRAW else _pass(round)


def _why_not(round: Round, move: Move) -> Foul:
    if move.verb is Verb.PASS:
        return Foul.CANNOT_PASS
    if round.threat is not None:
        return Foul.ACE
    return Foul.ALREADY_DRAWN if round.just_drew else Foul.NOTHING_TO_DRAW


def _play(round: Round, card: Card, wish: Wish | None, shuffle: Shuffle) -> Step:
    seat, answered = round.turn, round.threat
    hand = list(round.hands[seat])
    if card not in hand:
        raise Illegal(Foul.NOT_HELD)
    if foul := misfit(card, round.top, round.wish, answered, round.rules):
        raise Illegal(foul)

    hand.remove(card)
    after = round._replace(hands=_with_hand(round, seat, tuple(hand)), pile=(*round.pile, card), wish=wish)
    events: Events = (Event(Happening.PLAYS, seat, card, wish),)
    if round.goes_out_with(card):
        after = after._replace(out=(*round.out, seat))
        events += (Event(Happening.GOES_OUT, seat),)
        if round.rules.ending == "score" or len(after.still_in()) == 1:
            return _finish(after, first=seat), events

    after = _end_turn(after)
    if answered is not None and round.top == GREEN_KING:
        after, bounce = _bounce(after, answered.by, shuffle)
        return after, events + bounce
    if (owed := owed_for(card)) is not None:
        after = after._replace(threat=Threat(owed + (answered.owed if answered else 0), seat))
    return after, events


def _bounce(round: Round, seat: int, shuffle: Shuffle) -> Step:
    if not round.is_in(seat):
        return round, ()
    after, events = _take(round, seat, GREEN_KING_OWED, Happening.BOUNCED, shuffle)
    # With two players in, the five cards were that seat's turn.
    return (_end_turn(after) if after.turn == seat else after), events


def _draw(round: Round, shuffle: Shuffle) -> Step:
    seat = round.turn
    if round.threat is not None:
        after, events = _take(round, seat, round.threat.owed, Happening.TAKES, shuffle)
        return _end_turn(after), events
    after, events = _take(round, seat, 1, Happening.DRAWS, shuffle)
    if not round.hands[seat] and after.fits(after.hands[seat][0]):
        return after._replace(just_drew=True), events
    return _end_turn(after), events


def _pass(round: Round) -> Step:
    if round.just_drew:
        # Keeping a card must look the same as drawing one that does not fit.
        return _end_turn(round), ()
    return _end_turn(round), (Event(Happening.STANDS if round.threat else Happening.PASSES, round.turn),)


def _resign(round: Round, seat: int) -> Step:
    after = round._replace(
        hands=_with_hand(round, seat, ()),
        talon=round.talon + round.hands[seat],
        resigned=(*round.resigned, seat),
    )
    if len(after.still_in()) == 1:
        after = _finish(after, first=seat)
    elif seat == round.turn:
        after = _end_turn(after)
    return after, (Event(Happening.RESIGNS, seat),)


def _agree(round: Round, seat: int) -> Step:
    if not round.can_agree:
        raise Illegal(Foul.NO_AGREEMENT)
    return _finish(round, first=round.turn, shuffler=seat), (Event(Happening.SHUFFLES, seat),)


def _take(round: Round, seat: int, count: int, why: Happening, shuffle: Shuffle) -> Step:
    talon, pile = round.talon, round.pile
    events: Events = ()
    if len(talon) < count and len(pile) > 1:
        talon += shuffle(pile[:-1]) if round.rules.recycle == "shuffle" else pile[:-1]
        pile = pile[-1:]
        events = (Event(Happening.RECYCLES, seat),)
    drawn = talon[:count]
    hands = _with_hand(round, seat, tuple(sorted(round.hands[seat] + drawn)))
    after = round._replace(hands=hands, talon=talon[count:], pile=pile)
    return after, (*events, Event(why, seat, cards=len(drawn)))


def _end_turn(round: Round) -> Round:
    return round._replace(turn=round.still_in(round.turn + 1)[0], threat=None, just_drew=False)


def _finish(round: Round, first: int, shuffler: int | None = None) -> Round:
    rest = sorted(round.by_points(first), key=lambda seat: seat == shuffler)  # The shuffler goes last.
    places = (*round.out, *rest, *reversed(round.resigned))
    return round._replace(places=places, threat=None, just_drew=False)


def _with_hand(round: Round, seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*round.hands[:seat], hand, *round.hands[seat + 1 :])
