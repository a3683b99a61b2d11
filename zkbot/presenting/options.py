"""The names of house rules, paces and other options."""

from collections.abc import Iterator

from zkbot.presenting.text import Text, say
from zkbot.rules.house import CHOICES, PRESETS, HouseRules, preset_of
from zkbot.values.options import HOUR, LIVE_PACES, NO_CLOCK, SLOW_PACES, SWITCH, GroupOptions, SeasonLength
from zkbot.values.views import Venue
from zkbot.wording.catalogue import LANGUAGES, Catalogue

PACES = (*LIVE_PACES, *SLOW_PACES, NO_CLOCK)
NO_QUIET = "0-0"

_EXAMPLES = {"quiet": ["23:00–7:00"], "zone": ["Europe/Prague", "America/New_York", "UTC"]}


def language_name(language: str) -> str:
    return Catalogue(language).plain("language-name")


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
    rules = venue.options.rules
    said = {name: say(words, f"rule-{name}-{value}") for name, value in rules.named().items()}
    if venue.solo:  # It has no match and no league.
        said["dealer"] = say(words, f"solo-dealer-{rules.dealer}")
    elif rules.dealer == "loser" and not rules.has_match:
        said["dealer"] = say(words, "even-dealer-loser")
    return said


def choices(words: Catalogue) -> Iterator[tuple[str, str, str]]:
    """Yields each option with each of its values, and the label of that value's button."""
    yield from (("preset", name, words.plain(f"preset-{name}")) for name in PRESETS)
    yield from (("language", code, language_name(code)) for code in LANGUAGES)
    yield from (("pace", str(pace), pace_name(pace, words)) for pace in PACES)
    yield from (("season", str(each), words.plain(f"season-{each}")) for each in SeasonLength)
    yield "quiet", NO_QUIET, words.plain("quiet-none")
    for name in ("pictures", "opener", "record"):
        yield from ((name, value, words.plain(f"button-{name}-{value}")) for value in SWITCH)
    for name, values in CHOICES.items():
        yield from ((name, value, words.plain(f"short-{name}-{value}")) for value in values)


def accepted(name: str, words: Catalogue) -> list[str]:
    """Lists the values to suggest for an option."""
    return [*_EXAMPLES.get(name, ()), *(label for option, _, label in choices(words) if option == name)]


def describe_option(name: str, options: GroupOptions, words: Catalogue) -> Text:
    if name in CHOICES:
        return say(words, "option-rule", rule=say(words, f"rule-{name}-{getattr(options.rules, name)}"))
    values = {
        "preset": rules_name(options.rules, words),
        "language": language_name(options.language),
        "pace": pace_name(options.pace, words),
        "quiet": quiet_name(options.quiet, words),
        "zone": options.zone,
        "pictures": on_or_off(options.pictures),
        "opener": on_or_off(options.opener_may_set),
        "record": on_or_off(options.real_cards),
        "season": words.plain(f"season-{options.season}"),
    }
    return say(words, f"option-{name}", value=values[name])


def quiet_name(hours: tuple[int, int], words: Catalogue) -> str:
    return words.plain("quiet-none") if hours[0] == hours[1] else f"{hours[0]}:00–{hours[1]}:00"


def on_or_off(on: bool) -> str:
    return "on" if on else "off"
