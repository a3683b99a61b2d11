"""Signing a correction, and putting it in the league's trail."""

from zkbot.games.core.visit import Visit
from zkbot.games.league.events import Corrected
from zkbot.league.ledger import Correction, Detail, Fix
from zkbot.store import leagues


def signed(
    visit: Visit, fix: Fix, subject: int = 0, size: int = 0, rounds: int = 0, detail: Detail | None = None
) -> Correction:
    """A correction that the actor makes now."""
    return Correction(fix, visit.now, visit.sign(), subject, size, rounds, detail or Detail())


def correct(visit: Visit, correction: Correction) -> None:
    """Put a correction in the trail and into effect, and say so."""
    visit.tell(Corrected(correction, leagues.correct(visit.conn, visit.group.id, correction)))
