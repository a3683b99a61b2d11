"""A league played at the level of the store."""

from tests.support.leagues import rebuild
from tests.support.worlds import a_world
from zkbot.games.league.scoring import score_round
from zkbot.league.ledger import Correction
from zkbot.league.results import Result
from zkbot.rules.cards import pack_for
from zkbot.rules.house import HouseRules
from zkbot.rules.record import Record
from zkbot.store import leagues, rounds

WORLD = a_world(clock=lambda: 0)  # So that only the order of events tells them apart.


def deal(room, seated):
    sizes = {player: leagues.match(room.conn, room.group.id).size(player) for player in seated}
    record = Record(HouseRules(), tuple(sizes.values()), 0, pack_for(len(seated)))
    return rounds.begin(room.conn, room.group.id, room.group.season, record, room.now), sizes


def finish(room, round_id, sizes):
    """The players are placed in the order in which they sit."""
    rounds.close(room.conn, round_id, rounds.record_so_far(room.conn, round_id), room.now)
    results = [Result(player, seat, seat + 1, seat == 0, sizes[player]) for seat, player in enumerate(sizes)]
    return score_round(room, round_id, results)


def correct(room, fix, *about):
    correction = Correction(fix, room.now, 0, *about)
    leagues.add_correction(room.conn, room.group.id, correction)
    league = stored(room)
    league.correct(correction)
    leagues.save(room.conn, room.group.id, league)


def void(room, number, voided):
    played = rounds.numbered(room.conn, room.group.id, number)
    assert played.voided != voided
    rounds.rewrite(room.conn, room.group.id, played._replace(voided=voided), None)
    rebuild(room.conn, room.group.id)


def stored(room):
    league = leagues.load(room.conn, room.group.id, 1)
    league.seasons = {number: season for number, season in league.seasons.items() if season.rounds}
    return league
