"""Which leaderboard someone has typed, in any language."""

import re
from functools import cache
from typing import NamedTuple

from zkbot.values.buttons import ALL_TIME, THIS_EVENING, THIS_MATCH, Page
from zkbot.values.typed import fold
from zkbot.wording.catalogue import spellings

_SCOPES = {"evening": THIS_EVENING, "match": THIS_MATCH, "all-time": ALL_TIME}
_ORDERS = {"lesni": Page.LEADERBOARD, "rate": Page.BY_WIN_RATE, "rating": Page.BY_RATING}


class Board(NamedTuple):
    order: Page
    scope: int


def board_named(text: str, season: int) -> Board | None:
    """Reads a board's name. None unless all words are known and agree. `season` is the current one."""
    words = set(map(fold, text.replace("%", f" {spellings('spelt-board-rate')[0]} ").split())) - {""}
    numbers = {word for word in words if re.fullmatch("[1-9][0-9]{0,8}", word)}
    meant = {_meanings().get(word) for word in words - numbers}
    scopes = {scope for name, scope in _SCOPES.items() if name in meant} | set(map(int, numbers))
    if "season" in meant and not numbers:
        scopes.add(season)
    orders = {order for name, order in _ORDERS.items() if name in meant}
    if None in meant or len(scopes) > 1 or len(orders) > 1:
        return None
    return Board(min(orders, default=Page.LEADERBOARD), min(scopes, default=ALL_TIME))


@cache
def _meanings() -> dict[str, str]:
    return {
        fold(word): name
        for name in ("season", *_SCOPES, *_ORDERS)
        for word in spellings(f"spelt-board-{name}")
    }
