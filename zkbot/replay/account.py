"""A round told in English, move by move."""

from collections.abc import Iterator, Mapping, Sequence

from zkbot.replay.labels import seat_names
from zkbot.rules.cards import Card, Rank, Suit, points, spell
from zkbot.rules.events import Event, Happening
from zkbot.rules.record import Record, position, replay
from zkbot.rules.round import Round

Names = Sequence[str]

_SUITS = {Suit.GREEN: "green", Suit.RED: "red", Suit.BELLS: "bells", Suit.ACORNS: "acorns"}


def account(record: Record, data: Mapping[str, object]) -> Iterator[str]:
    """Yields lines of text up to the first fault, where it raises `BadRecord`."""
    steps = replay(record)
    round, _ = next(steps)
    names = seat_names(data, len(round.hands))
    changed = ", ".join(f"{name}={value}" for name, value in record.rules.changed().items())
    yield f"House rules: {changed or 'all defaults'}."
    yield f"{names[record.dealer]} deals and turns up {_card(round.top)}{_threat(round, names)}."
    for seat in range(len(names)):
        yield f"  {names[seat]}: {spell(round.hands[seat]) or 'no cards'}"
    for number, (after, events) in enumerate(steps, 1):
        # Keeping a card just drawn is the one move that makes no public event.
        told = [_event(event, round, after, names) for event in events]
        yield f"{number:4}. " + (" ".join(told) or f"{names[round.turn]} keeps the card.")
        round = after
    yield from _result(round, names) if round.over else _unfinished(round, names)


def _event(event: Event, before: Round, after: Round, names: Names) -> str:
    who = names[event.seat]
    match event.what:
        case Happening.PLAYS:
            return f"{who} plays {_card(after.top)}{_wish(after)}{_threat(after, names)}."
        case Happening.DRAWS:
            return f"{who} draws {_drawn(event, before, after)}."
        case Happening.TAKES:
            return f"{who} gives in and draws {_drawn(event, before, after)}."
        case Happening.BOUNCED:
            return f"The green king bounces back, and {who} draws {_drawn(event, before, after)}."
        case Happening.STANDS:
            return f"{who} stands."
        case Happening.PASSES:
            return f"{who} has nothing to play or draw, and passes."
        case Happening.RECYCLES:
            return f"The pile is {'shuffled' if after.rules.recycle == 'shuffle' else 'turned over'}."
        case Happening.GOES_OUT:
            return f"{who} goes out" + (": LESNÍ!" if after.lesni == event.seat else ".")
        case Happening.RESIGNS:
            return f"{who} resigns."
        case Happening.SHUFFLES:
            return f"The players agree that {who} shuffles."


def _card(card: Card) -> str:
    suit, rank = _SUITS[card.suit], card.rank.name.lower()
    words = f"{suit} {rank}" if card.suit in (Suit.GREEN, Suit.RED) else f"{rank} of {suit}"
    return f"the {words} ({card})"


def _wish(round: Round) -> str:
    if isinstance(round.wish, Rank):
        return f", naming {round.wish.name.lower()}s"
    return f", naming {_SUITS[round.wish]}" if round.wish else ""


def _threat(round: Round, names: Names) -> str:
    if round.threat is None:
        return ""
    owed = round.threat.owed
    return f"; {names[round.turn]} must answer or " + (f"draw {owed}" if owed else "stand")


def _drawn(event: Event, before: Round, after: Round) -> str:
    cards = list(after.hands[event.seat])
    for held in before.hands[event.seat]:
        cards.remove(held)
    return spell(cards) or "nothing, as no cards are left"


def _result(round: Round, names: Names) -> Iterator[str]:
    yield "Places:" if round.out else "Places (no one went out):"
    for place, seat in enumerate(round.places, 1):
        if seat in round.out:
            how = "LESNÍ!" if seat == round.lesni else "went out"
        elif seat in round.resigned:
            how = "resigned"
        else:
            how = f"{points(round.hands[seat])} points ({spell(round.hands[seat]) or 'no cards'})"
        yield f"  {place}. {names[seat]}: {how}"


def _unfinished(round: Round, names: Names) -> Iterator[str]:
    yield f"The record ends before the round does, on {_card(round.top)}{_wish(round)}."
    for seat in round.still_in():
        yield f"  {names[seat]}: {spell(round.hands[seat]) or 'no cards'}"
    yield f"{names[round.turn]} is to move: {' '.join(position(round)['legal'])}"
