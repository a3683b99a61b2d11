import pytest

from tests.support.harness import prague
from zkbot.games.core.quiet import advance, is_quiet
from zkbot.games.league.seasons import season_end
from zkbot.values.options import DAY, HOUR, GroupOptions, SeasonLength

SLOW = GroupOptions(pace=DAY)


@pytest.mark.parametrize(
    ("harness", "night"), [((2027, 3, 27), 9), ((2027, 10, 30), 11), ((2027, 1, 15), 10)]
)
def test_the_clock_stops_from_22_to_8_by_the_wall_clock(harness, night):
    year, month, day = harness
    start = prague(*harness, 21)
    assert advance(start, 2 * HOUR, SLOW) == prague(year, month, day + 1, 9) == start + (2 + night) * HOUR
    assert is_quiet(prague(year, month, day + 1, 7, 59), SLOW)
    assert not is_quiet(prague(year, month, day + 1, 8), SLOW)


def test_a_day_of_waking_hours_spans_two_nights():
    assert advance(prague(2027, 1, 15, 12), DAY, SLOW) == prague(2027, 1, 17, 8)


def test_quiet_hours_may_lie_within_a_day_or_begin_in_the_hour_that_spring_skips():
    assert advance(prague(2027, 1, 15, 12), 2 * HOUR, GroupOptions(pace=0, quiet=(13, 15))) == prague(
        2027, 1, 15, 16
    )
    assert advance(prague(2027, 3, 28, 1), 2 * HOUR, GroupOptions(pace=0, quiet=(2, 6))) == prague(
        2027, 3, 28, 7
    )


def test_a_live_game_has_no_quiet_hours():
    assert not is_quiet(prague(2027, 1, 15, 23), GroupOptions())


@pytest.mark.parametrize(
    ("length", "now", "end"),
    [
        (SeasonLength.MONTH, (2027, 12, 31, 23, 59), (2028, 1, 1)),
        (SeasonLength.MONTH, (2027, 3, 1), (2027, 4, 1)),
        (SeasonLength.QUARTER, (2027, 5, 10), (2027, 7, 1)),
        (SeasonLength.YEAR, (2027, 1, 1), (2028, 1, 1)),
    ],
)
def test_a_season_ends_at_local_midnight(length, now, end):
    assert season_end(prague(*now), GroupOptions(season=length)) == prague(*end)
