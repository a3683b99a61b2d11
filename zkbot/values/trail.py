"""A correction as the note that announces it, and that the trail lists."""

from zkbot.league.ledger import ABOUT_A_PLAYER, Correction, Fix
from zkbot.values.notes import Note, Phrase

_PHRASES = {
    Fix.VOID: Phrase.VOIDED,
    Fix.RESTORE: Phrase.RESTORED,
    Fix.SIZE: Phrase.SIZE_SET,
    Fix.RESTART: Phrase.MATCH_RESTARTED,
    Fix.STOP: Phrase.ROUND_STOPPED,
    Fix.BALANCE: Phrase.BALANCE_SET,
    Fix.GUEST_RENAMED: Phrase.GUEST_RENAMED,
    Fix.GUEST_ERASED: Phrase.GUEST_ERASED,
    Fix.HAND_OVER: Phrase.HANDED_OVER,
}


def describe(correction: Correction) -> Note:
    fix, subject = correction.fix, correction.subject
    people = {"name": correction.admin} | ({"player": subject} if fix in ABOUT_A_PLAYER else {})
    return Note(
        _PHRASES[fix], {"number": subject, "size": correction.size, "rounds": correction.rounds}, people
    )
