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
    Fix.IMPORTED: Phrase.LEAGUE_IMPORTED,
    Fix.RECOGNISED: Phrase.RECOGNISED,
    Fix.HAND_OVER: Phrase.HANDED_OVER,
    Fix.PUT_RIGHT: Phrase.PUT_RIGHT,
    Fix.BACK_DATED: Phrase.BACK_DATED,
    Fix.REDATED: Phrase.REDATED,
}
_WITH_A_FORMER_NAME = {Fix.GUEST_RENAMED: Phrase.RENAMED_FROM, Fix.HAND_OVER: Phrase.HANDED_OVER_FROM}


def describe(correction: Correction) -> Note:
    fix, subject, detail = correction.fix, correction.subject, correction.detail
    people = {"name": correction.admin} | ({"player": subject} if fix in ABOUT_A_PLAYER else {})
    for role, placed in ("before", detail.before), ("after", detail.after):
        people |= {f"{role}#{place}": player for place, player in enumerate(placed, 1)}
    if detail.name and fix in _WITH_A_FORMER_NAME:
        return Note(_WITH_A_FORMER_NAME[fix], {"former": detail.name}, people)
    number = subject if fix is Fix.STOP else str(subject)
    unknown_rounds = fix is Fix.BALANCE and correction.size and not correction.rounds
    phrase = Phrase.LESNI_SET if unknown_rounds else _PHRASES[fix]
    return Note(phrase, {"number": number, "size": correction.size, "rounds": correction.rounds}, people)
