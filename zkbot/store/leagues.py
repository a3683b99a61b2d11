"""A group's standings, closed seasons and trail of corrections."""

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, delete, insert, select

from zkbot.league.ledger import Correction, Fix, League, derive
from zkbot.league.tally import Standings
from zkbot.rules.match import Match
from zkbot.store import rounds
from zkbot.store.models import closed_seasons, corrections, standings
from zkbot.store.sql import upsert
from zkbot.values.buttons import ALL_TIME, THIS_MATCH

_STANDINGS = TypeAdapter(Standings)
_MATCH = TypeAdapter(Match)
_MATCH_SCOPE = "match"
_ENDED_SCOPE = "match_ended"

_READ = select(standings.c.data).where(
    standings.c.group_id == bindparam("group"), standings.c.scope == bindparam("scope")
)
_WRITE = upsert(standings, "group_id, scope", update=["data"])


def match(conn: Connection, group: int) -> Match:
    data = conn.scalar(_READ, {"group": group, "scope": _MATCH_SCOPE})
    return _MATCH.validate_json(data) if data else Match()


def standings_of(conn: Connection, group: int, scope: int) -> Standings:
    data = conn.scalar(_READ, {"group": group, "scope": str(scope)})
    return _STANDINGS.validate_json(data) if data else Standings()


def load(conn: Connection, group: int, season: int) -> League:
    """With the one season that is about to change."""
    this_match, all_time, that_season = (
        standings_of(conn, group, each) for each in (THIS_MATCH, ALL_TIME, season)
    )
    ended = conn.scalar(_READ, {"group": group, "scope": _ENDED_SCOPE})
    return League(match(conn, group), this_match, all_time, {season: that_season}, int(ended or 0))


def save(conn: Connection, group: int, league: League) -> None:
    scopes = {THIS_MATCH: league.this_match, ALL_TIME: league.all_time, **league.seasons}
    data = {str(scope): _STANDINGS.dump_json(each) for scope, each in scopes.items()}
    data[_MATCH_SCOPE] = _MATCH.dump_json(league.match)
    data[_ENDED_SCOPE] = str(league.match_ended).encode()
    conn.execute(
        _WRITE, [{"group_id": group, "scope": scope, "data": data[scope].decode()} for scope in data]
    )


def derived(conn: Connection, group: int) -> League:
    return derive(rounds.played(conn, group), trail(conn, group))


def rebuild(conn: Connection, group: int, league: League | None = None) -> None:
    """Replace all standings, by default with ones derived here and now."""
    conn.execute(delete(standings).where(standings.c.group_id == group))
    save(conn, group, league or derived(conn, group))


def trail(conn: Connection, group: int) -> list[Correction]:
    columns = [corrections.c[name] for name in Correction._fields]
    rows = conn.execute(select(*columns).where(corrections.c.group_id == group).order_by(corrections.c.id))
    return [Correction(Fix(fix), *rest) for fix, *rest in rows]


def add_correction(conn: Connection, group: int, correction: Correction) -> int:
    """Returns its id."""
    if correction.fix is Fix.RESTART:
        rounds.leave_the_match(conn, group)
    row = correction._asdict() | {"group_id": group, "fix": str(correction.fix)}
    return int(conn.execute(insert(corrections).returning(corrections.c.id), row).scalar_one())


def close_season(conn: Connection, group: int, number: int, started: float, ended: float) -> None:
    conn.execute(insert(closed_seasons).values(group_id=group, number=number, started=started, ended=ended))


def season_dates(conn: Connection, group: int, number: int) -> tuple[float, float]:
    which = (closed_seasons.c.group_id == group, closed_seasons.c.number == number)
    started, ended = conn.execute(
        select(closed_seasons.c.started, closed_seasons.c.ended).where(*which)
    ).one()
    return started, ended
