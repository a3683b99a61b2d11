"""Guests: players with a name and no Telegram id, each a member of one group."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, select, update

from zkbot.league.ledger import ABOUT_A_PLAYER
from zkbot.store import players
from zkbot.store.models import corrections, members, results, rounds
from zkbot.store.models import players as people


def add(conn: Connection, group: int, name: str) -> int:
    guest = players.create_unlinked(conn, name)
    players.enrol(conn, group, guest)
    return guest


def of_group(conn: Connection, group: int) -> dict[int, str]:
    """An erased one has no name, and is no guest any more."""
    query = select(people.c.id, people.c.first_name).join(members).where(members.c.group_id == group)
    rows = conn.execute(
        query.where(people.c.user_id.is_(None), people.c.first_name != "").order_by(people.c.id)
    )
    return dict(rows.all())


def first_round(conn: Connection, group: int, together: Sequence[int]) -> int | None:
    """The first league round that all of these played in, voided or not."""
    query = (
        select(rounds.c.number)
        .join(results)
        .where(rounds.c.group_id == group, results.c.player_id.in_(together))
    )
    query = query.group_by(rounds.c.number).having(func.count() == len(together))
    number: int | None = conn.scalar(query.order_by(rounds.c.number).limit(1))
    return number


def hand_over(conn: Connection, group: int, guest: int, heir: int) -> None:
    """The standings must then be derived again."""
    ours = results.c.round_id.in_(select(rounds.c.id).filter_by(group_id=group))
    conn.execute(update(results).filter_by(player_id=guest).where(ours).values(player_id=heir))
    about = corrections.c.fix.in_([str(fix) for fix in ABOUT_A_PLAYER])
    conn.execute(
        update(corrections).filter_by(group_id=group, subject=guest).where(about).values(subject=heir)
    )
    conn.execute(delete(members).filter_by(group_id=group, player_id=guest))
    players.forget(conn, guest)
