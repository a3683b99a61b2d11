"""What to explain to a newcomer, and to a solo player each rule once, when it first matters."""

from collections.abc import Collection, Iterator

from zkbot.games.core.room import Room
from zkbot.rules.cards import GREEN_KING, Card, Rank
from zkbot.rules.views import SeatView
from zkbot.store import rounds
from zkbot.values.ids import is_person
from zkbot.values.options import Lesson

_BY_RANK = {
    Rank.SEVEN: Lesson.SEVEN,
    Rank.TEN: Lesson.SEVEN,
    Rank.ACE: Lesson.ACE,
    Rank.OBER: Lesson.OBER,
    Rank.UNTER: Lesson.UNTER,
}


def is_newcomer(room: Room, player: int) -> bool:
    """Whether the hand about to be dealt is the player's first here, as far as the bot can tell."""
    if not is_person(player) or player in room.game.in_a_row:
        return False
    if room.group.solo:
        return not room.group.options.taught
    return not rounds.has_held_cards(room.conn, room.group.id, player)


def lesson_for(view: SeatView, taught: Collection[str]) -> Lesson | None:
    return next((lesson for lesson in _what_matters(view) if lesson and lesson not in taught), None)


def _what_matters(view: SeatView) -> Iterator[Lesson | None]:
    if view.public.threat or view.public.wish:
        yield _about(view.public.top)
    yield Lesson.BASICS
    if len(view.hand) <= 1 and view.public.rules.finish == "ober":
        yield Lesson.EMPTY_HAND
    yield from (_about(move.card) for move in view.legal if move.card)


def _about(card: Card) -> Lesson | None:
    return Lesson.GREEN_KING if card == GREEN_KING else _BY_RANK.get(card.rank)
