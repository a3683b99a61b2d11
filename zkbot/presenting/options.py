"""The names of house rules and paces."""

from zkbot.presenting.text import Text, say
from zkbot.rules.house import HouseRules, preset_of
from zkbot.values.options import HOUR, NO_CLOCK
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue


def rules_name(rules: HouseRules, words: Catalogue) -> str:
    return words.plain(f"preset-{preset_of(rules) or 'own'}")


def rules_in_short(rules: HouseRules, words: Catalogue) -> str:
    """Names a preset, and tells anything else by how it differs from the classic game."""
    if (preset := preset_of(rules)) and rules.beer == "off":
        return words.plain(f"preset-{preset}")
    return ", ".join(words.plain(f"short-{name}-{value}") for name, value in rules.changed().items())


def pace_name(pace: int, words: Catalogue) -> str:
    if pace == NO_CLOCK:
        return words.plain("pace-none")
    if pace < HOUR:
        return words.plain("pace-live", seconds=pace)
    return words.plain("pace-slow", hours=pace // HOUR)


def describe_rules(venue: Venue, words: Catalogue) -> dict[str, Text]:
    """Gives a sentence for each house rule, by its name."""
    said = {name: say(words, f"rule-{name}-{value}") for name, value in venue.options.rules.named().items()}
    if venue.solo:  # It has no match and no league.
        said["dealer"] = say(words, f"solo-dealer-{venue.options.rules.dealer}")
    return said
