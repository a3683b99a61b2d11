"""Takes a league in, all or nothing.

Its rows gather, a short transaction at a time, in a stage: a group that has no chat and nameless players.
One last transaction hands them to the real group.
"""

from __future__ import annotations

import secrets
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from zkbot.league.ledger import ABOUT_A_PLAYER
from zkbot.store import awaited, forgotten, groups, models, players
from zkbot.store.groups import Group

if TYPE_CHECKING:  # Its models take a while to build, and most bots never need them.
    from zkbot.store.league_file.lines import Header, Row

_STAGES = -(2**62)  # Their chat ids lie below this, where Telegram's never do.
_ROUNDS_AT_ONCE = 2000
_DERIVED = (models.standings, models.checkpoints, models.endings)


class Stage(NamedTuple):
    group: int
    ids: dict[int, int]  # Each player's id here, by the one in the file.
    header: Header


def open_stage(conn: Connection, target: int, header: Header, now: float) -> Stage:
    """Create the hidden group that gathers an import, and a player for everyone whom the target lacks."""
    stage = groups.create(conn, _STAGES - 1 - secrets.randbits(60), "", header.options, now)
    stage.present = False
    groups.save(conn, stage)
    known = {
        name.user_id: player for player, name in players.names(conn, players.members_of(conn, target)).items()
    }
    forgotten, ids = _forgotten(conn, header), {}
    for person in header.people:
        if person.user_id and person.user_id in known and person.user_id not in forgotten:
            ids[person.id] = known[person.user_id]
        else:
            ids[person.id] = players.create_unlinked(conn, "")
            member = {"group_id": stage.id, "player_id": ids[person.id], "present": person.present}
            conn.execute(insert(models.members), member)
    return Stage(stage.id, ids, header)


def add(conn: Connection, stage: Stage, rows: Sequence[Row]) -> None:
    from zkbot.store.league_file.lines import Round

    by_table = defaultdict(list)
    for row in rows:
        by_table[row.table].append(row.as_columns() | {"group_id": stage.group})
    for table, values in by_table.items():
        conn.execute(insert(table), values)
    if played := [row for row in rows if isinstance(row, Round)]:
        rounds = models.rounds.c
        query = select(rounds.number, rounds.id).filter_by(group_id=stage.group)
        ids = dict(conn.execute(query.where(rounds.number >= played[0].number)).all())
        results = [vars(result) | {"round_id": ids[row.number]} for row in played for result in row.results]
        conn.execute(insert(models.results), results)


def hand_over(conn: Connection, stage: Stage, target: Group) -> None:
    """Make the staged league, with its settings and its names, that of a locked group which has none."""
    from zkbot.store.league_file.lines import SECTIONS

    header = stage.header
    _name_people(conn, stage, target.id)
    for table in (*(kind.table for kind in SECTIONS.values()), *_DERIVED):
        if table is not models.rounds:  # Those that were stopped stay, and have no number.
            conn.execute(delete(table).filter_by(group_id=target.id))
        conn.execute(update(table).filter_by(group_id=stage.group).values(group_id=target.id))
    conn.execute(update(models.members).filter_by(group_id=stage.group).values(group_id=target.id))
    groups.remove(conn, stage.group)

    options = header.options
    target.options = replace(
        options,
        pictures=options.pictures or options.pictures_refused,  # It was the other chat that refused them.
        pictures_refused=False,
        taught=(),
    )
    target.awaits_people = awaited.anyone(conn, target.id)
    target.rounds, target.season = header.rounds, header.season
    target.season_started, target.season_ends = header.season_started, header.season_ends


def clear(conn: Connection, stage: int) -> bool:
    """Remove some of a stage that is not wanted. True once it is gone."""
    some = select(models.rounds.c.id).filter_by(group_id=stage).limit(_ROUNDS_AT_ONCE)
    if conn.execute(delete(models.rounds).where(models.rounds.c.id.in_(some))).rowcount:
        return False
    nameless = players.members_of(conn, stage)
    groups.remove(conn, stage)
    conn.execute(delete(models.players).where(models.players.c.id.in_(nameless)))
    return True


def abandoned(conn: Connection, before: float) -> list[int]:
    """The stages that were opened before then."""
    c = models.groups.c
    return list(conn.scalars(select(c.id).where(c.chat_id < _STAGES, c.season_started < before)))


def _forgotten(conn: Connection, header: Header) -> set[int]:
    users = [person.user_id for person in header.people if person.user_id]
    return forgotten.among(conn, users, header.made)


def _name_people(conn: Connection, stage: Stage, target: int) -> None:
    """Give the players their names. This comes last, so that a /forgetme during the import holds too."""
    new, forgotten = set(players.members_of(conn, stage.group)), _forgotten(conn, stage.header)
    for person in stage.header.people:
        player = stage.ids[person.id]
        if person.user_id in forgotten:
            _forget_aliases(conn, stage.group, player)
        elif player in new:
            players.change(conn, player, first_name=person.first_name, last_name=person.last_name)
            if person.user_id:
                awaited.add(conn, target, person.user_id, player)


def _forget_aliases(conn: Connection, group: int, player: int) -> None:
    conn.execute(delete(models.nicknames).filter_by(group_id=group, player_id=player))
    theirs = update(models.corrections).filter_by(group_id=group, subject=player)
    about = models.corrections.c.fix.in_([str(fix) for fix in ABOUT_A_PLAYER])
    conn.execute(theirs.where(about).values(detail="{}"))
