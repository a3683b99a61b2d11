"""Whether a sheet repeats what someone has already written down."""

from collections.abc import Sequence

from zkbot.games.core.room import Room
from zkbot.games.league.timing import evening_at
from zkbot.league.sheets import Purpose, Sheet, Timing
from zkbot.store import rounds, sheets
from zkbot.values.typed import name_key

JUST_WRITTEN = 30 * 60  # Seconds.
_NEIGHBOURS = 40  # Rounds on each side, which allows for a long sheet among other tables' rounds.

_Places = tuple[int | str, ...]


def is_repeat(room: Room, sheet: Sheet) -> bool:
    """Whether its rounds equal those of a waiting sheet, or those that its players have only just played."""
    if not (timing := _comparable(sheet)):
        return False
    mine, evening = _places(sheet), evening_at(room.group, timing.finished_at)
    for other in sheets.of_group(room.conn, room.group.id):
        if other.id != sheet.id and not other.repeats and (its := _comparable(other)):
            apart = (sheet.day or other.day) and evening_at(room.group, its.finished_at) != evening
            if not apart and _overlap(_places(other), mine):
                return True

    playing = set(sheet.players)
    near = [
        each
        for each in rounds.around(room.conn, room.group.id, timing.moment, _NEIGHBOURS)
        if each.real_cards and not playing.isdisjoint(each.by_place)
    ]
    earlier = [each for each in near if each.moment < timing.moment]
    before, after = ([tuple(each.by_place) for each in side] for side in (earlier, near[len(earlier) :]))
    if after and near[len(earlier)].finished_at - timing.finished_at < JUST_WRITTEN and _overlap(mine, after):
        return True
    if earlier and timing.finished_at - earlier[-1].finished_at < JUST_WRITTEN:
        return _overlap(before, mine)
    # A whole evening may be written down again hours later.
    in_bulk = len(mine) > 1 or sheet.day is not None
    return (
        in_bulk
        and before[-len(mine) :] == mine
        and evening_at(room.group, earlier[-1].finished_at) == evening
    )


def _comparable(sheet: Sheet) -> Timing | None:
    return sheet.timing if sheet.purpose is Purpose.ROUNDS and sheet.complete and not sheet.tag else None


def _places(sheet: Sheet) -> list[_Places]:
    return [tuple(entry.player or name_key(entry.guest) for entry in row) for row in sheet.rows]


def _overlap(first: Sequence[_Places], second: Sequence[_Places]) -> bool:
    """Whether the second begins with the rounds that the first ends with."""
    return any(first[-count:] == second[:count] for count in range(1, min(len(first), len(second)) + 1))
