"""Standings over some stretch of the league, as a table or as a race."""

from datetime import date
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.games.core.outlook import league_dealer
from zkbot.games.league.timing import evening_at
from zkbot.games.views.game_views import everyone
from zkbot.games.views.pagination import paged
from zkbot.league.tally import Standings
from zkbot.store import leagues, players, rounds
from zkbot.store.groups import Group
from zkbot.values import pages
from zkbot.values.buttons import ALL_TIME, THIS_EVENING, THIS_MATCH, Page
from zkbot.values.ids import NO_TABLE

_RACERS = 8
_ROWS = 12
_LONGEST_EVENING = 500  # Rounds. It is added up each time that it is drawn.


class _Evening(NamedTuple):
    day: date | None
    after: int  # The last moment before it.


def leaderboard(
    conn: Connection, group: Group, scope: int, number: int, order: Page = Page.LEADERBOARD
) -> pages.LeaderboardView:
    evening = _evening(conn, group) if scope == THIS_EVENING else None
    standings, match = _standings(conn, group, scope, evening), leagues.match(conn, group.id)
    ranking = {Page.BY_WIN_RATE: standings.by_win_rate, Page.BY_RATING: standings.by_rating}
    rows, paging = paged(ranking.get(order, standings.ranked)(), number, _ROWS)
    current = not 0 < scope < group.season  # A closed season has no next round.
    in_match = any(group.options_at(table).rules.has_match for table in (NO_TABLE, *group.games))
    gone = frozenset(players.gone(conn, group.id))
    staying = [row.player for row in rows if row.player not in gone]
    return pages.LeaderboardView(
        venue=everyone(conn, group),
        scope=scope,
        season=group.season,
        rounds=standings.rounds,
        rows=rows,
        paging=paging,
        sizes={player: match.size(player) for player in staying} if in_match and current else {},
        dealer=league_dealer(conn, group) if current else None,
        order=order,
        rounds_to_qualify=standings.rounds_to_qualify,
        gone=gone,
        evening=evening and evening.day,
        last_match=leagues.match_ended_before(conn, group.id, None) if scope == THIS_MATCH else None,
        with_balances=any(any(tally.balance) for tally in standings.tallies.values()),
        has_match=in_match,
    )


def final(conn: Connection, group: Group, ended_by: int, number: int) -> pages.FinalView:
    ending = leagues.ending(conn, group.id, ended_by)
    scores, paging = paged(ending.scores if ending else (), number, _ROWS)
    earlier = leagues.match_ended_before(conn, group.id, ended_by)
    return pages.FinalView(everyone(conn, group), ended_by, ending, scores, paging, earlier)


def chart(conn: Connection, group: Group, scope: int) -> pages.ChartView:
    evening = _evening(conn, group) if scope == THIS_EVENING else None
    standings = _standings(conn, group, scope, evening)
    if evening or scope == ALL_TIME:
        shouts = rounds.shouts_after(conn, group.id, evening.after if evening else 0)
    elif scope == THIS_MATCH:
        shouts = rounds.shouts_in_match(conn, group.id, leagues.load(conn, group.id, None).match_ended)
        shouts = shouts[len(shouts) - standings.rounds :]
    else:
        shouts = rounds.shouts(conn, group.id, scope)

    # A line starts at its opening balance.
    race = {row.player: [(0, row.tally.balance[0])] for row in standings.ranked()[:_RACERS]}
    for number, player in enumerate(shouts, 1):
        if player is not None and player in race:
            race[player].append((number, race[player][-1][1] + 1))
    return pages.ChartView(everyone(conn, group), scope, len(shouts), race, evening and evening.day)


def _evening(conn: Connection, group: Group) -> _Evening:
    """The latest evening on which a round was played."""
    latest = rounds.finishing_times(conn, group.id, _LONGEST_EVENING)
    days = [(moment, evening_at(group, at)) for moment, at in latest]
    if not days:
        return _Evening(None, 0)
    *_, (first, day) = takewhile(lambda each: each[1] == days[0][1], days)
    return _Evening(day, first - 1)


def _standings(conn: Connection, group: Group, scope: int, evening: _Evening | None) -> Standings:
    if evening is None:
        return leagues.standings_of(conn, group.id, scope)
    standings = Standings()
    for played in rounds.in_order(conn, group.id, evening.after):
        if not played.voided:
            standings.add(played.results)
    return standings
