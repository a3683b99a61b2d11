"""Counting cards: what the public events say about each card that a seat cannot see."""

from dataclasses import dataclass
from typing import NamedTuple

from zkbot.computer.bits import ANY, OBERS, copies, fitting
from zkbot.rules.cards import Card
from zkbot.rules.events import Event, Events, Happening
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Wish
from zkbot.rules.views import PublicView

_GIVING_IN = (Happening.DRAWS, Happening.TAKES, Happening.STANDS, Happening.PASSES)


class Hidden(NamedTuple):
    """One face-down card."""

    source: int = ANY  # What it was among when the pile was turned over.
    unlikely: int = 0  # What its holder has had the chance to play.


@dataclass(slots=True)
class Count:
    hands: list[list[Hidden]]
    talon: list[Hidden]  # Top card first.


def count_cards(public: PublicView, history: Events) -> Count:
    blank = Count([[Hidden()] * size for size in public.counts], [Hidden()] * public.talon)
    # No event tells how many cards a resigner put under the talon, so the count starts again there.
    start = max((at + 1 for at, event in enumerate(history) if event.what is Happening.RESIGNS), default=0)
    turned = any(event.what is Happening.RECYCLES for event in history)
    table = _Table(public.rules, [None if turned else public.pile[0]])
    for event in history[:start]:
        table.follow(event)

    count = _count_before(public, history[start:], len(table.pile))
    if count is None:
        return blank
    for event in history[start:]:
        _note(count, event, table)
        table.follow(event)
    agrees = tuple(map(len, count.hands)) == public.counts and len(count.talon) == public.talon
    return count if agrees else blank


@dataclass(slots=True)
class _Table:
    rules: HouseRules
    pile: list[Card | None]  # No event names the turned-up card.
    wish: Wish | None = None

    def follow(self, event: Event) -> None:
        if event.what is Happening.PLAYS:
            self.pile.append(event.card)
            self.wish = event.wish
        elif event.what is Happening.RECYCLES:
            del self.pile[:-1]

    def fitting(self, threatened: bool) -> int:
        top = self.pile[-1]
        return 0 if top is None else fitting(top, self.wish, threatened, self.rules)

    def turned_over(self) -> list[Hidden]:
        sources = [ANY if card is None else copies(card) for card in self.pile[:-1]]
        if self.rules.recycle == "shuffle":
            return [Hidden(sum(set(sources) - {ANY}) or ANY)] * len(sources)
        return [Hidden(source) for source in sources]


def _count_before(public: PublicView, events: Events, pile: int) -> Count | None:
    """Sets up the table before these events, all unknown. None if they cannot have led to this view."""
    sizes = list(public.counts)
    for event in events:
        sizes[event.seat] += (event.what is Happening.PLAYS) - event.cards
    talon = sum(public.counts) + public.talon + len(public.pile) - sum(sizes) - pile
    if min(talon, *sizes) < 0:
        return None
    return Count([[Hidden()] * size for size in sizes], [Hidden()] * talon)


def _note(count: Count, event: Event, table: _Table) -> None:
    hand = count.hands[event.seat]
    if event.what is Happening.RECYCLES:
        count.talon += table.turned_over()
    elif event.card is not None and hand:
        _remove(hand, copies(event.card))
    elif event.what in _GIVING_IN:
        declined = table.fitting(threatened=event.what in (Happening.TAKES, Happening.STANDS))
        if not hand and event.what is Happening.DRAWS and count.talon:
            # This card may be played at once, so keeping it says as much as drawing past it.
            hand.append(count.talon.pop(0)._replace(unlikely=declined))
            return
        if len(hand) > 1:
            declined &= ~OBERS  # People save an ober for the end.
        hand[:] = [Hidden(card.source, card.unlikely | declined) for card in hand]
    hand += count.talon[: event.cards]
    del count.talon[: event.cards]


def _remove(hand: list[Hidden], played: int) -> None:
    """Drop the card we knew most about that could have been this one, so what is left claims least."""

    def likelihood(card: Hidden) -> tuple[bool, bool, bool, int]:
        possible = bool(card.source & played)
        options = (card.source & ~card.unlikely).bit_count()
        return card.source == played, possible, not card.unlikely & played, -options

    card = max(hand, key=likelihood)
    hand.remove(card)
    if card.unlikely & played:
        # They held it back, so their earlier draws say nothing about the rest either.
        hand[:] = [Hidden(other.source) for other in hand]
