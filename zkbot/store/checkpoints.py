"""A league as it stood after certain rounds, so that a correction need not derive it from its start."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from zkbot.league.ledger import League
from zkbot.store import as_json
from zkbot.store.models import checkpoints, rounds

EVERY = 100
# One of a large group takes 100 kB, so of the older ones only a few stay.
_RECENT = 3
_LASTING_EVERY = 2000


class Checkpoint(NamedTuple):
    number: int = 0  # How many rounds it has passed, with the voided ones.
    moment: int = 0  # Of the last of them.
    season: int = 0  # The newest one so far, and the only one that it holds.
    data: str = "{}"

    def league(self) -> League:
        return as_json.read(League, self.data)


START = Checkpoint()


def taken(league: League, number: int) -> Checkpoint:
    """The checkpoint of a league that has passed this many rounds."""
    season = max(league.seasons, default=0)
    slim = replace(league, seasons={season: league.seasons[season]} if season else {}, endings={}, redealt={})
    return Checkpoint(number, league.moment, season, as_json.write(slim))


def worth_keeping(finished: int) -> list[int]:
    """The rounds after which a league of this many keeps a checkpoint."""
    every = range(EVERY, finished + 1, EVERY)
    return sorted({*every[-_RECENT:], *range(_LASTING_EVERY, finished + 1, _LASTING_EVERY)})


def add(conn: Connection, group: int, checkpoint: Checkpoint) -> None:
    conn.execute(insert(checkpoints), {"group_id": group, **checkpoint._asdict()})
    unwanted = checkpoints.c.number.not_in(worth_keeping(checkpoint.number))
    conn.execute(delete(checkpoints).filter_by(group_id=group).where(unwanted))


def drop_after(conn: Connection, group: int, number: int) -> None:
    conn.execute(delete(checkpoints).filter_by(group_id=group).where(checkpoints.c.number > number))


def latest(conn: Connection, group: int, up_to: int, season: int | None) -> Checkpoint:
    """The newest checkpoint up to a moment that later rounds, and new ones of `season`, can follow.

    A round that ended late may belong to an older season than a checkpoint holds, which rules that one out.
    """
    c = checkpoints.c
    earlier = select(c.number, c.moment, c.season).filter_by(group_id=group).where(c.moment <= up_to)
    for number, moment, its_season in conn.execute(earlier.order_by(c.number.desc())).all():
        later = (rounds.c.group_id == group, rounds.c.moment > moment)
        oldest = conn.scalar(select(func.min(rounds.c.season)).where(*later))
        data = conn.scalar(select(c.data).filter_by(group_id=group, number=number))
        if data and all(each is None or each >= its_season for each in (oldest, season)):
            return Checkpoint(number, moment, its_season, data)
    return START
