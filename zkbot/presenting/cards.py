"""Cards on buttons and in sentences, and what the top card asks of the next player."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from zkbot.presenting.text import Text, say
from zkbot.rules.cards import GREEN_KING, PACK, Card, Rank, Suit
from zkbot.rules.fit import misfit, owed_for
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Wish
from zkbot.rules.views import PublicView
from zkbot.wording.catalogue import Catalogue

_SUITS = {Suit.GREEN: "🍃", Suit.RED: "❤️", Suit.BELLS: "🔔", Suit.ACORNS: "🌰"}
_COURT = {Rank.UNTER: "Sp", Rank.OBER: "Sv"}


class Situation(NamedTuple):
    top: Text
    harmless: bool = False  # The top card is one that threatens, but it threatens no one now.
    demand: Text | None = None  # A threat or a wish.
    fits: Text | None = None

    @property
    def lines(self) -> list[Text]:
        return [line for line in (self.top, self.demand, self.fits) if line]


def sign(part: Wish) -> str:
    return _SUITS[part] if isinstance(part, Suit) else _COURT.get(part, str(part))


@cache
def label(card: Card) -> str:
    return f"{sign(card.suit)} {sign(card.rank)}"


def labels(cards: Iterable[Card]) -> str:
    # A no-break space keeps each card on one line.
    return ", ".join(label(card).replace(" ", "\u00a0") for card in cards)


@cache
def named(card: Card, words: Catalogue, *, signed: bool, played: bool = False) -> str:
    """Names a card as the subject of a sentence or, if `played`, as its object."""
    key = "card-played" if played else "card"
    return str(say(words, key, sign=_lead(card.suit, signed), suit=card.suit.name, rank=card.rank.name))


@cache
def wished(wish: Wish, words: Catalogue, *, signed: bool) -> str:
    if isinstance(wish, Suit):
        return str(say(words, "wished-suit", sign=_lead(wish, signed), suit=wish.name))
    return str(say(words, "wished-rank", rank=wish.name))


def situation(public: PublicView, words: Catalogue, turned_up: bool) -> Situation:
    """Tells the top card, what it asks of the next player, and what fits."""
    if public.turn is None:
        return Situation(_on_top(public.top, words))
    if threat := public.threat:
        kind = "king" if public.top == GREEN_KING else "cards" if threat.owed else "ace"
        demand = say(words, f"table-threat-{kind}", owed=threat.owed)
        return Situation(_on_top(public.top, words), demand=demand)
    return _with_no_threat(public.top, public.wish, public.rules, words, turned_up)


def _on_top(card: Card, words: Catalogue) -> Text:
    return say(words, "table-top", card=named(card, words, signed=True))


@lru_cache(maxsize=1024)
def _with_no_threat(
    card: Card, wish: Wish | None, rules: HouseRules, words: Catalogue, turned_up: bool
) -> Situation:
    top = _on_top(card, words)
    if (owed := owed_for(card)) is not None:
        key = "table-top-turned-up" if turned_up else "table-top-spent"
        top = say(words, key, card=named(card, words, signed=True), owed=owed)
    demand = say(words, "table-wish", wish=wished(wish, words, signed=True)) if wish else None
    fitting = _fitting(card, wish, rules)
    *most, last = map(sign, fitting)
    fits = say(words, "table-fits", most=", ".join(most), last=last, ober=int(Rank.OBER in fitting))
    return Situation(top, owed is not None, demand, fits)


def _lead(suit: Suit, signed: bool) -> str:
    return f"{sign(suit)} " if signed else ""


def _fitting(top: Card, wish: Wish | None, rules: HouseRules) -> Sequence[Wish]:
    """Lists the suits and ranks of which every card fits, but for a strict ober."""
    barred = [card for card in PACK if misfit(card, top, wish, None, rules)]
    suits = [suit for suit in Suit if all(card.suit is not suit or card.rank is Rank.OBER for card in barred)]
    ranks = [rank for rank in Rank if all(card.rank is not rank for card in barred)]
    return [*suits, *sorted(ranks, key=lambda rank: rank is Rank.OBER)]
