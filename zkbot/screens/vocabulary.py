"""Settings as people type them. The phrases come from the catalogues: what is printed can be typed back."""

import re
from collections.abc import Iterator
from functools import cache

from zkbot.presenting.options import pace_name
from zkbot.rules.house import CHOICES, PRESETS
from zkbot.screens.menus import LANGUAGE_NAMES
from zkbot.values.options import DAY, HOUR, LIVE_PACES, NO_CLOCK, SLOW_PACES, SeasonLength
from zkbot.values.typed import fold
from zkbot.wording.catalogue import LANGUAGES, Catalogue

_OPTIONS = ("preset", "language", "pace", "quiet", "zone", "pictures", "opener", "season", "record")
_PACES = (*LIVE_PACES, *SLOW_PACES, NO_CLOCK)
_SWITCHES = ("pictures", "opener", "record", "beer")
_NO_QUIET = "0-0"
_EXAMPLES = {"quiet": ["23:00–7:00"], "zone": ["Europe/Prague", "America/New_York", "UTC"]}

# What people say beside what the bot prints.
_ALSO_CALLED = {
    "obrazky": "pictures",
    "pivo": "beer",
    "sezona": "season",
    "timezone": "zone",
    "zapis": "record",
}
_ON_OFF = {"on": "on yes ano zapnout zapnuto", "off": "off no ne vypnout vypnuto"}
_LANGUAGES = {"cs": "cz czech cesky", "en": "anglictina anglicky"}
_UNITS = {
    1: "s sec seconds sekund",
    60: "m min minutes minut minuty",
    HOUR: "h hod hours hodin hodiny",
    DAY: "d day days den dny",
}

_WORD = re.compile(r"[^\W\d_]+|\d+")
_HOUR = r"(2[0-4]|[01]?[0-9])(?:[:.]00)? ?h?"
_HOURS = re.compile(rf"(?:od |from )?{_HOUR}(?: ?(?:[-‐–—−]|do|az|to) ?| ){_HOUR}")

Key = tuple[str, ...]


def read_setting(typed: str) -> tuple[str, ...]:
    """An option and its value as a button would carry them. What is not understood is left as it is."""
    text = fold(typed)
    words = list(_WORD.finditer(text))
    key = tuple(word[0] for word in words)
    if setting := _standing_alone().get(key):
        return setting
    called = [length for length in map(len, _names()) if key[:length] in _names() and length <= len(key)]
    if not called:
        return (text,) if text else ()
    length = max(called)
    name, rest = _names()[key[:length]], text[words[length - 1].end() :].lstrip(" :=,")
    if value := _values()[name].get(_key(rest)):
        return name, value
    if name == "quiet" and (hours := _HOURS.fullmatch(rest)):
        return name, f"{int(hours[1]) % 24}-{int(hours[2]) % 24}"
    if name == "preset" and (rule := _standing_alone().get(_key(rest))) and rule[0] in CHOICES:
        return rule  # Presets and house rules are both printed as "rules".
    return name, rest.replace(" ", "_")


def accepted(name: str, words: Catalogue) -> list[str]:
    """What to suggest for an option, in the reader's language."""
    return [*_EXAMPLES.get(name, ()), *(label for option, _, label in _labels(words) if option == name)]


def _key(phrase: str) -> Key:
    return tuple(_WORD.findall(fold(phrase)))


def _labels(words: Catalogue) -> Iterator[tuple[str, str, str]]:
    """Each option, value and the label of its button."""
    yield from (("preset", name, words.plain(f"preset-{name}")) for name in PRESETS)
    yield from (("language", code, name) for code, name in LANGUAGE_NAMES.items())
    yield from (("pace", str(pace), pace_name(pace, words)) for pace in _PACES)
    yield from (("season", str(each), words.plain(f"season-{each}")) for each in SeasonLength)
    yield "quiet", _NO_QUIET, words.plain("quiet-none")
    for name in ("pictures", "opener", "record"):
        yield from ((name, value, words.plain(f"button-{name}-{value}")) for value in _ON_OFF)
    for name, values in CHOICES.items():
        yield from ((name, value, words.plain(f"short-{name}-{value}")) for value in values)


def _phrases() -> Iterator[tuple[str, str, str]]:
    for words in map(Catalogue, LANGUAGES):
        yield from _labels(words)
        for name, values in CHOICES.items():
            yield from ((name, value, words.plain(f"rule-{name}-{value}")) for value in values)


def _line(name: str, value: str, words: Catalogue) -> tuple[str, str]:
    """The two halves of the option's line in the menu."""
    caption, _, shown = words(f"option-{name}", value=value).striptags().partition(":")
    return caption, shown


@cache
def _names() -> dict[Key, str]:
    names = {name: name for name in (*_OPTIONS, *CHOICES)} | _ALSO_CALLED
    for words in map(Catalogue, LANGUAGES):
        names |= {_line(name, "", words)[0]: name for name in _OPTIONS}
        names[words.plain("button-house")] = "preset"
    return {_key(phrase): name for phrase, name in names.items()}


@cache
def _standing_alone() -> dict[Key, tuple[str, str]]:
    """Values that say which option they belong to, unlike "none" or "monthly"."""
    return {
        _key(phrase): (name, value) for name, value, phrase in _phrases() if name not in ("quiet", "season")
    }


@cache
def _values() -> dict[str, dict[Key, str]]:
    said = [*_phrases(), *((name, value, value) for name, value, _ in _phrases())]
    said += [("language", code, word) for code, more in _LANGUAGES.items() for word in more.split()]
    said += [
        (name, value, word) for name in _SWITCHES for value, more in _ON_OFF.items() for word in more.split()
    ]
    for name, value in (("quiet", _NO_QUIET), ("pace", str(NO_CLOCK))):
        said += [(name, value, word) for word in _ON_OFF["off"].split()]
    for pace in _PACES:
        for size, units in _UNITS.items():
            said += [
                ("pace", str(pace), f"{pace // size} {unit}") for unit in units.split() if not pace % size
            ]
    for words in map(Catalogue, LANGUAGES):
        said += [
            (name, value, _line(name, value, words)[1])
            for name in ("pictures", "opener", "record")
            for value in _ON_OFF
        ]

    values: dict[str, dict[Key, str]] = {name: {} for name in (*_OPTIONS, *CHOICES)}
    for name, value, phrase in said:
        values[name][_key(phrase)] = value
    return values
