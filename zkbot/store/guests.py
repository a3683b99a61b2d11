"""Guests: players with a name and no Telegram id, each a member of one group."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, select, update

from zkbot.league.ledger import ABOUT_A_PLAYER, Detail, Fix
from zkbot.league.renumbering import Renumbering
from zkbot.store import as_json, cups, nicknames, players
from zkbot.store.models import corrections, members, results, rounds
from zkbot.store.models import players as people

_GUESTS = (
    select(people.c.id, people.c.first_name)
    .join(members)
    .where(members.c.group_id == bindparam("group"), people.c.user_id.is_(None), people.c.first_name != "")
)
_mine = members.alias()
_ANY_UNKNOWN = _GUESTS.where(
    ~exists().where(_mine.c.group_id == bindparam("group"), _mine.c.player_id == bindparam("player"))
).limit(1)


class First(NamedTuple):
    number: int
    moment: int


def add(conn: Connection, group: int, name: str) -> int:
    guest = players.create_unlinked(conn, name)
    players.enrol(conn, group, guest)
    return guest


def of_group(conn: Connection, group: int) -> dict[int, str]:
    """The guests' names. An erased one has none, and is no guest any more."""
    return dict(conn.execute(_GUESTS.order_by(people.c.id), {"group": group}).all())


def any_unknown_to(conn: Connection, group: int, player: int | None) -> bool:
    """Whether the group has guests, while this player is not yet a member of it."""
    return conn.scalar(_ANY_UNKNOWN, {"group": group, "player": player or 0}) is not None


def first_round(conn: Connection, group: int, together: Sequence[int]) -> First | None:
    """The first round that counts which all of these played in."""
    query = (
        select(rounds.c.number, rounds.c.moment)
        .join(results)
        .where(rounds.c.group_id == group, ~rounds.c.voided, results.c.player_id.in_(together))
        .group_by(rounds.c.number, rounds.c.moment)
        .having(func.count() == len(together))
    )
    row = conn.execute(query.order_by(rounds.c.moment).limit(1)).first()
    return None if row is None else First(*row)


def hand_over(conn: Connection, group: int, guest: int, heir: int) -> None:
    """Make all that is a guest's another player's. The standings must then be derived again.

    In a voided round that has both of them, the guest stays, without a name.
    """
    ours = results.c.round_id.in_(select(rounds.c.id).filter_by(group_id=group))
    both = results.alias()
    apart = ~exists().where(both.c.round_id == results.c.round_id, both.c.player_id == heir)
    conn.execute(update(results).filter_by(player_id=guest).where(ours, apart).values(player_id=heir))
    about = corrections.c.fix.in_([str(fix) for fix in ABOUT_A_PLAYER])
    conn.execute(
        update(corrections).filter_by(group_id=group, subject=guest).where(about).values(subject=heir)
    )
    _hand_over_places(conn, group, guest, heir)
    nicknames.hand_over(conn, guest, heir)
    cups.hand_over(conn, group, guest, heir)
    if conn.scalar(select(results.c.round_id).filter_by(player_id=guest).where(ours).limit(1)) is None:
        conn.execute(delete(members).filter_by(group_id=group, player_id=guest))
    players.forget(conn, guest)


def _hand_over_places(conn: Connection, group: int, guest: int, heir: int) -> None:
    """Follow the guest in the trail's places, before and after each round that was put right."""
    put_right = select(corrections.c.id, corrections.c.detail).filter_by(
        group_id=group, fix=str(Fix.PUT_RIGHT)
    )
    for entry, text in conn.execute(put_right).all():
        old, moved = as_json.read(Detail, text), Renumbering(guest, heir).players
        if (new := Detail(before=moved(old.before), after=moved(old.after))) != old:
            detail = as_json.write(new, exclude_defaults=True)
            conn.execute(update(corrections).filter_by(id=entry).values(detail=detail))
