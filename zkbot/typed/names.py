"""Who a typed name is: a player if it plainly is, a question if it might be, or else a new guest."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from zkbot.typed.misread import Cause, Misread
from zkbot.typed.words import Role, Word, Words
from zkbot.values.sheets import LONGEST_GUEST_NAME
from zkbot.values.typed import fold, match_name, name_key
from zkbot.values.views import Name

_MOST_CANDIDATES = 6
_ALIKE = 0.79  # Jaro-Winkler: Míša is like Michal, while Franta is not like Jana.
_UNRELATED = 0.55  # Even „Eav“ is more like Eva, or „Evu“ like any longer name on Ev.
_SHORTEST_WORD = 3
_MOST_FORMS = 3  # Of a typed name. To bound the work, any others count only if spelt exactly.
_LABEL = re.compile(r"…|\.\.\.|^\D* [0-9]+\W*$")  # As the bot prints one: „Bartolom…“, „Hráč 7“.


@dataclass(frozen=True, slots=True)
class Known:
    player: int


@dataclass(frozen=True, slots=True)
class Newcomer:
    """A new guest, spelt the same wherever the text names them."""

    name: str


@dataclass(frozen=True, slots=True)
class Unsure:
    """A name to ask about, with the likeliest player first. With nobody `among`, it could be anyone.

    A `near` name only resembles those players. It may be a new guest's, and its answer holds wherever the
    text has it and is worth remembering. Any other is shared by namesakes, or is a mention.
    """

    typed: str
    among: tuple[int, ...] = ()
    near: bool = False
    like: str = ""  # An earlier new name in the text, of which a near one may be another spelling.


Who = Known | Newcomer | Unsure


class Written(NamedTuple):
    """A name as it was typed, and on which line."""

    name: str
    line: int


class Roster:
    """A group's members and guests, their nicknames in any spelling, and the writer if they are known."""

    def __init__(self, names: Mapping[int, Name], nicknames: Mapping[str, int], me: int | None) -> None:
        # The forgotten are left out: a new guest must not be taken for one.
        self.names = {player: name for player, name in names.items() if name.user_id or name.first}
        self.me = me
        self.nicknames = {
            name_key(each): player for each, player in nicknames.items() if player in self.names
        }
        spellings = [
            (spelling, player)
            for player, name in self.names.items()
            for spelling in (name.first, f"{name.first} {name.last}")
        ]
        self._folded = {fold(spelling) for spelling, _ in spellings} - {""}
        keys = {(name_key(each), player) for each, player in (*spellings, *self.nicknames.items())}
        self._whole = {key for key, _ in keys if key}
        self._words = {word for key in self._whole for word in key.split()}
        self._by_form: dict[str, list[tuple[str, int]]] = {}
        for key, player in keys:
            for form in _forms(key):
                self._by_form.setdefault(form, []).append((key, player))

    def spells(self, typed: str) -> bool:
        """Whether someone has this very name, with its emoji and signs."""
        return fold(typed) in self._folded

    def has(self, typed: str) -> bool:
        """Whether the letters are someone's first name, full name or nickname."""
        return name_key(typed) in self._whole

    def plainly(self, typed: str) -> list[int]:
        """The players whose name, part of a name, nickname or mention this is."""
        # The search is slow in a large group, and a word of nobody's name rules out all but a label.
        strange = any(word.isalpha() and word not in self._words for word in name_key(typed).split())
        found = [] if strange and not _LABEL.search(typed) else match_name(typed, self.names)
        nicknamed = self.nicknames.get(name_key(typed))
        return found if nicknamed is None or nicknamed in found else [nicknamed, *found]

    def resembling(self, typed: str) -> list[int]:
        """The players whom a typo, a pet name or a declined form may mean, the likeliest first."""
        from jellyfish import jaro_winkler_similarity

        wanted, best = name_key(typed).lstrip("@"), dict[int, float]()
        forms = _forms(wanted)
        near = {each for form in forms[:_MOST_FORMS] for each in _alike(form, self._by_form)}
        for form in near.union(self._by_form.keys() & forms):
            for key, player in self._by_form[form]:
                best[player] = max(jaro_winkler_similarity(wanted, key), best.get(player, 0))
        return sorted(best, key=lambda player: (-best[player], player))


def identify(line_ups: Sequence[Sequence[Written]], roster: Roster, words: Words) -> list[tuple[Who, ...]]:
    """Says who each name is. Nobody is twice in a line-up, so those already in it are no candidates."""
    spelt: dict[str, str] = {}
    found = [[_who(each, roster, words, spelt) for each in line_up] for line_up in line_ups]
    rivals: dict[str, set[int]] = {}
    beside: dict[str, set[str]] = {}  # For each new name, the new names that share a line-up with it.
    for line_up, whos in zip(line_ups, found, strict=True):
        _refuse_repeats(line_up, whos)
        new = [who.typed for who in whos if isinstance(who, Unsure) and who.near]
        for name in new:
            rivals.setdefault(name, set()).update(_placed(whos))
            beside.setdefault(name, set()).update(new)
    like = _first_spellings(beside)

    def narrowed(who: Who, placed: set[int]) -> Who:
        if not isinstance(who, Unsure):
            return who
        if not who.near:
            return replace(who, among=tuple(each for each in who.among if each not in placed))
        among = tuple(each for each in who.among if each not in rivals[who.typed])
        if among or who.typed in like:
            return replace(who, among=among[:_MOST_CANDIDATES], like=like.get(who.typed, ""))
        return Newcomer(who.typed)

    return [tuple(narrowed(who, _placed(whos)) for who in whos) for whos in found]


def roster_of(name: Name) -> Roster:
    """A roster of one, for asking whether a typed name may be this person's."""
    return Roster({1: name}, {}, None)


def guest_name(written: Written) -> str:
    """Tidies a name for storing, and refuses one that is too long or has no letter."""
    visible = "".join(each for each in written.name if unicodedata.category(each) not in ("Cc", "Cf"))
    name = " ".join(unicodedata.normalize("NFC", visible).split()).rstrip(".,!?: ")
    if len(name) > LONGEST_GUEST_NAME or not any(map(str.isalpha, name_key(name))):
        raise Misread(Cause.GUEST_NAME, written.line, most=LONGEST_GUEST_NAME)
    return name


def means_the_writer(typed: str, words: Words) -> bool:
    return words.get(name_key(typed)) == Word(Role.MYSELF)


def _who(written: Written, roster: Roster, words: Words, spelt: dict[str, str]) -> Who:
    typed = written.name
    if found := roster.plainly(typed):
        return Known(found[0]) if len(found) == 1 else Unsure(typed, tuple(sorted(found)))
    if means_the_writer(typed, words):
        return Known(roster.me) if roster.me else Unsure(typed)
    if re.fullmatch(r"@\w+", fold(typed)):  # Usernames are not stored, and a mention is no guest.
        return Unsure(typed)
    name = spelt.setdefault(name_key(typed), guest_name(written))
    return Unsure(name, tuple(roster.resembling(name)), near=True)


def _first_spellings(beside: Mapping[str, set[str]]) -> dict[str, str]:
    """For each new name that has one, the likeliest earlier new name that may be the same person's."""
    names = list(beside)
    roster = Roster({at: Name(name, "", None) for at, name in enumerate(names)}, {}, None)
    like: dict[str, str] = {}
    for at, name in enumerate(names):
        earlier = [names[each] for each in roster.resembling(name) if each < at]
        if apart := [each for each in earlier if each not in beside[name]]:
            like[name] = apart[0]
    return like


def _placed(whos: Sequence[Who]) -> set[int]:
    return {who.player for who in whos if isinstance(who, Known)}


def _refuse_repeats(line_up: Sequence[Written], whos: Sequence[Who]) -> None:
    seen: Counter[object] = Counter()
    for number, (written, who) in enumerate(zip(line_up, whos, strict=True), 1):
        namesakes = who.among if isinstance(who, Unsure) and not who.near else ()
        seen[namesakes or who] += 1
        if seen[namesakes or who] > (len(set(namesakes) - _placed(whos)) if namesakes else 1):
            raise Misread(Cause.REPEATED, written.line, number=number)


def _forms(key: str) -> list[str]:
    """What is compared of a name: all of it as one word, and then each word."""
    words = [word for word in key.split() if len(word) >= _SHORTEST_WORD]
    return list(dict.fromkeys([key.replace(" ", ""), *words])) if key else []


def _alike(word: str, others: Iterable[str]) -> Iterator[str]:
    """Those that are spelt much like the word."""
    from jellyfish import damerau_levenshtein_distance, jaro_winkler_similarity

    for other in others:
        similarity = jaro_winkler_similarity(word, other)
        if similarity > _UNRELATED:
            shorter = min(len(word), len(other))
            # Pet names and cases change the ending: Eva, Evu, Evička.
            stem = max(shorter - 1, min(shorter, 2))
            if (
                similarity >= _ALIKE
                or word[:stem] == other[:stem]
                or (shorter >= _SHORTEST_WORD and damerau_levenshtein_distance(word, other) <= 1)
            ):
                yield other
