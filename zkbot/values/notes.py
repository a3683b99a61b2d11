"""Short things that the bot says, as values. Only `screens` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from zkbot.rules.moves import Foul
from zkbot.rules.views import PublicView


class Phrase(StrEnum):
    """Each is `note-<name>` in the catalogues."""

    # Refusals
    STALE = auto()
    TRY_AGAIN = auto()
    OPEN_APP = auto()
    APP_TABLE_CLOSED = auto()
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
    AT_NO_TABLE = auto()
    NOT_PLAYING = auto()
    ALREADY_OPEN = auto()  # No longer said, but an old outbox may hold it.
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    TOO_FEW = auto()
    NOT_YOUR_TURN = auto()
    FOUL = auto()
    NEW_THREAT = auto()
    TABLE_BEHIND = auto()
    DOUBLE_TAP = auto()
    TOO_MANY_TABLES = auto()
    NOT_IN_MID_ROUND = auto()
    ONLY_ADMIN_REMOVES = auto()
    SLOW_GAMES_ONLY = auto()
    AWAY_ONCE = auto()
    BAD_AWAY = auto()
    NUDGED_TODAY = auto()
    NO_NUDGE = auto()
    NO_ARGUMENTS = auto()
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
    STILL_HERE = auto()
    NUDGED = auto()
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
    ASK_WHICH_TABLE = auto()
    ASK_JOIN_OR_OPEN = auto()
    ASK_PROPOSE_STOP = auto()
    ASK_REMOVE = auto()
    MORE = auto()
    ASK_STOP = auto()
    ASK_STOP_SOLO = auto()
    ASK_SOLO_ANEW = auto()
    ASK_CLEAR = auto()
    ASK_CLOSE_SEASON = auto()
    ASK_RESTART = auto()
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
    TABLE_CHANGED = auto()
    TABLE_OPENED = auto()
    TWO_LIVE_TABLES = auto()
    STOP_PROPOSED = auto()
    STOPPED_BY_CONSENT = auto()
    UNSEATED = auto()
    REMOVED = auto()
    GONE_AWAY = auto()
    TIMED_OUT = auto()
    ROUND_OVER = auto()
    PAUSED = auto()
    PAUSED_ITSELF = auto()
    SET_ASIDE = auto()
    CHANGED = auto()
    VOIDED = auto()
    RESTORED = auto()
    SIZE_SET = auto()
    MATCH_RESTARTED = auto()
    ROUND_STOPPED = auto()
    # Real cards, guests and the league's past
    SHEETS_OFF = auto()
    SHEETS_PENDING = auto()
    SHEET_COUNT = auto()
    SHEET_COMMAS = auto()
    SHEET_REPEATED = auto()
    SHEET_GONE = auto()
    SHEET_CHANGED = auto()
    SHEET_AUTHOR_ONLY = auto()
    SHEET_OTHERS_ONLY = auto()
    SHEET_WRITTEN = auto()
    SHEET_OFFERS_YOU = auto()
    BAD_GUEST_NAME = auto()
    BAD_CORRECTION = auto()
    BAD_BALANCE = auto()
    TOO_MANY_BALANCES = auto()
    NO_SUCH_GUEST = auto()
    NAME_TAKEN = auto()
    PLAYED_TOGETHER = auto()
    BALANCE_SET = auto()
    GUEST_RENAMED = auto()
    GUEST_ERASED = auto()
    HANDED_OVER = auto()
    ASK_VOID = auto()
    TAKES_A_WHILE = auto()
    BAD_BOARD = auto()
    NO_SUCH_SEASON = auto()
    ALL_TIME_ONLY = auto()
    SHEET_MEANS_YOU = auto()


@dataclass(frozen=True, slots=True)
class Note:
    word: Phrase
    args: Mapping[str, str | int] = field(default_factory=dict)
    people: Mapping[str, int] = field(default_factory=dict)  # By number: names are stored in one place only.
    buttons: tuple[str, ...] = ()  # Their data. One that is a key of `people` bears that name.


# Stands in `Note.people` for an admin who hides their name.
ANONYMOUS_ADMIN = 0


def foul_note(foul: Foul, public: PublicView) -> Note:
    """Why a move is not allowed, in the chat and in the Mini App alike."""
    wish = {"wish": str(public.wish)} if public.wish else {}
    return Note(Phrase.FOUL, {"foul": foul.name, "cards": str(public.top), **wish})
