"""What one page may ask of the server."""

from dataclasses import dataclass

from zkbot.values.options import DAY


@dataclass(frozen=True, slots=True)
class Limits:
    """Times are in seconds."""

    launch_age: float = DAY  # Telegram never refreshes a launch, so an open socket ends then too.
    sign_in: float = 5
    signing_in: int = 300  # Sockets of which no one knows yet whose they are.
    frame_bytes: int = 8192
    burst: float = 20  # Messages at once,
    rate: float = 5  # and each second after that.
    sheet_cost: float = 2  # In messages. Any more, and leafing through the standings would end the socket.
    replay_cost: float = 4
    reaction_burst: float = 3  # For one player at a table. The rest are dropped.
    reaction_rate: float = 0.3
    sockets_a_person: int = 4
    vouched: float = 60  # Then Telegram is asked again, before the next view, whether its reader is a member.
    telegram: float = 3  # The longest that a view waits for that answer.
    beat: float = 3  # The page takes two missed beats for a lost connection.
    ping: float = 20  # Finds the sockets that phones have dropped.
    stalled: float = 30  # For a reader to take one frame.


class Allowance:
    """A token bucket: `burst` at once, then `rate` a second."""

    def __init__(self, burst: float, rate: float, now: float) -> None:
        self._burst, self._rate, self._left, self._at = burst, rate, burst, now

    def spend(self, cost: float, now: float) -> bool:
        self._left, self._at = min(self._left + max(now - self._at, 0) * self._rate, self._burst), now
        if self._left < cost:
            return False
        self._left -= cost
        return True
