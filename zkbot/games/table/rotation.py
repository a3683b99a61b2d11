"""Passing seats to those who wait."""

from zkbot.rules.cards import MAX_SEATS
from zkbot.store.snapshot import Deal, Game


def pass_seats(game: Game, deal: Deal, dealer: int | None) -> tuple[int, ...]:
    """Give those who wait the seats of those who have played longest in a row. Returns who sits down.

    Among equals, the worse placed gets up first.
    """
    game.in_a_row = {seat.player: game.in_a_row.get(seat.player, 0) + 1 for seat in deal.seats}
    before = game.seated
    tired = [player for player in before if player in game.in_a_row and player != dealer]
    place = {deal.seats[seat].player: place for place, seat in enumerate(deal.round.places)}
    tired.sort(key=lambda player: (game.in_a_row[player], place[player]), reverse=True)
    getting_up = tired[: len(game.waiting)]
    game.queue = [player for player in game.queue if player not in getting_up] + getting_up
    if len(deal.seats) == MAX_SEATS:
        before = list(game.in_a_row)  # A seat that someone has left passes too.
    return tuple(player for player in game.seated if player not in before)
