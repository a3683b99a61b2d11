"""What a player is told beside their cards."""

from enum import Enum, auto
from typing import NamedTuple

from zkbot.presenting import cards
from zkbot.presenting.text import Text, say
from zkbot.rules.cards import Card
from zkbot.rules.views import SeatView
from zkbot.values.views import HandView
from zkbot.wording.catalogue import Catalogue


class HandState(Enum):
    LESNI = auto()
    OUT = auto()
    STOOD_IN = auto()
    WAITING = auto()
    JUST_DREW = auto()
    MAY_PLAY = auto()
    CANNOT_PLAY = auto()


class Prompt(NamedTuple):
    state: HandState
    text: Text


def prompt(view: HandView, words: Catalogue) -> Prompt:
    mine = view.mine
    if view.table.has_lesni(mine.seat):
        return Prompt(HandState.LESNI, say(words, "hand-lesni"))
    if mine.seat not in mine.public.still_in:
        return Prompt(HandState.OUT, say(words, "hand-out"))
    if mine.seat in view.table.stand_ins:
        return Prompt(HandState.STOOD_IN, say(words, "hand-stand-in"))
    if not mine.on_turn:
        return Prompt(HandState.WAITING, say(words, "hand-waiting", cards=len(mine.hand)))
    if mine.just_drew:
        return Prompt(HandState.JUST_DREW, say(words, "hand-drawn", card=cards.labels(mine.hand)))
    if mine.playable:
        return Prompt(HandState.MAY_PLAY, say(words, "hand-turn"))
    return Prompt(HandState.CANNOT_PLAY, say(words, "hand-turn-nothing" if mine.hand else "hand-turn-empty"))


def wish_question(card: Card, words: Catalogue) -> Text:
    return say(words, "hand-choose", card=cards.labels([card]), rank=card.rank.name)


def lesson(view: HandView, words: Catalogue) -> Text | None:
    return say(words, f"lesson-{view.lesson}", **view.mine.public.rules.named()) if view.lesson else None


def shouts(mine: SeatView, card: Card) -> bool:
    """Tells whether playing the card would be the round's LESNÍ."""
    return card == mine.winning and not mine.public.out
