"""An open game, and its stored form. These field names are the format: see docs/storage.md."""

from collections.abc import Container
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import PlainSerializer, PlainValidator

from zkbot.cup.state import CupStage
from zkbot.rules.cards import MAX_SEATS, pack_for, parse_card, parse_cards, spell
from zkbot.rules.events import Event, Happening
from zkbot.rules.fit import Threat
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import parse_wish
from zkbot.rules.round import Round
from zkbot.store import as_json
from zkbot.values.buttons import SetupMenu
from zkbot.values.ids import FIRST_TABLE, is_computer, is_person
from zkbot.values.options import Lesson
from zkbot.values.views import LogLine, Outcome

STRIKES = 3
CALM_TURN = 20  # Seconds. A longer turn says no more about the tempo than this one.


class Unreadable(Exception):
    """Says no more than that, since the snapshot holds hands."""


def _write_round(round: Round) -> dict[str, Any]:
    return round._asdict() | {
        "rules": round.rules.changed(),
        "hands": [spell(hand) for hand in round.hands],
        "talon": spell(round.talon),
        "pile": spell(round.pile),
    }


def _read_round(data: dict[str, Any]) -> Round:
    round = Round(
        rules=HouseRules.parse(data["rules"]),
        hands=tuple(map(parse_cards, data["hands"])),
        talon=parse_cards(data["talon"]),
        pile=parse_cards(data["pile"]),
        turn=range(len(data["hands"]))[data["turn"]],
        wish=data["wish"] and parse_wish(data["wish"]),
        threat=data["threat"] and Threat(*data["threat"]),
        just_drew=data["just_drew"],
        out=tuple(data["out"]),
        resigned=tuple(data["resigned"]),
        places=tuple(data["places"]),
    )
    if sorted(sum(round.hands, round.talon + round.pile)) != sorted(pack_for(len(round.hands))):
        raise ValueError("cards are missing")
    return round


def _write_line(line: LogLine) -> list[Any]:
    what, seat, card, wish, cards = line.event
    return [what, seat, card and str(card), wish, cards, line.timed_out]


@lru_cache(maxsize=2048, typed=True)  # A line is read again with each of the next few moves.
def _read_line(what: str, seat: int, card: Any, wish: Any, cards: int, timed_out: bool) -> LogLine:
    event = Event(Happening(what), seat, card and parse_card(card), wish and parse_wish(wish), cards)
    return LogLine(event, timed_out)


_Round = Annotated[Round, PlainValidator(_read_round), PlainSerializer(_write_round)]
_Line = Annotated[LogLine, PlainValidator(lambda data: _read_line(*data)), PlainSerializer(_write_line)]


@dataclass(slots=True)
class Seat:
    player: int  # Negative for a computer.
    dealt: int
    revision: int = 0
    choosing: str | None = None  # The ober or unter that awaits its wish.
    strikes: int = 0  # Timeouts in a row.
    stand_in: bool = False
    active_at: float = 0
    spared_until: float = 0  # No strikes for sleeping through a change to a live pace.
    played: dict[str, int] = field(default_factory=dict)  # Each card, and the revision that last played it.
    removed: bool = False  # Resigned by the others.
    away: bool = False
    away_until: float = 0  # The clock stands until then. It stays set, as a round allows one absence.
    nudged_at: float = 0
    pauses: int = 0  # That its owner has called in this round.
    first_hand: bool = False  # Its owner is new to the bot's cards.
    left_private_at: int | None = None  # The revision at which its hand moved from private to the group.

    def come_back(self, now: float) -> None:
        self.away, self.away_until = False, min(self.away_until, now)

    @property
    def absent(self) -> bool:
        return self.strikes >= STRIKES

    @property
    def by_computer(self) -> bool:
        return is_computer(self.player) or self.stand_in


@dataclass(slots=True)
class Clock:
    """The current turn's."""

    started: float
    excused_until: float  # Outages that ended by then are already made up for.
    not_before: float = 0
    reminders: int = 0
    called: bool = False  # The reminder has become the table message.
    forced: bool = False  # The only legal move will be made for the player.
    cued: bool = True  # The hand in the group says that it is on turn.
    spent: float = 0  # Seconds of the turn that were used up before `started`.
    shown: bool = False  # The Mini App has shown the turn to its player.
    topped_up: bool = False  # The turn has been given the least time that a move takes, after a pause.


@dataclass(slots=True)
class Deal:
    """A round, with all that the chat adds to it."""

    id: int
    season: int
    practice: bool
    dealer: int
    round: _Round
    seats: list[Seat]
    clock: Clock
    moves: int = 0
    log: list[_Line] = field(default_factory=list)
    withheld: list[_Line] = field(default_factory=list)  # While a drawn card may yet be played.
    beers: int = 0
    paused: bool = False
    timeouts: int = 0  # Since anyone last acted.
    unattended: int = 0  # Moves made with only computers left.
    shuffler: int | None = None
    agreed: list[int] = field(default_factory=list)
    lesson: Lesson | None = None
    outcome: Outcome | None = None
    turns: int = 0  # Unlike `moves` it is public: drawing a card and keeping it is one.
    tempo: float = CALM_TURN  # Seconds that the last few turns took, on average.
    stoppers: list[int] = field(default_factory=list)  # Players who consent to stop it, the proposer first.
    told: bool = True  # False while the players of a slow round have yet to hear of its end.
    logged: int = 0  # Lines that `log` has had. Unlike `moves`, it tells nothing of a kept card.
    paused_by: int | None = None  # None if it paused by itself.
    slowed_at: int | None = None  # The turn from which the table says for a while that private is faster.
    # The numbers of the moves that were made for their players, which a record does not tell.
    timed_out: list[int] = field(default_factory=list)
    stood_in: list[int] = field(default_factory=list)

    @property
    def on_turn(self) -> Seat:
        return self.seats[self.round.turn]

    @property
    def only_computers(self) -> bool:
        return all(self.seats[seat].by_computer for seat in self.round.still_in())

    def seat_of(self, player: int | None) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player == player), None)

    def seat_still_in(self, player: int) -> int | None:
        """None if the player was not dealt in, has gone out or has resigned."""
        seat = self.seat_of(player)
        return seat if seat is not None and self.round.is_in(seat) else None


@dataclass(slots=True)
class Game:
    opened: int  # The group's stamp when the table was opened.
    opener: int
    thread: int | None
    queue: list[int]  # The first five play the next round.
    active_at: float
    practice: bool = False
    strong: list[int] = field(default_factory=list)  # The computers that play at that level.
    lobby: bool = True  # Whether the table message shows the lobby or the last round.
    topic_closed: bool = False  # As the last send to it found.
    deal: Deal | None = None  # The running round, or the last one.
    format: Literal[1, 2] = 1
    told_faster: bool = False  # That private hands are not slowed by the group's budget.
    # In format 1 the next four were the group's, and `groups` fills them in.
    table: int = FIRST_TABLE
    stamp: int = 0  # The group's, when this table was opened or last dealt.
    rules: HouseRules = field(default_factory=HouseRules)
    pace: int = 0
    menu: SetupMenu = SetupMenu.CLOSED
    in_a_row: dict[int, int] = field(default_factory=dict)  # Rounds that each has played without a break.
    unsure: list[int] = field(default_factory=list)  # In the queue, but not seated until they say so.
    secret: str = ""  # In the Mini App's links. Empty until there is an app.
    in_app: list[int] = field(default_factory=list)  # Players who last acted there.
    previous: Outcome | None = None  # Of the round before `deal`, as it stood when that was dealt.
    private: bool = False  # Its hands are never in the group, and it has a message there only on request.
    playing_since: int = 0  # Orders the tables that are in a live evening by its start. Otherwise 0.
    tonight: list[bool] = field(default_factory=list)  # That evening's rounds: whether each was practice.
    covered: int = field(default=0, compare=False)  # Lines of replies that have come below its message.
    passed_by: int = field(default=0, compare=False)  # The bot's later messages that do not bury it.
    elsewhere: list[int] = field(default_factory=list)  # In the queue, but in a live round at another table.
    cup: CupStage | None = None  # Set while a cup seats and deals here.
    watchers: list[int] = field(default_factory=list)  # That cup's entrants who look on from elsewhere.

    @property
    def seated(self) -> list[int]:
        return self._ready[:MAX_SEATS]

    @property
    def waiting(self) -> list[int]:
        return self._ready[MAX_SEATS:]

    @property
    def _ready(self) -> list[int]:
        return [player for player in self.queue if player not in self.unsure and player not in self.elsewhere]

    @property
    def running(self) -> Deal | None:
        return self.deal if self.deal and not self.deal.round.over else None

    @property
    def takes_players(self) -> bool:
        """Whether someone could sit down for a round that is about to be dealt."""
        return not (self.running or self.cup)

    @property
    def last_outcome(self) -> Outcome | None:
        """Of the latest round that has ended here."""
        return (self.deal and self.deal.outcome) or self.previous

    def unseat(self, players: Container[int]) -> None:
        self.queue = [player for player in self.queue if player not in players]
        self.unsure = [player for player in self.unsure if player not in players]
        if self.opener in players:
            self.opener = next(filter(is_person, self.queue), self.opener)

    def has(self, player: int) -> bool:
        """Whether the player is at this table, or was in its latest round."""
        return player in self.queue or (self.deal is not None and self.deal.seat_of(player) is not None)

    @property
    def next_is_practice(self) -> bool:
        return self.practice or any(map(is_computer, self.seated))


def write_game(game: Game) -> str:
    return as_json.write(game)


def read_game(text: str) -> Game:
    try:
        game = as_json.read(Game, text)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Unreadable from None
    if game.deal and len(game.deal.seats) != len(game.deal.round.hands):
        raise Unreadable
    return game
