"""What the file's lines hold: a header, then the rows of each section, named as their columns are.

To add a part of the league, give it a `Row`, list it in `SECTIONS` and raise `FORMAT`. A new field needs a
default, so that older files still open.
"""

import json
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, model_validator
from sqlalchemy import Table

from zkbot.cup.state import MOST_WITH_REAL_CARDS, STAGE_COUNTS
from zkbot.league.ledger import ABOUT_A_PLAYER, Detail, Fix
from zkbot.rules.cards import FULL_DEAL, MAX_SEATS, MIN_SEATS
from zkbot.rules.house import HouseRules
from zkbot.rules.record import Record
from zkbot.store import as_json, models
from zkbot.values.notes import ANONYMOUS_ADMIN
from zkbot.values.options import LIVE_PACES, NO_CLOCK, SLOW_PACES, GroupOptions
from zkbot.values.sheets import MOST_OLD_ROUNDS
from zkbot.wording.catalogue import LANGUAGES

MARK = "zkbot league"
FORMAT = 1
MOST_PEOPLE = 5_000
MOST_SEASONS = 1_000
MOST_CUPS = 5_000


def _renumbered(player: int, info: ValidationInfo) -> int:
    """The id on this server of a player in the file. The reader gives the mapping as the context."""
    ids: Mapping[int, int] = info.context or {}
    if player not in ids:
        raise ValueError("no such player")
    return ids[player]


PlayerId = Annotated[int, AfterValidator(_renumbered)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Time = Annotated[float, Field(ge=0, le=2**33)]
Moment = Annotated[int, Field(ge=-1, le=2**60)]
Season = Annotated[int, Field(ge=1, le=MOST_SEASONS)]
Text = Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]  # PostgreSQL stores no NUL.


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Person(Part):
    """A member, a guest without `user_id`, or someone forgotten, who has no name either."""

    id: Annotated[int, Field(gt=0)]
    user_id: Annotated[int, Field(gt=0, lt=2**63)] | None
    first_name: Text
    last_name: Text
    present: bool


class Header(Part):
    file: str
    format: int
    made: Time
    title: Text
    options: GroupOptions
    rounds: Count
    season: Season
    season_started: Time
    season_ends: Time | None
    people: Annotated[list[Person], Field(max_length=MOST_PEOPLE)]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        options = self.options
        users = [person.user_id for person in self.people if person.user_id]
        if len({person.id for person in self.people}) < len(self.people) or len(set(users)) < len(users):
            raise ValueError("someone is listed twice")
        if not (
            options.language in LANGUAGES
            and options.pace in (*LIVE_PACES, *SLOW_PACES, NO_CLOCK)
            and all(0 <= hour < 24 for hour in options.quiet)
            and options.zone in available_timezones()
        ):
            raise ValueError("an unknown setting")
        return self


class Row(Part):
    """A row of `table`, which has a `group_id`. Rows are written in the order of the column `order`."""

    table: ClassVar[Table]
    order: ClassVar[str]

    @classmethod
    def columns(cls) -> list[str]:
        return [name for name in cls.model_fields if name in cls.table.c]

    @classmethod
    def from_columns(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """The line's fields, as JSON takes them."""
        return stored

    def as_columns(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.columns()}


class ClosedSeason(Row):
    table, order = models.closed_seasons, "number"

    number: Season
    started: Time
    ended: Time


class Nickname(Row):
    table, order = models.nicknames, "nickname"

    nickname: Text
    player_id: PlayerId


class Remembered(Part):
    """A correction's `Detail`."""

    name: Text = ""
    before: Annotated[tuple[PlayerId, ...], Field(max_length=MAX_SEATS)] = ()
    after: Annotated[tuple[PlayerId, ...], Field(max_length=MAX_SEATS)] = ()


class Correction(Row):
    table, order = models.corrections, "id"

    fix: Fix
    at: Time
    moment: Moment
    admin: int
    subject: Annotated[int, Field(ge=0, lt=2**31)]
    size: Annotated[int, Field(ge=0, le=MOST_OLD_ROUNDS)]
    rounds: Annotated[int, Field(ge=0, le=MOST_OLD_ROUNDS)]
    detail: Remembered

    @model_validator(mode="after")
    def _names_its_players(self, info: ValidationInfo) -> Self:
        if self.fix is Fix.SIZE and self.size > FULL_DEAL:
            raise ValueError("too large a deal")
        if self.admin != ANONYMOUS_ADMIN:
            self.admin = _renumbered(self.admin, info)
        if self.fix in ABOUT_A_PLAYER:
            self.subject = _renumbered(self.subject, info)
        return self

    @classmethod
    def from_columns(cls, stored: dict[str, Any]) -> dict[str, Any]:
        return stored | {"detail": json.loads(stored["detail"])}

    def as_columns(self) -> dict[str, Any]:
        detail = as_json.write(Detail(**dict(self.detail)), exclude_defaults=True)
        return super().as_columns() | {"fix": str(self.fix), "detail": detail}


class Result(Part):
    player_id: PlayerId
    seat: int
    place: int
    lesni: bool
    dealt: Annotated[int, Field(ge=0, le=FULL_DEAL)]
    kings: Count = 0
    bounced: Count = 0
    bounces: Count = 0
    penalty: Count = 0
    beers: Count = 0


class Round(Row):
    table, order = models.rounds, "number"

    number: int
    season: Season
    in_match: bool
    voided: bool
    real_cards: bool
    dealt_at: Time
    finished_at: Time
    dealt_moment: Moment
    moment: Annotated[Moment, Field(gt=0)]
    record: Annotated[str, Field(max_length=100_000, pattern=r"^[ -\[\]-~]*$")]  # ASCII, with no escapes.
    results: Annotated[list[Result], Field(min_length=MIN_SEATS, max_length=MAX_SEATS)]

    @model_validator(mode="after")
    def _is_a_whole_round(self) -> Self:
        seats = list(range(len(self.results)))
        if not (
            [result.place - 1 for result in self.results] == seats
            and sorted(result.seat for result in self.results) == seats
            and len({result.player_id for result in self.results}) == len(seats)
            and not any(result.lesni for result in self.results[1:])
        ):
            raise ValueError("the places do not add up")
        if not self.real_cards and len(Record.parse(json.loads(self.record)).deal) != len(seats):
            raise ValueError("the record is of another table")
        return self


class CupTable(Part):
    number: Count
    players: Annotated[list[PlayerId], Field(max_length=MAX_SEATS)]
    round: Count | None


class CupStage(Part):
    tables: Annotated[list[CupTable], Field(max_length=MOST_WITH_REAL_CARDS)]
    final: bool


class PastCup(Part):
    rules: HouseRules
    real_cards: bool
    stages: Annotated[list[CupStage], Field(min_length=1, max_length=STAGE_COUNTS[-1] + 1)]
    cut_short: bool
    withdrawn: Annotated[list[PlayerId], Field(max_length=MOST_PEOPLE)]
    podium: Annotated[
        list[tuple[Annotated[int, Field(ge=1, le=3)], PlayerId, Count, Count, bool]],
        Field(max_length=MOST_PEOPLE),
    ]


class Cup(Row):
    table, order = models.cups, "number"

    number: Annotated[int, Field(ge=1, le=MOST_CUPS)]
    ended: Time
    data: PastCup

    @classmethod
    def from_columns(cls, stored: dict[str, Any]) -> dict[str, Any]:
        return stored | {"data": json.loads(stored["data"])}

    def as_columns(self) -> dict[str, Any]:
        return super().as_columns() | {"data": self.data.model_dump_json()}


# A line is `{"NAME": ROW}`. The sections come in this order.
SECTIONS: dict[str, type[Row]] = {
    "season": ClosedSeason,
    "nickname": Nickname,
    "correction": Correction,
    "round": Round,
    "cup": Cup,
}
