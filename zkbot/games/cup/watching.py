"""Looking on at another of a cup's tables."""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.cup.online import its_tables
from zkbot.values.actions import WatchTable
from zkbot.values.notes import Phrase

cases = UseCases()


def _may_watch(visit: Visit, action: WatchTable) -> None:
    if not ((watched := visit.group.games.get(action.table)) and watched.cup):
        raise Refused(Phrase.STALE)
    deals = (each.running for each in its_tables(visit))
    if any(deal and deal.seat_still_in(visit.my_id or 0) is not None for deal in deals):
        raise Refused(Phrase.CUP_FINISH_FIRST)


@cases.takes(WatchTable, _may_watch)
def watch(visit: Visit, action: WatchTable) -> Done:
    """Turn the actor's attention to another of the cup's tables, or back to their own."""
    me, watched = visit.register(), visit.at(action.table)
    for each in its_tables(visit):
        each.game.watchers = [player for player in each.game.watchers if player != me]
    if not watched.game.has(me):
        watched.game.watchers.append(me)
    return Done()
