"""A round that has ended, for a button that may have stayed in the chat for years."""

import json

from sqlalchemy import Connection

from zkbot.games.core.world import World
from zkbot.games.table.finish import outcome_of
from zkbot.games.views import game_views
from zkbot.rules.record import Record, play_through
from zkbot.store import rounds
from zkbot.store.groups import Group
from zkbot.values.views import ResultView


def ended(
    conn: Connection, world: World, group: Group, table: int, stamp: int, number: int
) -> ResultView | None:
    """Find the round among its table's last two, or else replay it from the league. None if it is neither."""
    if game := group.games.get(table):
        for outcome in (game.last_outcome, game.previous):
            if outcome and outcome.stamp == stamp and outcome.round_id:
                return game_views.result(conn, world, group, outcome, table)
    for played in rounds.finished(conn, group.id, range(number, number + 1)):
        if not played.real_cards:
            round, events = play_through(Record.parse(json.loads(played.record)))
            stood_in = {each.seat for each in played.results if each.seat == round.lesni and not each.lesni}
            outcome = outcome_of(round, events, played.by_seat, stamp, stood_in=stood_in, removed=())
            return ResultView(game_views.venue(conn, group, played.by_seat), outcome, None, ())
    return None
