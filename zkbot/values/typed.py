"""What people type, in the one form in which it is compared."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache

from zkbot.values.views import Name

_LONGEST_NAME = 200  # Telegram allows 64 characters for each of its two parts.
_NUMBERED = re.compile(r"(.+?) (\(?)([0-9]{1,10})")
_APOSTROPHES = dict.fromkeys(map(ord, "'’‘´`ʼ"))


@lru_cache(maxsize=2048)
def fold(text: str) -> str:
    """The text without case, accents, invisible characters, odd spaces or trailing punctuation."""
    letters = unicodedata.normalize("NFKD", text.replace("\u200b", " ")).casefold()
    plain = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    end = len(plain)
    while end and (plain[end - 1].isspace() or unicodedata.category(plain[end - 1]).startswith("P")):
        end -= 1
    return " ".join(plain[:end].split())


@lru_cache(maxsize=2048)
def name_key(name: str) -> str:
    """A name's words in plain Latin letters and digits, so that Michał is Michal and Bára🌸 is Bara."""
    from anyascii import anyascii

    letters = "".join(
        each if each.isalnum() or each == "@" else " " for each in fold(name.translate(_APOSTROPHES))
    )
    return " ".join(re.sub("[^a-z0-9@ ]", "", anyascii(letters).lower()).split())


def mention(user_id: int) -> str:
    """Stands in a command's text for a person whom Telegram has identified. No username looks like it."""
    return f"@{user_id}"


def is_username(typed: str) -> bool:
    return re.fullmatch(r"@[a-z]\w*", fold(typed)) is not None


def match_name(typed: str, names: Mapping[int, Name]) -> list[int]:
    """The players that a typed name or a `mention` may mean: none, one, or several to choose from."""
    wanted, key = fold(typed), name_key(typed)
    if not wanted or len(typed) > _LONGEST_NAME:
        return []

    def spelt(first: str, full: str) -> bool:
        return unicodedata.normalize("NFC", typed.strip()).casefold() in (first.casefold(), full.casefold())

    # The closest reading that fits anyone wins, so that Jiří and Jiri can each be named.
    readings: list[Callable[[str, str], bool]] = [
        spelt,
        lambda first, full: wanted in (fold(first), fold(full)),
        lambda first, full: bool(key) and key in (name_key(first), name_key(full)),
        lambda first, full: _is_part(typed, full),
    ]
    if found := [
        player for player, name in names.items() if name.user_id and wanted == mention(name.user_id)
    ]:
        return found
    for fits in readings:
        if found := [player for player, name in names.items() if fits(name.first, _full(name))]:
            return found
    return _by_number(wanted, names)


def _full(name: Name) -> str:
    return f"{name.first} {name.last}".strip()


def _is_part(typed: str, full: str) -> bool:
    """Whole words of the name, or the name as it is printed when too long."""
    if "…" in typed.lstrip("… "):
        start, _, rest = typed.partition("…")
        return fold(full).startswith(fold(start)) and fold(rest) in fold(full)
    if key := name_key(typed):
        return {*key.split()} <= {*name_key(full).split()}
    return {*fold(typed).split()} <= {*fold(full).split()}


def _by_number(wanted: str, names: Mapping[int, Name]) -> list[int]:
    """Namesakes are printed as "Jana (7)", and someone without a name as "Hráč 7"."""
    numbered = _NUMBERED.fullmatch(wanted)
    if numbered is None or (player := int(numbered[3])) not in names:
        return []
    full = _full(names[player])
    if fold(full):
        return [player] if numbered[2] and _is_part(numbered[1].replace("...", "…"), full) else []
    return [] if any(_is_part(numbered[1], _full(name)) for name in names.values()) else [player]
