"""Seasons: closed by an admin, or by the calendar in the group's time zone."""

from datetime import datetime

from zkbot.games.core.arguments import pressed
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.rights import require_admin
from zkbot.games.core.room import Refused, Room
from zkbot.games.core.visit import Visit
from zkbot.store import leagues
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import Phrase
from zkbot.values.options import GroupOptions, SeasonLength

_MONTHS = {SeasonLength.MONTH: 1, SeasonLength.QUARTER: 3, SeasonLength.YEAR: 12}


def season_end(now: float, options: GroupOptions) -> float | None:
    if options.season is SeasonLength.MANUAL:
        return None
    today, length = datetime.fromtimestamp(now, options.tz), _MONTHS[options.season]
    years, month = divmod(((today.month - 1) // length + 1) * length, 12)
    return datetime(today.year + years, month + 1, 1, tzinfo=options.tz).timestamp()


def roll_over(room: Room) -> None:
    group = room.group
    if group.season_ends is not None and group.season_ends <= room.now:
        if _has_rounds(room):
            _close(room, group.season_ends)
        group.season_started = group.season_ends
        group.season_ends = season_end(room.now, group.options)


def ask_to_close(visit: Visit) -> None:
    require_admin(visit)
    if not _has_rounds(visit):
        raise Refused(Phrase.NO_RESULTS)
    ask(visit, Phrase.ASK_CLOSE_SEASON, actions.CloseSeason(visit.group.season, visit.sign()))


def close_by_hand(visit: Visit) -> None:
    require_admin(visit)
    take_answer(visit, Act.CLOSE_SEASON, anyone=True)
    if pressed(visit, actions.CloseSeason).subject != visit.group.season:
        raise Refused(Phrase.STALE)
    _close(visit, visit.now)


def announce_champion(room: Room, season: int) -> None:
    room.post(Kind.CHAMPION, f"champion:{season}", Priority.RESULT, Payload(numbers=(season, 0)))


def _has_rounds(room: Room) -> bool:
    group = room.group
    if any(deal.season == group.season for deal in group.league_deals):
        return True
    return leagues.standings_of(room.conn, group.id, group.season).rounds > 0


def _close(room: Room, at: float) -> None:
    group = room.group
    leagues.close_season(room.conn, group.id, group.season, group.season_started, at)
    room.withdraw_questions(Act.CLOSE_SEASON)
    announce_champion(room, group.season)
    group.season += 1
    group.season_started = at
