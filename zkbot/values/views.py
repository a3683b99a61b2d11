"""All that a screen may know. Only `HandView` holds hidden cards, and only its owner's."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from zkbot.cup.state import CupResult, CupStage
from zkbot.league.endings import Ending, Score
from zkbot.rules.cards import Card
from zkbot.rules.events import Event, Happening
from zkbot.rules.house import HouseRules
from zkbot.rules.views import PublicView, SeatView
from zkbot.values.actions import Action
from zkbot.values.app_links import AppLink
from zkbot.values.buttons import GiveIn, SetupMenu
from zkbot.values.ids import FIRST_TABLE, address_of
from zkbot.values.notes import Note
from zkbot.values.options import GroupOptions, Lesson


class Name(NamedTuple):
    """As Telegram gave it. A guest has no `user_id`, and a forgotten player no name either."""

    first: str
    last: str
    user_id: int | None


@dataclass(frozen=True, slots=True)
class Venue:
    """The group that a screen is about. Computers have negative numbers and no entry in `names`."""

    group: int
    title: str
    solo: bool
    options: GroupOptions
    names: Mapping[int, Name]
    table: int = FIRST_TABLE  # At a table, `options` has its pace and its rules.
    named: bool = False  # Whether the table must be told from others.
    cup: CupStage | None = None  # What a cup's table is playing.

    @property
    def address(self) -> str:
        return address_of(self.group, self.table)


LAST_MOVES = 7  # The lines that a log always keeps, and all that the chat shows of it.


class LogLine(NamedTuple):
    event: Event
    timed_out: bool

    @property
    def chosen(self) -> bool:
        """Whether it is its seat's own move, rather than something that befell it."""
        return not self.timed_out and self.event.what not in (Happening.BOUNCED, Happening.RECYCLES)


class Placing(NamedTuple):
    player: int
    points: int | None  # None for whoever went out or resigned.
    resigned: bool
    removed: bool = False  # Resigned by the others.
    hand: str = ""  # The cards behind those points, in record notation.


@dataclass(frozen=True, slots=True)
class Evening:
    """The score of an evening: of all the group's league rounds, or of one table's practice."""

    day: date
    rounds: int
    scores: tuple[Score, ...]  # Most LESNÍ first.
    practice: bool

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(score.player for score in self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(each.player for each in self.scores if each.lesni == self.scores[0].lesni > 0)


@dataclass(frozen=True, slots=True)
class Recap:
    """How an evening ended."""

    evening: Evening
    dealer: int | None  # Of the next round, if that is known.
    dealer_size: int


@dataclass(frozen=True, slots=True)
class Outcome:
    stamp: int
    places: tuple[Placing, ...]
    lesni: int | None
    by_stand_in: bool
    number: int | None  # In the league; None for practice.
    dealer: int | None  # Of the next round; None if by lot.
    dealer_size: int
    loser_size: int | None  # Only within a match.
    champions: tuple[int, ...]  # If this round ended the match.
    last_round_next: bool
    beers: int
    away: tuple[int, ...] = ()  # Unseated for not playing.
    voided: bool = False
    loser_left: bool = False
    rules: HouseRules | None = None  # Only where they were not the group's own.
    sitting_down: tuple[int, ...] = ()  # Those whom it gave a seat.
    next_seated: tuple[int, ...] = ()  # Only where they are not simply those who have played.
    queue: tuple[int, ...] = ()
    elsewhere: tuple[int, ...] = ()  # Passed over, as they are in a live round at another table.
    ending: Ending | None = None  # Of the match, as the league has it now.
    round_id: int = 0  # 0 in an older result, which lacks the rest too.
    seats: tuple[int, ...] = ()  # The players, by seat.
    timed_out: tuple[int, ...] = ()  # These two are the deal's numbers of moves.
    stood_in: tuple[int, ...] = ()
    top: str | None = None  # The last card on the pile.
    winning_card: str | None = None
    evening: Evening | None = None  # None in a slow game.
    cup: CupResult | None = None

    @property
    def people(self) -> tuple[int, ...]:
        """All whom it names. A champion or the next dealer may have left the table."""
        played = (placing.player for placing in self.places)
        champions = self.ending.champions if self.ending else self.champions
        tonight = self.evening.players if self.evening else ()
        return (
            *played,
            *champions,
            *tonight,
            self.dealer or 0,
            *self.next_seated,
            *self.queue,
            *self.elsewhere,
        )


@dataclass(frozen=True, slots=True)
class LobbyView:
    venue: Venue
    stamp: int
    seated: tuple[int, ...]
    waiting: tuple[int, ...]
    sizes: Mapping[int, int]
    strong: frozenset[int]
    dealer: int | None
    practice: bool
    unsure: tuple[int, ...]  # Asked whether they are still here.
    elsewhere: tuple[int, ...]  # Not to be dealt in while they play live at another table.
    menu: SetupMenu
    previous: Outcome | None  # Of the round before.
    app: AppLink | None
    offers: tuple[Action, ...]  # To anyone.
    pictured: bool = False  # It has taken the place of a result, whose picture it keeps.


@dataclass(frozen=True, slots=True)
class TableView:
    venue: Venue
    stamp: int
    public: PublicView
    players: tuple[int, ...]  # By seat.
    stand_ins: frozenset[int]  # Seats.
    waiting: tuple[int, ...]
    log: tuple[LogLine, ...]
    deadline: datetime | None
    paused: bool
    paused_by: int | None  # None also if it paused by itself.
    practice: bool
    beers: int
    called: bool  # This message is also the reminder to the player on turn.
    reminders: int  # To the player on turn, so far.
    shuffler: int | None  # The seat proposed to shuffle.
    agreed: tuple[int, ...]
    private_hands: bool  # The operator allows no hands in the group.
    turns: int
    give_in: GiveIn | None  # As far as everyone can tell.
    turned_up: bool  # No card has been played yet.
    removed: frozenset[int]  # Seats that the others resigned.
    queued: tuple[int, ...]  # Those of `waiting` who have no seat in the next round either.
    elsewhere: tuple[int, ...]  # Passed over, as they play live at another table.
    picking_up: bool  # It is the first lap of someone who may not know where their cards are.
    away: Mapping[int, datetime]  # Seats whose clock stands, and until when.
    slowed: bool  # By the group's budget, which private hands would not be.
    previous: Outcome | None  # Of the round before.
    stop_votes: tuple[int, int] | None  # Those who consent to stop the round, and those needed.
    app: AppLink | None
    offers: tuple[Action, ...]  # To anyone.

    def has_lesni(self, seat: int) -> bool:
        """The first one out has it, unless a stand-in played the seat."""
        return self.public.out[:1] == (seat,) and seat not in self.stand_ins


@dataclass(frozen=True, slots=True)
class HandView:
    table: TableView
    mine: SeatView
    revision: int
    choosing: Card | None
    private: bool
    lesson: Lesson | None
    outcome: Outcome | None
    cued: bool = True  # Whether it may speak of the turn, which it must be able to take back at once.
    unseated: Note | None = None  # Why no cards will come in the next round.
    offers_forced: bool = False  # To have an only move made automatically.
    first_hand: bool = False  # Its owner may not know what Sp and Sv are.
    left_private: bool = False  # It has just moved from the private chat to the group.


@dataclass(frozen=True, slots=True)
class ReminderView:
    venue: Venue
    player: int
    deadline: datetime | None
    last_call: bool
    private_hands: bool
    app: AppLink | None


@dataclass(frozen=True, slots=True)
class ResultView:
    venue: Venue
    outcome: Outcome
    app: AppLink | None
    offers: tuple[Action, ...]  # To anyone. Empty once the round is history, or its table has closed.
    pictured: bool = False


@dataclass(frozen=True, slots=True)
class AsideView:
    """One of a table's messages, to be shown as a single line."""

    view: LobbyView | TableView | ResultView | ReminderView


@dataclass(frozen=True, slots=True)
class RecapView:
    venue: Venue
    recap: Recap


@dataclass(frozen=True, slots=True)
class NoteView:
    venue: Venue
    note: Note


GameView = LobbyView | TableView | HandView | ReminderView | ResultView | RecapView | AsideView | NoteView
