"""Moments: the places of rounds and corrections in a league's order.

A moment is a time in microseconds, raised where needed to follow everything before it. So what happens within
one tick of the clock, or after the clock was set back, keeps its order.
"""

from sqlalchemy import BigInteger, Connection, Integer, Select, Table, bindparam, func, select

from zkbot.store.models import corrections, rounds, sheets

_SECOND = 1_000_000
_NEVER = 2**62


def _latest_in(*tables: Table) -> Select[*tuple[int, ...]]:
    group, before = bindparam("group", type_=Integer), bindparam("before", type_=BigInteger)
    each = (
        select(func.max(table.c.moment)).where(table.c.group_id == group, table.c.moment < before)
        for table in tables
    )
    return select(*(func.coalesce(query.scalar_subquery(), 0) for query in each))


_TAKEN = _latest_in(rounds, corrections, sheets)
_COUNTED = _latest_in(rounds, corrections)


def at(time: float) -> int:
    """The earliest moment that something could have at this time."""
    return int(time * _SECOND)


def now(conn: Connection, group: int, time: float) -> int:
    """The moment of something that happens at this time, after all that the group has."""
    return max(_latest(conn, _TAKEN, group) + 1, at(time))


def just_before(conn: Connection, group: int, time: float) -> int:
    """The first free moment in the last second before a past time."""
    end = at(time)
    return max(_latest(conn, _TAKEN, group, end) + 1, end - _SECOND)


def last_counted(conn: Connection, group: int) -> int:
    """The moment of the league's newest round or correction. Waiting sheets are left out."""
    return _latest(conn, _COUNTED, group)


def _latest(conn: Connection, query: Select[*tuple[int, ...]], group: int, before: int = _NEVER) -> int:
    return int(max(conn.execute(query, {"group": group, "before": before}).one()))
