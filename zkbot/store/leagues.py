"""A group's standings, closed seasons and trail of corrections."""

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from zkbot.league.endings import Ending
from zkbot.league.ledger import Correction, Detail, Fix, League, derive
from zkbot.league.tally import Standings
from zkbot.rules.match import Match
from zkbot.store import as_json, checkpoints, derivations, moments, rounds
from zkbot.store.derivations import Derivation
from zkbot.store.models import closed_seasons, corrections, endings, standings, underived
from zkbot.store.models import rounds as round_rows
from zkbot.store.sql import upsert
from zkbot.values.buttons import ALL_TIME, THIS_MATCH

_MATCH_SCOPE = "match"
_ENDED_SCOPE = "match_ended"

_READ = select(standings.c.data).where(
    standings.c.group_id == bindparam("group"), standings.c.scope == bindparam("scope")
)
_WRITE = upsert(standings, "group_id, scope", update=["data"])
_READ_ENDING = select(endings.c.data).filter_by(group_id=bindparam("group"), number=bindparam("round"))
_ADD_ENDING = upsert(endings, "group_id, number", update=["data"])


def match(conn: Connection, group: int) -> Match:
    data = conn.scalar(_READ, {"group": group, "scope": _MATCH_SCOPE})
    return as_json.read(Match, data) if data else Match()


def standings_of(conn: Connection, group: int, scope: int) -> Standings:
    data = conn.scalar(_READ, {"group": group, "scope": str(scope)})
    return as_json.read(Standings, data) if data else Standings()


def load(conn: Connection, group: int, season: int | None) -> League:
    """With the one season that is about to change, if any."""
    this_match, all_time = (standings_of(conn, group, each) for each in (THIS_MATCH, ALL_TIME))
    seasons = {season: standings_of(conn, group, season)} if season else {}
    ended = conn.scalar(_READ, {"group": group, "scope": _ENDED_SCOPE})
    return League(match(conn, group), this_match, all_time, seasons, int(ended or 0))


def save(conn: Connection, group: int, league: League) -> None:
    scopes = {THIS_MATCH: league.this_match, ALL_TIME: league.all_time, **league.seasons}
    data = {str(scope): as_json.write(each) for scope, each in scopes.items()}
    data[_MATCH_SCOPE] = as_json.write(league.match)
    data[_ENDED_SCOPE] = str(league.match_ended)
    conn.execute(_WRITE, [{"group_id": group, "scope": scope, "data": data[scope]} for scope in data])
    if league.redealt:
        rounds.set_dealt(conn, group, league.redealt)
    if league.endings:
        ended = league.endings.items()
        conn.execute(
            _ADD_ENDING,
            [{"group_id": group, "number": number, "data": as_json.write(each)} for number, each in ended],
        )


def ending(conn: Connection, group: int, number: int) -> Ending | None:
    """Of the match that this round ended, if it did."""
    data = conn.scalar(_READ_ENDING, {"group": group, "round": number})
    return as_json.read(Ending, data) if data else None


def match_ended_before(conn: Connection, group: int, number: int | None) -> int | None:
    """The number of the round that ended the last match before a round, or else the last of all."""
    r = round_rows.c
    query = select(r.number).join(
        endings, (endings.c.group_id == r.group_id) & (endings.c.number == r.number)
    )
    if later := number and rounds.numbered(conn, group, number):
        query = query.where(r.moment < later.moment)
    found: int | None = conn.scalar(query.where(r.group_id == group).order_by(r.moment.desc()).limit(1))
    return found


def derived(conn: Connection, group: int) -> League:
    return derive(rounds.in_order(conn, group), trail(conn, group))


def rebuild(conn: Connection, group: int) -> None:
    """Derive all standings, endings and checkpoints again, from the group's rounds and corrections."""
    finished = conn.scalar(select(func.max(round_rows.c.number)).filter_by(group_id=group)) or 0
    replace(conn, group, derivations.work_out(conn, group, finished, trail(conn, group)))


def replace(conn: Connection, group: int, derivation: Derivation) -> None:
    """Store a derivation in place of all that followed its checkpoint."""
    start = derivation.start
    older = [str(season) for season in range(1, start.season)]
    conn.execute(delete(standings).filter_by(group_id=group).where(standings.c.scope.not_in(older)))
    later = select(round_rows.c.number).filter_by(group_id=group).where(round_rows.c.moment > start.moment)
    conn.execute(delete(endings).filter_by(group_id=group).where(endings.c.number.in_(later)))
    checkpoints.drop_after(conn, group, start.number)
    if not start.number:
        conn.execute(delete(underived).filter_by(group_id=group))
    save(conn, group, derivation.league)
    for checkpoint in derivation.passed:
        checkpoints.add(conn, group, checkpoint)


def first_underived(conn: Connection) -> int | None:
    group: int | None = conn.scalar(select(func.min(underived.c.group_id)))
    return group


def append(conn: Connection, group: int, season: int, after: int) -> None:
    """Count the rounds that another group has handed over."""
    if played := rounds.entered_after(conn, group, after):
        save(conn, group, derive(played, (), load(conn, group, season)))


def trail(conn: Connection, group: int) -> list[Correction]:
    """The group's corrections, oldest first."""
    columns = [corrections.c["moment" if name == "after" else name] for name in Correction._fields]
    rows = conn.execute(select(*columns).where(corrections.c.group_id == group).order_by(corrections.c.id))
    return [Correction._make((Fix(fix), *rest, as_json.read(Detail, detail))) for fix, *rest, detail in rows]


def add_correction(conn: Connection, group: int, correction: Correction) -> int:
    """Put a correction in the trail, after all that the league holds. Returns its id."""
    if correction.fix is Fix.RESTART:
        rounds.leave_the_match(conn, group)
    row = correction._asdict() | {"group_id": group, "fix": str(correction.fix)}
    row["moment"] = moments.now(conn, group, correction.at)
    row["detail"] = as_json.write(correction.detail, exclude_defaults=True)
    del row["after"]
    return int(conn.execute(insert(corrections).returning(corrections.c.id), row).scalar_one())


def correct(conn: Connection, group: int, correction: Correction) -> int:
    """Put it in the trail and into effect. Returns its id."""
    league = load(conn, group, None)
    league.correct(correction)
    save(conn, group, league)
    return add_correction(conn, group, correction)


def close_season(conn: Connection, group: int, number: int, started: float, ended: float) -> None:
    conn.execute(insert(closed_seasons).values(group_id=group, number=number, started=started, ended=ended))


def season_dates(conn: Connection, group: int, number: int) -> tuple[float, float]:
    which = (closed_seasons.c.group_id == group, closed_seasons.c.number == number)
    started, ended = conn.execute(
        select(closed_seasons.c.started, closed_seasons.c.ended).where(*which)
    ).one()
    return started, ended
