"""A question whose answer is one of a group's tables."""

from dataclasses import dataclass
from typing import NamedTuple

from zkbot.values.notes import Note, Phrase
from zkbot.values.views import Venue

CHOICES_OF_TABLES = {
    Phrase.ASK_WHICH_TABLE,
    Phrase.ASK_WHOSE_PACE,
    Phrase.ASK_JOIN_OR_OPEN,
    Phrase.ASK_ANOTHER_TABLE,
}


class TableBrief(NamedTuple):
    table: int
    pace: int
    players: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TableChoiceView:
    venue: Venue
    note: Note
    tables: tuple[TableBrief, ...]
