"""What a leaderboard says, in the chat and in the Mini App alike."""

from datetime import date as Day

from markupsafe import Markup

from zkbot.league.tally import PROVISIONAL_ROUNDS, Ranked, Tally
from zkbot.presenting.names import Names
from zkbot.values.buttons import ALL_TIME, THIS_EVENING, THIS_MATCH, Page
from zkbot.values.pages import LeaderboardView
from zkbot.wording.catalogue import Catalogue

ORDERS = {
    Page.LEADERBOARD: "button-by-lesni",
    Page.BY_WIN_RATE: "button-by-rate",
    Page.BY_RATING: "button-by-rating",
}
_TITLES = {ALL_TIME: "board-all-time", THIS_MATCH: "board-match", THIS_EVENING: "board-evening"}


def scopes(view: LeaderboardView) -> dict[int, str]:
    """Those on offer, with their labels' keys."""
    match = {THIS_MATCH: "button-match"} if view.has_match else {}
    return {
        THIS_EVENING: "button-evening",
        **match,
        view.season: "button-season",
        ALL_TIME: "button-all-time",
    }


def title(view: LeaderboardView, words: Catalogue) -> Markup:
    if view.scope == THIS_EVENING and view.evening is None:
        return words("board-no-evening")
    evening = date(view.evening, words) if view.evening else ""
    key = "board-with-old" if view.with_balances else _TITLES.get(view.scope, "board-season")
    return words(key, season=view.scope, rounds=view.rounds, date=evening)


def earns_medal(view: LeaderboardView, row: Ranked) -> bool:
    return 1 <= row.rank <= 3 and (row.tally.lesni > 0 or view.order is Page.BY_RATING)


def score(view: LeaderboardView, tally: Tally) -> int:
    """The figure that the rows are ordered by."""
    return {Page.BY_RATING: tally.rating, Page.BY_WIN_RATE: win_rate(tally)}.get(view.order, tally.lesni)


def rounds(view: LeaderboardView, tally: Tally) -> int:
    """Those behind the score: an opening balance is not rated."""
    return tally.rounds - (tally.balance[1] if view.order is Page.BY_RATING else 0)


def cards_next(view: LeaderboardView, player: int) -> int | None:
    return view.sizes.get(player) if view.order is Page.LEADERBOARD else None


def mark(view: LeaderboardView, player: int, words: Catalogue) -> Markup | None:
    if player in view.gone:
        return words("board-gone")
    return words("board-guest") if player in view.guests else None


def footing(view: LeaderboardView, words: Catalogue, names: Names) -> Markup | None:
    if view.order is Page.BY_WIN_RATE:
        return words("board-by-rate", rounds=view.rounds_to_qualify)
    if view.order is Page.BY_RATING:
        return words("board-by-rating", rounds=PROVISIONAL_ROUNDS)
    return words("board-dealer", name=names(view.dealer)) if view.dealer else None


def date(at: Day, words: Catalogue) -> str:
    return words.plain("date", day=at.day, month=at.month, year=str(at.year))


def win_rate(tally: Tally) -> int:
    return round(100 * tally.lesni / tally.rounds) if tally.rounds else 0
