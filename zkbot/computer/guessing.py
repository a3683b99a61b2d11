"""Deals the cards a seat cannot see, at random but in keeping with the count."""

import random
from collections.abc import Iterator

from zkbot.computer.bits import ANY, lowest, pick, split
from zkbot.computer.counting import Count, Hidden
from zkbot.computer.playout import Layout
from zkbot.rules.cards import pack_for
from zkbot.rules.views import SeatView


def guesses(view: SeatView, count: Count, rng: random.Random) -> Iterator[Layout]:
    """Yields, without end, ways in which the hidden cards may lie."""
    public = view.public
    unseen = (1 << len(pack_for(len(public.counts)))) - 1
    seen = pick((*public.pile, *view.hand), unseen)
    unseen -= sum(seen)
    pile, own = seen[: len(public.pile)], sum(seen[len(public.pile) :])

    hidden: list[Hidden] = []
    spans = []
    for seat, hand in enumerate(count.hands):
        start = len(hidden)
        hidden += [] if seat == view.seat else hand
        spans.append(slice(start, len(hidden)))
    in_hands = len(hidden)
    hidden += count.talon

    cards = [0] * len(hidden)
    for at, card in enumerate(hidden):
        if card.source.bit_count() == 2:  # One card, from either pack.
            cards[at] = lowest(unseen & card.source)
            unseen -= cards[at]
    open_places = [at for at, card in enumerate(cards) if not card]
    free = [at for at in open_places if hidden[at] == Hidden()]
    # The narrowest choices go first, or the wider ones would use up their cards.
    bound = sorted(
        (at for at in open_places if hidden[at] != Hidden()),
        key=lambda at: (hidden[at].source == ANY, (unseen & ~hidden[at].unlikely).bit_count()),
    )
    pool = split(unseen)

    while True:
        left = sorted(pool, key=lambda _: rng.random())
        for at in bound:
            cards[at] = _take(left, hidden[at])
        if bound:
            # Taking the first that suits has left the unsuitable cards in front.
            left.sort(key=lambda _: rng.random())
        for at, bit in zip(free, left, strict=False):
            cards[at] = bit
        hands = [sum(cards[span]) for span in spans]
        hands[view.seat] = own
        yield Layout(hands, cards[in_hands:], pile)


def _take(left: list[int], card: Hidden) -> int:
    for wanted in (card.source & ~card.unlikely, card.source):
        for at, bit in enumerate(left):
            if bit & wanted:
                return left.pop(at)
    return left.pop()
