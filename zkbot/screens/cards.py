"""Cards on buttons, in sentences and as pictures."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from zkbot import pictures
from zkbot.rules.cards import GREEN_KING, Card, Rank, Suit
from zkbot.rules.moves import Wish
from zkbot.rules.views import PublicView
from zkbot.screens.content import Picture
from zkbot.screens.words import Words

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


def named(card: Card, words: Words, form: str = "card") -> Markup:
    """As the subject of a sentence, or with `form="card-played"` as its object."""
    return words(form, sign=sign(card.suit), suit=card.suit.name, rank=card.rank.name)


def wished(wish: Wish, words: Words) -> Markup:
    if isinstance(wish, Suit):
        return words("wished-suit", sign=sign(wish), suit=wish.name)
    return words("wished-rank", rank=wish.name)


def situation(public: PublicView, words: Words) -> Markup:
    """The top card, and what it asks of the next player."""
    top = words("table-top", card=named(public.top, words))
    if public.turn is None:
        return top
    if threat := public.threat:
        kind = "king" if public.top == GREEN_KING else "cards" if threat.owed else "ace"
        return top + "\n" + words(f"table-threat-{kind}", owed=threat.owed)
    if public.wish:
        return top + "\n" + words("table-wish", wish=wished(public.wish, words))
    return top


def picture(public: PublicView) -> Picture:
    top, threat = str(public.top), public.threat
    wish = str(public.wish) if public.wish and public.turn is not None else None
    owed, stand = (threat.owed, not threat.owed) if threat else (0, False)
    return Picture(f"{ARTWORK}:{top}:{wish}:{owed}:{stand}", partial(pictures.table, top, wish, owed, stand))
