"""Joining one group's league to another's, when the two turn out to be one chat."""

from dataclasses import replace

from zkbot.games.core.room import Room
from zkbot.games.league import sheets
from zkbot.league.ledger import Fix
from zkbot.store import leagues, nicknames, players, rounds
from zkbot.store import sheets as stored_sheets
from zkbot.store.groups import Group


def absorb(room: Room, early: Group) -> None:
    """Append a group's rounds to the room's league, with its members, balances and waiting sheets."""
    conn, group, before = room.conn, room.group, room.group.rounds
    rounds.hand_over(conn, early.id, group.id, after=before, season=group.season)
    for played in rounds.entered_after(conn, group.id, before):
        leagues.count(conn, group.id, played, None)
    group.rounds += early.rounds
    for correction in leagues.trail(conn, early.id):
        if correction.fix is Fix.BALANCE:
            leagues.correct(conn, group.id, correction)
    for player in players.members_of(conn, early.id):
        players.enrol(conn, group.id, player)
    for nickname, player in nicknames.of_group(conn, early.id).items():
        nicknames.remember(conn, group.id, nickname, player)
    for sheet in stored_sheets.of_group(conn, early.id):
        sheets.add(room, replace(sheet, timing=None, number=sheet.number and sheet.number + before))
