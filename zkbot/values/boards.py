"""Which leaderboard someone has typed, in either language."""

import re
from typing import NamedTuple

from zkbot.values.buttons import ALL_TIME, THIS_EVENING, THIS_MATCH, Page
from zkbot.values.typed import fold

_SEASON = {"sezona", "sezony", "season"}
_SCOPES = {
    **dict.fromkeys(("vecer", "vecera", "dnes", "evening", "today", "tonight"), THIS_EVENING),
    **dict.fromkeys(("partie", "match"), THIS_MATCH),
    **dict.fromkeys(("celkem", "liga", "ligy", "all", "time", "all-time"), ALL_TIME),
}
_ORDERS = {
    "lesni": Page.LEADERBOARD,
    **dict.fromkeys(("vyhry", "vyher", "rate", "win", "wins", "won"), Page.BY_WIN_RATE),
    "rating": Page.BY_RATING,
}


class Board(NamedTuple):
    order: Page
    scope: int


def board_named(text: str, season: int) -> Board | None:
    """None unless every word is understood, and they agree. `season` is the current one."""
    words = set(map(fold, text.replace("%", " rate ").split()))
    numbers = {word for word in words if re.fullmatch("[1-9][0-9]{0,8}", word)}
    scopes = {_SCOPES[word] for word in words & _SCOPES.keys()} | set(map(int, numbers))
    if words & _SEASON and not numbers:
        scopes.add(season)
    orders = {_ORDERS[word] for word in words & _ORDERS.keys()}
    if words.difference(numbers, _SEASON, _SCOPES, _ORDERS, [""]) or len(scopes) > 1 or len(orders) > 1:
        return None
    return Board(min(orders, default=Page.LEADERBOARD), min(scopes, default=ALL_TIME))
