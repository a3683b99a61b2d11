"""The words that people put around names, and what each means."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from zkbot.values.typed import name_key
from zkbot.wording.catalogue import LANGUAGES, Catalogue


class Role(StrEnum):
    MYSELF = "myself"
    THEN = "then"  # Stands between two names.
    BEHIND = "behind"  # Stands between two names, the better one second.
    FILLER = "filler"
    ROUND = "round"
    PLACE = "place"  # Numbered from first place.
    LAST = "last"
    DAY = "day"  # Numbered from today, backwards.
    WEEKDAY = "weekday"  # Numbered from Monday.
    PAST_WEEKDAY = "past-weekday"  # The same, but never today.
    MONTH = "month"


class Word(NamedTuple):
    role: Role
    number: int = 1


Words = Mapping[str, Word]  # By the `name_key` of a word or a phrase.


@cache
def typed_words(language: str) -> Words:
    """Every language's words. Where one has two meanings, the group's language decides."""
    return {
        name_key(phrase): Word(role, number)
        for each in sorted(LANGUAGES, key=lambda each: each == language)
        for role in Role
        for number, line in enumerate(Catalogue(each).plain(f"typed-{role}").splitlines(), 1)
        for phrase in line.split(",")
    }
