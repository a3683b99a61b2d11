"""What an action means at a cup's table. All that would change its seats, rules or course is refused."""

from typing import Any, NoReturn

from zkbot.games.core.answers import Confirm, Done, Refused
from zkbot.games.core.rights import require_seat, require_this_table
from zkbot.games.core.use_case import Admins, UseCase
from zkbot.games.core.visit import Visit
from zkbot.games.cup import organising, withdrawing
from zkbot.games.cup.keeping import the_cup
from zkbot.values import actions
from zkbot.values.actions import Action
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Phrase

ACTIONS = (actions.WatchTable, actions.Withdraw)  # The cup's own at a table.
# Any other action at a table is refused, so one that is added later is too until it is listed here.
_AS_AT_ANY_TABLE = (
    actions.OnHand,
    actions.GiveInAtTable,
    actions.Agree,
    actions.Disagree,
    actions.Resume,
    actions.SeekTable,
    actions.EnterApp,
    actions.TurnSeen,
    *ACTIONS,
)


def _refuse(_: Visit, __: Action) -> NoReturn:
    raise Refused(Phrase.CUP_TABLE)


def _may_leave(visit: Visit, action: actions.Leave) -> None:
    require_this_table(visit, action.stamp)
    require_seat(visit)


def _ask_to_end(visit: Visit, action: actions.AskToStop) -> Done | Confirm:
    require_this_table(visit, action.stamp)
    return organising.ask_to_end(visit, actions.AskToEndCup(the_cup(visit).stamp))


_STOPPING = UseCase(_ask_to_end, None, Admins.MAY_MORE)
_REFUSED = UseCase(_refuse, _refuse, Admins.LIKE_ANYONE)
_LEAVING = UseCase(withdrawing.leave_cup, _may_leave, Admins.LIKE_ANYONE)


def _for_the_group(usual: UseCase[Any]) -> UseCase[Any]:
    """Run a use case as if at no table, so that a new default leaves the cup's rules and pace alone."""
    return UseCase(
        lambda visit, action: usual.run(visit.at(NO_TABLE), action),
        lambda visit, action: usual.require(visit.at(NO_TABLE), action),
        usual.admins,
    )


def use_case_for(action: Action, usual: UseCase[Any]) -> UseCase[Any]:
    if isinstance(action, actions.Leave):
        return _LEAVING
    if isinstance(action, actions.AskToStop):
        return _STOPPING
    if isinstance(action, actions.ChangeOption):
        return _for_the_group(usual)
    return usual if isinstance(action, _AS_AT_ANY_TABLE) else _REFUSED
