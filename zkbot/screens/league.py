"""The leaderboard, a player's statistics, and the seasons."""

from datetime import datetime
from functools import partial

from markupsafe import Markup

from zkbot import pictures
from zkbot.league.tally import PROVISIONAL_ROUNDS, Ranked, Tally
from zkbot.screens.catalogue import Catalogue
from zkbot.screens.content import TEXT_LIMIT, Button, Content, Picture, Row, length, lines, paragraphs, rows
from zkbot.screens.menus import back_to, choice, describe_option, page_button, pager, ticked
from zkbot.screens.names import Names, group_title, voice
from zkbot.values import actions
from zkbot.values.buttons import ALL_TIME, THIS_MATCH, Page
from zkbot.values.options import SeasonLength
from zkbot.values.pages import (
    ChampionView,
    ChartView,
    GroupStats,
    LeaderboardView,
    LeagueView,
    SeasonSummary,
    SeasonsView,
    StatsView,
)

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(view: LeaderboardView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    scopes = {THIS_MATCH: "button-match", view.season: "button-season", ALL_TIME: "button-all-time"}
    if not venue.options.rules.has_match:
        del scopes[THIS_MATCH]
    keyboard: list[Row] = [
        [
            page_button(venue, ticked(words.plain(key), scope == view.scope), Page.LEADERBOARD, scope)
            for scope, key in scopes.items()
        ],
        *pager(venue, Page.LEADERBOARD, view.paging, view.scope),
    ]
    more = [page_button(venue, words.plain("button-seasons"), Page.SEASONS)]
    if venue.options.pictures and view.rows:
        more.append(
            page_button(
                venue, words.plain("button-chart"), Page.CHART, view.scope if view.scope > 0 else view.season
            )
        )
    return Content(_board(view, words, names), [*keyboard, more])


def in_private(view: LeagueView) -> Content:
    venue, board, words = view.venue, view.board, Catalogue(view.venue.options.language)
    if board is None:
        choices = [
            [page_button(venue, group_title(title, words), Page.LEAGUE, group)]
            for group, title in view.titles.items()
        ]
        return Content(words("leagues-choose" if choices else "leagues-none"), choices)
    text = lines(
        words("leagues-group", title=group_title(board.venue.title, words)),
        _board(board, words, Names(board.venue, words)),
    )
    back = [back_to(Page.LEAGUE, venue, words)] if len(view.titles) > 1 else []
    return Content(text, [*pager(venue, Page.LEAGUE, board.paging, board.venue.group), *back])


def _board(view: LeaderboardView, words: Catalogue, names: Names) -> Markup:
    title = {ALL_TIME: "board-all-time", THIS_MATCH: "board-match"}.get(view.scope, "board-season")
    provisional = any(row.tally.provisional for row in view.rows)
    return paragraphs(
        words(title, season=view.scope, rounds=view.rounds),
        lines(*(_row(view, row, words, names) for row in view.rows)) or words("board-empty"),
        lines(
            words("board-dealer", name=names(view.dealer)) if view.dealer else None,
            words("board-legend" if view.sizes else "board-legend-no-match") if view.rows else None,
            words("board-provisional", rounds=PROVISIONAL_ROUNDS) if provisional else None,
        ),
    )


def chart(view: ChartView) -> Content:
    words, names = voice(view.venue)
    title = words.plain("chart-title", season=view.season)
    if not view.rounds or not view.venue.options.pictures:
        return Content(lines(title, words("note-no-pictures" if view.rounds else "board-empty")))
    series = [(names.bare(player), steps) for player, steps in view.race.items()]
    draw = partial(pictures.race, title, words.plain("chart-rounds"), series, view.rounds)
    return Content(lines(title), picture=Picture(None, draw))


def stats(view: StatsView) -> Content:
    words, names = voice(view.venue)
    text = words("stats-title", name=names(view.player))
    for group in view.groups:
        longer = paragraphs(text, _stats_in(group, view.venue.solo, words, names))
        if length(longer) > TEXT_LIMIT:
            break
        text = longer
    return Content(text if view.groups else paragraphs(text, words("note-no-stats")))


def seasons(view: SeasonsView) -> Content:
    venue, options, current = view.venue, view.venue.options, view.current
    words, names = voice(venue)
    text = paragraphs(
        lines(
            words(
                "season-current",
                season=current.number,
                started=date(current.started, words),
                rounds=current.rounds,
            ),
            words("season-leads", names=_few(current.champions, names), lesni=current.lesni)
            if current.champions
            else None,
            describe_option("season", options, words),
            words("season-ends", date=date(current.ended, words)) if current.ended else None,
        ),
        lines(*(_archived(season, words, names) for season in view.archive)),
    )
    lengths = (
        choice(venue, words.plain(f"season-{each}"), "season", each, each == options.season)
        for each in SeasonLength
    )
    tables = (
        page_button(
            venue, words.plain("button-season-number", season=each.number), Page.LEADERBOARD, each.number
        )
        for each in (current, *view.archive)
    )
    close = Button(words.plain("button-end-season"), actions.AskToCloseSeason().data(venue))
    return Content(
        text, [*rows(tables, 3), *pager(venue, Page.SEASONS, view.paging), *rows(lengths, 2), [close]]
    )


def champion(view: ChampionView) -> Content:
    words, names = voice(view.venue)
    season = view.season
    text = lines(
        words("season-over", season=season.number, rounds=season.rounds),
        words(
            "season-champion",
            count=len(season.champions),
            names=_few(season.champions, names),
            lesni=season.lesni,
        ),
        words("season-round-running") if view.round_running else None,
    )
    label = words.plain("button-leaderboard")
    return Content(text, [[page_button(view.venue, label, Page.LEADERBOARD, season.number, apart=True)]])


def date(at: datetime, words: Catalogue) -> str:
    return words.plain("date", day=at.day, month=at.month, year=str(at.year))


def win_rate(tally: Tally) -> int:
    return round(100 * tally.lesni / tally.rounds) if tally.rounds else 0


def _rating(tally: Tally) -> str:
    return f"{tally.rating}{'?' if tally.provisional else ''}"


def _row(view: LeaderboardView, row: Ranked, words: Catalogue, names: Names) -> Markup:
    tally = row.tally
    rank = (tally.lesni and _MEDALS.get(row.rank)) or f"{row.rank}."
    details = words("board-details", rounds=tally.rounds, rate=win_rate(tally), last=tally.last)
    if row.player in view.sizes:
        details += f" · 🃏\u00a0{view.sizes[row.player]}"
    return lines(
        words("board-row", rank=rank, name=names(row.player), lesni=tally.lesni, rating=_rating(tally)),
        details,
    )


def _stats_in(group: GroupStats, titled: bool, words: Catalogue, names: Names) -> Markup:
    tally = group.tally
    counted = (
        "rounds",
        "lesni",
        "last",
        "matches",
        "streak",
        "best_streak",
        "kings",
        "bounced",
        "bounces",
        "penalty",
    )
    return lines(
        words("hand-group", title=group_title(group.title, words)) if titled else None,
        words(
            "stats",
            rate=win_rate(tally),
            rating=_rating(tally),
            **{name: getattr(tally, name) for name in counted},
        ),
        words("stats-beers", shots=tally.beers) if tally.beers else None,
        words("stats-duels") if group.duels else None,
        *(f"• {names(duel.rival)} {duel.ahead}:{duel.behind}" for duel in group.duels),
    )


def _archived(season: SeasonSummary, words: Catalogue, names: Names) -> Markup:
    dates = "–".join(date(at, words) for at in (season.started, season.ended) if at)
    return words(
        "season-archived", season=season.number, dates=dates, names=_few(season.champions, names) or "–"
    )


def _few(players: tuple[int, ...], names: Names) -> str:
    return f"{names.listed(players[:6])} +{len(players) - 6}" if len(players) > 6 else names.joined(players)
