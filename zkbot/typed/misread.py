"""Why typed text is refused."""

from enum import StrEnum


class Cause(StrEnum):
    COUNT = "count"  # `count` players in a round.
    COMMAS = "commas"
    REPEATED = "repeated"  # The `number`th name.
    TIE = "tie"  # For place `number`.
    PLACES = "places"
    POINTS = "points"
    GUEST_NAME = "guest-name"  # `most` characters.
    MANY_ROUNDS = "many-rounds"  # `most` at once.
    NO_SUCH_DAY = "no-such-day"
    FUTURE_DAY = "future-day"
    TWO_DAYS = "two-days"
    NO_ROUND_NUMBER = "no-round-number"
    ONE_ROUND_ONLY = "one-round-only"
    CORRECTION = "correction"
    FIGURES = "figures"  # `most` rounds.
    MANY_BALANCES = "many-balances"  # `most` at once.
    NO_SUCH_GUEST = "no-such-guest"  # `count` guests fit.
    NAME_TAKEN = "name-taken"


class Misread(Exception):
    """Refuses the text. `line` counts from 1, and is 0 when there is only one or none is at fault."""

    def __init__(self, cause: Cause, line: int = 0, **figures: int) -> None:
        super().__init__(cause, line)
        self.cause, self.line, self.figures = cause, line, figures

    @property
    def arguments(self) -> dict[str, str | int]:
        """What the catalogue's `note-misread` takes."""
        return {"cause": self.cause.value, "line": self.line, **self.figures}
