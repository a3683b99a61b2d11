"""Views of a cup: its message, its standings, its podium and the archive."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from zkbot.cup.ranking import Rounds
from zkbot.cup.state import OpenCup, PastCup, Standing
from zkbot.rules.house import HouseRules
from zkbot.values.app_links import AppLink
from zkbot.values.pages import Paging
from zkbot.values.views import Outcome, TableView, Venue

NEW_GUEST, NOBODY = 0, -1  # Answers to "who is meant?", besides a player.


class Obstacles(NamedTuple):
    """What keeps some people from playing a stage online."""

    tables: tuple[int, ...] = ()  # In use, while too few are free.
    missing_tables: int = 0
    unreachable: tuple[int, ...] = ()  # Who would play in private, and has not pressed Start.
    busy: tuple[int, ...] = ()  # Who is in a live round at another table.


class Plan(NamedTuple):
    """What a cup would be like if it started now."""

    tables: int
    seconds: float


@dataclass(frozen=True, slots=True)
class CupView:
    venue: Venue
    cup: OpenCup
    standings: Sequence[Standing]
    rounds: Rounds
    plan: Plan | None  # Before the start, once there are two entrants.
    obstacles: Obstacles
    rule_choices: Mapping[str, HouseRules]
    listed: Sequence[int]  # This page of the menu's people.
    paging: Paging
    private: bool  # Whether its hands are.
    app: AppLink | None


@dataclass(frozen=True, slots=True)
class WatchView:
    """A cup's table, in the private chat of someone who does not play there."""

    table: TableView
    outcome: Outcome | None


class Ended(NamedTuple):
    number: int
    at: datetime
    cup: PastCup


@dataclass(frozen=True, slots=True)
class CupStandingsView:
    venue: Venue
    ended: Ended | None  # None for the open cup.
    standings: Sequence[Standing]
    withdrawn: Sequence[int]


@dataclass(frozen=True, slots=True)
class CupPodiumView:
    venue: Venue
    ended: Ended
    changed: bool  # By a correction, since it was first shown.


@dataclass(frozen=True, slots=True)
class CupsView:
    venue: Venue
    cups: Sequence[Ended]
    paging: Paging


@dataclass(frozen=True, slots=True)
class CupsFileView:
    venue: Venue
    cups: Sequence[tuple[Ended, Sequence[Standing]]]


AnyCupView = CupView | WatchView | CupStandingsView | CupPodiumView | CupsView | CupsFileView
