"""A record's optional keys, made fit to print. One that is unsound is left out, never an error."""

import unicodedata
from collections.abc import Mapping

_LONGEST = 64
_JOINERS = "\u200c\u200d"  # Emoji and some scripts need these.
_UNPRINTABLE = ("Cc", "Cf", "Cs")


def seat_names(data: Mapping[str, object], seats: int) -> list[str]:
    given = data.get("names")
    if not (isinstance(given, list) and len(given) == seats and all(isinstance(each, str) for each in given)):
        given = [""] * seats
    names = [_printable(name) or f"Seat {seat}" for seat, name in enumerate(given)]
    return [name if names.count(name) == 1 else f"{name} (seat {seat})" for seat, name in enumerate(names)]


def notes(data: Mapping[str, object]) -> list[str]:
    found = []
    for key, label in (("season", "season"), ("dealt_at", "dealt"), ("finished_at", "finished")):
        value = data.get(key)
        if type(value) in (str, int, float) and (text := _printable(str(value))):
            found.append(f"{label} {text}")
    return [*found, "voided"] if data.get("voided") is True else found


def _printable(text: str) -> str:
    """Drops anything that would steer a terminal, break the line or reverse it."""
    kept = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in _UNPRINTABLE)
    return " ".join(kept.split())[:_LONGEST]
