"""What the league does about a table's events: it scores each round that is played to its end."""

from collections.abc import Sequence
from dataclasses import replace

from zkbot.games.core.events import RoundAbandoned, RoundEnded, RoundPlayed
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.league import seasons
from zkbot.games.league.events import RoundScored
from zkbot.league.ledger import Correction, Fix, Scored
from zkbot.league.results import Result
from zkbot.store import leagues, rounds
from zkbot.values.ids import NO_TABLE

on = Reactions()


@on(RoundPlayed)
def _score_deal(room: Room, played: RoundPlayed) -> None:
    deal, results = played.deal, played.results
    if deal.outcome and not deal.practice:
        champions, cost_a_card = score_round(room, deal.id, results)
        size = leagues.match(room.conn, room.group.id).size(results[-1].player) if cost_a_card else None
        deal.outcome = replace(deal.outcome, number=room.group.rounds, champions=champions, loser_size=size)


@on(RoundAbandoned)
def _note_the_stop(room: Room, stop: RoundAbandoned) -> None:
    if not stop.deal.practice:
        stopped = Correction(Fix.STOP, room.now, stop.by, subject=int(stop.agreed))
        leagues.add_correction(room.conn, room.group.id, stopped)
        seasons.stopped_waiting(room, stop.deal.season, asked_for=False, ended=stop.deal)


@on(RoundEnded)
def _after_the_round(room: Room, ended: RoundEnded) -> None:
    if not ended.deal.practice:
        seasons.stopped_waiting(room, ended.deal.season, asked_for=False)


def score_round(room: Room, round_id: int, results: Sequence[Result]) -> Scored:
    """Give the round the group's next number, and count it."""
    conn, group = room.conn, room.group
    group.rounds += 1
    played = rounds.enter(conn, round_id, group.rounds, results)
    scored = leagues.count(conn, group.id, played, group.season)
    room.at(NO_TABLE).tell(RoundScored(results, played.number, tag=""))
    return scored
