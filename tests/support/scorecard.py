"""What the referee saw at some tables, as figures for one part of their rounds, and the goals for those."""

from dataclasses import dataclass, field
from enum import Enum
from statistics import median
from typing import NamedTuple

from tests.support.referee import Wrong

OPENING = 60  # Seconds after a deal, while picking up the cards is still in the budget's window.
FALSE_CLAIMS = 0.02
UNSLOWED = 0.95  # The share of the time that is the players' own, and no wait for a screen.


class Part(Enum):
    STEADY = "steady play"
    FIRST = "the first minute after the first deal"
    LATER = "the first minute after a later deal"
    SETTLED = "all but the first minute after the first deal"
    WHOLE = "whole rounds"


class Goal(NamedTuple):
    table: float
    table_median: float
    hand: float
    moves: float | None = None  # A minute. None for unslowed play.

    def __str__(self):
        tempo = f"{self.moves} moves a minute" if self.moves else f"{UNSLOWED:.0%} own time"
        table = f"table {self.table} s (median {self.table_median} s)"
        return f"claims under {FALSE_CLAIMS:.0%}; {table}; hand {self.hand} s; {tempo}"


GOALS = {3: Goal(10, 4, 15, 7.5), 7: Goal(5, 0.5, 8), 12: Goal(2, 2, 3)}  # By seconds of thinking.
# Seconds from Další kolo until all hold their cards and see the table, by players and thinking.
NEXT_DEAL = {(4, 3): 12, (5, 3): 15, (4, 7): 8}


@dataclass
class Scorecard:
    """A wrong screen counts, with its whole length, in the part in which it went wrong."""

    seconds: float = 0  # In which a round was running.
    thought: float = 0
    hand_seconds: float = 0
    moves: int = 0
    sent_away: int = 0
    refused: int = 0
    taps_for_cards: int = 0
    wrong: dict = field(default_factory=lambda: {what: [] for what in Wrong})
    pickups: list = field(default_factory=list)  # From a deal until everyone held cards.
    second_taps: list = field(default_factory=list)

    def add(self, referee, players, part, since, until):
        next_deals = [*(dealt for dealt, _ in referee.rounds[1:]), until]
        for number, ((dealt, ended), next_deal) in enumerate(zip(referee.rounds, next_deals, strict=True)):
            settled = min(dealt + OPENING, next_deal)
            if part is Part.WHOLE or (part is Part.SETTLED and number):
                self._add(referee, players, max(dealt, since), next_deal, ended, until)
            elif part in (Part.STEADY, Part.SETTLED):
                self._add(referee, players, max(settled, since), next_deal, ended, until)
            elif dealt >= since and (number == 0) == (part is Part.FIRST):
                self._add(referee, players, dealt, settled, ended, until)

    def _add(self, referee, players, start, end, round_ends, until):
        def within(moment):
            return start <= moment < end

        running = max(min(end, round_ends) - start, 0)
        self.seconds += running
        self.hand_seconds += running * len(players.people)
        self.thought += sum(max(min(to, end) - max(since, start), 0) for since, to in players.thoughts)
        self.moves += sum(map(within, referee.moves))
        self.sent_away += sum(map(within, players.sent_away))
        self.taps_for_cards += sum(map(within, players.pickups))
        self.refused += sum(map(within, players.refused))
        self.second_taps += [shown - tapped for tapped, shown in players.second_taps if within(tapped)]
        spells = [spell for spell in referee.spells if within(spell.start)]
        for spell in spells:
            self.wrong[spell.what].append(min(spell.end, until) - spell.start)
        held = [spell.end for spell in spells if spell.what is Wrong.NO_CARDS]
        if held and max(held) < until:
            self.pickups.append(max(held) - start)

    @property
    def false_claims(self):
        """The share of its time in which a hand asks for a move out of turn."""
        return sum(self.wrong[Wrong.CLAIM]) / self.hand_seconds

    @property
    def moves_a_minute(self):
        return 60 * self.moves / self.seconds

    @property
    def own_time(self):
        return self.thought / self.seconds

    def longest(self, what):
        return max(self.wrong[what], default=0)

    @property
    def table_median(self):
        return median(self.wrong[Wrong.TABLE] or [0])

    def missed(self, goal):
        met = {
            "false claims": self.false_claims < FALSE_CLAIMS,
            "table": self.longest(Wrong.TABLE) <= goal.table,
            "table's median": self.table_median <= goal.table_median,
            "hand": self.longest(Wrong.HAND) <= goal.hand,
            "in view": not self.wrong[Wrong.OUT_OF_VIEW],
            "tempo": self.moves_a_minute >= goal.moves if goal.moves else self.own_time >= UNSLOWED,
        }
        return [name for name in met if not met[name]]

    def __str__(self):
        figures = [
            f"false claims {self.false_claims:.1%}",
            f"table wrong {self.longest(Wrong.TABLE):.1f} s (median {self.table_median:.1f} s)",
            f"hand wrong {self.longest(Wrong.HAND):.1f} s",
            f"out of view {sum(self.wrong[Wrong.OUT_OF_VIEW]):.0f} s",
            f"second tap waits {max(self.second_taps, default=0):.1f} s",
            f"{self.moves_a_minute:.1f} moves a minute, {self.own_time:.0%} own time",
            f"{self.moves} moves, {self.refused} refused",
        ]
        if self.pickups:
            figures.append(
                f"cards in hand after {median(self.pickups):.0f} s (at most {max(self.pickups):.0f} s, "
                f"{len(self.pickups)} deals), {self.taps_for_cards} taps for them, "
                f"{self.sent_away} sent to the private chat"
            )
        return "; ".join(figures)
