"""What buttons carry: `act:group:argument…`, within Telegram's 64 bytes."""

from enum import StrEnum
from typing import NamedTuple

from zkbot.rules.fit import Threat
from zkbot.rules.moves import DRAW, PASS
from zkbot.rules.views import PublicView, SeatView


class Act(StrEnum):
    """These values sit in chats for years: never reuse one."""

    NEW = "new"
    JOIN = "join"
    LEAVE = "leave"
    DEAL = "deal"
    PRACTICE = "practice"
    ADD_COMPUTER = "add"
    DROP_COMPUTER = "drop"
    PANEL = "panel"
    PRIVATE = "private"
    BRING_HAND = "bring"
    PLAY = "p"
    CHOOSE = "c"
    GIVE_IN = "g"
    BACK = "back"
    HINT = "hint"
    RESUME = "resume"
    AGREE = "agree"
    DISAGREE = "disagree"
    KICK = "kick"
    STAND_IN = "standin"
    SOLO = "solo"
    SOLO_ANEW = "anew"
    PAGE = "page"
    STATS = "stats"
    SET = "set"
    SET_MINE = "mine"
    ASK_CLOSE_SEASON = "askseason"
    VOID = "void"
    SIZE = "size"
    RESTART = "restart"
    RESIGN = "resign"
    STOP = "stop"
    CLEAR = "clear"
    CLOSE_SEASON = "season"
    FORGET = "forget"
    CANCEL = "cancel"


class Page(StrEnum):
    """Messages that are looked up rather than played on. Each takes two whole numbers."""

    WELCOME = "welcome"
    HELP = "help"
    RULES = "rules"
    CRIB = "crib"
    LEADERBOARD = "board"  # Scope, page.
    LEAGUE = "league"  # Group, page: a leaderboard in the private chat. Group 0 for the choice of them.
    CHART = "chart"  # Season.
    STATS = "stats"  # Player.
    SEASONS = "seasons"  # Page.
    SETTINGS = "settings"
    HOUSE = "house"
    PACE = "pace"
    QUIET = "quiet"
    MINE = "mine"
    CORRECTIONS = "trail"  # Page.
    ROUNDS = "rounds"  # Page.
    SIZES = "sizes"  # Page, player.
    RESTART = "restart"
    SOLO = "solo"  # 1 for strong opponents.
    GAMES = "games"
    CSV = "csv"
    RECORDS = "records"  # Part.


# A leaderboard's scope is one of these or a season's number.
ALL_TIME = 0
THIS_MATCH = -1

# What follows /start in a group that the bot was added to by its own link.
ADDED_BY_LINK = "added"


class Pressed(NamedTuple):
    act: Act
    group: int
    args: tuple[str, ...]


def pack(act: Act, group: int, *args: object) -> str:
    return ":".join(map(str, (act, group, *args)))


def unpack(data: str) -> Pressed | None:
    """None for data that no button of ours carries: a client may send anything."""
    try:
        act, group, *args = data.split(":")
        return Pressed(Act(act), number(group), tuple(args))
    except ValueError:
        return None


def number(text: str) -> int:
    """A whole number that every database column can hold."""
    if not text.isascii() or abs(int(text)) >= 2**31:
        raise ValueError("out of range")
    return int(text)


class GiveIn(StrEnum):
    """Each way of giving in has its own button, so that an old Líznout never accepts a penalty."""

    DRAW = "draw"
    TAKE = "take"
    STAND = "stand"
    KEEP = "keep"
    PASS = "pass"

    def code(self, threat: Threat | None) -> str:
        return f"{self}{threat.owed}" if self is GiveIn.TAKE and threat else str(self)


def way_to_give_in(view: SeatView) -> GiveIn | None:
    if not view.on_turn:
        return GiveIn.DRAW
    if threat := view.public.threat:
        return GiveIn.TAKE if threat.owed else GiveIn.STAND
    if DRAW in view.legal:
        return GiveIn.DRAW
    if PASS in view.legal:
        return GiveIn.KEEP if view.just_drew else GiveIn.PASS
    return None


def public_way_to_give_in(public: PublicView) -> GiveIn:
    """What the table offers. Keeping a drawn card is a secret, and a pass may yet be refused."""
    if threat := public.threat:
        return GiveIn.TAKE if threat.owed else GiveIn.STAND
    return GiveIn.DRAW if public.talon or len(public.pile) > 1 else GiveIn.PASS
