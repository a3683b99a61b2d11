"""Short things that the bot says, as values. Only `screens` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto


class Phrase(StrEnum):
    """Each is `note-<name>` in the catalogues."""

    # Refusals
    STALE = auto()
    TRY_AGAIN = auto()
    ANONYMOUS = auto()
    GROUP_ONLY = auto()
    PRIVATE_ONLY = auto()
    ADMINS_ONLY = auto()
    OPENER_OR_ADMIN = auto()
    NOT_YOURS = auto()
    NO_GAME = auto()
    NO_SOLO = auto()
    NO_MATCH = auto()
    NO_ROUND = auto()
    OTHER_TOPIC = auto()
    ROUND_RUNNING = auto()
    NOT_SEATED = auto()
    NOT_PLAYING = auto()
    ALREADY_OPEN = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    TOO_FEW = auto()
    NOT_YOUR_TURN = auto()
    FOUL = auto()
    NEW_THREAT = auto()
    TABLE_BEHIND = auto()
    DOUBLE_TAP = auto()
    NO_RESULTS = auto()
    NO_STATS = auto()
    BAD_SETTING = auto()
    BAD_VALUE = auto()
    BAD_TABLE = auto()
    UNCHANGED = auto()
    NO_SUCH_MEMBER = auto()
    NO_USERNAMES = auto()
    WHICH_MEMBER = auto()
    OWN_STATS_ONLY = auto()
    TOO_LATE = auto()
    JUST_SENT = auto()
    GONE_HOME = auto()
    HAND_IS_OPEN = auto()
    # Toasts
    JOINED = auto()
    JOINED_NEXT = auto()
    WAITING = auto()
    LEFT = auto()
    DREW = auto()
    MOVED = auto()
    YOUR_CARDS = auto()
    WELCOME_BACK = auto()
    HINT = auto()
    SAVED = auto()
    SAVED_MINE = auto()
    FORGOTTEN = auto()
    # Questions
    ASK_RESIGN = auto()
    ASK_STOP = auto()
    ASK_STOP_SOLO = auto()
    ASK_SOLO_ANEW = auto()
    ASK_CLEAR = auto()
    ASK_CLOSE_SEASON = auto()
    ASK_FORGET = auto()
    # Announcements
    TAP_FOR_HAND = auto()
    CARDS_TO_COME = auto()
    IN_QUEUE = auto()
    NO_SEAT = auto()
    PRIVATE_IS_FASTER = auto()
    ALL_LEFT = auto()
    STOPPED_SOLO = auto()
    STOPPED = auto()
    STOPPED_THERE = auto()
    LOBBY_CLOSED = auto()
    PAUSED = auto()
    PAUSED_ITSELF = auto()
    SET_ASIDE = auto()
    CHANGED = auto()
    VOIDED = auto()
    RESTORED = auto()
    SIZE_SET = auto()
    MATCH_RESTARTED = auto()
    ROUND_STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Note:
    word: Phrase
    args: Mapping[str, str | int] = field(default_factory=dict)
    people: Mapping[str, int] = field(default_factory=dict)  # By number: names are stored in one place only.
    buttons: tuple[str, ...] = ()  # Their data. One that is a key of `people` bears that name.


# Stands in `Note.people` for an admin who hides their name.
ANONYMOUS_ADMIN = 0
