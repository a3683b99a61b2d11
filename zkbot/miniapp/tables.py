"""All that the app asks of the game."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from zkbot.miniapp.launch import User
from zkbot.rules.record import Record
from zkbot.values.actions import Act
from zkbot.values.buttons import Page
from zkbot.values.notes import Note
from zkbot.values.pages import LeaderboardView
from zkbot.values.views import HandView, LobbyView, Outcome, TableView, Venue

# Sitting down is not among them: a link can be forwarded, so it stays a tap in the group.
ACTS = frozenset(
    {Act.PLAY, Act.BACK, Act.HINT, Act.DEAL, Act.RESUME, Act.AGREE, Act.DISAGREE, Act.STAND_IN, Act.KICK}
    | {Act.CONSENT, Act.AWAY}
)


class Guest(NamedTuple):
    user: User  # Verified.
    table: str  # The table's parameter: up to 64 base64url characters, which anyone can type.


class Tap(NamedTuple):
    """A chat button's act and arguments. It names no group: that comes from the guest's table."""

    act: Act
    args: tuple[str, ...]

    def __str__(self) -> str:
        return ":".join((self.act, *self.args))


@dataclass(frozen=True, slots=True)
class Sight:
    """A table as one guest may see it."""

    view: HandView | TableView | LobbyView  # A hand only for whoever was dealt it.
    player: int | None  # The guest's number, if they are a known member of the group.
    # How many lines the round's public log has had. Not its moves: keeping a drawn card is a secret one.
    logged: int = 0
    outcome: Outcome | None = None

    @property
    def venue(self) -> Venue:
        return (self.view.table if isinstance(self.view, HandView) else self.view).venue


class Finished(NamedTuple):
    venue: Venue
    players: tuple[int, ...]  # By seat.
    record: Record


class Tables(Protocol):
    def watch(self, guest: Guest, changed: Callable[[], None]) -> AbstractAsyncContextManager[object]:
        """Held while the guest's socket is open, and entered before the first look.

        Call `changed` on the event loop after each commit that may have changed the table. Calls are
        merged, and one that changes nothing for this guest sends nothing.
        """

    async def look(self, guest: Guest) -> Sight | None:
        """None if the parameter names no open table."""

    async def act(self, guest: Guest, tap: Tap) -> Note | None:
        """Do what the chat's button does, and return its toast, be it a refusal or a hint."""

    async def here(self, guest: Guest) -> None:
        """The guest has opened the page, or come back to it."""

    async def seen(self, guest: Guest, stamp: int, revision: int) -> None:
        """The guest's page is in view, and has shown them their turn with this hand."""

    async def standings(self, guest: Guest, scope: int, page: int, order: Page) -> LeaderboardView | None:
        """None unless the guest is a known member."""

    async def replay(self, guest: Guest) -> Finished | None:
        """The round just finished. None while it runs, or unless the guest is a known member."""
