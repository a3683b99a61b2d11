"""The baseline: plays a random fitting card, keeps its last ober, and names what it holds most of."""

import random
from collections import Counter

from zkbot.rules.cards import Card, Cards, Rank
from zkbot.rules.moves import Move, Verb, Wish, wishes
from zkbot.rules.views import SeatView


def choose(view: SeatView, rng: random.Random) -> Move:
    fitting = view.playable
    give_in = next((move for move in view.legal if move.card is None), None)
    spare = [card for card in fitting if not _is_kept(card, view.hand)]
    if not spare and give_in is not None:
        return give_in
    card = rng.choice(spare or fitting)
    return Move(Verb.PLAY, card, _wish(card, view.hand, rng))


def _is_kept(card: Card, hand: Cards) -> bool:
    return card.rank is Rank.OBER and len(hand) > 1 and sum(held.rank is Rank.OBER for held in hand) == 1


def _wish(card: Card, hand: Cards, rng: random.Random) -> Wish | None:
    if not wishes(card):
        return None
    rest = list(hand)
    rest.remove(card)
    # An ober fits whatever is named, so it gives no reason to name anything.
    held: Counter[Wish] = Counter(
        wish for each in rest if each.rank is not Rank.OBER for wish in (each.suit, each.rank)
    )
    most = max(held[wish] for wish in wishes(card))
    return rng.choice([wish for wish in wishes(card) if held[wish] == most])
