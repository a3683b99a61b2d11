"""Filling a sheet in: placing its players, and saying who is meant by a name."""

from dataclasses import replace

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.rights import is_admin
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import sheets
from zkbot.league.sheets import Entry, Fate, Purpose, Row, Sheet
from zkbot.rules.cards import MAX_SEATS, MIN_SEATS
from zkbot.store import players
from zkbot.typed.names import roster_of
from zkbot.values.actions import AmendSheet, PlaceOnSheet
from zkbot.values.notes import Note, Phrase
from zkbot.values.sheets import Amendment
from zkbot.values.views import Name

cases = UseCases()


@cases.takes(PlaceOnSheet, admins=Admins.MAY_MORE)
def place(visit: Visit, action: PlaceOnSheet) -> Done:
    """Give a player the next place, or take them as the answer to the sheet's question."""
    sheet, player = sheets.tapped(visit, action), action.player
    editable = _to_change(visit, sheet)
    allowed = sheet.line_up if sheet.tag else players.members_of(visit.conn, visit.group.id)
    if player in sheet.ruled_out:
        return Done()  # A double tap.
    if player not in allowed or sheet.complete:
        raise Refused(Phrase.STALE)
    if (question := sheet.question) is None:
        sheets.change(visit, sheet, _with_next(editable, player))
    elif player in (question.among or allowed):
        sheets.change(visit, sheet, editable.answered(question, player=player))
    else:
        raise Refused(Phrase.STALE)
    return Done()


@cases.takes(AmendSheet, admins=Admins.MAY_MORE)
def amend(visit: Visit, action: AmendSheet) -> Done:
    sheet = sheets.tapped(visit, action)
    match action.how:
        case Amendment.ME:
            return _introduce(visit, sheet)
        case Amendment.DISCARD:
            _require_a_say(visit, sheet)
            if sheet.tag:
                raise Refused(Phrase.STALE)
            sheets.drop(visit, sheet, Fate.DISCARDED, by=visit.sign())
        case Amendment.ANOTHER:
            _require_a_say(visit, sheet)
            sheets.change(visit, sheet, replace(sheet, repeats=False))
        case how:
            sheets.change(visit, sheet, _amended(_to_change(visit, sheet), how))
    return Done()


def take_my_place(visit: Visit, sheet: Sheet, *, plainly: bool) -> bool:
    """Put the actor in place of a new guest or an open name that is theirs, if the sheet has just one.

    A bot cannot list a group's members, so one that it has never met is typed in as a stranger.
    """
    person = visit.actor.person
    if person is None or visit.actor.incognito or visit.my_id in (sheet.author, *sheet.players):
        return False
    me = roster_of(Name(person.first_name, person.last_name, person.user_id))
    strangers = {each.stranger for each in sheet.entries} - {""}
    fitting = [name for name in strangers if me.plainly(name)]
    if not plainly:
        fitting = fitting or [name for name in strangers if me.resembling(name)]
    if len(fitting) != 1:
        return False
    visit.enrol()
    named = sheet.with_stranger(fitting[0], visit.me, nickname=not me.plainly(fitting[0]))
    sheets.change(visit, sheet, named)
    return True


def _introduce(visit: Visit, sheet: Sheet) -> Done:
    """Take in someone who says that they are missing from the sheet, or are a stranger on it."""
    if take_my_place(visit, sheet, plainly=False):
        return Done(Note(Phrase.SHEET_MEANS_YOU))
    if visit.actor.person is None or visit.actor.incognito:
        raise Refused(Phrase.ANONYMOUS)
    visit.enrol()
    if sheet.complete:
        raise Refused(Phrase.SHEET_NOT_YOU)
    if (question := sheet.question) and question.among and visit.me not in question.among:
        sheet = sheet.offering(question, (*question.among, visit.me))
    sheets.save(visit, sheet)
    return Done(Note(Phrase.SHEET_OFFERS_YOU))


def _with_next(sheet: Sheet, player: int) -> Sheet:
    [row] = sheet.rows
    if len(row) == MAX_SEATS:
        raise Refused(Phrase.STALE)
    row = (*row, Entry(player))
    left = set(sheet.line_up) - {entry.player for entry in row}
    if sheet.tag and len(left) == 1:
        row = (*row, *map(Entry, (left.pop(), *sheet.resigned)))
    everyone = len(row) == MAX_SEATS or (not left and len(row) == len(sheet.line_up + sheet.resigned))
    return replace(sheet, rows=(row,), picking=not everyone)


def _amended(sheet: Sheet, how: Amendment) -> Sheet:
    question, row = sheet.question, sheet.rows[0]
    match how:
        case Amendment.MORE:
            return replace(sheet, page=sheet.page + 1)
        case Amendment.GUEST if question and question.near:
            return sheet.answered(question, guest=question.typed)
        case Amendment.SAME if question and sheet.same_guest:
            return sheet.answered(question, guest=sheet.same_guest)
        case Amendment.ANYONE if question:
            return sheet.offering(question, ())
        case Amendment.REOPEN if not question and not sheet.by_buttons:
            return replace(sheet, rows=tuple(map(_asked_again, sheet.rows)))
        case _ if question or not sheet.by_buttons:
            pass
        case Amendment.REOPEN if sheet.tag:
            return replace(sheet, rows=((),), picking=True)
        case Amendment.REOPEN:
            return replace(sheet, picking=True)
        case Amendment.UNDO:
            return replace(sheet, rows=(row[:-1],), picking=True)
        case Amendment.DONE if len(row) < MIN_SEATS:
            raise Refused(Phrase.SHEET_COUNT, count=len(row))
        case Amendment.DONE if not sheet.tag:
            return replace(sheet, picking=False)
    raise Refused(Phrase.STALE)


def _asked_again(row: Row) -> Row:
    return tuple(replace(each, player=0, guest="") if each.typed else each for each in row)


def _to_change(visit: Visit, sheet: Sheet) -> Sheet:
    """Refuse an actor who may not change the sheet. On one that the bot opened, they become its author."""
    its_player = sheet.tag and visit.my_id in (*sheet.line_up, *sheet.keepers)
    if visit.my_id == sheet.author or (is_admin(visit) and not sheet.tag):
        return sheet
    if its_player or is_admin(visit):
        return replace(sheet, author=visit.sign())
    raise Refused(Phrase.NOT_PLAYING if sheet.tag else Phrase.SHEET_AUTHOR_ONLY)


def _require_a_say(visit: Visit, sheet: Sheet) -> None:
    named = sheet.players if sheet.purpose in (Purpose.ROUNDS, Purpose.CORRECTION) else []
    concerned = (sheet.author, *named, *sheets.played_in(visit.conn, visit.group.id, sheet))
    if not (is_admin(visit) or visit.my_id in concerned):
        raise Refused(Phrase.NOT_YOURS)
