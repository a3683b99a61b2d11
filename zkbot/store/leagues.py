"""A group's standings, closed seasons and trail of corrections."""

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from zkbot.league.endings import Ending
from zkbot.league.ledger import Correction, Detail, Fix, League, Played, Scored
from zkbot.league.tally import Standings
from zkbot.rules.match import Match
from zkbot.store import as_json, checkpoints, derivations, moments, rounds
from zkbot.store.derivations import Change, Derivation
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
    """Read the stored league, with no season's standings but those of the one given."""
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
    """The final table of the match that this round ended, if it did."""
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


def count(conn: Connection, group: int, played: Played, season: int | None) -> Scored:
    """Count a round that follows all that the league holds. A checkpoint needs the `season` now open."""
    league = load(conn, group, played.season)
    in_this_match = league.in_this_match(played)
    champions = league.add(played)
    save(conn, group, league)
    if played.number % checkpoints.EVERY == 0 and played.season == season:
        checkpoints.add(conn, group, checkpoints.taken(league, played.number))
    return Scored(champions, in_this_match and not champions)


def work_out(conn: Connection, group: int, change: Change) -> Derivation:
    """Derive the league as a change will leave it. It only reads, so it needs no lock."""
    finished = conn.scalar(select(func.max(round_rows.c.number)).filter_by(group_id=group)) or 0
    return derivations.work_out(conn, group, finished, trail(conn, group), change)


def replace(conn: Connection, group: int, derivation: Derivation) -> set[int]:
    """Store a derivation in place of all that followed its checkpoint. Returns whose endings differ."""
    start = derivation.start
    older = [str(season) for season in range(1, start.season)]
    conn.execute(delete(standings).filter_by(group_id=group).where(standings.c.scope.not_in(older)))
    later = select(round_rows.c.number).filter_by(group_id=group).where(round_rows.c.moment > start.moment)
    undone = delete(endings).filter_by(group_id=group).where(endings.c.number.in_(later))
    former = set(map(tuple, conn.execute(undone.returning(endings.c.number, endings.c.data))))
    checkpoints.drop_after(conn, group, start.number)
    if not start.number:
        conn.execute(delete(underived).filter_by(group_id=group))
    save(conn, group, derivation.league)
    for checkpoint in derivation.passed:
        checkpoints.add(conn, group, checkpoint)
    ended = {(number, as_json.write(each)) for number, each in derivation.league.endings.items()}
    return {number for number, _ in former ^ ended}


def first_underived(conn: Connection) -> int | None:
    group: int | None = conn.scalar(select(func.min(underived.c.group_id)))
    return group


def trail(conn: Connection, group: int) -> list[Correction]:
    """The group's corrections, oldest first."""
    columns = [corrections.c[name] for name in Correction._fields]
    rows = conn.execute(select(*columns).where(corrections.c.group_id == group).order_by(corrections.c.id))
    return [
        Correction._make((Fix(fix), *rest, as_json.read(Detail, detail), moment))
        for fix, *rest, detail, moment in rows
    ]


def add_correction(conn: Connection, group: int, correction: Correction) -> int:
    """Put a correction in the trail, after all that the league holds. Returns its id."""
    if correction.fix is Fix.RESTART:
        rounds.leave_the_match(conn, group)
    row = correction._asdict() | {"group_id": group, "fix": str(correction.fix)}
    row["moment"] = moments.now(conn, group, correction.at)
    row["detail"] = as_json.write(correction.detail, exclude_defaults=True)
    return int(conn.execute(insert(corrections).returning(corrections.c.id), row).scalar_one())


def correct(conn: Connection, group: int, correction: Correction) -> int:
    """Put a correction in the trail and into effect. Returns its id."""
    league = load(conn, group, None)
    league.correct(correction)
    save(conn, group, league)
    return add_correction(conn, group, correction)


def close_season(conn: Connection, group: int, number: int, started: float, ended: float) -> None:
    conn.execute(insert(closed_seasons).values(group_id=group, number=number, started=started, ended=ended))


def insert_season(conn: Connection, group: int, number: int, started: float, ended: float) -> None:
    """Archive a season under a number that is in use. That season and the later ones move up by one."""
    c, ours = closed_seasons.c, update(closed_seasons).filter_by(group_id=group)
    # By way of negative numbers, as the key must be unique after each row.
    conn.execute(ours.where(c.number >= number).values(number=-c.number))
    conn.execute(ours.where(c.number < 0).values(number=1 - c.number))
    later = update(round_rows).filter_by(group_id=group).where(round_rows.c.season >= number)
    conn.execute(later.values(season=round_rows.c.season + 1))
    close_season(conn, group, number, started, ended)


def closed_season_at(conn: Connection, group: int, time: float, or_ending: float) -> int | None:
    """The first closed season that ended after a time, or at exactly another."""
    ended = closed_seasons.c.ended
    first = select(func.min(closed_seasons.c.number)).filter_by(group_id=group)
    season: int | None = conn.scalar(first.where((ended > time) | (ended == or_ending)))
    return season


def season_dates(conn: Connection, group: int, number: int) -> tuple[float, float]:
    which = (closed_seasons.c.group_id == group, closed_seasons.c.number == number)
    started, ended = conn.execute(
        select(closed_seasons.c.started, closed_seasons.c.ended).where(*which)
    ).one()
    return started, ended
