"""Options by the names and values that buttons and typed settings carry."""

import re
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from zkbot.rules.house import CHOICES, PRESETS, HouseRules
from zkbot.values.options import (
    LIVE_PACES,
    NO_CLOCK,
    SLOW_PACES,
    SWITCH,
    GroupOptions,
    SeasonLength,
)
from zkbot.wording.catalogue import LANGUAGES

OF_A_TABLE = {*CHOICES, "preset", "pace"}
OPENER_MAY_SET = OF_A_TABLE - {"beer"}
NOT_IN_SOLO = {"pace", "quiet", "season", "opener", "record"}
NAMES = {*OF_A_TABLE, *NOT_IN_SOLO, "zone", "language", "pictures"}


def changed(options: GroupOptions, name: str, value: str) -> GroupOptions | None:
    """The options with this one set, or None if there is no such option or value."""
    match name:
        case "preset" if value in PRESETS:
            # Beer is the admins' own choice, whatever the game.
            return replace(options, rules=replace(PRESETS[value], beer=options.rules.beer))
        case _ if value in CHOICES.get(name, ()):
            return replace(options, rules=HouseRules.parse(options.rules.named() | {name: value}))
        case "language" if value in LANGUAGES:
            return replace(options, language=value)
        case "pace" if value in map(str, (*LIVE_PACES, *SLOW_PACES, NO_CLOCK)):
            return replace(options, pace=int(value))
        case "quiet" if hours := re.fullmatch(r"([01]?\d|2[0-3])-([01]?\d|2[0-3])", value, re.ASCII):
            return replace(options, quiet=(int(hours[1]), int(hours[2])))
        case "zone" if value.lower() in _zones():
            return replace(options, zone=_zones()[value.lower()])
        case "pictures" if value in SWITCH:
            return replace(options, pictures=SWITCH[value], pictures_refused=False)
        case "opener" if value in SWITCH:
            return replace(options, opener_may_set=SWITCH[value])
        case "record" if value in SWITCH:
            return replace(options, real_cards=SWITCH[value])
        case "season" if value in set(SeasonLength):
            return replace(options, season=SeasonLength(value))
    return None


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones() if zone != "localtime"}
