"""Gives all that a guest has in a league to someone who has nothing there, without deriving it again."""

from sqlalchemy import Connection, bindparam, select, update

from zkbot.league.endings import Ending
from zkbot.league.ledger import League
from zkbot.league.renumbering import Renumbering
from zkbot.store import as_json, guests, leagues
from zkbot.store.groups import Group
from zkbot.store.models import checkpoints, corrections, endings


def renumber(conn: Connection, group: Group, change: Renumbering) -> None:
    # Unlike any other guest, one who stood for a member may have made corrections.
    conn.execute(update(corrections).filter_by(group_id=group.id, admin=change.old).values(admin=change.new))
    guests.hand_over(conn, group.id, change.old, change.new)
    _in_what_is_derived(conn, group, change)


def _in_what_is_derived(conn: Connection, group: Group, change: Renumbering) -> None:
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
