"""What a group calls its players, learnt from the answers to "who is meant?"."""

from sqlalchemy import Connection, delete, select, update

from zkbot.store.models import nicknames
from zkbot.store.sql import upsert

_REMEMBER = upsert(nicknames, "group_id, nickname", update=["player_id"])


def remember(conn: Connection, group: int, nickname: str, player: int) -> None:
    conn.execute(_REMEMBER, {"group_id": group, "nickname": nickname, "player_id": player})


def of_group(conn: Connection, group: int) -> dict[str, int]:
    query = select(nicknames.c.nickname, nicknames.c.player_id).filter_by(group_id=group)
    return dict(conn.execute(query.order_by(nicknames.c.nickname)).all())


def forget(conn: Connection, group: int, player: int) -> None:
    conn.execute(delete(nicknames).filter_by(group_id=group, player_id=player))


def hand_over(conn: Connection, guest: int, heir: int) -> None:
    conn.execute(update(nicknames).filter_by(player_id=guest).values(player_id=heir))
