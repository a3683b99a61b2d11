"""The flood limit of one chat, as sliding windows."""

import math
from collections import deque

WINDOW = 60
BURST = 5
BURST_WINDOW = 3


class Pace:
    def __init__(self) -> None:
        self._times: deque[float] = deque()

    def claim(self, now: float, per_minute: int | None) -> int:
        """Count a call and return 0, or return the seconds to wait. Private chats have no `per_minute`."""
        times = self._times
        while times and times[0] + WINDOW <= now:
            times.popleft()
        wait = 0.0
        if len(times) >= BURST:
            wait = times[-BURST] + BURST_WINDOW - now
        if per_minute and len(times) >= per_minute:
            wait = max(wait, times[-per_minute] + WINDOW - now)
        if wait > 0:
            return math.ceil(wait)
        times.append(now)
        return 0
