"""A cup on the group's tables: seating a stage, and standing in for the absent."""

from dataclasses import replace

from zkbot.cup.state import CupResult, OpenCup
from zkbot.games.core.events import Closure, RoundChanged, TimedOut
from zkbot.games.core.reactions import Reactions
from zkbot.games.core.room import Room
from zkbot.games.cup import planning
from zkbot.games.table import dealing, lobby, stopping, turns
from zkbot.games.table.finish import abandon_game
from zkbot.store import cups
from zkbot.store.snapshot import Game

STAND_IN_AFTER = 2  # Timeouts in a row.

on = Reactions()


def its_tables(room: Room) -> list[Room]:
    return [each for each in room.tables() if each.game.cup]


def deal_stage(room: Room, cup: OpenCup) -> None:
    """Seat the stage that has just been drawn, free the tables that it does not need, and deal."""
    stage, held, absent = cup.stages[-1], its_tables(room), _absent(room)
    private = planning.in_private(room.world, room.group, cup, len(cup.active))
    in_app = [player for each in held for player in each.game.in_app]
    for each in held:
        if all(table.number != each.table for table in stage.tables):
            each.close_table(Closure.QUIETLY)
    for table in stage.tables:
        game = room.group.games.get(table.number) or _open(room, cup, table.number)
        game.cup = cup.stage
        game.queue, game.unsure, game.elsewhere, game.private = list(table.players), [], [], private
        game.playing_since = 0 if private else game.playing_since  # It gives up the foot of the chat.
        game.watchers = (
            [player for player in cup.active if player not in table.players] if stage.final else []
        )
        game.in_app = [player for player in in_app if player in (*game.queue, *game.watchers)]
    for each in its_tables(room):
        dealing.deal_round(each, by=None)
        for seat in each.deal.seats:
            # Or someone who has gone home would hold up every stage for as long as the first.
            seat.strikes = STAND_IN_AFTER - 1 if seat.player in absent else 0
        if cup.several_tables:
            each.game.previous = None  # It was other people's round.


def _open(room: Room, cup: OpenCup, table: int) -> Game:
    group = room.group
    group.stamp += 1
    game = Game(
        opened=group.stamp,
        opener=0,
        thread=cup.thread,
        queue=[],
        active_at=room.now,
        format=2,
        table=table,
        stamp=group.stamp,
        rules=cup.rules,
        pace=planning.pace_of(group),
        secret=f"{cup.secret}{table}",
    )
    group.add_game(game)
    return game


def _absent(room: Room) -> set[int]:
    """Those who got a stand-in in the last stage, and have not tapped since."""
    deals = (each.game.deal for each in its_tables(room))
    return {seat.player for deal in deals if deal for seat in deal.seats if seat.stand_in and seat.strikes}


def deserted(room: Room, cup: OpenCup) -> bool:
    """Whether the next stage would be played by stand-ins alone."""
    return not cup.real_cards and _absent(room).issuperset(cup.expected)


def note_scores(room: Room, cup: OpenCup) -> None:
    """Have each result at the cup's tables give its players' scores, in place of the evening's."""
    ranked = cups.standings(room.conn, room.group.id, cup.stages)
    last = not cup.goes_on
    for game in room.group.games.values():
        if (stage := game.cup) and (deal := game.deal) and deal.outcome:
            scores = () if stage.final else tuple(each for each in ranked if game.has(each.player))
            deal.outcome = replace(deal.outcome, evening=None, rules=None, cup=CupResult(stage, last, scores))
            game.tonight = []  # The podium sums this evening up.


def resign(room: Room, player: int) -> None:
    for each in its_tables(room):
        if player in each.game.queue:
            lobby.get_up(each, player)


def clear_tables(room: Room, by: int | None) -> None:
    for each in its_tables(room):
        if by is None:
            abandon_game(each)
        else:
            stopping.end_game(each, Closure.QUIETLY, by)


@on(TimedOut)
def _stand_in(room: Room, event: TimedOut) -> None:
    """Give a stand-in to whoever keeps timing out."""
    deal = room.running
    if deal is None or not room.game.cup:
        return
    number = deal.seat_still_in(event.player)
    if number is not None and deal.seats[number].strikes >= STAND_IN_AFTER:
        deal.seats[number].stand_in = True
        deal.shuffler, deal.agreed = None, []
        if number == deal.round.turn:
            turns.restart_turn(room, deal)
        room.tell(RoundChanged())
