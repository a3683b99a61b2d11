"""How a listener says which events it reacts to."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from zkbot.games.core.events import Event
from zkbot.games.core.room import Room

E = TypeVar("E", bound=Event)

Reaction = Callable[[Room, E], None]


class Reactions:
    """Functions by the event that each reacts to. Those of several modules run in the order given."""

    def __init__(self, *parts: "Reactions") -> None:
        self._to: dict[type[Event], list[Reaction[Any]]] = defaultdict(list)
        for part in parts:
            for kind, reactions in part._to.items():
                self._to[kind] += reactions

    def __call__(self, *kinds: type[E]) -> Callable[[Reaction[E]], Reaction[E]]:
        """Declare the decorated function a reaction to these events."""

        def declare(reaction: Reaction[E]) -> Reaction[E]:
            for kind in kinds:
                self._to[kind].append(reaction)
            return reaction

        return declare

    def listen(self, room: Room, event: Event) -> None:
        for reaction in self._to.get(type(event), ()):
            reaction(room, event)
