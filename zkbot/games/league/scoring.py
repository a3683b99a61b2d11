"""The one way into the league for a finished round."""

from collections.abc import Sequence
from typing import NamedTuple

from zkbot.games.core.room import Room
from zkbot.league.results import Result
from zkbot.store import leagues, rounds


class Scored(NamedTuple):
    champions: tuple[int, ...] = ()  # If it ended the match.
    cost_a_card: bool = False


def score_round(room: Room, round_id: int, results: Sequence[Result]) -> Scored:
    """Give the round the group's next number, and count it."""
    conn, group = room.conn, room.group
    group.rounds += 1
    played = rounds.enter(conn, round_id, group.rounds, results)
    league = leagues.load(conn, group.id, played.season)
    in_this_match = league.in_this_match(played)
    champions = league.add(played)
    leagues.save(conn, group.id, league)
    return Scored(champions, in_this_match and not champions)
