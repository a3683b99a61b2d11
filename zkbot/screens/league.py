"""The leaderboard, a player's statistics, and the seasons."""

from datetime import timedelta
from functools import partial

from markupsafe import Markup

from zkbot import pictures
from zkbot.league.tally import Ranked
from zkbot.presenting import board
from zkbot.presenting.board import date, win_rate
from zkbot.presenting.names import Names, group_title, voice
from zkbot.presenting.options import describe_option
from zkbot.screens.content import (
    TEXT_LIMIT,
    Button,
    Content,
    Picture,
    Row,
    dotted,
    length,
    lines,
    paragraphs,
    rows,
)
from zkbot.screens.endings import MEDALS
from zkbot.screens.menus import back_to, choice, page_button, pager, ticked
from zkbot.values import actions
from zkbot.values.buttons import ALL_TIME, THIS_EVENING, THIS_MATCH, Page
from zkbot.values.options import SeasonLength
from zkbot.values.pages import (
    ChartView,
    GroupStats,
    LeaderboardView,
    LeagueView,
    SeasonSummary,
    SeasonsView,
    StatsView,
)
from zkbot.wording.catalogue import Catalogue

_UNITS = {Page.LEADERBOARD: "board-lesni", Page.BY_WIN_RATE: "board-rate"}
_CHARTS = {ALL_TIME: "chart-all-time", THIS_MATCH: "chart-match", THIS_EVENING: "chart-evening"}


def leaderboard(view: LeaderboardView) -> Content:
    venue = view.venue
    words, names = voice(venue)

    def button(key: str, order: Page, scope: int) -> Button:
        return page_button(
            venue, ticked(words.plain(key), (order, scope) == (view.order, view.scope)), order, scope
        )

    more = [page_button(venue, words.plain("button-seasons"), Page.SEASONS)]
    if view.last_match:
        more.insert(0, page_button(venue, words.plain("button-earlier-match"), Page.FINAL, view.last_match))
    if venue.options.pictures and view.rounds:
        more.append(page_button(venue, words.plain("button-chart"), Page.CHART, view.scope))
    if 0 < view.scope < view.season:
        more.append(page_button(venue, words.plain("button-podium"), Page.PODIUM, view.scope))
    orders: list[Row] = []
    if view.order is not Page.LEADERBOARD:
        orders.append([button(key, order, view.scope) for order, key in board.ORDERS.items()])
    elif view.rows:
        more.append(button("button-other-orders", Page.BY_WIN_RATE, view.scope))
    keyboard: list[Row] = [
        [button(key, view.order, scope) for scope, key in board.scopes(view).items()],
        *orders,
        *pager(venue, view.order, view.paging, view.scope),
        *rows(more, 2 if len(more) > 3 else 3),
    ]
    return Content(_board(view, words, names), keyboard)


def in_private(view: LeagueView) -> Content:
    venue, chosen, words = view.venue, view.board, Catalogue(view.venue.options.language)
    if chosen is None:
        choices = [
            [page_button(venue, group_title(title, words), Page.LEAGUE, group)]
            for group, title in view.titles.items()
        ]
        return Content(words("leagues-choose" if choices else "leagues-none"), choices)
    text = lines(
        words("leagues-group", title=group_title(chosen.venue.title, words)),
        _board(chosen, words, Names(chosen.venue, words)),
    )
    back = [back_to(Page.LEAGUE, venue, words)] if len(view.titles) > 1 else []
    return Content(text, [*pager(venue, Page.LEAGUE, chosen.paging, chosen.venue.group), *back])


def _board(view: LeaderboardView, words: Catalogue, names: Names) -> Markup:
    return paragraphs(
        dotted(board.title(view, words), board.extent(view, words)),
        lines(*(_row(view, row, words, names) for row in view.rows)) or words("board-empty"),
        lines(board.footing(view, words, names), words("board-cards") if _shows_cards(view) else None),
    )


def _shows_cards(view: LeaderboardView) -> bool:
    return any(board.cards_next(view, row.player) is not None for row in view.rows)


def chart(view: ChartView) -> Content:
    words, names = voice(view.venue)
    evening = date(view.evening, words) if view.evening else ""
    title = words.plain(_CHARTS.get(view.scope, "chart-title"), season=view.scope, date=evening)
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
    text = text if view.groups else paragraphs(text, words("note-no-stats"))
    if not view.namesake:
        return Content(text)
    me = Button(words.plain("button-claim-guest"), actions.ClaimGuest(view.namesake).data(view.venue))
    return Content(paragraphs(text, words("stats-namesake", guest=names(view.namesake))), [[me]])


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
            words("season-leads", names=names.few(current.champions), lesni=current.lesni)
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
    cups = [page_button(venue, words.plain("button-cups"), Page.CUPS)] if view.has_cups else []
    return Content(
        text, [*rows(tables, 3), *pager(venue, Page.SEASONS, view.paging), *rows(lengths, 2), [*cups, close]]
    )


def _row(view: LeaderboardView, row: Ranked, words: Catalogue, names: Names) -> Markup:
    rank = MEDALS[row.rank] if board.earns_medal(view, row) else f"{row.rank}." if row.rank else "–"
    score, cards = board.score(view, row.tally), board.cards_next(view, row.player)
    unit, rounds = _UNITS.get(view.order), board.rounds(view, row.tally)
    return dotted(
        Markup("{} <b>{}</b>").format(rank, names(row.player)),
        "–" if score is None else Markup("<b>{}</b>").format(words(unit, score=score) if unit else score),
        None if rounds is None else words("rounds-played", rounds=rounds),
        None if cards is None else f"🃏\u00a0{cards}",
        board.mark(view, row.player, words, names),
    )


def _stats_in(group: GroupStats, titled: bool, words: Catalogue, names: Names) -> Markup:
    tally = group.tally
    counted = ("last", "matches", "streak", "best_streak", "kings", "bounced", "bounces", "penalty")
    figures = {name: getattr(tally, name) for name in counted}
    rating = (
        words.plain("stats-provisional", rating=str(tally.rating)) if tally.provisional else str(tally.rating)
    )
    known = tally.rounds_known
    return lines(
        words("hand-group", title=group_title(group.title, words)) if titled else None,
        words("stats-rounds", rounds=tally.rounds, lesni=tally.lesni, rate=win_rate(tally) or 0)
        if known
        else None,
        None if known else words("stats-lesni", lesni=tally.lesni, old=tally.balance[0], rounds=tally.rounds),
        words("stats", rating=rating, **figures) if tally.played else words("stats-only-old"),
        words("stats-cups", cups=group.cups) if group.cups else None,
        words("stats-beers", shots=tally.beers) if tally.beers else None,
        words("stats-duels") if group.duels else None,
        *(f"• {names(duel.rival)} · {duel.ahead}:{duel.behind}" for duel in group.duels),
    )


def _archived(season: SeasonSummary, words: Catalogue, names: Names) -> Markup:
    # A season that ends at midnight has nothing of the day that begins then.
    last = season.ended and max(season.started, season.ended - timedelta(seconds=1))
    dates = "–".join(dict.fromkeys(date(at, words) for at in (season.started, last) if at))
    key = "season-undecided" if season.waiting else "season-archived"
    return words(key, season=season.number, dates=dates, names=names.few(season.champions) or "–")
