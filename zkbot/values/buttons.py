"""The pages that buttons lead to, and the ways of giving in that they offer."""

from enum import StrEnum

from zkbot.rules.fit import Threat
from zkbot.rules.moves import DRAW, PASS
from zkbot.rules.views import PublicView, SeatView


class Page(StrEnum):
    """Messages that are looked up rather than played on. Each takes two whole numbers."""

    WELCOME = "welcome"
    HELP = "help"
    RULES = "rules"
    CRIB = "crib"
    LEADERBOARD = "board"  # Scope, page.
    LEAGUE = "league"  # Group, page: a leaderboard in the private chat. Group 0 for the choice of them.
    CHART = "chart"  # Scope.
    STATS = "stats"  # Player, 1 if they asked for their own.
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
    LEAGUE_FILE = "file"  # Group, the time of asking.
    COPY_OFFER = "copies"
    CSV = "csv"
    RECORDS = "records"  # Part.
    RESULTS = "results"  # Part.
    BY_WIN_RATE = "rate"  # Scope, page.
    BY_RATING = "rating"  # Scope, page.
    FINAL = "final"  # The round that ended a match, page.
    PODIUM = "podium"  # A closed season.
    BALANCES = "balances"  # Page.
    CUP = "cup"  # Its number, or 0 for the open one.
    CUP_PODIUM = "cuptop"  # Its number, 1 after a correction.
    CUPS = "cups"  # Page.
    CUPS_CSV = "cupscsv"
    GUESTS = "guests"  # Page.
    GUEST = "guest"  # Guest.
    HEIRS = "heirs"  # Guest, page.
    HAND_OVER = "handover"  # Guest, heir.
    CLAIM = "claim"  # Guest, and the member who says that they are that guest.
    NICKNAMES = "nicknames"  # Page.
    ERASE_GUEST = "erase"  # Guest.


# A leaderboard's scope is one of these or a season's number.
ALL_TIME = 0
THIS_MATCH = -1
THIS_EVENING = -2

# What follows /start in a group that the bot was added to by its own link.
ADDED_BY_LINK = "added"


class SetupMenu(StrEnum):
    """What the lobby offers below its first buttons."""

    CLOSED = "closed"
    UNFOLDED = "unfolded"  # No menu, but the whole lobby of a table that is aside.
    MAIN = "main"
    RULES = "rules"
    SEATS = "seats"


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
