"""A cup, from signing up to its podium. These field names are its stored form."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from zkbot.rules.house import HouseRules

MOST_ONLINE = 15
MOST_WITH_REAL_CARDS = 40
STAGE_COUNTS = range(1, 9)
USUAL_STAGES = 4
ONLINE_BREAK, REAL_BREAK = 20, 30  # Seconds between two stages.


class Standing(NamedTuple):
    rank: int
    player: int
    lesni: int  # These two leave the final out.
    points: int
    in_final: bool


class CupStage(NamedTuple):
    """What one of the group's tables knows of the cup that it belongs to."""

    number: int
    planned: int
    several: bool  # Whether the stage has other tables too.

    @property
    def final(self) -> bool:
        return self.number > self.planned


class CupResult(NamedTuple):
    """What a round's result says of its cup."""

    stage: CupStage
    last: bool  # The podium follows.
    scores: tuple[Standing, ...]  # Of its players. Their ranks change as other tables finish.


@dataclass(slots=True)
class Table:
    number: int  # Online, that of one of the group's tables.
    players: list[int]
    round: int | None = None  # Its round's number in the league once it is over, or 0 if there was none.

    @property
    def over(self) -> bool:
        return self.round is not None


@dataclass(slots=True)
class Stage:
    tables: list[Table]
    final: bool

    @property
    def rounds(self) -> list[int]:
        return [table.round for table in self.tables if table.round]


class Menu(StrEnum):
    """Which buttons the cup's message shows."""

    CLOSED = "closed"
    MAIN = "main"
    ADD = "add"
    DROP = "drop"


@dataclass(slots=True)
class Unsure:
    """A typed name that the organiser has yet to explain."""

    typed: str
    among: list[int]
    may_be_new: bool


@dataclass(slots=True)
class OpenCup:
    stamp: int  # The group's when it was opened. Its buttons carry it.
    opener: int
    thread: int | None
    secret: str  # In the Mini App's links to its tables.
    rules: HouseRules
    active_at: float
    entrants: list[int]  # With those who have withdrawn.
    planned: int = USUAL_STAGES  # Stages before any final.
    real_cards: bool = False
    stages: list[Stage] = field(default_factory=list)
    late: list[int] = field(default_factory=list)  # They become entrants with the next stage.
    withdrawn: list[int] = field(default_factory=list)
    break_until: float | None = None
    menu: Menu = Menu.CLOSED
    page: int = 0  # Of that menu.
    unsure: list[Unsure] = field(default_factory=list)
    new_guests: list[int] = field(default_factory=list)  # Who were first named for this cup.

    @property
    def active(self) -> list[int]:
        return [player for player in self.entrants if player not in self.withdrawn]

    @property
    def expected(self) -> list[int]:
        """Everyone who means to play on."""
        return self.active + self.late

    @property
    def entered(self) -> list[int]:
        """Everyone who has entered, the withdrawn included."""
        return self.entrants + self.late

    @property
    def most(self) -> int:
        return MOST_WITH_REAL_CARDS if self.real_cards else MOST_ONLINE

    @property
    def stages_to_come(self) -> bool:
        """Whether a stage before the final has yet to be drawn."""
        return len(self.stages) < self.planned

    @property
    def several_tables(self) -> bool:
        """Whether any stage has had more than one table, which calls for a final."""
        return any(len(stage.tables) > 1 for stage in self.stages)

    @property
    def final_to_come(self) -> bool:
        return self.several_tables and not self.stages[-1].final

    @property
    def goes_on(self) -> bool:
        """Whether a stage or the final has yet to be drawn."""
        return self.stages_to_come or self.final_to_come

    @property
    def stage(self) -> CupStage:
        """The latest stage, as its tables know it."""
        return CupStage(len(self.stages), self.planned, several=len(self.stages[-1].tables) > 1)

    @property
    def playing(self) -> list[Table]:
        return [table for stage in self.stages[-1:] for table in stage.tables if not table.over]

    def hand_over(self, guest: int, heir: int) -> None:
        """Put the heir in a guest's place. Someone who had entered under both names stays once."""
        if {guest, heir} & set(self.active):
            self.withdrawn = [player for player in self.withdrawn if player not in (guest, heir)]
        self.entrants = _replaced(self.entrants, guest, heir)
        self.withdrawn = _replaced(self.withdrawn, guest, heir)
        self.late = [player for player in _replaced(self.late, guest, heir) if player not in self.entrants]
        for unsure in self.unsure:
            unsure.among = _replaced(unsure.among, guest, heir)
        _hand_over_seats(self.stages, guest, heir)


@dataclass(slots=True)
class PastCup:
    """An ended cup. Its standings follow from its rounds, and so from their corrections."""

    rules: HouseRules
    real_cards: bool
    stages: list[Stage]
    cut_short: bool
    withdrawn: list[int]
    podium: list[Standing]  # Derived too, and kept so that counting wins reads no round.

    @property
    def winners(self) -> list[int]:
        return [each.player for each in self.podium if each.rank == 1]

    def hand_over(self, guest: int, heir: int) -> None:
        self.withdrawn = _replaced(self.withdrawn, guest, heir)
        self.podium = [each._replace(player=heir) if each.player == guest else each for each in self.podium]
        _hand_over_seats(self.stages, guest, heir)


def _hand_over_seats(stages: list[Stage], guest: int, heir: int) -> None:
    for stage in stages:
        for table in stage.tables:
            table.players = _replaced(table.players, guest, heir)


def _replaced(players: list[int], old: int, new: int) -> list[int]:
    return list(dict.fromkeys(new if player == old else player for player in players))
