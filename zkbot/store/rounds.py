"""Rounds as history: their records, moves and results."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, true, update

from zkbot.league.ledger import Played
from zkbot.league.results import Result
from zkbot.rules.cards import Cards, parse_cards, spell
from zkbot.rules.moves import Move
from zkbot.rules.record import Record
from zkbot.store.models import moves, results, rounds


class Finished(NamedTuple):
    number: int
    season: int
    voided: bool
    dealt_at: float
    finished_at: float
    record: str
    by_seat: list[int]
    by_place: list[int]
    real_cards: bool = False
    results: Sequence[Result] = ()


_LAST_NUMBER = select(func.coalesce(func.max(rounds.c.number), 0)).where(
    rounds.c.group_id == bindparam("group")
)
_BEGIN = insert(rounds).values(dealt_after=_LAST_NUMBER.scalar_subquery()).returning(rounds.c.id)
_ADD_MOVE = insert(moves)
_WHERE_IT_BELONGS = (rounds.c.season, rounds.c.in_match, rounds.c.dealt_after)
_RESULT = [results.c["player_id" if name == "player" else name] for name in Result._fields]


def begin(conn: Connection, group: int, season: int, record: Record, now: float) -> int:
    in_match = record.rules.has_match
    row = {"group_id": group, "season": season, "in_match": in_match, "voided": False, "dealt_at": now}
    return int(conn.execute(_BEGIN, row | {"group": group, "record": _write(record)}).scalar_one())


def write_down(conn: Connection, group: int, season: int, in_match: bool, now: float) -> int:
    """A round that was played with real cards, and so has no record."""
    row = {"group_id": group, "season": season, "in_match": in_match, "voided": False, "real_cards": True}
    return int(
        conn.execute(
            _BEGIN, row | {"group": group, "record": "", "dealt_at": now, "finished_at": now}
        ).scalar_one()
    )


def last_number(conn: Connection, group: int) -> int:
    return int(conn.execute(_LAST_NUMBER, {"group": group}).scalar_one())


def add_move(conn: Connection, round_id: int, number: int, move: Move, shuffle: Cards) -> None:
    row = {"round_id": round_id, "number": number, "move": str(move), "shuffle": spell(shuffle) or None}
    conn.execute(_ADD_MOVE, row)


def record_so_far(conn: Connection, round_id: int) -> Record:
    dealt = Record.parse(
        json.loads(conn.scalars(select(rounds.c.record).where(rounds.c.id == round_id)).one())
    )
    made = conn.execute(
        select(moves.c.move, moves.c.shuffle).where(moves.c.round_id == round_id).order_by(moves.c.number)
    ).all()
    return replace(
        dealt,
        moves=dealt.moves + tuple(move for move, _ in made),
        shuffles=dealt.shuffles + tuple(parse_cards(shuffle) for _, shuffle in made if shuffle),
    )


def close(conn: Connection, round_id: int, record: Record, now: float) -> None:
    """Fold the moves into the record, which takes a tenth of the room."""
    conn.execute(update(rounds).where(rounds.c.id == round_id).values(record=_write(record), finished_at=now))
    conn.execute(delete(moves).where(moves.c.round_id == round_id))


def enter(conn: Connection, round_id: int, number: int, placed: Sequence[Result]) -> Played:
    numbering = update(rounds).where(rounds.c.id == round_id).values(number=number)
    season, in_match, dealt_after = conn.execute(numbering.returning(*_WHERE_IT_BELONGS)).one()
    names = [column.name for column in _RESULT]
    conn.execute(
        insert(results), [dict(zip(names, result, strict=True), round_id=round_id) for result in placed]
    )
    return Played(number, season, in_match, placed, dealt_after)


def leave_the_match(conn: Connection, group: int) -> None:
    """The rounds being played were dealt in a match that is now over for good."""
    running = update(rounds).filter_by(group_id=group, number=None, finished_at=None)
    conn.execute(running.values(in_match=False))


def is_voided(conn: Connection, group: int, number: int) -> bool | None:
    """None if there is no such round."""
    voided: bool | None = conn.scalar(select(rounds.c.voided).filter_by(group_id=group, number=number))
    return voided


def set_voided(conn: Connection, group: int, number: int, voided: bool) -> bool:
    """False if there is no such round, or it already is so."""
    which = (rounds.c.group_id == group, rounds.c.number == number, rounds.c.voided != voided)
    return bool(conn.execute(update(rounds).where(*which).values(voided=voided)).rowcount)


def played(
    conn: Connection, group: int, after: int = 0, flipping: int = 0, up_to: int | None = None
) -> Iterator[Played]:
    """The rounds that count, in order, as if round `flipping` had been voided or restored."""
    counts = rounds.c.voided == (rounds.c.number == flipping)
    rows = conn.execute(
        select(rounds.c.number, *_WHERE_IT_BELONGS, *_RESULT)
        .join(results)
        .where(rounds.c.group_id == group, rounds.c.number > after, counts)
        .where(true() if up_to is None else rounds.c.number <= up_to)
        .order_by(rounds.c.number, results.c.place)
    )
    for (number, season, in_match, dealt_after), placed in groupby(rows, key=lambda row: tuple(row[:4])):
        yield Played(number, season, in_match, [Result(*row[4:]) for row in placed], dealt_after)


def finished(conn: Connection, group: int, numbers: range) -> list[Finished]:
    """League rounds by number, voided ones too. A running round has no number, so it is never here."""
    return _finished(conn, *_numbered(group, numbers))


def by_id(conn: Connection, round_id: int) -> Finished:
    return _finished(conn, rounds.c.id == round_id)[0]


def any_replays(conn: Connection, group: int, numbers: range) -> bool:
    found = select(rounds.c.id).where(*_numbered(group, numbers), ~rounds.c.real_cards).limit(1)
    return conn.scalar(found) is not None


def line_ups(conn: Connection, group: int, most: int) -> list[Finished]:
    """The latest rounds, newest first."""
    last = last_number(conn, group)
    return finished(conn, group, range(last - most + 1, last + 1))[::-1]


def finishing_times(conn: Connection, group: int, most: int) -> list[tuple[int, float]]:
    """Of the latest rounds that count, newest first, each with its number."""
    query = select(rounds.c.number, rounds.c.finished_at).where(
        rounds.c.group_id == group, rounds.c.number > 0, ~rounds.c.voided
    )
    return [(number, at) for number, at in conn.execute(query.order_by(rounds.c.number.desc()).limit(most))]


def shouts(conn: Connection, group: int, season: int) -> list[int | None]:
    """Who got the LESNÍ in each round of a season."""
    return _shouts(conn, group, rounds.c.season == season)


def shouts_after(conn: Connection, group: int, number: int) -> list[int | None]:
    return _shouts(conn, group, rounds.c.number > number)


def shouts_in_match(conn: Connection, group: int, last_ended: int) -> list[int | None]:
    """In rounds dealt since that round ended a match. A restart is not taken into account."""
    return _shouts(conn, group, rounds.c.in_match, rounds.c.dealt_after >= last_ended)


def hand_over(conn: Connection, source: int, target: int, after: int, season: int) -> None:
    """Append one group's rounds to another's."""
    conn.execute(
        update(rounds)
        .where(rounds.c.group_id == source)
        .values(
            group_id=target,
            number=rounds.c.number + after,
            dealt_after=rounds.c.dealt_after + after,
            season=season,
        )
    )


def _numbered(group: int, numbers: range) -> tuple[ColumnElement[bool], ...]:
    return rounds.c.group_id == group, rounds.c.number >= numbers.start, rounds.c.number < numbers.stop


def _finished(conn: Connection, *which: ColumnElement[bool]) -> list[Finished]:
    columns = [rounds.c[name] for name in Finished._fields[: Finished._fields.index("by_seat")]]
    rows = conn.execute(
        select(*columns, rounds.c.real_cards, *_RESULT)
        .join(results)
        .where(*which)
        .order_by(rounds.c.number, results.c.place)
    )
    found, shared = [], len(columns) + 1
    for (*facts, real_cards), its_rows in groupby(rows, key=lambda row: tuple(row[:shared])):
        placed = [Result(*row[shared:]) for row in its_rows]
        by_seat = [result.player for result in sorted(placed, key=lambda result: result.seat)]
        found.append(
            Finished._make((*facts, by_seat, [result.player for result in placed], real_cards, placed))
        )
    return found


def _shouts(conn: Connection, group: int, *which: ColumnElement[bool]) -> list[int | None]:
    rows = conn.execute(
        select(results.c.player_id, results.c.lesni)
        .join(rounds)
        .where(rounds.c.group_id == group, ~rounds.c.voided, results.c.place == 1, *which)
        .order_by(rounds.c.number)
    )
    return [player if lesni else None for player, lesni in rows]


def _write(record: Record) -> str:
    return json.dumps(record.as_json(), separators=(",", ":"))
