"""When a sheet's rounds were played, and so where in the league they belong."""

from datetime import date, datetime, time, timedelta

from zkbot.games.core.room import Room
from zkbot.games.league import seasons
from zkbot.league.evenings import DAY_BEGINS, evening_of
from zkbot.league.sheets import Sheet, Timing
from zkbot.store import leagues, moments
from zkbot.store.groups import Group


def evening_at(group: Group, at: float) -> date:
    return evening_of(datetime.fromtimestamp(at, group.options.tz))


def as_written_now(room: Room, sheet: Sheet) -> Timing:
    """Place rounds that finished just now, or at the end of an earlier day's evening."""
    conn, group, rules, day = room.conn, room.group, room.group.options.rules, sheet.day
    finished_at, season, skipped = room.now, group.season, None
    if day and day < evening_at(group, room.now):
        midnight = datetime.combine(day + timedelta(days=1), time(), group.options.tz)
        end = (midnight + DAY_BEGINS).timestamp()
        finished_at, moment = end - 1, moments.just_before(conn, group.id, end)
        # The calendar closes a season at midnight, and its last evening stays in it.
        season = leagues.closed_season_at(conn, group.id, finished_at, midnight.timestamp()) or season
        skipped = seasons.skipped_before(conn, group, season, midnight.timestamp() - 1)
    else:
        moment = moments.now(conn, group.id, room.now)
    in_match, beer = not sheet.tag and rules.has_match, rules.beer == "on"
    closed = season < group.season or skipped is not None
    return Timing(
        finished_at, moment, season, in_match, beer, sheet.dealt or rules.deal_size, closed, skipped
    )
