"""Large databases, made quickly by writing rows in bulk."""

import json
import random
import time
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, Table, func, insert, select

from tests.support.leagues import rebuild
from zkbot.chat.core.posting import hand_key
from zkbot.games.core.schedule import next_due
from zkbot.league.results import Result
from zkbot.rules.cards import FULL_DEAL, pack_for
from zkbot.rules.house import HouseRules
from zkbot.rules.record import Record
from zkbot.store import groups, models, players
from zkbot.store.snapshot import read_game, write_game
from zkbot.values.options import DAY, GroupOptions

Row = dict[str, Any]

_UNUSED_IDS = 9 * 10**12  # Beyond the local server's chats and people.
_SEATS = 4


def waiting_games(conn: Connection, chat_id: int, count: int) -> None:
    """Copies of one chat's running round, each with its own players and screens.

    They are slow games whose player on turn has been told, so nothing is due for hours.
    """
    model = groups.lock_chat(conn, chat_id)
    assert model
    game = model.games[1]
    assert game.running
    game.pace = DAY
    game.running.clock.reminders = 1
    deadline, _ = next_due(model, game, paced=True)
    snapshot, seated = write_game(game), game.queue
    people = _rows(conn, models.players, models.players.c.id.in_(seated))
    screens = _rows(conn, models.screens, models.screens.c.group_id == model.id)
    moves = _rows(conn, models.moves, models.moves.c.round_id == game.running.id)
    (dealt,) = _rows(conn, models.rounds, models.rounds.c.id == game.running.id)
    last_group, last_round, last_player = (
        conn.scalar(select(func.max(table.c.id))) for table in (models.groups, models.rounds, models.players)
    )

    copies: dict[Table, list[Row]] = defaultdict(list)
    for number in range(count):
        group, round_id = last_group + 1 + number, last_round + 1 + number
        ids = {old: last_player + 1 + len(seated) * number + seat for seat, old in enumerate(seated)}
        game = read_game(snapshot)
        assert game.deal
        game.opener, game.queue, game.deal.id = ids[game.opener], list(ids.values()), round_id
        for seat in game.deal.seats:
            seat.player = ids[seat.player]
        place = {"chat_id": -_UNUSED_IDS - group}
        state = {"id": group, "game": write_game(game), "deadline": deadline + number}
        copies[models.groups].append(model.stored | place | state)
        copies[models.rounds].append(dealt | {"id": round_id, "group_id": group})
        copies[models.moves] += [move | {"round_id": round_id} for move in moves]
        for person in people:
            new = ids[person["id"]]
            copies[models.players].append(person | {"id": new, "user_id": _UNUSED_IDS + new})
            copies[models.members].append({"group_id": group, "player_id": new})
        for screen in screens:
            shown = {"id": None, "group_id": group, "shown": screen["wanted"], "due_at": None}
            owner = ids.get(screen["player_id"])
            hand = {"player_id": owner, "key": hand_key(screen["kind"], owner)} if owner else {}
            copies[models.screens].append(screen | place | shown | hand)
    for table in models.metadata.sorted_tables:
        if copies[table]:
            conn.execute(insert(table), copies[table])


def league(conn: Connection, chat_id: int, user_ids: list[int], count: int) -> int:
    """Make a group with `count` rounds of four, the even ones with real cards. Returns its id."""
    now, chance = time.time(), random.Random(count)
    group = groups.create(conn, chat_id, "Chalupa", GroupOptions(), now)
    members = [players.create(conn, user, f"Hráč {n}", "").id for n, user in enumerate(user_ids, 1)]
    for member in members:
        players.enrol(conn, group.id, member)

    record = json.dumps(Record(HouseRules(), (FULL_DEAL,) * _SEATS, 0, pack_for(_SEATS)).as_json())
    same = {"group_id": group.id, "season": 1, "in_match": True, "voided": False, "record": record}
    rounds, results = [], []
    for number in range(1, count + 1):
        when = {"dealt_at": now, "finished_at": now, "dealt_moment": number - 1, "moment": number}
        real = {"real_cards": True, "record": ""} if number % 2 == 0 else {"real_cards": False}
        rounds.append(same | when | real | {"id": number, "number": number})
        for seat, player in enumerate(chance.sample(members, _SEATS)):
            result = Result(player, seat, seat + 1, lesni=seat == 0, dealt=FULL_DEAL)._asdict()
            results.append({"round_id": number, "player_id": result.pop("player"), **result})
    conn.execute(insert(models.rounds), rounds)
    conn.execute(insert(models.results), results)
    group.rounds = count
    groups.save(conn, group)
    rebuild(conn, group.id)
    return group.id


def _rows(conn: Connection, table: Table, which: Any) -> list[Row]:
    return [row._asdict() for row in conn.execute(select(table).where(which))]
