"""The league and the menus, narrowed to what each page shows."""

from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.views import board_views, sheet_views
from zkbot.games.views.game_views import everyone, local_time, venue
from zkbot.games.views.pagination import PAGE_LENGTH as PAGE_LENGTH
from zkbot.games.views.pagination import paged
from zkbot.league.endings import awards, podium
from zkbot.league.tally import Standings
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import groups, leagues, players, rounds
from zkbot.store.groups import Group
from zkbot.values import pages
from zkbot.values.buttons import ALL_TIME, Page
from zkbot.values.ids import FIRST_TABLE
from zkbot.values.pages import rounds_in_file
from zkbot.values.trail import describe

_RIVALS = 8
_GROUPS = 10
_LEAGUES = 50


def page(
    conn: Connection, group: Group, which: Page, first: int, second: int, table: int = FIRST_TABLE
) -> pages.PageView:
    match which:
        case Page.LEADERBOARD | Page.BY_WIN_RATE | Page.BY_RATING:
            return board_views.leaderboard(conn, group, first, second, which)
        case Page.FINAL:
            return board_views.final(conn, group, first, second)
        case Page.WRITTEN:
            return sheet_views.written(conn, group, first, bool(second))
        case Page.BALANCES:
            return sheet_views.balances(conn, group, first)
        case Page.GUESTS | Page.GUEST | Page.HEIRS | Page.HAND_OVER | Page.ERASE_GUEST:
            return sheet_views.guest_page(conn, group, which, first, second)
        case Page.LEAGUE:
            return _league(conn, group, first, second)
        case Page.CHART:
            return board_views.chart(conn, group, first)
        case Page.STATS:
            return _stats(conn, group, first)
        case Page.SEASONS:
            return _seasons(conn, group, first)
        case Page.CORRECTIONS:
            return _trail(conn, group, first)
        case Page.ROUNDS:
            return _rounds(conn, group, first)
        case Page.SIZES:
            return _sizes(conn, group, first, second)
        case Page.RULES | Page.CRIB:
            return _rules(conn, group, which, table)
        case Page.MINE:
            return _mine(conn, group)
        case Page.GAMES:
            return _games(conn, group)
        case Page.CSV:
            return _csv(conn, group)
        case Page.RECORDS:
            return _records(conn, group, first)
        case Page.RESULTS:
            return _results(conn, group, first)
        case _:
            return pages.MenuView(venue(conn, group), which, first)


def champion(conn: Connection, group: Group, number: int, changed: bool = False) -> pages.ChampionView:
    running = any(deal.season == number for deal in group.league_deals)
    season = leagues.standings_of(conn, group.id, number)
    return pages.ChampionView(
        everyone(conn, group), _summary(conn, group, number), running, podium(season), awards(season), changed
    )


def _league(conn: Connection, private: Group, chosen: int, number: int) -> pages.LeagueView:
    me = players.find(conn, private.chat_id)
    mine = [
        each
        for each in (groups.of_player(conn, me.id) if me else ())
        if me and not each.solo and me.id not in players.gone(conn, each.id)
    ]
    mine.sort(key=lambda each: -each.rounds)
    group = next((each for each in mine if each.id == chosen or len(mine) == 1), None)
    board = board_views.leaderboard(conn, group, ALL_TIME, number) if group else None
    return pages.LeagueView(venue(conn, private), {each.id: each.title for each in mine[:_LEAGUES]}, board)


def _stats(conn: Connection, group: Group, player: int) -> pages.StatsView:
    found = []
    for each in groups.of_player(conn, player) if group.solo else [group]:
        standings = leagues.standings_of(conn, each.id, ALL_TIME)
        if player in standings.tallies:
            found.append(pages.GroupStats(each.title, standings.tallies[player], _duels(standings, player)))
    found = sorted(found, key=lambda each: -each.tally.rounds)[:_GROUPS]
    rivals = [duel.rival for each in found for duel in each.duels]
    return pages.StatsView(everyone(conn, group, player, *rivals), player, found)


def _duels(standings: Standings, player: int) -> list[pages.Duel]:
    mine = standings.tallies[player].ahead_of
    duels = [
        pages.Duel(rival, mine.get(rival, 0), tally.ahead_of.get(player, 0))
        for rival, tally in standings.tallies.items()
    ]
    met = [duel for duel in duels if duel.ahead or duel.behind]
    return sorted(met, key=lambda duel: -duel.ahead - duel.behind)[:_RIVALS]


def _summary(conn: Connection, group: Group, number: int) -> pages.SeasonSummary:
    standings = leagues.standings_of(conn, group.id, number)
    closed = number < group.season
    started, ended = (
        leagues.season_dates(conn, group.id, number) if closed else (group.season_started, group.season_ends)
    )
    leaders = standings.leaders()
    return pages.SeasonSummary(
        number=number,
        started=local_time(group, started),
        ended=local_time(group, ended) if ended else None,
        rounds=standings.rounds,
        champions=tuple(row.player for row in leaders),
        lesni=leaders[0].tally.lesni if leaders else 0,
    )


def _seasons(conn: Connection, group: Group, number: int) -> pages.SeasonsView:
    numbers, paging = paged(range(group.season - 1, 0, -1), number)
    archive = [_summary(conn, group, each) for each in numbers]
    return pages.SeasonsView(everyone(conn, group), _summary(conn, group, group.season), archive, paging)


def _trail(conn: Connection, group: Group, number: int) -> pages.TrailView:
    trail, paging = paged(leagues.trail(conn, group.id)[::-1], number)
    entries = [(local_time(group, each.at), describe(each)) for each in trail]
    return pages.TrailView(everyone(conn, group, *(each.admin for each in trail)), entries, paging)


def _rounds(conn: Connection, group: Group, number: int) -> pages.RoundsView:
    numbers, paging = paged(range(group.rounds, 0, -1), number)
    past = [
        pages.PastRound(
            each.number,
            local_time(group, each.finished_at),
            each.by_place[0],
            each.by_place[-1],
            each.voided,
            each.real_cards,
        )
        for each in rounds.finished(
            conn, group.id, range(min(numbers, default=0), max(numbers, default=0) + 1)
        )
    ]
    return pages.RoundsView(everyone(conn, group), past[::-1], paging)


def _sizes(conn: Connection, group: Group, number: int, chosen: int) -> pages.SizesView:
    members, paging = paged(players.members_of(conn, group.id), number)
    match = leagues.match(conn, group.id)
    sizes = {player: match.size(player) for player in members}
    return pages.SizesView(everyone(conn, group), sizes, chosen if chosen in sizes else None, paging)


def _rules(conn: Connection, group: Group, which: Page, table: int) -> pages.MenuView:
    """In mid-round, those that it was dealt with. The choice is 1 if the next deal's differ."""
    game, ahead = group.games.get(table), group.options_at(table).rules
    in_force = game.running.round.rules if game and game.running else ahead
    shown = replace(venue(conn, group, table=table), options=replace(group.options, rules=in_force))
    return pages.MenuView(shown, which, int(in_force != ahead))


def _mine(conn: Connection, group: Group) -> pages.MineView:
    me = players.find(conn, group.chat_id)
    if me is None:
        return pages.MineView(venue(conn, group), {})
    switches = {"forced_moves": me.forced_moves, "private_hand": me.private_hand}
    chosen = {name: "on" if value else "off" for name, value in switches.items()}
    return pages.MineView(venue(conn, group), chosen | {"notices": me.notices})


def _games(conn: Connection, group: Group) -> pages.GamesView:
    me, games = players.find(conn, group.chat_id), []
    for each in groups.of_player(conn, me.id) if me else ():
        for table, game in each.games.items():
            if me and (deal := game.running) and (seat := deal.seat_still_in(me.id)) is not None:
                my_turn, named = seat == deal.round.turn, len(each.games) > 1
                games.append(pages.OpenGame(each.id, each.title, each.solo, my_turn, table, named))
    return pages.GamesView(venue(conn, group), sorted(games, key=lambda game: not game.my_turn)[:50])


def _csv(conn: Connection, group: Group) -> pages.CsvView:
    rows, match = leagues.standings_of(conn, group.id, ALL_TIME).ranked(), leagues.match(conn, group.id)
    sizes = {
        row.player: match.size(row.player) if group.options.rules.has_match else FULL_DEAL for row in rows
    }
    return pages.CsvView(everyone(conn, group), rows, sizes)


def _records(conn: Connection, group: Group, part: int) -> pages.RecordsView:
    exported = [
        pages.Exported(
            each.record,
            each.by_seat,
            {
                "round": each.number,
                "season": each.season,
                "voided": each.voided,
                "dealt_at": local_time(group, each.dealt_at).isoformat(timespec="seconds"),
                "finished_at": local_time(group, each.finished_at).isoformat(timespec="seconds"),
            },
        )
        for each in rounds.finished(conn, group.id, rounds_in_file(part))
        if not each.real_cards
    ]
    return pages.RecordsView(everyone(conn, group), part, exported)


def _results(conn: Connection, group: Group, part: int) -> pages.ResultsView:
    tabulated = [
        pages.Tabulated(
            each.number,
            local_time(group, each.finished_at),
            each.season,
            each.real_cards,
            each.voided,
            each.results,
        )
        for each in rounds.finished(conn, group.id, rounds_in_file(part))
    ]
    return pages.ResultsView(everyone(conn, group), part, tabulated)
