"""Who looks at a table through the app, and what they see."""

from dataclasses import dataclass
from typing import NamedTuple

from zkbot.games.core.actor import Person
from zkbot.rules.record import Record
from zkbot.values.actions import Action
from zkbot.values.app_links import group_in
from zkbot.values.cup import CupStandingsView
from zkbot.values.views import HandView, LobbyView, Outcome, TableView, Venue


class Viewer(NamedTuple):
    person: Person  # Verified.
    parameter: str  # Of the table's link: up to 64 base64url characters, which anyone can type.

    @property
    def group(self) -> int:
        """The number of the group that the link claims to be of, or 0."""
        return group_in(self.parameter) or 0


class Company(NamedTuple):
    """Who is at the table, and what they have set in motion."""

    players: tuple[int, ...]  # Seated for the next round, then queueing.
    stoppers: tuple[int, ...]  # Those who consent to stop the round, the proposer first.


@dataclass(frozen=True, slots=True)
class RoundSight:
    """The table's latest round, as one viewer may see it."""

    table: TableView
    hand: HandView | None  # Only for whoever was dealt one.
    dealer: int  # A seat.
    # How many lines the round's public log has had. Not its moves: keeping a drawn card is a secret one.
    logged: int
    missed: int  # The viewer's turns that have run out in a row.
    outcome: Outcome | None


@dataclass(frozen=True, slots=True)
class Sight:
    """A table as one viewer may see it."""

    venue: Venue
    player: int | None  # The viewer's number, if they are a known member of the group.
    round: RoundSight | None  # None before the first deal.
    lobby: LobbyView | None  # None while a round is running.
    previous: Outcome | None  # Of the round before the latest.
    company: Company
    offers: tuple[Action, ...]  # What this viewer may do now, besides moving.
    cup: CupStandingsView | None  # Between the rounds of a cup's table.


class Replay(NamedTuple):
    venue: Venue
    outcome: Outcome
    record: Record
