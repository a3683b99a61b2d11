"""The one way into the league for a finished round."""

from collections.abc import Sequence
from typing import NamedTuple

from zkbot.games.core.room import Room
from zkbot.league.results import Result
from zkbot.store import checkpoints, leagues, outbox, rounds
from zkbot.store.outbox import Kind
from zkbot.store.payloads import Payload, read_payload
from zkbot.values.actions import Act
from zkbot.values.buttons import Page
from zkbot.values.ids import FIRST_TABLE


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
    if group.rounds % checkpoints.EVERY == 0 and played.season == group.season:
        checkpoints.add(conn, group.id, checkpoints.taken(league, group.rounds))
    room.at(FIRST_TABLE).withdraw_questions(Act.RESTART_NOW)
    _close_answers(room, {result.player for result in results})
    return Scored(champions, in_this_match and not champions)


def _close_answers(room: Room, playing: set[int]) -> None:
    """The answer to a real round says who deals next, until one of its players has played again."""
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.kind == Kind.RESULT and (payload := read_payload(screen.payload)).page is Page.WRITTEN:
            round_id, _ = payload.numbers
            if playing.isdisjoint(rounds.by_id(room.conn, round_id).by_place):
                continue
            if screen.wanted == screen.shown:
                outbox.drop(room.conn, screen.id)
            else:
                outbox.set_payload(
                    room.conn, screen, Payload(page=Page.WRITTEN, numbers=(round_id, 1)).write()
                )
