"""What the use cases get from outside: time, chance and the operator's choices."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from zkbot.rules.cards import Cards
from zkbot.rules.step import Shuffle
from zkbot.values.ids import is_group

_SYSTEM = random.SystemRandom()


def _system_shuffle(cards: Cards) -> Cards:
    return tuple(_SYSTEM.sample(cards, len(cards)))


@dataclass(frozen=True, slots=True)
class World:
    clock: Callable[[], float] = time.time
    shuffle: Shuffle = _system_shuffle
    lots: random.Random = field(default=_SYSTEM)
    paced: bool = True
    language: str = "cs"
    private_hands: bool = False
    allowed_chats: frozenset[int] | None = None
    unhurried: float = 0  # Seconds a turn from which the budget can tell a hand in the group of its turn.
    double_tap: float = 0  # Seconds within which a second tap is taken for a slip of the finger.
    app_url: str | None = None
    app_name: str | None = None

    def language_for(self, code: str | None) -> str:
        """From the language of a person's Telegram app."""
        if not code:
            return self.language
        return "cs" if code[:2] in ("cs", "sk") else "en"

    def serves(self, *chat_ids: int | None) -> bool:
        """Private chats are always served; a group may be known by more than one id."""
        allowed = self.allowed_chats
        return allowed is None or any(
            chat in allowed or not is_group(chat) for chat in chat_ids if chat is not None
        )
