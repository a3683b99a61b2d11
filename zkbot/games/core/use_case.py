"""How a use case is declared: with its action, and with the condition on which that is offered."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from zkbot.games.core.answers import Confirm, Done
from zkbot.games.core.rights import require_admin
from zkbot.games.core.visit import Visit
from zkbot.values.actions import Action

A = TypeVar("A", bound=Action)

Run = Callable[[Visit, A], Done | Confirm]


class Admins(Enum):
    LIKE_ANYONE = auto()  # So a front end need not find out who is one.
    MAY_MORE = auto()
    ONLY = auto()


@dataclass(frozen=True, slots=True)
class UseCase(Generic[A]):
    run: Run[A]
    condition: Callable[[Visit, A], object] | None  # Raises `Refused`, and changes nothing.
    admins: Admins

    def require(self, visit: Visit, action: A) -> None:
        """Refuse the action unless it is open to this actor now."""
        if self.admins is Admins.ONLY:
            require_admin(visit)
        if self.condition:
            self.condition(visit, action)


class UseCases(dict[type[Action], UseCase[Any]]):
    """A module's use cases, by the action that each takes."""

    def takes(
        self,
        shape: type[A],
        condition: Callable[[Visit, A], object] | None = None,
        *,
        admins: Admins = Admins.LIKE_ANYONE,
    ) -> Callable[[Run[A]], Run[A]]:
        """Declare the decorated function as the use case for an action."""

        def declare(run: Run[A]) -> Run[A]:
            self[shape] = UseCase(run, condition, admins)
            return run

        return declare
