"""Gives a guest's place in the stored standings to someone else, without deriving the league again."""

from sqlalchemy import Connection, bindparam, select, update

from zkbot.league.endings import Ending
from zkbot.league.ledger import League
from zkbot.league.renumbering import Renumbering
from zkbot.store import as_json, leagues
from zkbot.store.groups import Group
from zkbot.store.models import checkpoints, endings


def renumber(conn: Connection, group: Group, change: Renumbering) -> None:
    league = leagues.load(conn, group.id, None)
    seasons = {number: leagues.standings_of(conn, group.id, number) for number in range(1, group.season + 1)}
    league.seasons = {number: each for number, each in seasons.items() if change.old in each.tallies}
    ended = select(endings.c.number, endings.c.data).filter_by(group_id=group.id)
    for number, data in conn.execute(ended.where(endings.c.data.contains(str(change.old)))).all():
        league.endings[number] = as_json.read(Ending, data)
    leagues.save(conn, group.id, change.league(league))

    kept = select(checkpoints.c.number, checkpoints.c.data).filter_by(group_id=group.id)
    rewrite = update(checkpoints).filter_by(group_id=group.id, number=bindparam("after"))
    for number, data in conn.execute(kept).all():
        conn.execute(
            rewrite, {"after": number, "data": as_json.write(change.league(as_json.read(League, data)))}
        )
