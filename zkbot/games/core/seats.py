"""What the others may do about a seat."""

from zkbot.store.snapshot import Deal


def absent_seats(deal: Deal) -> tuple[int, ...]:
    return tuple(
        seat for seat in deal.round.still_in() if deal.seats[seat].absent and not deal.seats[seat].stand_in
    )


def may_agree(deal: Deal) -> bool:
    """A stand-in cannot speak for its owner."""
    return deal.round.can_agree and not any(deal.seats[seat].stand_in for seat in deal.round.still_in())
