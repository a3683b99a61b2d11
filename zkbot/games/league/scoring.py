"""The one way into the league for a finished round, and what the league does about a table's events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from zkbot.games.core.events import RoundAbandoned, RoundEnded, RoundPlayed
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.league.events import RoundScored, SeasonDecided
from zkbot.league.ledger import Correction, Fix
from zkbot.league.results import Result
from zkbot.store import checkpoints, leagues, rounds
from zkbot.store.snapshot import Deal
from zkbot.values.ids import NO_TABLE


class Scored(NamedTuple):
    champions: tuple[int, ...]  # If it ended the match.
    cost_a_card: bool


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
        stopped = Correction(Fix.STOP, room.group.rounds, room.now, stop.by, subject=int(stop.agreed))
        leagues.add_correction(room.conn, room.group.id, stopped)
        _decide_its_season(room, stop.deal)


@on(RoundEnded)
def _after_the_round(room: Room, ended: RoundEnded) -> None:
    if not ended.deal.practice:
        _decide_its_season(room, ended.deal)


def score_round(room: Room, round_id: int, results: Sequence[Result]) -> Scored:
    """Give the round the group's next number, and count it."""
    conn, group = room.conn, room.group
    group.rounds += 1
    played = rounds.enter(conn, round_id, group.rounds, results)
    league = leagues.load(conn, group.id, played.season)
    in_this_match = league.in_this_match(played)
    champions = league.add(played)
    leagues.save(conn, group.id, league)
    if group.rounds % checkpoints.EVERY == 0 and played.season == group.season:
        checkpoints.add(conn, group.id, checkpoints.taken(league, group.rounds))
    room.at(NO_TABLE).tell(RoundScored(results))
    return Scored(champions, in_this_match and not champions)


def _decide_its_season(room: Room, deal: Deal) -> None:
    """Say who won the season, if it closed while this round was being played."""
    if deal.season != room.group.season:
        room.at(NO_TABLE).tell(SeasonDecided(deal.season, asked_for=False))
