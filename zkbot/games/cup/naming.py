"""Entering other people, guests included, in a cup that is played with real cards."""

from sqlalchemy import Connection

from zkbot.cup.state import OpenCup, Unsure
from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.cup.entering import admit, require_room
from zkbot.games.cup.events import CupSought
from zkbot.games.cup.keeping import changed, organised, the_cup
from zkbot.store import guests, nicknames, players
from zkbot.typed import names
from zkbot.typed.lists import listed_names
from zkbot.typed.misread import Misread
from zkbot.typed.words import typed_words
from zkbot.values import actions
from zkbot.values.cup import NEW_GUEST, NOBODY
from zkbot.values.notes import Phrase
from zkbot.values.typed import name_key

cases = UseCases()


def not_entered(conn: Connection, group: int, cup: OpenCup) -> list[int]:
    """The members and guests who could still be entered."""
    known = (*players.present(conn, group), *guests.of_group(conn, group))
    return [player for player in known if player not in cup.entered]


def _with_real_cards(visit: Visit, stamp: int) -> OpenCup:
    cup = organised(visit, stamp)
    if not cup.real_cards:
        raise Refused(Phrase.CUP_NAMES_OFFLINE)
    return cup


@cases.takes(actions.AddToCup, admins=Admins.MAY_MORE)
def add(visit: Visit, action: actions.AddToCup) -> Done:
    cup = _with_real_cards(visit, action.cup)
    if action.player not in not_entered(visit.conn, visit.group.id, cup):
        raise Refused(Phrase.STALE)
    require_room(cup)
    admit(visit, cup, action.player)
    return Done()


@cases.takes(actions.NameEntrants, admins=Admins.MAY_MORE)
def name_entrants(visit: Visit, action: actions.NameEntrants) -> Done:
    """Enter everyone whom the text plainly names, make guests of strangers, and ask about the rest."""
    cup = _with_real_cards(visit, the_cup(visit).stamp)
    named = [
        who
        for who in _read(visit, action.text, cup.most)
        if not (isinstance(who, names.Known) and who.player in cup.entered)
    ]
    require_room(cup, len(cup.unsure) + len(named))
    for who in named:
        match who:
            case names.Known():
                admit(visit, cup, who.player)
            case names.Newcomer():
                _admit_guest(visit, cup, who.name)
            case names.Unsure():
                cup.unsure.append(Unsure(who.typed, list(who.among), may_be_new=who.near))
    visit.tell(CupSought())
    return Done()


def _read(visit: Visit, text: str, most: int) -> tuple[names.Who, ...]:
    conn, group = visit.conn, visit.group
    known = players.names(conn, players.members_of(conn, group.id))
    roster = names.Roster(known, nicknames.of_group(conn, group.id), visit.my_id)
    if len(written := listed_names(text)) > most:
        raise Refused(Phrase.CUP_FULL, most=most, real=1)
    try:
        return names.identify([written], roster, typed_words(group.options.language))[0]
    except Misread as misread:
        raise Refused(Phrase.MISREAD, **misread.arguments) from None


@cases.takes(actions.SayWhoEnters, admins=Admins.MAY_MORE)
def say_who(visit: Visit, answer: actions.SayWhoEnters) -> Done:
    """Settle the first of the typed names that could mean several people."""
    cup = organised(visit, answer.cup)
    if not cup.unsure or answer.left != len(cup.unsure):
        raise Refused(Phrase.STALE)
    unsure, player = cup.unsure[0], answer.player
    if player not in (*unsure.among, NOBODY) and not (player == NEW_GUEST and unsure.may_be_new):
        raise Refused(Phrase.STALE)
    if player not in (NOBODY, *cup.entered):
        require_room(cup)
        if player == NEW_GUEST:
            _admit_guest(visit, cup, unsure.typed)
        else:
            admit(visit, cup, player)
    if player in unsure.among and unsure.may_be_new:
        nicknames.remember(visit.conn, visit.group.id, name_key(unsure.typed), player)
    cup.unsure = [each for each in cup.unsure[1:] if not (unsure.may_be_new and each == unsure)]
    changed(visit)
    return Done()


def _admit_guest(visit: Visit, cup: OpenCup, name: str) -> None:
    cup.new_guests.append(guests.add(visit.conn, visit.group.id, name))
    admit(visit, cup, cup.new_guests[-1])
