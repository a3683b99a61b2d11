"""Seasons: closed by an admin, or by the calendar in the group's time zone."""

from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league.events import SeasonClosed, SeasonDecided, SheetChanged
from zkbot.league.sheets import Timing
from zkbot.store import leagues, rounds, sheets
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal
from zkbot.values.actions import AskToCloseSeason, CloseSeason
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import GroupOptions, SeasonLength

_MONTHS = {SeasonLength.MONTH: 1, SeasonLength.QUARTER: 3, SeasonLength.YEAR: 12}

cases = UseCases()


def season_end(now: float, options: GroupOptions) -> float | None:
    """When the calendar next ends a season, if it does."""
    span = _calendar_season(now, options)
    return span[1] if span else None


def roll_over(room: Room) -> None:
    """Begin the next season if the calendar has ended this one. One with no rounds keeps its number.

    One whose rounds are all void is archived without a word, as they may yet be restored.
    """
    group, ended = room.group, room.group.season_ends
    if ended is None or ended > room.now:
        return
    if _has_rounds(room):
        _close(room, ended)
        room.tell(SeasonDecided(group.season - 1, asked_for=False))
    elif rounds.any_in_season(room.conn, group.id, group.season):
        _close(room, ended)
    span = _calendar_season(room.now, group.options)
    group.season_started, group.season_ends = span or (ended, None)


def skipped_before(conn: Connection, group: Group, season: int, at: float) -> tuple[float, float] | None:
    """The start and the end of the calendar's season at a time, if it passed unplayed before `season`."""
    span = _calendar_season(at, group.options)
    started = (
        leagues.season_dates(conn, group.id, season)[0] if season < group.season else group.season_started
    )
    if span is None or span[1] > started:
        return None
    previous_ended = leagues.season_dates(conn, group.id, season - 1)[1] if season > 1 else span[0]
    return (max(span[0], previous_ended), span[1]) if previous_ended < span[1] else None


def add_skipped(room: Room, timing: Timing) -> None:
    """Archive the skipped season that rounds were played in, and move the later ones up a number.

    The standings must then be derived again.
    """
    conn, group = room.conn, room.group
    assert timing.skipped is not None
    leagues.insert_season(conn, group.id, timing.season, *timing.skipped)
    group.season += 1
    for deal in group.league_deals:
        deal.season += deal.season >= timing.season
    for sheet in sheets.of_group(conn, group.id):
        if sheet.timing:
            sheets.save(conn, replace(sheet, timing=sheet.timing.with_season_added(timing)))
            room.tell(SheetChanged(sheet))


@cases.takes(AskToCloseSeason, admins=Admins.ONLY)
def ask_to_close(visit: Visit, _: AskToCloseSeason) -> Confirm:
    if not _has_rounds(visit):
        raise Refused(Phrase.NO_RESULTS)
    yes = CloseSeason(visit.group.season, visit.sign())
    return yes_or_no(visit.table, Note(Phrase.ASK_CLOSE_SEASON), yes)


@cases.takes(CloseSeason, admins=Admins.ONLY)
def close_by_hand(visit: Visit, yes: CloseSeason) -> Done:
    if yes.subject != visit.group.season:
        raise Refused(Phrase.STALE)
    _close(visit, visit.now)
    visit.tell(SeasonDecided(yes.subject, asked_for=True))
    return Done()


def is_waiting(conn: Connection, group: Group, season: int, ended: Deal | None = None) -> bool:
    """Whether a running round, other than one that has just `ended`, or a sheet belongs to the season."""
    if any(deal.season == season and deal is not ended for deal in group.league_deals):
        return True
    return any(sheet.holds_up == season for sheet in sheets.of_group(conn, group.id))


def stopped_waiting(room: Room, season: int, *, asked_for: bool, ended: Deal | None = None) -> None:
    """Say who won a season, if it is closed and nothing of it is left to come in."""
    if season != room.group.season and not is_waiting(room.conn, room.group, season, ended):
        room.at(NO_TABLE).tell(SeasonDecided(season, asked_for))


def _has_rounds(room: Room) -> bool:
    group = room.group
    if is_waiting(room.conn, group, group.season):
        return True
    return leagues.standings_of(room.conn, group.id, group.season).rounds > 0


def _close(room: Room, at: float) -> None:
    group = room.group
    leagues.close_season(room.conn, group.id, group.season, group.season_started, at)
    group.season += 1
    group.season_started = at
    room.tell(SeasonClosed())


def _calendar_season(at: float, options: GroupOptions) -> tuple[float, float] | None:
    """The start and the end of the month, quarter or year that a time falls in, if seasons go by those."""
    if options.season is SeasonLength.MANUAL:
        return None
    day, length = datetime.fromtimestamp(at, options.tz), _MONTHS[options.season]

    def first_of(months: int) -> float:
        return datetime(day.year + months // 12, months % 12 + 1, 1, tzinfo=options.tz).timestamp()

    passed = (day.month - 1) // length * length
    return first_of(passed), first_of(passed + length)
