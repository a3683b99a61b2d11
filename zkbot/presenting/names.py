"""People's names as harmless, readable text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache

from zkbot.presenting.text import People, Person, Text, say, shorten
from zkbot.values.ids import is_computer
from zkbot.values.notes import ANONYMOUS_ADMIN
from zkbot.values.views import Name, Venue
from zkbot.wording.catalogue import Catalogue

NAME_LIMIT = 20
_WHOLE = 1000

# Letters and symbols by their category, but they draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\U0001d159"), " ")
_WOULD_LINK = re.compile(r"([@/#$.])(?=\w)")


@lru_cache(maxsize=4096)
def clean(text: str, limit: int = NAME_LIMIT) -> str:
    """Drops controls, direction overrides, blanks and towers of accents, and cuts the rest to length."""
    kept, marks = "", 0
    for character in " ".join(unicodedata.normalize("NFC", text).translate(_BLANKS).split()):
        category = unicodedata.category(character)
        if category in ("Cc", "Cf", "Cs", "Co"):
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if not marks or (marks <= 2 and kept.strip()):
            kept += character
    return shorten(" ".join(kept.split()), limit)


@lru_cache(maxsize=4096)
def in_a_line(text: str) -> str:
    """Keeps @name or /stop from becoming a link, and right-to-left text from turning the line."""
    text = _WOULD_LINK.sub("\\1\u2060", text)
    backwards = any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)
    return f"\u2068{text}\u2069" if backwards else text


def group_title(title: str, words: Catalogue) -> str:
    return in_a_line(clean(title, 40)) or words.plain("name-of-group")


class Names:
    """First names, shortened unless they are wanted `whole`.

    Of namesakes, a guest is called one, and the others get their surname, or failing that their number.
    """

    def __init__(self, venue: Venue, words: Catalogue, *, whole: bool = False) -> None:
        self._venue, self._words = venue, words
        self._labels, self._alike = _labels(tuple(venue.names.items()), words.language, whole)

    def bare(self, player: int) -> str:
        """Names a player in a file or a picture, where the name stands alone."""
        if is_computer(player):
            return self._words.plain("name-of-computer", number=-player)
        return self._words.plain("name-of-admin") if player == ANONYMOUS_ADMIN else self._labels[player]

    def among_others(self, player: int) -> str:
        """Names a player on a button, in a choice where it matters who is a guest."""
        bare = self.bare(player)
        return self._words.plain("name-of-guest", name=bare) if self.is_unmarked_guest(player) else bare

    def is_unmarked_guest(self, player: int) -> bool:
        """Whether the player is a guest whose label does not say so."""
        name = self._venue.names[player]
        return bool(name.first) and not name.user_id and player not in self._alike

    def __call__(self, player: int) -> str:
        return in_a_line(self.bare(player))

    def listed(self, players: Iterable[int]) -> str:
        return ", ".join(map(self, players))

    def joined(self, players: Sequence[int]) -> str:
        """Lists players as the subject of a sentence: A, B and C."""
        if len(players) < 2:
            return self.listed(players)
        return self._words.plain("names-and", most=self.listed(players[:-1]), last=self(players[-1]))

    def numbered(self, players: Iterable[int]) -> str:
        return ", ".join(f"{place}.\u00a0{self(player)}" for place, player in enumerate(players, 1))

    def few(self, players: Sequence[int]) -> str:
        """Joins up to six names, and counts the rest."""
        return f"{self.listed(players[:6])} +{len(players) - 6}" if len(players) > 6 else self.joined(players)

    def mentions(self, players: Iterable[int], only: Container[int] | None = None) -> People:
        """Lists players, of whom the chat is to notify all, or `only` some."""
        known = self._venue.names
        notified = known if only is None else only
        return People(
            tuple(
                Person(self(each), known[each].user_id if each in known and each in notified else None)
                for each in players
            )
        )


@lru_cache(maxsize=512)  # Each screen of a table names the same people.
def _labels(
    people: tuple[tuple[int, Name], ...], language: str, whole: bool
) -> tuple[Mapping[int, str], Container[int]]:
    """Gives each player's label, and those who had to be told from a namesake."""
    names, words = dict(people), Catalogue(language)

    def tidy(name: str, limit: int) -> str:
        return clean(name, _WHOLE if whole else limit)

    labels = {
        player: tidy(name.first, NAME_LIMIT) or tidy(name.last, NAME_LIMIT) for player, name in names.items()
    }
    alike = _namesakes(labels)
    for player in alike:
        first, last = tidy(labels[player], 12), tidy(names[player].last, 10)
        label = f"{first} {last}" if last else labels[player]
        labels[player] = label if names[player].user_id else words.plain("name-of-guest", name=label)
    for player, name in names.items():
        nameless = "name-blank" if name.user_id else "name-forgotten"
        labels[player] = labels[player] or words.plain(nameless, number=str(player))
    while same := _namesakes(labels):
        labels |= {player: f"{labels[player]} ({player})" for player in same}
    return labels, alike


def _namesakes(labels: dict[int, str]) -> list[int]:
    counts = Counter(label.casefold() for label in labels.values())
    return [player for player, label in labels.items() if label and counts[label.casefold()] > 1]


def voice(venue: Venue) -> tuple[Catalogue, Names]:
    words = Catalogue(venue.options.language)
    return words, Names(venue, words)


def table_name(venue: Venue, words: Catalogue) -> Text | None:
    """Names the table, unless it is the group's only one, and any cup that it belongs to."""
    if cup := venue.cup:
        key = "cup-heading-at" if cup.several else "cup-heading"
        return say(words, key, stage=cup.number, stages=cup.planned, final=int(cup.final), table=venue.table)
    return say(words, "table-named", table=venue.table) if venue.named else None
