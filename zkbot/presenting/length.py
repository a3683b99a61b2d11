"""How long a round will take, and the offer of a shorter one."""

from collections.abc import Sequence
from typing import NamedTuple

from zkbot.presenting.text import Text, say
from zkbot.rules.cards import MIN_SEATS
from zkbot.rules.house import PRESETS, HouseRules
from zkbot.values.ids import is_computer
from zkbot.values.options import DAY, HOUR, GroupOptions
from zkbot.values.round_length import round_length
from zkbot.wording.catalogue import Catalogue

SHORTEST_PRESET = "blesk"
_USUAL_TABLE = 4


class Length(NamedTuple):
    estimate: Text
    shorter: Text | None  # The offer of Blesk, where a slow round would be much shorter with it.


def length(options: GroupOptions, seated: Sequence[int], words: Catalogue) -> Length:
    """Estimates a round for those seated or, while they are too few, for a usual table."""
    players = len(seated) if len(seated) >= MIN_SEATS else _USUAL_TABLE
    # In a slow game a computer's turn takes no time worth counting.
    share = 1 if options.live else 1 - sum(map(is_computer, seated)) / players

    def seconds(rules: HouseRules) -> float:
        return share * round_length(rules, players, options.pace)

    own, blesk = seconds(options.rules), seconds(PRESETS[SHORTEST_PRESET])
    return Length(
        say(words, "lobby-length", players=players, length=duration(own, words), slow=int(not options.live)),
        None if options.live or own <= blesk else say(words, "blesk-offer", length=duration(blesk, words)),
    )


def duration(seconds: float, words: Catalogue) -> str:
    """Rounds a length of time to minutes, hours or days."""
    unit, size = ("days", DAY) if seconds >= DAY else ("hours", HOUR) if seconds >= HOUR else ("minutes", 60)
    return words.plain("round-length", unit=unit, count=max(round(seconds / size), 1))
