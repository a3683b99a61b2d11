"""Ano: what a sheet says enters the league."""

from collections.abc import Sequence

from sqlalchemy import Connection

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.events import OutlookChanged
from zkbot.games.core.rights import is_admin, require_admin
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting, seasons, sheets
from zkbot.games.league.events import RoundRewritten, RoundScored, SheetConfirmed
from zkbot.games.league.filling_in import take_my_place
from zkbot.games.league.rewriting import correct, signed
from zkbot.league.ledger import Detail, Fix, Played
from zkbot.league.results import Result
from zkbot.league.sheets import Purpose, Row, Sheet
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import guests, leagues, moments, nicknames, players, rounds
from zkbot.store.derivations import Change
from zkbot.store.groups import Group
from zkbot.values.actions import ConfirmAnyway, ConfirmSheet
from zkbot.values.notes import Note, Phrase
from zkbot.values.typed import name_key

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
        raise Refused(Phrase.SHEET_OTHERS_ONLY)
    _require_as_shown(sheet, yes.revision)
    if question := _question_first(visit, sheet):
        if not is_admin(visit):
            raise Refused(Phrase.SHEET_NEEDS_ADMIN)
        return yes_or_no(visit.table, question, ConfirmAnyway(sheet.id, visit.sign(), yes.revision))
    return _enter(visit, sheet)


@cases.takes(ConfirmAnyway, admins=Admins.ONLY)
def confirm_anyway(visit: Visit, yes: ConfirmAnyway) -> Done:
    sheet = sheets.tapped(visit, ConfirmSheet(yes.subject, yes.revision))
    _require_as_shown(sheet, yes.revision)
    return _enter(visit, sheet)


def witnesses(conn: Connection, group: Group, sheet: Sheet) -> list[int]:
    """The players whose Ano is as good as an admin's."""
    here = players.present(conn, group.id)
    return [each for each in sheets.played_in(conn, group.id, sheet) if each != sheet.author and each in here]


def season_at_stake(conn: Connection, group: Group, sheet: Sheet) -> int | None:
    """The closed season whose champion a complete sheet would change."""
    if not _reaches_back(sheet):
        return None
    return rewriting.season_at_stake(conn, group, *_rounds_of(conn, group, sheet))


def _reaches_back(sheet: Sheet) -> bool:
    """Whether it may overturn a result. A season waits for the sheets that were written in it."""
    return sheet.purpose is Purpose.CORRECTION or bool(sheet.timing and sheet.timing.after_closing)


def _question_first(visit: Visit, sheet: Sheet) -> Note | None:
    if not _reaches_back(sheet):
        return None
    before, after = _rounds_of(visit.conn, visit.group, sheet)
    if before and not sheet.timing and _places(before[0]) == _places(after[0]):
        raise Refused(Phrase.ALREADY_RIGHT, number=str(sheet.number))
    if season := rewriting.season_at_stake(visit.conn, visit.group, before, after):
        return Note(Phrase.ASK_DETHRONE, {"season": season})
    return rewriting.question_first(visit, before, after)


def _require_as_shown(sheet: Sheet, revision: int) -> None:
    if not sheet.complete or sheet.revision != revision:
        raise Refused(Phrase.SHEET_CHANGED)
    if sheet.repeats:
        raise Refused(Phrase.SHEET_REPEATS)


def _enter(visit: Visit, sheet: Sheet) -> Done:
    sheet = _with_guests_added(visit, sheet)
    for entry in sheet.entries:
        if entry.near and players.get(visit.conn, entry.player).first_name:  # Not of someone forgotten.
            nicknames.remember(visit.conn, visit.group.id, name_key(entry.typed), entry.player)
    match sheet.purpose:
        case Purpose.ROUNDS:
            _enter_rounds(visit, sheet)
        case Purpose.CORRECTION:
            _put_right(visit, sheet)
        case Purpose.BALANCES:
            _set_balances(visit, sheet)
        case Purpose.RENAME:
            _rename(visit, sheet)
    return Done(Note(Phrase.SHEET_WRITTEN))


def _enter_rounds(visit: Visit, sheet: Sheet) -> None:
    conn, group, timing = visit.conn, visit.group, sheet.timing
    assert timing is not None
    _, new = _rounds_of(conn, group, sheet)
    plan = None
    if timing.after_closing or moments.last_counted(conn, group.id) > timing.moment:
        plan = rewriting.plan(visit, Change(timing.moment - 1, new))
    for played in new:
        rounds.add_written(conn, group.id, played, timing.finished_at)
        if plan is None:
            leagues.count(conn, group.id, played, group.season)
    group.rounds += len(new)
    dethroned = rewriting.apply(visit, plan) if plan else []
    for played in new:
        if sheet.day:
            leagues.add_correction(conn, group.id, signed(visit, Fix.BACK_DATED, played.number))
        visit.tell(RoundScored(played.results, played.number, sheet.tag))
    _close(visit, sheet, [played.number for played in new])
    visit.tell(OutlookChanged())
    rewriting.tell_new_champions(visit, dethroned)
    if season := sheet.holds_up:
        seasons.stopped_waiting(visit, season, asked_for=True)


def _put_right(visit: Visit, sheet: Sheet) -> None:
    conn, group = visit.conn, visit.group
    [before], [after] = _rounds_of(conn, group, sheet)
    plan = rewriting.plan(visit, Change(min(before.moment, after.moment) - 1, (after,)))
    rounds.rewrite(conn, group.id, after, sheet.timing.finished_at if sheet.timing else None)
    dethroned = rewriting.apply(visit, plan)
    _close(visit, sheet, [after.number])
    if _places(before) != _places(after):
        detail = Detail(before=_places(before), after=_places(after))
        correct(visit, signed(visit, Fix.PUT_RIGHT, after.number, detail=detail))
    if sheet.timing:
        correct(visit, signed(visit, Fix.REDATED, after.number))
    visit.tell(RoundRewritten(before, after))
    rewriting.tell_new_champions(visit, dethroned)


def _set_balances(visit: Visit, sheet: Sheet) -> None:
    for each in sheet.entries:
        balance = signed(visit, Fix.BALANCE, each.player, each.lesni, each.rounds)
        leagues.correct(visit.conn, visit.group.id, balance)
    _close(visit, sheet, [])


def _rename(visit: Visit, sheet: Sheet) -> None:
    [guest] = sheet.players
    former = players.get(visit.conn, guest).first_name
    players.change(visit.conn, guest, first_name=sheet.name)
    _close(visit, sheet, [])
    correct(visit, signed(visit, Fix.GUEST_RENAMED, guest, detail=Detail(name=former)))
    for other in sheets.waiting(visit):
        sheets.save(visit, other)


def _close(visit: Visit, sheet: Sheet, numbers: Sequence[int]) -> None:
    sheets.remove(visit, sheet)
    visit.tell(SheetConfirmed(sheet, numbers))


def _rounds_of(conn: Connection, group: Group, sheet: Sheet) -> tuple[tuple[Played, ...], tuple[Played, ...]]:
    """The rounds that a sheet takes out of the league, and those that it puts in."""
    timing = sheet.timing
    if old := sheet.number and rounds.numbered(conn, group.id, sheet.number):
        new = old._replace(results=_results(sheet.rows[0], old.results[0].beers))
        if timing:
            new = new._replace(season=timing.season, moment=timing.moment, dealt_moment=timing.moment - 1)
        return (old,), (new,)
    assert timing is not None
    return (), tuple(
        Played(
            number=group.rounds + 1 + index,
            season=timing.season,
            in_match=timing.in_match,
            results=_results(row, int(timing.beer)),
            moment=timing.moment + index,
            dealt_moment=timing.moment + index - 1,
            real_cards=True,
        )
        for index, row in enumerate(sheet.rows)
    )


def _results(row: Row, beers: int) -> list[Result]:
    """The league works out the deal sizes as it counts them."""
    return [
        Result(entry.player or -seat - 1, seat, seat + 1, seat == 0, FULL_DEAL, beers=beers)
        for seat, entry in enumerate(row)
    ]


def _places(played: Played) -> tuple[int, ...]:
    return tuple(result.player for result in played.results)


def _with_guests_added(visit: Visit, sheet: Sheet) -> Sheet:
    """Store the sheet's new guests. Other sheets that name them now mean these too."""
    spelt = {name_key(each.guest): each.guest for each in sheet.entries if each.guest}
    for key, name in spelt.items():
        guest = guests.add(visit.conn, visit.group.id, name)
        sheet = _with_guest(sheet, key, guest)
        for other in sheets.waiting(visit):
            if other.id != sheet.id and (known := _with_guest(other, key, guest)) != other:
                sheets.save(visit, known)
    return sheet


def _with_guest(sheet: Sheet, key: str, guest: int) -> Sheet:
    for name in {each.stranger for each in sheet.entries if each.stranger and name_key(each.stranger) == key}:
        sheet = sheet.with_stranger(name, guest, nickname=False)
    return sheet
