"""What a leaderboard says."""

from datetime import date as Day

from zkbot.league.tally import PROVISIONAL_ROUNDS, Ranked, Tally
from zkbot.presenting.names import Names
from zkbot.presenting.text import Text, say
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
    """Lists the spans of time on offer, with their labels' keys."""
    match = {THIS_MATCH: "button-match"} if view.has_match else {}
    return {
        THIS_EVENING: "button-evening",
        **match,
        view.season: "button-season",
        ALL_TIME: "button-all-time",
    }


def title(view: LeaderboardView, words: Catalogue) -> Text:
    if view.scope == THIS_EVENING and view.evening is None:
        return say(words, "board-no-evening")
    evening = date(view.evening, words) if view.evening else ""
    return say(words, _TITLES.get(view.scope, "board-season"), season=view.scope, date=evening)


def extent(view: LeaderboardView, words: Catalogue) -> Text | None:
    """Tells how many rounds are counted."""
    if view.scope == THIS_EVENING and view.evening is None:
        return None
    with_old = "board-with-old" if view.rounds else "board-only-old"
    return say(words, with_old if view.with_balances else "rounds-played", rounds=view.rounds)


def earns_medal(view: LeaderboardView, row: Ranked) -> bool:
    return 1 <= row.rank <= 3 and (row.tally.lesni > 0 or view.order is Page.BY_RATING)


def score(view: LeaderboardView, tally: Tally) -> int | None:
    """Gives the figure that the rows are ordered by, unless an old league leaves it unknown."""
    if view.order is Page.BY_RATING:
        return tally.rating if tally.played else None
    return win_rate(tally) if view.order is Page.BY_WIN_RATE else tally.lesni


def rounds(view: LeaderboardView, tally: Tally) -> int | None:
    """Counts the rounds behind the score, if they are known. An opening balance is not rated."""
    if view.order is Page.BY_RATING:
        return tally.played or None
    return tally.rounds if tally.rounds_known or (view.order is Page.BY_WIN_RATE and tally.rounds) else None


def cards_next(view: LeaderboardView, player: int) -> int | None:
    return view.sizes.get(player) if view.order is Page.LEADERBOARD else None


def mark(view: LeaderboardView, player: int, words: Catalogue, names: Names) -> Text | None:
    if player in view.gone:
        return say(words, "board-gone")
    return say(words, "board-guest") if names.is_unmarked_guest(player) else None


def footing(view: LeaderboardView, words: Catalogue, names: Names) -> Text | None:
    if view.order is Page.BY_WIN_RATE:
        return say(words, "board-by-rate", rounds=view.rounds_to_qualify)
    if view.order is Page.BY_RATING:
        return say(words, "board-by-rating", rounds=PROVISIONAL_ROUNDS)
    return say(words, "board-dealer", name=names(view.dealer)) if view.dealer else None


def date(at: Day, words: Catalogue) -> str:
    return words.plain("date", day=at.day, month=at.month, year=str(at.year))


def win_rate(tally: Tally) -> int | None:
    """Gives the percentage of the known rounds that were won. Halves round up."""
    return None if tally.win_rate is None else (200 * tally.win_rate + 1) // 2
