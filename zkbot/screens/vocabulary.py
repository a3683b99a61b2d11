"""Settings as people type them. The phrases come from the catalogues: what is printed can be typed back."""

import re
from collections.abc import Iterator
from functools import cache

from zkbot.presenting.options import NO_QUIET, PACES, choices
from zkbot.rules.house import CHOICES
from zkbot.values.options import DAY, HOUR, NO_CLOCK, SWITCH
from zkbot.values.typed import fold
from zkbot.wording.catalogue import LANGUAGES, Catalogue, spellings

_OPTIONS = ("preset", "language", "pace", "quiet", "zone", "pictures", "opener", "season", "record")
_SWITCHES = ("pictures", "opener", "record", "beer")

_ALSO_CALLED = ("pictures", "beer", "season", "zone", "record")
_UNITS = {1: "seconds", 60: "minutes", HOUR: "hours", DAY: "days"}

_WORD = re.compile(r"[^\W\d_]+|\d+")
_HOUR = r"(2[0-4]|[01]?[0-9])(?:[:.]00)? ?h?"

Key = tuple[str, ...]


def read_setting(typed: str) -> tuple[str, ...]:
    """Reads an option and its value as a button would carry them. What is not understood is left as it is."""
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
    if name == "quiet" and (hours := _hours().fullmatch(rest)):
        return name, f"{int(hours[1]) % 24}-{int(hours[2]) % 24}"
    if name == "preset" and (rule := _standing_alone().get(_key(rest))) and rule[0] in CHOICES:
        return rule  # Presets and house rules are both printed as "rules".
    return name, rest.replace(" ", "_")


@cache
def _hours() -> re.Pattern[str]:
    since, until = (
        "|".join(re.escape(fold(word)) for word in spellings(key)) for key in ("spelt-from", "spelt-until")
    )
    return re.compile(rf"(?:(?:{since}) )?{_HOUR}(?: ?(?:[-‐–—−]|{until}) ?| ){_HOUR}")


def _key(phrase: str) -> Key:
    return tuple(_WORD.findall(fold(phrase)))


def _phrases() -> Iterator[tuple[str, str, str]]:
    for words in map(Catalogue, LANGUAGES):
        yield from choices(words)
        for name, values in CHOICES.items():
            yield from ((name, value, words.plain(f"rule-{name}-{value}")) for value in values)


def _line(name: str, value: str, words: Catalogue) -> tuple[str, str]:
    """Gives the two halves of the option's line in the menu."""
    caption, _, shown = words(f"option-{name}", value=value).striptags().partition(":")
    return caption, shown


@cache
def _names() -> dict[Key, str]:
    names = {name: name for name in (*_OPTIONS, *CHOICES)}
    names |= {word: name for name in _ALSO_CALLED for word in spellings(f"spelt-option-{name}")}
    for words in map(Catalogue, LANGUAGES):
        names |= {_line(name, "", words)[0]: name for name in _OPTIONS}
        names[words.plain("button-house")] = "preset"
    return {_key(phrase): name for phrase, name in names.items()}


@cache
def _standing_alone() -> dict[Key, tuple[str, str]]:
    """Maps the values that say which option they belong to, unlike "none" or "monthly"."""
    return {
        _key(phrase): (name, value) for name, value, phrase in _phrases() if name not in ("quiet", "season")
    }


@cache
def _values() -> dict[str, dict[Key, str]]:
    said = [*_phrases(), *((name, value, value) for name, value, _ in _phrases())]
    said += [
        ("language", code, word) for code in LANGUAGES for word in Catalogue(code).listed("spelt-language")
    ]
    said += [
        (name, value, word) for name in _SWITCHES for value in SWITCH for word in spellings(f"spelt-{value}")
    ]
    for name, value in (("quiet", NO_QUIET), ("pace", str(NO_CLOCK))):
        said += [(name, value, word) for word in spellings("spelt-off")]
    for pace in PACES:
        for size, unit in _UNITS.items():
            if not pace % size:
                said += [("pace", str(pace), f"{pace // size} {word}") for word in spellings(f"spelt-{unit}")]
    for words in map(Catalogue, LANGUAGES):
        said += [
            (name, value, _line(name, value, words)[1])
            for name in ("pictures", "opener", "record")
            for value in SWITCH
        ]

    values: dict[str, dict[Key, str]] = {name: {} for name in (*_OPTIONS, *CHOICES)}
    for name, value, phrase in said:
        values[name][_key(phrase)] = value
    return values
