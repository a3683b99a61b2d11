"""What a finished round leaves in the league."""

from collections.abc import Sequence
from typing import NamedTuple

from zkbot.rules.cards import GREEN_KING, Rank
from zkbot.rules.events import Event, Happening


class Result(NamedTuple):
    player: int
    seat: int
    place: int  # From 1.
    lesni: bool
    dealt: int
    kings: int = 0  # Green kings played.
    bounced: int = 0  # Of those, how many the red king sent back.
    bounces: int = 0  # Green kings sent back to someone else.
    penalty: int = 0  # The most cards taken at once.
    beers: int = 0


class Feats(NamedTuple):
    kings: int
    bounced: int
    bounces: int
    penalty: int


def feats(seat: int, events: Sequence[Event]) -> Feats:
    """Count what a seat did in a round towards the season's awards."""
    kings = bounced = bounces = penalty = 0
    last_to_play = None
    for event in events:
        if event.what is Happening.PLAYS:
            last_to_play = event.seat
            kings += event.seat == seat and event.card == GREEN_KING
        if event.what is Happening.BOUNCED:
            bounced += event.seat == seat
            bounces += last_to_play == seat
        if event.seat == seat and event.what in (Happening.TAKES, Happening.BOUNCED):
            penalty = max(penalty, event.cards)
    return Feats(kings, bounced, bounces, penalty)


def calls_for_beer(event: Event) -> bool:
    if event.card is not None:
        return event.card == GREEN_KING or event.card.rank is Rank.ACE
    return event.what is Happening.RECYCLES
