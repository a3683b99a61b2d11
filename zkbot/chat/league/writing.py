"""What people type into the league: a round's places, an old league's balances, a guest's new name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from zkbot.chat.core import repeats
from zkbot.chat.core.request import ChatVisit
from zkbot.chat.league import sheets
from zkbot.games import gate
from zkbot.games.core.answers import Refused
from zkbot.games.core.rights import require_admin
from zkbot.rules.cards import MAX_SEATS, MIN_SEATS
from zkbot.store import guests, players
from zkbot.values.actions import RenameGuest
from zkbot.values.buttons import Page
from zkbot.values.notes import Phrase
from zkbot.values.sheets import LONGEST_GUEST_NAME, MOST_BALANCES, MOST_OLD_ROUNDS, Entry
from zkbot.values.typed import fold, match_name, mention
from zkbot.values.views import Name

_SEPARATOR = re.compile(r"[,;\n，、→]|\s-?>\s|\s[-–]\s|\s(?=[2-9][.)]\s)")
_ORDINAL = re.compile(r"^[1-9][.)]\s*(?=\D)")
_AND = re.compile(r"\s(?:a|and|&)\s")
_BALANCE = re.compile(r"([^\n]{1,200}?)[\s,;:]+([0-9]{1,9})[\s,;/]+([0-9]{1,9})[\s,;.]*")
_MYSELF = {"ja", "me", "i"}
_MOST_PARTS = 50  # More are not even looked at.


def record(visit: ChatVisit) -> None:
    sheets.require_real_cards(visit)
    sheets.enrol(visit)
    names, text = _names(visit), visit.request.text
    typed = [_meant(visit, each, names) for each in _places(text, names)] if text else []
    if text and not MIN_SEATS <= len(typed) <= MAX_SEATS:
        unseparated = len(typed) == 1 and " " in typed[0] and not match_name(typed[0], names)
        raise Refused(Phrase.SHEET_COMMAS) if unseparated else Refused(Phrase.SHEET_COUNT, count=len(typed))
    sheets.begin(visit, _entries(typed, names))


def correct(visit: ChatVisit) -> None:
    """The menu, `/correct NAME LESNÍ ROUNDS` with a line for each player, or `/correct GUEST = NAME`."""
    text = visit.request.text
    if not text:
        repeats.show(visit, Page.CORRECTIONS)
        return
    require_admin(visit)
    sheets.enrol(visit)
    rows = [" ".join(row.split()) for row in text.splitlines() if row.strip()]
    if len(rows) > MOST_BALANCES:
        raise Refused(Phrase.TOO_MANY_BALANCES, most=MOST_BALANCES)
    if len(rows) == 1 and (parts := re.fullmatch(r"(.+?) ?(?:=|→|->) ?(.+)", rows[0])):
        _rename(visit, parts[1], parts[2])
    else:
        _balances(visit, rows)


def _balances(visit: ChatVisit, rows: Sequence[str]) -> None:
    typed, figures = [], []
    for line, row in enumerate(rows, 1):
        if not (found := _BALANCE.fullmatch(row)):
            raise Refused(Phrase.BAD_CORRECTION, line=line)
        if not int(found[2]) <= int(found[3]) <= MOST_OLD_ROUNDS:
            raise Refused(Phrase.BAD_BALANCE, line=line, most=MOST_OLD_ROUNDS)
        typed.append(found[1])
        figures.append((int(found[2]), int(found[3])))
    named = zip(_entries(typed, _names(visit)), figures, strict=True)
    entries = tuple(replace(entry, lesni=lesni, rounds=rounds) for entry, (lesni, rounds) in named)
    sheets.begin(visit, entries, balances=True)


def _rename(visit: ChatVisit, old: str, new: str) -> None:
    names, its_guests = _names(visit), guests.of_group(visit.conn, visit.group.id)
    found, name = match_name(old, {guest: names[guest] for guest in its_guests}), _guest_name(new)
    if len(found) != 1:
        raise Refused(Phrase.NO_SUCH_GUEST, count=len(found))
    taken = (fold(f"{each.first} {each.last}") for player, each in names.items() if player != found[0])
    if fold(name) in taken:
        raise Refused(Phrase.NAME_TAKEN)
    gate.perform(visit, RenameGuest(found[0], name))


def _names(visit: ChatVisit) -> Mapping[int, Name]:
    """The forgotten are left out: a new guest must not be taken for one."""
    names = players.names(visit.conn, players.members_of(visit.conn, visit.group.id))
    return {player: name for player, name in names.items() if name.user_id or name.first}


def _places(text: str, names: Mapping[int, Name]) -> list[str]:
    parts = [_ORDINAL.sub("", " ".join(part.split())) for part in _SEPARATOR.split(text) if fold(part)]
    if not parts or len(parts) > _MOST_PARTS or match_name(parts[-1], names):
        return parts
    parts[-1:] = _AND.split(parts[-1])
    words = parts[0].split()
    # "Jana Petr Eva" needs no commas, while "Jana Nová" may be one guest.
    unseparated = (
        not _SEPARATOR.search(text) and len(words) <= _MOST_PARTS and not match_name(parts[0], names)
    )
    if unseparated and all(match_name(word, names) or fold(word) in _MYSELF for word in words):
        parts[:1] = words
    return parts


def _meant(visit: ChatVisit, typed: str, names: Mapping[int, Name]) -> str:
    """„já“ is the sender. From an anonymous admin, it is asked about."""
    if fold(typed) not in _MYSELF or match_name(typed, names):
        return typed
    person = None if visit.actor.incognito else visit.actor.person
    return mention(person.user_id if person else 0)


def _entries(typed: Sequence[str], names: Mapping[int, Name]) -> tuple[Entry, ...]:
    entries = tuple(_entry(each, names) for each in typed)
    placed = {entry.player for entry in entries}
    seen: Counter[object] = Counter()
    for number, entry in enumerate(entries, 1):
        same = entry.player or fold(entry.guest) or entry.among
        seen[same] += 1
        if same and seen[same] > (len(set(entry.among) - placed) if entry.among else 1):
            raise Refused(Phrase.SHEET_REPEATED, number=number)
    return entries


def _entry(typed: str, names: Mapping[int, Name]) -> Entry:
    found = match_name(typed, names)
    if len(found) == 1:
        return Entry(found[0])
    if found or re.fullmatch(r"@\w+", fold(typed)):  # Usernames are not stored, and a mention is no guest.
        return Entry(among=tuple(sorted(found)))
    return Entry(guest=_guest_name(typed))


def _guest_name(typed: str) -> str:
    visible = "".join(each for each in typed if unicodedata.category(each) not in ("Cc", "Cf"))
    name = " ".join(visible.split()).rstrip(".,!? ")
    if len(name) > LONGEST_GUEST_NAME or not any(map(str.isalnum, fold(name))):
        raise Refused(Phrase.BAD_GUEST_NAME, most=LONGEST_GUEST_NAME)
    return name
