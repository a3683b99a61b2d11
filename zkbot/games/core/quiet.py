"""Quiet hours: nothing is pushed and the clock stops. Live games have none."""

from bisect import bisect_left
from dataclasses import replace
from datetime import datetime, time, timedelta
from math import ceil

from zkbot.values.options import NO_CLOCK, GroupOptions


def is_quiet(at: float, options: GroupOptions) -> bool:
    return advance(at, 0, options) > at


def by_day(at: float, options: GroupOptions) -> float:
    """That time, or the end of the quiet hours that it falls in, even where the pace is live."""
    return advance(at, 0, replace(options, pace=NO_CLOCK))


def advance(start: float, seconds: float, options: GroupOptions) -> float:
    """When a clock started at `start` shows `seconds`. Never within quiet hours."""
    first, last = options.quiet
    if options.live or first == last:
        return start + seconds

    # Each night's ends are found by the wall clock, so a daylight-saving night is an hour longer or shorter.
    day = datetime.fromtimestamp(start, options.tz).date() - timedelta(days=1)
    while True:
        begins = datetime.combine(day, time(first), options.tz).timestamp()
        ends = datetime.combine(day + timedelta(days=first > last), time(last), options.tz).timestamp()
        if start + seconds < begins:
            return start + seconds
        if start < ends:
            seconds -= max(begins - start, 0)
            start = ends
        day += timedelta(days=1)


def clock_time(start: float, end: float, options: GroupOptions) -> float:
    """The seconds that a clock counts between two moments: `advance`, the other way round."""
    most = max(end - start, 0)
    if options.live:
        return most
    return bisect_left(range(ceil(most)), end, key=lambda seconds: advance(start, seconds, options))
