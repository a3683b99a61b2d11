"""Rounds as history: their records, moves and results."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, func, insert, select, update

from zkbot.league.ledger import Played
from zkbot.league.results import Result
from zkbot.rules.cards import Cards, parse_cards, spell
from zkbot.rules.moves import Move
from zkbot.rules.record import Record
from zkbot.store import moments
from zkbot.store.models import moves, results, rounds
from zkbot.store.sql import Precompiled


class Finished(NamedTuple):
    number: int
    season: int
    voided: bool
    dealt_at: float
    finished_at: float
    moment: int
    record: str
    by_seat: list[int]
    by_place: list[int]
    real_cards: bool
    results: Sequence[Result]


_BEGIN = insert(rounds).returning(rounds.c.id)
_ADD_MOVE = Precompiled(insert(moves))
_PLAYED = [rounds.c[name] for name in Played._fields if name != "results"]
_RESULT = [results.c["player_id" if name == "player" else name] for name in Result._fields]


def begin(conn: Connection, group: int, season: int, record: Record, now: float) -> int:
    """Store a round that has just been dealt, and return its id."""
    row = {"group_id": group, "season": season, "in_match": record.rules.has_match, "voided": False}
    dealt = {"dealt_at": now, "dealt_moment": moments.now(conn, group, now) - 1, "record": _write(record)}
    return int(conn.execute(_BEGIN, row | dealt).scalar_one())


def has_held_cards(conn: Connection, group: int, player: int) -> bool:
    """Whether the player has finished one of the group's league rounds through the bot."""
    theirs = (
        select(rounds.c.id).join(results).where(rounds.c.group_id == group, results.c.player_id == player)
    )
    latest = theirs.where(~rounds.c.real_cards).order_by(rounds.c.number.desc()).limit(1)
    return conn.execute(latest).first() is not None


def add_written(conn: Connection, group: int, played: Played, finished_at: float) -> int:
    """Store a round that was played with real cards, and so has no record. Returns its id."""
    row = {column.name: getattr(played, column.name) for column in _PLAYED}
    times = {"dealt_at": finished_at, "finished_at": finished_at}
    round_id = int(conn.execute(_BEGIN, row | times | {"group_id": group, "record": ""}).scalar_one())
    _add_results(conn, round_id, played.results)
    return round_id


def rewrite(conn: Connection, group: int, played: Played, finished_at: float | None) -> None:
    """Store a round as it is to count from now on, and its new time if it has moved."""
    row = {column.name: getattr(played, column.name) for column in _PLAYED}
    if finished_at is not None:
        row |= {"dealt_at": finished_at, "finished_at": finished_at}
    which = update(rounds).filter_by(group_id=group, number=played.number)
    round_id = conn.execute(which.values(row).returning(rounds.c.id)).scalar_one()
    conn.execute(delete(results).filter_by(round_id=round_id))
    _add_results(conn, round_id, played.results)


def set_dealt(conn: Connection, group: int, redealt: Mapping[int, Sequence[Result]]) -> None:
    """Store the deal sizes of these results, which are given by their round's number."""
    its_id = select(rounds.c.id).filter_by(group_id=group, number=bindparam("round")).scalar_subquery()
    conn.execute(
        update(results).filter_by(round_id=its_id, place=bindparam("placed")),
        [
            {"round": number, "placed": each.place, "dealt": each.dealt}
            for number, placed in redealt.items()
            for each in placed
        ],
    )


def add_move(conn: Connection, round_id: int, number: int, move: Move, shuffle: Cards) -> None:
    row = {"round_id": round_id, "number": number, "move": str(move), "shuffle": spell(shuffle) or None}
    _ADD_MOVE.run(conn, [row])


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
    """Store a finished round's whole record in place of its moves, which took ten times the room."""
    conn.execute(update(rounds).where(rounds.c.id == round_id).values(record=_write(record), finished_at=now))
    conn.execute(delete(moves).where(moves.c.round_id == round_id))


def enter(conn: Connection, round_id: int, number: int, placed: Sequence[Result]) -> Played:
    """Give a round that has just been closed its number, its moment and its results."""
    its = select(rounds.c.group_id, rounds.c.finished_at).filter_by(id=round_id)
    moment = moments.now(conn, *conn.execute(its).one())
    numbering = update(rounds).filter_by(id=round_id).values(number=number, moment=moment)
    facts = conn.execute(numbering.returning(*_PLAYED)).one()
    _add_results(conn, round_id, placed)
    return Played(**facts._asdict(), results=placed)


def leave_the_match(conn: Connection, group: int) -> None:
    """Take the running rounds out of the match, as it is being restarted."""
    running = update(rounds).filter_by(group_id=group, number=None, finished_at=None)
    conn.execute(running.values(in_match=False))


def is_voided(conn: Connection, group: int, number: int) -> bool | None:
    """Whether a round is voided, or None if there is no such round."""
    voided: bool | None = conn.scalar(select(rounds.c.voided).filter_by(group_id=group, number=number))
    return voided


def in_order(conn: Connection, group: int, after: int = 0) -> Iterator[Played]:
    """The league's rounds after a moment, with the voided ones."""
    return _played(conn, rounds.c.group_id == group, rounds.c.moment > after)


def entered_after(conn: Connection, group: int, number: int) -> list[Played]:
    """The rounds with a higher number, in order."""
    return list(_played(conn, rounds.c.group_id == group, rounds.c.number > number))


def numbered(conn: Connection, group: int, number: int) -> Played | None:
    return next(iter(list(_played(conn, rounds.c.group_id == group, rounds.c.number == number))), None)


def id_of(conn: Connection, group: int, number: int) -> int:
    return int(conn.scalars(select(rounds.c.id).filter_by(group_id=group, number=number)).one())


def numbers_of(conn: Connection, ids: Collection[int]) -> dict[int, int]:
    return dict(conn.execute(select(rounds.c.id, rounds.c.number).where(rounds.c.id.in_(ids))).all())


def finished(conn: Connection, group: int, numbers: range) -> list[Finished]:
    """League rounds by number, voided ones too. A running round has no number, so it is never here."""
    return _finished(conn, *_numbered(group, numbers))


def by_number(conn: Connection, group: int, number: int) -> Finished | None:
    return next(iter(finished(conn, group, range(number, number + 1))), None)


def by_id(conn: Connection, round_id: int) -> Finished:
    return _finished(conn, rounds.c.id == round_id)[0]


def any_in_season(conn: Connection, group: int, season: int) -> bool:
    """Whether the season has a league round, even a voided one."""
    found = select(rounds.c.id).filter_by(group_id=group, season=season).where(rounds.c.number > 0)
    return conn.scalar(found.limit(1)) is not None


def any_replays(conn: Connection, group: int, numbers: range) -> bool:
    found = select(rounds.c.id).where(*_numbered(group, numbers), ~rounds.c.real_cards).limit(1)
    return conn.scalar(found) is not None


def latest(conn: Connection, group: int, most: int) -> list[Finished]:
    """The last rounds that count, newest first."""
    ids = _counted(group).where(rounds.c.moment > 0).order_by(rounds.c.moment.desc()).limit(most)
    return sorted(_finished(conn, rounds.c.id.in_(ids)), key=lambda each: -each.moment)


def around(conn: Connection, group: int, moment: int, most: int) -> list[Finished]:
    """The rounds that count on each side of a moment, in order."""
    before = _counted(group).where(rounds.c.moment < moment).order_by(rounds.c.moment.desc())
    after = _counted(group).where(rounds.c.moment >= moment).order_by(rounds.c.moment)
    found = (each for side in (before, after) for each in _finished(conn, rounds.c.id.in_(side.limit(most))))
    return sorted(found, key=lambda each: each.moment)


def finishing_times(conn: Connection, group: int, most: int) -> list[tuple[int, float]]:
    """The moments and times of the last rounds that count, newest first."""
    query = (
        _counted(group).with_only_columns(rounds.c.moment, rounds.c.finished_at).where(rounds.c.moment > 0)
    )
    return [(moment, at) for moment, at in conn.execute(query.order_by(rounds.c.moment.desc()).limit(most))]


def shouts(conn: Connection, group: int, season: int) -> list[int | None]:
    """Who got the LESNÍ in each round of a season."""
    return _shouts(conn, group, rounds.c.season == season)


def shouts_after(conn: Connection, group: int, moment: int) -> list[int | None]:
    return _shouts(conn, group, rounds.c.moment > moment)


def shouts_in_match(conn: Connection, group: int, last_ended: int) -> list[int | None]:
    """Who got the LESNÍ in each round dealt since a match ended at that moment, restarts aside."""
    return _shouts(conn, group, rounds.c.in_match, rounds.c.dealt_moment >= last_ended)


def hand_over(conn: Connection, source: int, target: int, after: int, season: int) -> None:
    """Append one group's rounds to another's."""
    first = conn.scalar(select(func.min(rounds.c.dealt_moment)).filter_by(group_id=source))
    later = max(moments.last_counted(conn, target) - first, 0) if first else 0
    conn.execute(
        update(rounds)
        .where(rounds.c.group_id == source)
        .values(
            group_id=target,
            number=rounds.c.number + after,
            moment=rounds.c.moment + later,
            dealt_moment=rounds.c.dealt_moment + later,
            season=season,
        )
    )


def _counted(group: int) -> Select[int]:
    return select(rounds.c.id).where(rounds.c.group_id == group, ~rounds.c.voided)


def _numbered(group: int, numbers: range) -> tuple[ColumnElement[bool], ...]:
    return rounds.c.group_id == group, rounds.c.number >= numbers.start, rounds.c.number <= numbers.stop - 1


def _add_results(conn: Connection, round_id: int, placed: Sequence[Result]) -> None:
    names = [column.name for column in _RESULT]
    conn.execute(insert(results), [dict(zip(names, each, strict=True), round_id=round_id) for each in placed])


def _played(conn: Connection, *which: ColumnElement[bool]) -> Iterator[Played]:
    query = select(*_PLAYED, *_RESULT).join(results).where(*which)
    rows = conn.execute(query.order_by(rounds.c.moment, rounds.c.number, results.c.place))
    names, shared = [column.name for column in _PLAYED], len(_PLAYED)
    for facts, placed in groupby(rows, key=lambda row: row[:shared]):
        yield Played(
            **dict(zip(names, facts, strict=True)), results=[Result(*row[shared:]) for row in placed]
        )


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
        .order_by(rounds.c.moment)
    )
    return [player if lesni else None for player, lesni in rows]


def _write(record: Record) -> str:
    return json.dumps(record.as_json(), separators=(",", ":"))
