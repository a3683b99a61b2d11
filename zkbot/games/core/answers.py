"""What a use case answers: done, refused, or a question to confirm first."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.rules.events import Events
from zkbot.rules.views import SeatView
from zkbot.values.actions import Act, Action, No, Yes
from zkbot.values.notes import Note, Phrase


class Hint(NamedTuple):
    """A position on which the computer is to advise, once the transaction is over."""

    view: SeatView
    history: Events


@dataclass(frozen=True, slots=True)
class Done:
    note: Note | None = None  # For the actor alone.
    hint: Hint | None = None


class Refused(Exception):
    """Ends a use case with a reason. The gate catches it, and returns it as the answer."""

    def __init__(self, word: Phrase, **args: str | int) -> None:
        super().__init__(word)
        self.note = Note(word, args)


class NeedsSlowRead(Exception):
    """Rolls a use case back, to do slow reading outside the lock and run it again with `visit.prepared`."""

    def __init__(self, work: Callable[[Connection], object]) -> None:
        super().__init__()
        self.work = work


class Choice(NamedTuple):
    action: Action
    table: int


@dataclass(frozen=True, slots=True)
class Confirm:
    """Nothing has changed yet. The front end puts the question, and sends back the action that is chosen."""

    question: Note
    about: Act  # With the asker and the table, this tells one waiting question from another.
    asker: int
    table: int
    choices: tuple[Choice, ...]


Answer = Done | Refused | Confirm


def yes_or_no(table: int, question: Note, yes: Yes, *others: Action) -> Confirm:
    """Build the usual question, whose sentence may name its asker."""
    choices = tuple(Choice(each, table) for each in (yes, No(yes.ACT, yes.asker), *others))
    named = Note(question.word, question.args, {"name": yes.asker, **question.people})
    return Confirm(named, yes.ACT, yes.asker, table, choices)
