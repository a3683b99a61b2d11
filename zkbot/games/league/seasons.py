"""Seasons: closed by an admin, or by the calendar in the group's time zone."""

from datetime import datetime

from sqlalchemy import Connection

from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import Admins, UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.league.events import SeasonClosed, SeasonDecided
from zkbot.store import leagues, sheets
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal
from zkbot.values.actions import AskToCloseSeason, CloseSeason
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import GroupOptions, SeasonLength

_MONTHS = {SeasonLength.MONTH: 1, SeasonLength.QUARTER: 3, SeasonLength.YEAR: 12}

cases = UseCases()


def season_end(now: float, options: GroupOptions) -> float | None:
    if options.season is SeasonLength.MANUAL:
        return None
    today, length = datetime.fromtimestamp(now, options.tz), _MONTHS[options.season]
    years, month = divmod(((today.month - 1) // length + 1) * length, 12)
    return datetime(today.year + years, month + 1, 1, tzinfo=options.tz).timestamp()


def roll_over(room: Room) -> None:
    """Begin the next season if the calendar has ended this one. One with no rounds keeps its number."""
    group = room.group
    if group.season_ends is not None and group.season_ends <= room.now:
        if _has_rounds(room):
            _close(room, group.season_ends, asked_for=False)
        group.season_started = group.season_ends
        group.season_ends = season_end(room.now, group.options)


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
    _close(visit, visit.now, asked_for=True)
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


def _close(room: Room, at: float, asked_for: bool) -> None:
    group = room.group
    leagues.close_season(room.conn, group.id, group.season, group.season_started, at)
    group.season += 1
    group.season_started = at
    room.tell(SeasonClosed())
    room.tell(SeasonDecided(group.season - 1, asked_for))
