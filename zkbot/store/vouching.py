"""The groups that may be shown to a person outside them: those in which Telegram last said that they are."""

from collections.abc import Collection

from sqlalchemy import Connection, select, update

from zkbot.store.models import groups, members, players


def chats_of(conn: Connection, user_id: int, most: int) -> dict[int, int]:
    """The chat ids of a person's largest leagues, by group."""
    query = select(groups.c.id, groups.c.chat_id).join_from(groups, members).join_from(members, players)
    query = query.where(players.c.user_id == user_id, groups.c.chat_id < 0)
    return dict(conn.execute(query.order_by(groups.c.rounds.desc()).limit(most)).all())


def note(conn: Connection, user_id: int, vouched: Collection[int]) -> None:
    player = select(players.c.id).filter_by(user_id=user_id).scalar_subquery()
    conn.execute(update(members).filter_by(player_id=player).values(vouched=members.c.group_id.in_(vouched)))


def groups_of(conn: Connection, player: int) -> set[int]:
    return set(conn.scalars(select(members.c.group_id).filter_by(player_id=player, vouched=True)))
