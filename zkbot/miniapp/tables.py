"""Who looks at a table through the app, and what they see."""

from dataclasses import dataclass
from typing import NamedTuple

from zkbot.games.core.actor import Person
from zkbot.rules.record import Record
from zkbot.values.actions import Action
from zkbot.values.views import HandView, LobbyView, Outcome, TableView, Venue


class Viewer(NamedTuple):
    person: Person  # Verified.
    table: str  # The table's parameter: up to 64 base64url characters, which anyone can type.


@dataclass(frozen=True, slots=True)
class Sight:
    """A table as one viewer may see it."""

    view: HandView | TableView | LobbyView  # A hand only for whoever was dealt it.
    player: int | None  # The viewer's number, if they are a known member of the group.
    # How many lines the round's public log has had. Not its moves: keeping a drawn card is a secret one.
    logged: int
    outcome: Outcome | None
    offers: tuple[Action, ...]  # What this viewer may do now, besides moving.

    @property
    def venue(self) -> Venue:
        return (self.view.table if isinstance(self.view, HandView) else self.view).venue


class Finished(NamedTuple):
    venue: Venue
    players: tuple[int, ...]  # By seat.
    record: Record
