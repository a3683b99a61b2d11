"""The one path of every move, whether a person, the computer or the clock makes it."""

from zkbot.games.core.events import HandChanged, LeftRound, RoundChanged
from zkbot.games.core.room import Room
from zkbot.games.table import turns
from zkbot.games.table.finish import finish_round
from zkbot.league.results import calls_for_beer
from zkbot.rules.cards import Cards
from zkbot.rules.moves import Move
from zkbot.rules.step import step
from zkbot.store import rounds
from zkbot.store.snapshot import Deal
from zkbot.values.views import LAST_MOVES, LogLine

LONGEST_LOG = 30


def make_move(room: Room, deal: Deal, move: Move, *, timed_out: bool = False) -> None:
    """Make a move, record it and pass the turn on. Raises `Illegal` before anything has changed."""
    shuffled: Cards = ()

    def shuffle(pile: Cards) -> Cards:
        nonlocal shuffled
        shuffled = room.world.shuffle(pile)
        return shuffled

    before = deal.round
    after, events = step(before, move, shuffle)
    mover = before.turn if move.seat is None else None
    turn_ends = after.over or after.turn != before.turn or (mover is not None and not after.just_drew)
    if turn_ends:
        turns.end_turn(room, deal)
    if move.card:
        deal.on_turn.played[str(move.card)] = deal.on_turn.revision

    deal.round = after
    deal.moves += 1
    if timed_out:
        deal.timed_out.append(deal.moves)
    elif mover is not None and deal.seats[mover].stand_in:
        deal.stood_in.append(deal.moves)
    rounds.add_move(room.conn, deal.id, deal.moves, move, shuffled)
    _write_log(deal, [LogLine(event, timed_out) for event in events], by_turn=mover is not None)
    # A proposal was made on the cards as they lay.
    played_on = move.card is not None and mover in deal.agreed and not deal.seats[before.turn].by_computer
    someone_left = (after.out, after.resigned) != (before.out, before.resigned)
    if played_on or someone_left:
        deal.shuffler, deal.agreed = None, []
    if someone_left or (move.card and deal.seats[before.turn].player in deal.stoppers):
        deal.stoppers = []

    for number, seat in enumerate(deal.seats):
        if number in (mover, move.seat) or after.hands[number] != before.hands[number]:
            seat.revision += 1
            seat.choosing = None
            room.tell(HandChanged(seat.player))
        if before.is_in(number) and not after.is_in(number):
            room.tell(LeftRound(seat.player))

    if after.over:
        finish_round(room, deal)
    elif turn_ends:
        turns.begin_turn(room, deal)
    if room.open_game and not (deal.withheld and mover is not None) and (after.over or not deal.unattended):
        room.tell(RoundChanged())


def _write_log(deal: Deal, lines: list[LogLine], by_turn: bool) -> None:
    if deal.round.just_drew and by_turn:
        # Showing this draw while the turn stays put would tell everyone that the card fits.
        deal.withheld = lines
        return
    if not deal.round.just_drew:
        lines, deal.withheld = deal.withheld + lines, []
    if deal.round.rules.beer == "on":
        deal.beers += sum(calls_for_beer(line.event) for line in lines) + deal.round.over
    deal.logged = max(deal.logged, len(deal.log)) + len(lines)  # An older snapshot has no count.
    deal.log = _worth_keeping(deal.log + lines, deal.round.still_in())


def _worth_keeping(log: list[LogLine], seats: list[int]) -> list[LogLine]:
    """The end of a log, from far enough back to tell each seat what has happened since its own last move."""
    last_moved = {line.event.seat: index for index, line in enumerate(log) if line.chosen}
    oldest = min((last_moved.get(seat, 0) for seat in seats), default=0)
    return log[-min(max(len(log) - oldest, LAST_MOVES), LONGEST_LOG) :]
