"""Seasons: closed by an admin, or by the calendar in the group's time zone."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from zkbot.games.core.arguments import pressed
from zkbot.games.core.dialogs import ask, take_answer
from zkbot.games.core.quiet import advance
from zkbot.games.core.rights import require_admin
from zkbot.games.core.room import Refused, Room
from zkbot.games.core.visit import Visit
from zkbot.store import leagues, outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.ids import FIRST_TABLE
from zkbot.values.notes import Phrase
from zkbot.values.options import NO_CLOCK, GroupOptions, SeasonLength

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
            announce_champion(room, _close(room, group.season_ends))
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
    _post_champion(visit, _close(visit, visit.now), changed=False)


def announce_champion(room: Room, season: int) -> None:
    """Nobody is waiting for it, so it waits for the morning, even where the pace is live."""
    room = room.at(FIRST_TABLE)  # One key, whichever table's round ends last.
    _post_champion(room, season, changed=False)
    if screen := room.find(_key(season)):
        outbox.look_again(room.conn, screen, advance(room.now, 0, replace(room.group.options, pace=NO_CLOCK)))


def announce_new_champions(room: Room, seasons: Iterable[int]) -> None:
    for season in seasons:
        _post_champion(room, season, changed=True)


def _key(season: int) -> str:
    return f"champion:{season}"


def _post_champion(room: Room, season: int, changed: bool) -> None:
    priority = Priority.REPLY if changed else Priority.RESULT  # After the note that says why.
    room.post(Kind.CHAMPION, _key(season), priority, Payload(numbers=(season, int(changed))))


def _has_rounds(room: Room) -> bool:
    group = room.group
    if any(deal.season == group.season for deal in group.league_deals):
        return True
    return leagues.standings_of(room.conn, group.id, group.season).rounds > 0


def _close(room: Room, at: float) -> int:
    """Returns the season that it closed."""
    group = room.group
    leagues.close_season(room.conn, group.id, group.season, group.season_started, at)
    room.withdraw_questions(Act.CLOSE_SEASON)
    group.season += 1
    group.season_started = at
    return group.season - 1
