"""A sheet's Ano: who may give it, and what an admin is asked first."""

from sqlalchemy import Connection

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.rights import is_admin, require_admin
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import entering, rewriting, sheets
from zkbot.games.league.filling_in import take_my_place
from zkbot.league.sheets import Purpose, Sheet
from zkbot.store import players
from zkbot.store.groups import Group
from zkbot.values.actions import ConfirmAnyway, ConfirmSheet
from zkbot.values.notes import Note, Phrase

cases = UseCases()


@cases.takes(ConfirmSheet, admins=Admins.MAY_MORE)
def confirm(visit: Visit, yes: ConfirmSheet) -> Done | Confirm:
    """Enter a sheet, or ask an admin first if it overturns something that has been decided."""
    sheet = sheets.tapped(visit, yes)
    if sheet.purpose in (Purpose.BALANCES, Purpose.RENAME):
        require_admin(visit)
    elif take_my_place(visit, sheet, plainly=True):
        return Done(Note(Phrase.SHEET_MEANS_YOU))
    elif not (is_admin(visit) or visit.my_id in witnesses(visit.conn, visit.group, sheet)):
        raise Refused(Phrase.SHEET_NEEDS_ADMIN if sheet.adds_season else Phrase.SHEET_OTHERS_ONLY)
    _require_as_shown(sheet, yes.revision)
    if question := _question_first(visit, sheet):
        if not is_admin(visit):
            raise Refused(Phrase.SHEET_NEEDS_ADMIN)
        return yes_or_no(visit.table, question, ConfirmAnyway(sheet.id, visit.sign(), yes.revision))
    return entering.enter(visit, sheet)


@cases.takes(ConfirmAnyway, admins=Admins.ONLY)
def confirm_anyway(visit: Visit, yes: ConfirmAnyway) -> Done:
    sheet = sheets.tapped(visit, ConfirmSheet(yes.subject, yes.revision))
    _require_as_shown(sheet, yes.revision)
    return entering.enter(visit, sheet)


def witnesses(conn: Connection, group: Group, sheet: Sheet) -> list[int]:
    """The players whose Ano is as good as an admin's.

    One whom a correction adds is among them only if its author is in the round as it stands. Otherwise any
    two people could take over a round of others.
    """
    if sheet.adds_season:
        return []
    here, played = players.present(conn, group.id), sheets.played_in(conn, group.id, sheet)
    if sheet.purpose is Purpose.CORRECTION and sheet.author in played:
        played = list(dict.fromkeys(played + sheet.players))
    return [each for each in played if each != sheet.author and each in here]


def season_at_stake(conn: Connection, group: Group, sheet: Sheet) -> int | None:
    """The closed season whose champion a complete sheet would change."""
    if sheet.adds_season or not _may_overturn(sheet):
        return None
    return rewriting.season_at_stake(conn, group, *entering.rounds_of(conn, group, sheet))


def _may_overturn(sheet: Sheet) -> bool:
    """Whether a sheet may change a decided result. One that its season waits for cannot."""
    return sheet.purpose is Purpose.CORRECTION or bool(sheet.timing and sheet.timing.after_closing)


def _question_first(visit: Visit, sheet: Sheet) -> Note | None:
    if not _may_overturn(sheet):
        return None
    before, after = entering.rounds_of(visit.conn, visit.group, sheet)
    if before and not sheet.timing and entering.places_of(before[0]) == entering.places_of(after[0]):
        raise Refused(Phrase.ALREADY_RIGHT, number=str(sheet.number))
    if sheet.adds_season:
        return Note(Phrase.ASK_ADD_SEASON, {"season": sheet.adds_season})
    if season := rewriting.season_at_stake(visit.conn, visit.group, before, after):
        return Note(Phrase.ASK_DETHRONE, {"season": season})
    return rewriting.question_first(visit, before, after)


def _require_as_shown(sheet: Sheet, revision: int) -> None:
    if not sheet.complete or sheet.revision != revision:
        raise Refused(Phrase.SHEET_CHANGED)
    if sheet.repeats:
        raise Refused(Phrase.SHEET_REPEATS)
