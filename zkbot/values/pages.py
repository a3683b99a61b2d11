"""Views of the pages: the league, the menus and the exports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple

from zkbot.league.endings import Award, Ending, Score, Step
from zkbot.league.results import Result
from zkbot.league.sheets import Dropped, Sheet
from zkbot.league.tally import Ranked, Tally
from zkbot.values.buttons import Page
from zkbot.values.ids import address_of
from zkbot.values.notes import Note
from zkbot.values.views import Venue

ROUNDS_A_FILE = 20_000  # About 20 MB, well within what a bot may upload.


def rounds_in_file(part: int) -> range:
    """The numbers of the rounds in one part of an export. Parts count from 0."""
    return range(part * ROUNDS_A_FILE + 1, (part + 1) * ROUNDS_A_FILE + 1)


class Paging(NamedTuple):
    page: int  # From 0.
    pages: int


@dataclass(frozen=True, slots=True)
class MenuView:
    """A page that needs no more than the group's options."""

    venue: Venue
    page: Page
    choice: int = 0


@dataclass(frozen=True, slots=True)
class MineView:
    """A player's own options; in a group the message is shared, so none is ticked."""

    venue: Venue
    chosen: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class LeaderboardView:
    venue: Venue
    scope: int
    season: int  # The current one.
    rounds: int
    rows: Sequence[Ranked]
    paging: Paging
    sizes: Mapping[int, int]  # Not of those who have left. Empty where the deal rotates.
    dealer: int | None
    order: Page
    rounds_to_qualify: int  # For a rank by win rate.
    gone: frozenset[int]  # Who has left the group.
    evening: date | None
    last_match: int | None  # The round that ended it.
    with_balances: bool  # Then a player may have more rounds than `rounds`.
    has_match: bool  # Under the group's rules, or those of an open table.


@dataclass(frozen=True, slots=True)
class FinalView:
    venue: Venue
    number: int  # The match's last round.
    ending: Ending | None  # None if a correction has undone it.
    scores: Sequence[Score]
    paging: Paging
    earlier: int | None


@dataclass(frozen=True, slots=True)
class LeagueView:
    """In the private chat: the leaderboard of one of the player's groups, or the choice of them."""

    venue: Venue
    titles: Mapping[int, str]
    board: LeaderboardView | None


class Duel(NamedTuple):
    rival: int
    ahead: int
    behind: int


class GroupStats(NamedTuple):
    title: str
    tally: Tally
    duels: Sequence[Duel]
    cups: int  # Won.


@dataclass(frozen=True, slots=True)
class StatsView:
    venue: Venue
    player: int
    groups: Sequence[GroupStats]
    namesake: int | None  # A guest who may be the same person.


class SeasonSummary(NamedTuple):
    number: int
    started: datetime
    ended: datetime | None
    rounds: int
    champions: tuple[int, ...]
    lesni: int
    waiting: bool  # It is closed, but a round or a sheet of it has yet to come in.


@dataclass(frozen=True, slots=True)
class SeasonsView:
    venue: Venue
    current: SeasonSummary
    archive: Sequence[SeasonSummary]
    paging: Paging
    has_cups: bool


@dataclass(frozen=True, slots=True)
class ChampionView:
    venue: Venue
    season: SeasonSummary
    round_running: bool  # Otherwise a season that waits does so for a sheet.
    podium: Sequence[Step]
    awards: Sequence[Award]
    changed: bool  # By a correction, since it was first announced.


@dataclass(frozen=True, slots=True)
class ChartView:
    venue: Venue
    scope: int
    rounds: int
    race: Mapping[int, Sequence[tuple[int, int]]]  # Leader first: (round, LESNÍ count after it).
    evening: date | None


@dataclass(frozen=True, slots=True)
class TrailView:
    venue: Venue
    entries: Sequence[tuple[datetime, Note]]
    paging: Paging


class PastRound(NamedTuple):
    number: int
    evening: date
    placed: Sequence[int]
    voided: bool
    real_cards: bool


@dataclass(frozen=True, slots=True)
class RoundsView:
    venue: Venue
    rounds: Sequence[PastRound]
    paging: Paging


@dataclass(frozen=True, slots=True)
class SizesView:
    venue: Venue
    sizes: Mapping[int, int]
    chosen: int | None
    paging: Paging


class OpenGame(NamedTuple):
    group: int
    title: str
    solo: bool
    my_turn: bool
    table: int
    named: bool
    pace: int
    players: tuple[int, ...]

    @property
    def address(self) -> str:
        return address_of(self.group, self.table)


@dataclass(frozen=True, slots=True)
class GamesView:
    venue: Venue
    games: Sequence[OpenGame]


@dataclass(frozen=True, slots=True)
class CsvView:
    venue: Venue
    rows: Sequence[Ranked]
    sizes: Mapping[int, int]


@dataclass(frozen=True, slots=True)
class LeagueFileView:
    venue: Venue  # Where it is sent: the league's group, or an admin's private chat.
    league: int
    title: str
    rounds: int
    content: bytes
    cup_under_way: bool  # The file has only its finished rounds.


class Exported(NamedTuple):
    record: str  # As stored: one JSON object.
    players: Sequence[int]  # By seat.
    extras: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class RecordsView:
    venue: Venue
    part: int
    rounds: Sequence[Exported]


class Tabulated(NamedTuple):
    number: int
    finished: datetime
    season: int
    real_cards: bool
    voided: bool
    results: Sequence[Result]


@dataclass(frozen=True, slots=True)
class ResultsView:
    venue: Venue
    part: int
    rounds: Sequence[Tabulated]


@dataclass(frozen=True, slots=True)
class SheetView:
    venue: Venue
    sheet: Sheet
    offered: Sequence[int]
    more: bool
    witnesses: Sequence[int]  # Who may confirm it, besides an admin.
    was: PastRound | None  # The round that it puts right.
    at_stake: int | None  # The closed season whose champion it would change.


@dataclass(frozen=True, slots=True)
class DroppedView:
    venue: Venue
    dropped: Dropped


@dataclass(frozen=True, slots=True)
class WrittenView:
    """Rounds that were played with real cards, and how to deal the next."""

    venue: Venue
    rounds: Sequence[PastRound]
    endings: Mapping[int, Ending]  # By the round that ended a match.
    beers: int
    history: bool  # The next may have been played already.
    in_cup: bool  # Then the cup says what is played next.
    sizes: Mapping[int, int] | None  # Not of those who have left. None where the deal rotates.
    dealer: int | None


@dataclass(frozen=True, slots=True)
class NicknamesView:
    venue: Venue
    rows: Sequence[tuple[int, Sequence[str]]]
    paging: Paging


@dataclass(frozen=True, slots=True)
class BalancesView:
    venue: Venue
    rows: Sequence[tuple[int, int, int]]  # Player, LESNÍ, rounds.
    paging: Paging


@dataclass(frozen=True, slots=True)
class GuestsView:
    venue: Venue
    page: Page
    people: Sequence[int]  # The guests, or the heirs that one may have.
    paging: Paging
    guest: int = 0


PageView = (
    MenuView
    | MineView
    | LeaderboardView
    | LeagueView
    | StatsView
    | SeasonsView
    | ChampionView
    | ChartView
    | TrailView
    | RoundsView
    | SizesView
    | GamesView
    | CsvView
    | LeagueFileView
    | RecordsView
    | ResultsView
    | FinalView
    | SheetView
    | DroppedView
    | NicknamesView
    | WrittenView
    | BalancesView
    | GuestsView
)
