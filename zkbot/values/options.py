"""What a group, and each player, has chosen."""

from dataclasses import dataclass, field
from enum import StrEnum
from zoneinfo import ZoneInfo

from zkbot.rules.house import HouseRules

SWITCH = {"on": True, "off": False}
HOUR = 3600
DAY = 24 * HOUR

# A pace is the seconds allowed for a turn.
LIVE_PACES = (45, 90, 180, 300)
SLOW_PACES = (4 * HOUR, 12 * HOUR, DAY, 2 * DAY)
NO_CLOCK = 0
LONGEST_ABSENCE = 7  # Days, once a round.


class SeasonLength(StrEnum):
    MANUAL = "manual"
    MONTH = "month"
    QUARTER = "quarter"
    YEAR = "year"


@dataclass(frozen=True, slots=True)
class GroupOptions:
    language: str = "cs"
    rules: HouseRules = field(default_factory=HouseRules)
    pace: int = 90
    quiet: tuple[int, int] = (22, 8)  # From and until, in whole hours; equal hours mean none.
    zone: str = "Europe/Prague"
    pictures: bool = True
    pictures_refused: bool = False  # They are off only because Telegram refused one.
    opener_may_set: bool = True
    season: SeasonLength = SeasonLength.MANUAL
    taught: tuple[str, ...] = ()  # The lessons that a solo player has seen.
    real_cards: bool = True  # Whether rounds played with them may be written down.

    @property
    def live(self) -> bool:
        return NO_CLOCK < self.pace < HOUR

    @property
    def tz(self) -> ZoneInfo:
        return ZoneInfo(self.zone)


class Notices(StrEnum):
    """Where a player is told that it is their turn."""

    AUTO = "auto"  # In the group in a live game, otherwise in private.
    PRIVATE = "private"
    GROUP = "group"
    NONE = "none"


class Lesson(StrEnum):
    BASICS = "basics"
    SEVEN = "seven"
    ACE = "ace"
    GREEN_KING = "green-king"
    OBER = "ober"
    UNTER = "unter"
    EMPTY_HAND = "empty-hand"
