"""Rounds as history: their records, moves and results."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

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


def played(conn: Connection, group: int, after: int = 0, flipping: int = 0) -> Iterator[Played]:
    """The rounds that count, in order, as if round `flipping` had been voided or restored."""
    counts = rounds.c.voided == (rounds.c.number == flipping)
    rows = conn.execute(
        select(rounds.c.number, *_WHERE_IT_BELONGS, *_RESULT)
        .join(results)
        .where(rounds.c.group_id == group, rounds.c.number > after, counts)
        .order_by(rounds.c.number, results.c.place)
    )
    for (number, season, in_match, dealt_after), placed in groupby(rows, key=lambda row: tuple(row[:4])):
        yield Played(number, season, in_match, [Result(*row[4:]) for row in placed], dealt_after)


def finished(conn: Connection, group: int, numbers: range) -> list[Finished]:
    """League rounds by number, voided ones too. A running round has no number, so it is never here."""
    which = (rounds.c.group_id == group, rounds.c.number >= numbers.start, rounds.c.number < numbers.stop)
    columns = [rounds.c[name] for name in Finished._fields[:-2]]
    rows = conn.execute(
        select(*columns, results.c.seat, results.c.player_id)
        .join(results)
        .where(*which)
        .order_by(rounds.c.number, results.c.place)
    )
    found = []
    for _, group_of_rows in groupby(rows, key=lambda row: row.number):
        placed = list(group_of_rows)
        by_seat = [row.player_id for row in sorted(placed, key=lambda row: row.seat)]
        found.append(Finished._make((*placed[0][:-2], by_seat, [row.player_id for row in placed])))
    return found


def shouts(conn: Connection, group: int, season: int) -> list[int | None]:
    """Who got the LESNÍ in each round of a season."""
    rows = conn.execute(
        select(results.c.player_id, results.c.lesni)
        .join(rounds)
        .where(rounds.c.group_id == group, rounds.c.season == season, ~rounds.c.voided, results.c.place == 1)
        .order_by(rounds.c.number)
    )
    return [player if lesni else None for player, lesni in rows]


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


def _write(record: Record) -> str:
    return json.dumps(record.as_json(), separators=(",", ":"))
