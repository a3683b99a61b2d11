"""A group's ended cups, and the rounds of any cup. The open one is a column of its group."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from zkbot.cup import ranking
from zkbot.cup.state import OpenCup, PastCup, Stage, Standing
from zkbot.league.results import Result
from zkbot.store import as_json
from zkbot.store.groups import Group
from zkbot.store.models import cups, results, rounds

_PLACED = (results.c.player_id, results.c.seat, results.c.place, results.c.lesni, results.c.dealt)


class Archived(NamedTuple):
    number: int
    ended: float
    cup: PastCup


def open_in(group: Group) -> OpenCup | None:
    """Read the group's open cup. Raises `ValueError` if it is damaged."""
    return as_json.read(OpenCup, group.cup) if group.cup else None


def count(conn: Connection, group: int) -> int:
    return conn.scalar(select(func.max(cups.c.number)).filter_by(group_id=group)) or 0


def add(conn: Connection, group: int, cup: PastCup, ended: float) -> int:
    """Put a cup in the archive, and return its number."""
    number = count(conn, group) + 1
    conn.execute(insert(cups).values(group_id=group, number=number, ended=ended, data=as_json.write(cup)))
    return number


def save(conn: Connection, group: int, archived: Archived) -> None:
    which = update(cups).filter_by(group_id=group, number=archived.number)
    conn.execute(which.values(data=as_json.write(archived.cup)))


def of_group(conn: Connection, group: int, **which: int) -> list[Archived]:
    """The ended cups, oldest first."""
    query = select(cups.c.number, cups.c.ended, cups.c.data).filter_by(group_id=group, **which)
    rows = conn.execute(query.order_by(cups.c.number))
    return [Archived(number, ended, as_json.read(PastCup, data)) for number, ended, data in rows]


def numbered(conn: Connection, group: int, number: int) -> Archived | None:
    return next(iter(of_group(conn, group, number=number)), None)


def by_round(conn: Connection, group: int) -> dict[int, Archived]:
    """The ended cup that each of their rounds belongs to, by the round's number."""
    return {number: each for each in of_group(conn, group) for number in _numbers(each.cup.stages)}


def has_round(conn: Connection, group: Group, number: int) -> bool:
    """Whether a round of the league was played in a cup, ended or not."""
    cup = open_in(group)
    return number in _numbers(cup.stages if cup else ()) or number in by_round(conn, group.id)


def rounds_of(conn: Connection, group: int, stages: Iterable[Stage]) -> dict[int, list[Result]]:
    """The places in these stages' rounds, but for the voided ones."""
    which = (rounds.c.group_id == group, rounds.c.number.in_(_numbers(stages)), ~rounds.c.voided)
    query = select(rounds.c.number, *_PLACED).join_from(rounds, results).where(*which)
    found = defaultdict(list)
    for number, *placed in conn.execute(query.order_by(results.c.place)):
        found[number].append(Result(*placed))
    return dict(found)


def standings(conn: Connection, group: int, stages: list[Stage]) -> list[Standing]:
    return ranking.standings(stages, rounds_of(conn, group, stages))


def hand_over(conn: Connection, group: int, guest: int, heir: int) -> None:
    for archived in of_group(conn, group):
        archived.cup.hand_over(guest, heir)
        save(conn, group, archived)


def append(conn: Connection, source: int, target: int, after: int) -> None:
    """Add one group's cups to another's, which has taken its rounds and numbered them on from `after`."""
    for _, ended, cup in of_group(conn, source):
        for table in (table for stage in cup.stages for table in stage.tables):
            table.round = table.round and table.round + after
        add(conn, target, cup, ended)


def _numbers(stages: Iterable[Stage]) -> list[int]:
    return [number for stage in stages for number in stage.rounds]
