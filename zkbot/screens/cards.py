"""Cards on buttons, in sentences and as pictures."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup

from zkbot import pictures
from zkbot.rules.cards import GREEN_KING, PACK, Card, Rank, Suit
from zkbot.rules.fit import misfit, owed_for
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Wish
from zkbot.rules.views import PublicView
from zkbot.screens.content import Picture, lines
from zkbot.wording.catalogue import Catalogue

ARTWORK = 1  # Raise this when the drawings change, so that they are uploaded again.

_SUITS = {Suit.GREEN: "🍃", Suit.RED: "❤️", Suit.BELLS: "🔔", Suit.ACORNS: "🌰"}
_COURT = {Rank.UNTER: "Sp", Rank.OBER: "Sv"}


def sign(part: Wish) -> str:
    return _SUITS[part] if isinstance(part, Suit) else _COURT.get(part, str(part))


def label(card: Card) -> str:
    return f"{sign(card.suit)} {sign(card.rank)}"


def labels(cards: Iterable[Card]) -> str:
    # A no-break space keeps each card on one line.
    return ", ".join(label(card).replace(" ", "\u00a0") for card in cards)


def named(card: Card, words: Catalogue, form: str = "card") -> Markup:
    """As the subject of a sentence, or with `form="card-played"` as its object."""
    return words(form, sign=sign(card.suit), suit=card.suit.name, rank=card.rank.name)


def wished(wish: Wish, words: Catalogue) -> Markup:
    if isinstance(wish, Suit):
        return words("wished-suit", sign=sign(wish), suit=wish.name)
    return words("wished-rank", rank=wish.name)


def situation(public: PublicView, words: Catalogue, turned_up: bool = False) -> Markup:
    """The top card, what it asks of the next player, and what fits."""
    top = words("table-top", card=named(public.top, words))
    if public.turn is None:
        return top
    if threat := public.threat:
        kind = "king" if public.top == GREEN_KING else "cards" if threat.owed else "ace"
        return lines(top, words(f"table-threat-{kind}", owed=threat.owed))
    if (owed := owed_for(public.top)) is not None:
        top += words("table-top-turned-up" if turned_up else "table-top-spent", owed=owed)
    wish = words("table-wish", wish=wished(public.wish, words)) if public.wish else None
    fitting = _fitting(public.top, public.wish, public.rules)
    *most, last = map(sign, fitting)
    fits = words("table-fits", most=", ".join(most), last=last, ober=int(Rank.OBER in fitting))
    return lines(top, wish, fits)


@lru_cache(maxsize=512)
def _fitting(top: Card, wish: Wish | None, rules: HouseRules) -> Sequence[Wish]:
    """The suits and ranks of which every card fits, but for a strict ober."""
    barred = [card for card in PACK if misfit(card, top, wish, None, rules)]
    suits = [suit for suit in Suit if all(card.suit is not suit or card.rank is Rank.OBER for card in barred)]
    ranks = [rank for rank in Rank if all(card.rank is not rank for card in barred)]
    return [*suits, *sorted(ranks, key=lambda rank: rank is Rank.OBER)]


def picture(public: PublicView) -> Picture:
    top, threat = str(public.top), public.threat
    wish = str(public.wish) if public.wish and public.turn is not None else None
    owed, stand = (threat.owed, not threat.owed) if threat else (0, False)
    return Picture(f"{ARTWORK}:{top}:{wish}:{owed}:{stand}", lambda: pictures.table(top, wish, owed, stand))
