"""Which screen draws which view."""

from collections.abc import Callable
from typing import Any

from zkbot.screens import (
    aside,
    corrections,
    cup,
    endings,
    exports,
    guests,
    guides,
    hand,
    league,
    league_file,
    lobby,
    menus,
    notes,
    result,
    sheets,
    table,
    written,
)
from zkbot.screens.content import Content
from zkbot.values import pages, views
from zkbot.values.buttons import Page
from zkbot.values.cup import AnyCupView
from zkbot.values.table_choice import TableChoiceView

_MENUS: dict[Page, Callable[[pages.MenuView], Content]] = {
    Page.WELCOME: guides.welcome,
    Page.COPY_OFFER: league_file.offer,
    Page.HELP: guides.help_page,
    Page.RULES: guides.rules,
    Page.CRIB: guides.crib,
    Page.SOLO: guides.solo,
    Page.SETTINGS: menus.settings,
    Page.HOUSE: menus.house,
    Page.PACE: menus.pace,
    Page.QUIET: menus.quiet,
    Page.RESTART: corrections.restart,
}

_SCREENS: dict[type, Callable[[Any], Content]] = {
    **cup.SCREENS,
    views.LobbyView: lobby.lobby,
    views.TableView: table.table,
    views.ReminderView: table.reminder,
    views.HandView: hand.hand,
    views.ResultView: result.result,
    views.RecapView: result.recap,
    views.AsideView: aside.aside,
    views.NoteView: notes.note,
    TableChoiceView: notes.table_choice,
    pages.MenuView: lambda view: _MENUS[view.page](view),
    pages.MineView: menus.mine,
    pages.GamesView: guides.games,
    pages.LeaderboardView: league.leaderboard,
    pages.LeagueView: league.in_private,
    pages.ChartView: league.chart,
    pages.StatsView: league.stats,
    pages.SeasonsView: league.seasons,
    pages.ChampionView: endings.champion,
    pages.FinalView: endings.final,
    pages.SheetView: sheets.sheet,
    pages.WrittenView: written.written,
    pages.BalancesView: written.balances,
    pages.DroppedView: sheets.dropped,
    pages.NicknamesView: guests.nicknames,
    pages.GuestsView: guests.guests,
    pages.ResultsView: exports.results,
    pages.TrailView: corrections.trail,
    pages.RoundsView: corrections.rounds,
    pages.SizesView: corrections.sizes,
    pages.LeagueFileView: league_file.file,
    pages.CsvView: exports.standings,
    pages.RecordsView: exports.records,
}


def render(view: views.GameView | TableChoiceView | pages.PageView | AnyCupView) -> Content:
    return _SCREENS[type(view)](view)
