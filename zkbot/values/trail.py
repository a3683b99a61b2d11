"""A correction as the note that announces it, and that the trail lists."""

from zkbot.league.ledger import Correction, Fix
from zkbot.values.notes import Note, Phrase

_PHRASES = {
    Fix.VOID: Phrase.VOIDED,
    Fix.RESTORE: Phrase.RESTORED,
    Fix.SIZE: Phrase.SIZE_SET,
    Fix.RESTART: Phrase.MATCH_RESTARTED,
    Fix.STOP: Phrase.ROUND_STOPPED,
}


def describe(correction: Correction) -> Note:
    fix, subject = correction.fix, correction.subject
    people = {"name": correction.admin} | ({"player": subject} if fix is Fix.SIZE else {})
    return Note(_PHRASES[fix], {"number": subject, "size": correction.size}, people)
