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
    number: int = 0  # The round. Corrections that followed it are not included.
    season: int = 0  # The newest one so far, and the only one that it holds.
    data: str = "{}"

    def league(self) -> League:
        return as_json.read(League, self.data)


START = Checkpoint()


def taken(league: League, number: int) -> Checkpoint:
    season = max(league.seasons, default=0)
    slim = replace(league, seasons={season: league.seasons[season]} if season else {}, endings={})
    return Checkpoint(number, season, as_json.write(slim))


def worth_keeping(finished: int) -> list[int]:
    """The rounds to have one after, in a league of this many."""
    every = range(EVERY, finished + 1, EVERY)
    return sorted({*every[-_RECENT:], *range(_LASTING_EVERY, finished + 1, _LASTING_EVERY)})


def add(conn: Connection, group: int, checkpoint: Checkpoint) -> None:
    conn.execute(insert(checkpoints), {"group_id": group, **checkpoint._asdict()})
    unwanted = checkpoints.c.number.not_in(worth_keeping(checkpoint.number))
    conn.execute(delete(checkpoints).filter_by(group_id=group).where(unwanted))


def drop_after(conn: Connection, group: int, number: int) -> None:
    conn.execute(delete(checkpoints).filter_by(group_id=group).where(checkpoints.c.number > number))


def latest(conn: Connection, group: int, up_to: int) -> Checkpoint:
    """A round that ended late may belong to an older season than a checkpoint holds, which rules it out."""
    earlier = select(checkpoints.c.number, checkpoints.c.season).filter_by(group_id=group)
    earlier = earlier.where(checkpoints.c.number <= up_to).order_by(checkpoints.c.number.desc())
    for number, season in conn.execute(earlier).all():
        later = (rounds.c.group_id == group, rounds.c.number > number)
        oldest = conn.scalar(select(func.min(rounds.c.season)).where(*later))
        data = conn.scalar(select(checkpoints.c.data).filter_by(group_id=group, number=number))
        if data and (oldest is None or oldest >= season):
            return Checkpoint(number, season, data)
    return START
