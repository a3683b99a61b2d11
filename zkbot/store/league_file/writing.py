"""A group's league as a file."""

import gzip
import hashlib
import io
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, func, select

from zkbot.league.ledger import ABOUT_A_PLAYER
from zkbot.store import leagues, models
from zkbot.store.league_file.lines import FORMAT, MARK, SECTIONS, Result, Round

Json = dict[str, Any]

_ROUNDS_AT_ONCE = 1000
_OF_THE_GROUP = ("title", "options", "rounds", "season", "season_started", "season_ends")
_LEFT_OUT_IF_0 = {name for name, field in Result.model_fields.items() if not field.is_required()}


def write(conn: Connection, group: int, now: float) -> bytes:
    file = io.BytesIO()
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6, mtime=0) as packed:
        packed.writelines(_lines(conn, group, now))
    return file.getvalue()


def digest(conn: Connection, group: int) -> str:
    """A text that changes exactly when the file would, its date aside."""
    hashed = hashlib.sha256()
    for line in _lines(conn, group, 0):
        hashed.update(line)
    return hashed.hexdigest()


def _lines(conn: Connection, group: int, now: float) -> Iterator[bytes]:
    with _one_moment(conn) as still:
        header = _header(still, group, now)
        yield _line(header)
        for name, kind in SECTIONS.items():
            if kind is Round:
                yield from (_line({name: row}) for row in _rounds(still, group, header["rounds"]))
                continue
            table, names = kind.table, kind.columns()
            query = select(*table.c[*names]).filter_by(group_id=group).order_by(table.c[kind.order])
            for row in still.execute(query).all():
                yield _line({name: kind.from_columns(dict(zip(names, row, strict=True)))})


@contextmanager
def _one_moment(conn: Connection) -> Iterator[Connection]:
    """A connection whose statements all see the same league, which PostgreSQL's by default do not."""
    if conn.dialect.name == "sqlite":
        yield conn
        return
    with conn.engine.connect() as other:
        yield other.execution_options(isolation_level="REPEATABLE READ")


def _line(fields: Json) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _header(conn: Connection, group: int, now: float) -> Json:
    row = conn.execute(select(*models.groups.c[*_OF_THE_GROUP]).filter_by(id=group)).one()
    stored = dict(zip(_OF_THE_GROUP, row, strict=True))
    stored["options"] = json.loads(stored["options"])
    return {"file": MARK, "format": FORMAT, "made": now, **stored, "people": _people(conn, group)}


def _people(conn: Connection, group: int) -> list[Json]:
    """The members, and without a name anyone else whom the rounds or the trail mention."""
    players, members, awaited = models.players, models.members, models.awaited
    user_id = func.coalesce(players.c.user_id, awaited.c.user_id).label("user_id")
    query = (
        select(players.c.id, user_id, players.c.first_name, players.c.last_name, members.c.present)
        .join_from(members, players)
        .outerjoin(awaited, awaited.c.player_id == players.c.id)
        .where(members.c.group_id == group)
    )
    people = {row.id: row._asdict() for row in conn.execute(query)}
    played = select(models.results.c.player_id).join(models.rounds).where(models.rounds.c.group_id == group)
    mentioned = set(conn.scalars(played.where(models.rounds.c.number > 0).distinct()))
    for each in leagues.trail(conn, group):
        subject = each.subject if each.fix in ABOUT_A_PLAYER else 0
        mentioned.update(filter(None, (each.admin, subject, *each.detail.before, *each.detail.after)))
    nobody = {"user_id": None, "first_name": "", "last_name": "", "present": False}
    people |= {player: {"id": player, **nobody} for player in mentioned - people.keys()}
    return [people[player] for player in sorted(people)]


def _rounds(conn: Connection, group: int, count: int) -> Iterator[Json]:
    """The league's rounds. A running one has no number, so its deck is never here."""
    rounds, results = models.rounds, models.results
    names, fields = Round.columns(), list(Result.model_fields)
    for after in range(0, count, _ROUNDS_AT_ONCE):
        which = (rounds.c.group_id == group, rounds.c.number.between(after + 1, after + _ROUNDS_AT_ONCE))
        placed = defaultdict(list)
        query = select(rounds.c.number, *results.c[*fields]).join_from(rounds, results).where(*which)
        for number, *result in conn.execute(query.order_by(results.c.place)).all():
            pairs = zip(fields, result, strict=True)
            placed[number].append(
                {name: value for name, value in pairs if value or name not in _LEFT_OUT_IF_0}
            )
        for row in conn.execute(select(*rounds.c[*names]).where(*which).order_by(rounds.c.number)).all():
            yield dict(zip(names, row, strict=True), results=placed[row.number])
