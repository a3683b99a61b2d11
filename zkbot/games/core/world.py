"""What the use cases get from outside: listeners, time, chance and the operator's choices."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from zkbot.games.core.events import Event
from zkbot.rules.cards import Cards
from zkbot.rules.step import Shuffle
from zkbot.values.ids import is_group
from zkbot.wording.catalogue import LANGUAGES, Catalogue

if TYPE_CHECKING:
    from zkbot.games.core.room import Room

Listener = Callable[["Room", Event], None]

_SYSTEM = random.SystemRandom()


def _system_shuffle(cards: Cards) -> Cards:
    return tuple(_SYSTEM.sample(cards, len(cards)))


class Audience(Protocol):
    """Whether the players have been shown a table, which its clock and its computers wait for."""

    def wait_for_turn(self, room: "Room") -> float:
        """Seconds to hold a reminder or a timeout back, as the players may not know whose turn it is."""

    def wait_for_move(self, room: "Room") -> float:
        """Seconds to hold a computer back, as the move before its own has not been shown."""


@dataclass(frozen=True, slots=True)
class World:
    listeners: Sequence[Listener]  # Each hears every event, in this order.
    audience: Audience
    paced: bool
    language: str
    private_hands: bool
    allowed_chats: frozenset[int] | None
    double_tap: float  # Seconds within which a second tap is taken for a slip of the finger.
    app_url: str | None
    app_name: str | None
    clock: Callable[[], float] = time.time
    shuffle: Shuffle = _system_shuffle
    lots: random.Random = field(default=_SYSTEM)
    # Seconds a turn from which the budget can tell a hand in the group of its turn. A 429 may change it.
    unhurried: Callable[[], float] = lambda: 0

    def language_for(self, code: str | None) -> str:
        """The language to speak to someone whose Telegram app has this one."""
        if not code:
            return self.language
        readers = (each for each in LANGUAGES if code[:2] in Catalogue(each).listed("language-readers"))
        return next(readers, "en")

    def serves(self, *chat_ids: int | None) -> bool:
        """Whether the operator allows a chat under any of its ids. Private chats are always served."""
        allowed = self.allowed_chats
        return allowed is None or any(
            chat in allowed or not is_group(chat) for chat in chat_ids if chat is not None
        )
