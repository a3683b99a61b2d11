"""Entering what a confirmed sheet says: rounds, a round put right, balances or a guest's new name."""

from collections.abc import Sequence

from sqlalchemy import Connection

from zkbot.games.core.answers import Done
from zkbot.games.core.events import OutlookChanged
from zkbot.games.core.visit import Visit
from zkbot.games.league import rewriting, seasons, sheets
from zkbot.games.league.events import RoundRewritten, RoundScored, SheetConfirmed
from zkbot.games.league.trail import correct, signed
from zkbot.league.ledger import Detail, Fix, Played
from zkbot.league.results import Result
from zkbot.league.sheets import Purpose, Row, Sheet
from zkbot.store import guests, leagues, moments, nicknames, players, rounds
from zkbot.store.derivations import Change
from zkbot.store.groups import Group
from zkbot.typed.names import roster_of
from zkbot.values.notes import Note, Phrase
from zkbot.values.typed import match_name, name_key
from zkbot.values.views import Name


def enter(visit: Visit, sheet: Sheet) -> Done:
    """Store the sheet's new guests and nicknames, put it into effect and close it."""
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
    _, new = rounds_of(conn, group, sheet)
    plan = None
    if timing.after_closing or moments.last_counted(conn, group.id) > timing.moment:
        plan = _plan(visit, sheet, timing.moment - 1, new)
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
    [before], [after] = rounds_of(conn, group, sheet)
    plan = _plan(visit, sheet, min(before.moment, after.moment) - 1, (after,))
    rounds.rewrite(conn, group.id, after, sheet.timing.finished_at if sheet.timing else None)
    dethroned = rewriting.apply(visit, plan)
    _close(visit, sheet, [after.number])
    if places_of(before) != places_of(after):
        detail = Detail(before=places_of(before), after=places_of(after))
        correct(visit, signed(visit, Fix.PUT_RIGHT, after.number, detail=detail))
    if sheet.timing:
        correct(visit, signed(visit, Fix.REDATED, after.number))
    visit.tell(RoundRewritten(before, after))
    rewriting.tell_new_champions(visit, dethroned)


def _plan(visit: Visit, sheet: Sheet, untouched: int, new: tuple[Played, ...]) -> rewriting.Plan:
    """Derive the league with these rounds in it, and archive their season if it was skipped."""
    plan = rewriting.plan(visit, Change(untouched, new, added_season=sheet.adds_season))
    if sheet.timing and sheet.adds_season:
        seasons.add_skipped(visit, sheet.timing)
    return plan


def _set_balances(visit: Visit, sheet: Sheet) -> None:
    for each in sheet.entries:
        balance = signed(visit, Fix.BALANCE, each.player, each.lesni, each.rounds)
        leagues.correct(visit.conn, visit.group.id, balance)
    _close(visit, sheet, [])


def _rename(visit: Visit, sheet: Sheet) -> None:
    [guest] = sheet.players
    former = players.get(visit.conn, guest).first_name
    players.change(visit.conn, guest, first_name=sheet.name)
    # People go on typing the old name, unless it was changed because someone else has it.
    if not match_name(former, players.names(visit.conn, players.members_of(visit.conn, visit.group.id))):
        nicknames.remember(visit.conn, visit.group.id, name_key(former), guest)
    _close(visit, sheet, [])
    correct(visit, signed(visit, Fix.GUEST_RENAMED, guest, detail=Detail(name=former)))
    for other in sheets.waiting(visit):
        sheets.save(visit, other)


def _close(visit: Visit, sheet: Sheet, numbers: Sequence[int]) -> None:
    sheets.remove(visit, sheet)
    visit.tell(SheetConfirmed(sheet, numbers))


def rounds_of(conn: Connection, group: Group, sheet: Sheet) -> tuple[tuple[Played, ...], tuple[Played, ...]]:
    """The rounds that a sheet takes out of the league, and those that it puts in."""
    timing = sheet.timing
    if old := sheet.number and rounds.numbered(conn, group.id, sheet.number):
        new = old._replace(results=_results(sheet.rows[0], old.results[0].dealt, old.results[0].beers))
        if timing:
            new = new._replace(season=timing.season, moment=timing.moment, dealt_moment=timing.moment - 1)
        return (old,), (new,)
    assert timing is not None
    return (), tuple(
        Played(
            number=group.rounds + 1 + index,
            season=timing.season,
            in_match=timing.in_match,
            results=_results(row, timing.dealt, int(timing.beer)),
            moment=timing.moment + index,
            dealt_moment=timing.moment + index - 1,
            real_cards=True,
        )
        for index, row in enumerate(sheet.rows)
    )


def _results(row: Row, dealt: int, beers: int) -> list[Result]:
    """A row as results. In a match, the league replaces `dealt` as it counts them."""
    return [
        Result(entry.player or -seat - 1, seat, seat + 1, seat == 0, dealt, beers=beers)
        for seat, entry in enumerate(row)
    ]


def places_of(played: Played) -> tuple[int, ...]:
    return tuple(result.player for result in played.results)


def _with_guests_added(visit: Visit, sheet: Sheet) -> Sheet:
    """Store the sheet's new guests, and have the other waiting sheets know of them."""
    spelt = {name_key(each.guest): each.guest for each in sheet.entries if each.guest}
    for name in spelt.values():
        guest = guests.add(visit.conn, visit.group.id, name)
        sheet = _with_guest(sheet, name, guest)
        for other in sheets.waiting(visit):
            if other.id != sheet.id:
                _introduce_guest(visit, other, name, guest)
    return sheet


def _introduce_guest(visit: Visit, waiting: Sheet, name: str, guest: int) -> None:
    """Put a guest in place of their name on a sheet, and ask about the new names that resemble it."""
    asking = known = _with_guest(waiting, name, guest)
    for other in {each.guest for each in known.entries if each.guest}:
        if roster_of(Name(name, "", None)).resembling(other):
            asking = asking.asking_about(other, guest)
    if asking != known:
        sheets.change(visit, waiting, asking)
    elif known != waiting:
        sheets.save(visit, known)


def _with_guest(sheet: Sheet, name: str, guest: int) -> Sheet:
    for spelling in {each.stranger for each in sheet.entries if name_key(each.stranger) == name_key(name)}:
        sheet = sheet.with_stranger(spelling, guest, nickname=False)
    return sheet
