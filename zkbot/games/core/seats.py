"""What the others may do about a seat."""

from zkbot.store.snapshot import STRIKES, Deal


def absent_seats(deal: Deal) -> tuple[int, ...]:
    return tuple(
        seat for seat in deal.round.still_in() if deal.seats[seat].absent and not deal.seats[seat].stand_in
    )


def may_agree(deal: Deal) -> bool:
    """Whether the players may agree who shuffles. A stand-in cannot speak for its owner."""
    return deal.round.can_agree and not any(deal.seats[seat].stand_in for seat in deal.round.still_in())


def lagging_seats(deal: Deal) -> tuple[int, ...]:
    """The seats that have just timed out, which only an admin may remove so far."""
    seats = deal.seats
    return tuple(
        seat
        for seat in deal.round.still_in()
        if 0 < seats[seat].strikes < STRIKES and not seats[seat].by_computer
    )


def voters(deal: Deal) -> set[int]:
    """The players whose consent it takes to stop a round."""
    seats = (deal.seats[seat] for seat in deal.round.still_in())
    return {seat.player for seat in seats if not seat.by_computer and not seat.absent}
