"""Why a socket is closed."""

from enum import IntEnum


class Farewell(IntEnum):
    """Close codes. The page knows them too, in static/link.js."""

    COME_BACK = 1012
    MALFORMED = 4400
    REFUSED = 4401
    EXPIRED = 4403
    CLOSED = 4404
    NO_MEMBER = 4405
    TOO_SLOW = 4408
    REPLACED = 4409
    TOO_FAST = 4429


class HangUp(Exception):
    """Ends a socket with a close code."""

    def __init__(self, farewell: Farewell) -> None:
        self.farewell = farewell
