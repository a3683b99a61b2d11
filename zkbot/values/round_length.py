"""About how long a round takes."""

from zkbot.rules.cards import MIN_SEATS
from zkbot.rules.house import HouseRules
from zkbot.values.options import DAY, HOUR, GroupOptions

# Medians for two to five Easy computers, by `hand`, `finish` and `ending`: benchmarks/round_lengths.py.
_TURNS = {
    ("full", "ober", "score"): (35, 46, 57, 57),
    ("full", "ober", "play_on"): (35, 83, 165, 180),
    ("full", "any", "score"): (28, 32, 41, 40),
    ("full", "any", "play_on"): (28, 70, 118, 156),
    ("three", "ober", "score"): (30, 31, 33, 35),
    ("three", "ober", "play_on"): (30, 70, 120, 154),
    ("three", "any", "score"): (14, 15, 17, 15),
    ("three", "any", "play_on"): (14, 44, 73, 106),
}
# Assumed, not measured. A pace is only a limit, so it tells no more than whether play is live.
_LIVE_TURN = 8  # Seconds.
_SLOW_TURN = 2 * HOUR
_WAKING_DAY = 14 * HOUR  # With the usual quiet hours.


def usual_turns(rules: HouseRules, players: int) -> int:
    """The turns that half of all rounds end within."""
    return _TURNS[rules.hand, rules.finish, rules.ending][players - MIN_SEATS]


def round_length(rules: HouseRules, players: int, pace: int) -> float:
    """The seconds that a usual round of two to five people takes, nights included."""
    live = GroupOptions(pace=pace).live
    return usual_turns(rules, players) * (_LIVE_TURN if live else _SLOW_TURN * DAY / _WAKING_DAY)
