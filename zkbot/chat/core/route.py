"""How a command or a button is declared: what handles it, where, and whether at a table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from zkbot.chat.core.posting import announce
from zkbot.chat.core.questions import answer_yes
from zkbot.chat.core.request import ChatVisit, Reply, Where
from zkbot.games import gate
from zkbot.games.core.answers import Answer, Done
from zkbot.values.actions import Action, PickTable, Stamped, Yes

A = TypeVar("A", bound=Action)


@dataclass(frozen=True, slots=True)
class Route:
    handle: Callable[[ChatVisit], Reply]
    where: Where = Where.ANY
    at_table: bool = False  # It is about one table, which a command may have to ask for.
    concerns_admins: bool = False  # So Telegram is asked first whether the sender is one.
    perishable: bool = False  # A command that changes a game, which nobody wants done hours later.
    reads_text: bool = False  # A command at a table that takes something after it.


def button(
    shape: type[A],
    where: Where,
    handle: Callable[[ChatVisit, A], Reply] | None = None,
    *,
    at_table: bool = False,
    concerns_admins: bool = False,
) -> dict[type[Action], Route]:
    """The route of a button. With no `handle`, its action goes straight to its use case."""
    use_case = gate.USE_CASES.get(shape)
    run: Callable[[ChatVisit, Any], Reply] = handle or (
        answer_yes if issubclass(shape, Yes) else gate.perform
    )
    route = Route(
        lambda visit: run(visit, visit.request.action),
        where,
        at_table,
        concerns_admins or (use_case is not None and gate.concerns_admins(shape)),
    )
    return {shape: route}


def table_command(shape: type[Stamped], where: Where, *, says_result: bool = False) -> Route:
    """The route of a command that is just this action, at the table that is meant."""

    def handle(visit: ChatVisit) -> Answer:
        answer = gate.perform(visit, shape(stamp_meant(visit)))
        return say_result(visit, answer) if says_result else answer

    return Route(handle, where, at_table=True, concerns_admins=gate.concerns_admins(shape), perishable=True)


def stamp_meant(visit: ChatVisit) -> int:
    """The stamp that a command acts on: the table's now, or when a choice of tables was offered."""
    picked = visit.request.action
    return picked.stamp if isinstance(picked, PickTable) else visit.stamp


def say_result(visit: ChatVisit, answer: Answer) -> Answer:
    """Announce what a tap would have got as a toast, if it was a command that asked."""
    if isinstance(answer, Done) and answer.note and not visit.request.tapped:
        announce(visit, answer.note, about=visit.my_id)
    return answer
