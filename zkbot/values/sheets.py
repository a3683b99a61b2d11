"""What a sheet may hold, and the buttons that change it."""

from enum import StrEnum

LONGEST_GUEST_NAME = 40
MOST_BALANCES = 30
MOST_OLD_ROUNDS = 100_000


class Amendment(StrEnum):
    UNDO = "undo"
    DONE = "done"
    REOPEN = "reopen"
    MORE = "more"  # The next page of players.
    ME = "me"  # Whoever taps is missing, or is a stranger on it.
    GUEST = "guest"  # The name in question is a new guest's.
    SAME = "same"  # It is another spelling of a new guest on the sheet.
    ANYONE = "anyone"  # It is none of those offered.
    ANOTHER = "another"  # It is another round than the one that it equals.
    DISCARD = "discard"
