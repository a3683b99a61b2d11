"""The standings, a player's figures and the seasons."""

from sqlalchemy import Connection

from zkbot.chat.core.request import Where
from zkbot.chat.pages.declaring import Form, Lookup, Pages, Who
from zkbot.games.league import guests, seasons
from zkbot.games.views import board_views
from zkbot.games.views.game_views import everyone, local_time, venue
from zkbot.games.views.pagination import paged
from zkbot.league.endings import awards, podium
from zkbot.league.tally import Standings
from zkbot.store import cups, groups, leagues, players, vouching
from zkbot.store.groups import Group
from zkbot.values import pages as views
from zkbot.values.buttons import ALL_TIME, THIS_EVENING, Page

_RIVALS = 8
_GROUPS = 10
_LEAGUES = 50


pages = Pages()


def _is_a_scope(asked: Lookup) -> bool:
    return THIS_EVENING <= asked.first <= asked.group.season


def _ended_a_match(asked: Lookup) -> bool:
    return leagues.ending(asked.conn, asked.group.id, asked.first) is not None


@pages.declare(
    Page.LEADERBOARD,
    Page.BY_WIN_RATE,
    Page.BY_RATING,
    who=Who.ANY_MEMBER,
    where=Where.GROUP,
    names_something=_is_a_scope,
)
def _leaderboard(asked: Lookup) -> views.LeaderboardView:
    return board_views.leaderboard(asked.conn, asked.group, asked.first, asked.second, asked.page)


@pages.declare(
    Page.CHART, who=Who.ANY_MEMBER, where=Where.GROUP, form=Form.HEAVY, names_something=_is_a_scope
)
def _chart(asked: Lookup) -> views.ChartView:
    return board_views.chart(asked.conn, asked.group, asked.first)


@pages.declare(Page.FINAL, who=Who.ANY_MEMBER, where=Where.GROUP, names_something=_ended_a_match)
def _final(asked: Lookup) -> views.FinalView:
    return board_views.final(asked.conn, asked.group, asked.first, asked.second)


def _is_closed(asked: Lookup) -> bool:
    return 0 < asked.first < asked.group.season


@pages.declare(
    Page.PODIUM, who=Who.ANY_MEMBER, where=Where.GROUP, form=Form.PICTURE, names_something=_is_closed
)
def _podium(asked: Lookup) -> views.ChampionView:
    return champion(asked.conn, asked.group, asked.first, changed=False)


def champion(conn: Connection, group: Group, number: int, changed: bool) -> views.ChampionView:
    running = any(deal.season == number for deal in group.league_deals)
    season = leagues.standings_of(conn, group.id, number)
    return views.ChampionView(
        everyone(conn, group), _summary(conn, group, number), running, podium(season), awards(season), changed
    )


@pages.declare(Page.LEAGUE, who=Who.ANY_MEMBER, where=Where.PRIVATE)
def _league(asked: Lookup) -> views.LeagueView:
    conn, private, chosen, number = asked.conn, asked.group, asked.first, asked.second
    me = players.find(conn, private.chat_id)
    mine = _shown_outside(conn, me.id) if me else []
    mine.sort(key=lambda each: -each.rounds)
    group = next((each for each in mine if each.id == chosen or len(mine) == 1), None)
    board = board_views.leaderboard(conn, group, ALL_TIME, number) if group else None
    return views.LeagueView(venue(conn, private), {each.id: each.title for each in mine[:_LEAGUES]}, board)


@pages.declare(Page.STATS, who=Who.THE_BOT, where=Where.ANY)
def _stats(asked: Lookup) -> views.StatsView:
    conn, group, player = asked.conn, asked.group, asked.first
    found = []
    for each in _shown_outside(conn, player) if group.solo else [group]:
        standings = leagues.standings_of(conn, each.id, ALL_TIME)
        if player in standings.tallies:
            won = sum(player in archived.cup.winners for archived in cups.of_group(conn, each.id))
            found.append(
                views.GroupStats(each.title, standings.tallies[player], _duels(standings, player), won)
            )
    found = sorted(found, key=lambda each: -each.tally.rounds)[:_GROUPS]
    rivals = [duel.rival for each in found for duel in each.duels]
    place = everyone(conn, group, player, *rivals)
    namesake = guests.namesake(conn, group.id, place.names[player], player) if asked.second else None
    return views.StatsView(place, player, found, namesake)


def _shown_outside(conn: Connection, player: int) -> list[Group]:
    """The groups that may be shown in the player's private chat."""
    vouched = vouching.groups_of(conn, player)
    return [each for each in groups.of_player(conn, player) if each.id in vouched]


def _duels(standings: Standings, player: int) -> list[views.Duel]:
    mine = standings.tallies[player].ahead_of
    duels = [
        views.Duel(rival, mine.get(rival, 0), tally.ahead_of.get(player, 0))
        for rival, tally in standings.tallies.items()
    ]
    met = [duel for duel in duels if duel.ahead or duel.behind]
    return sorted(met, key=lambda duel: -duel.ahead - duel.behind)[:_RIVALS]


def _summary(conn: Connection, group: Group, number: int) -> views.SeasonSummary:
    standings = leagues.standings_of(conn, group.id, number)
    closed = number < group.season
    started, ended = (
        leagues.season_dates(conn, group.id, number) if closed else (group.season_started, group.season_ends)
    )
    leaders = standings.leaders()
    return views.SeasonSummary(
        number=number,
        started=local_time(group, started),
        ended=local_time(group, ended) if ended else None,
        rounds=standings.rounds,
        champions=tuple(row.player for row in leaders),
        lesni=leaders[0].tally.lesni if leaders else 0,
        waiting=closed and seasons.is_waiting(conn, group, number),
    )


@pages.declare(Page.SEASONS, who=Who.ANY_MEMBER, where=Where.GROUP)
def _seasons(asked: Lookup) -> views.SeasonsView:
    conn, group, number = asked.conn, asked.group, asked.first
    numbers, paging = paged(range(group.season - 1, 0, -1), number)
    archive = [_summary(conn, group, each) for each in numbers]
    return views.SeasonsView(
        everyone(conn, group),
        _summary(conn, group, group.season),
        archive,
        paging,
        cups.count(conn, group.id) > 0,
    )
