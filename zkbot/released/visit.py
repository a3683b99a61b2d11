"""The members of `Visit` that have no exact successor."""

from zkbot.games.core import dialogs, rights
from zkbot.games.core.room import Refused
from zkbot.games.core.visit import Visit
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.notes import Phrase

me = property(Visit.register)
signature = property(Visit.sign)
is_admin = property(rights.is_admin)
is_opener = property(rights.is_opener)


def text(visit: Visit, index: int) -> str:
    if index >= len(visit.request.args):
        raise Refused(Phrase.STALE)
    return visit.request.args[index]


def number(visit: Visit, index: int) -> int:
    try:
        return actions.number(text(visit, index))
    except ValueError:
        raise Refused(Phrase.STALE) from None


def ask(visit: Visit, word: Phrase, act: Act, subject: int = 0, *more: int) -> None:
    asker = visit.sign()
    dialogs.post_question(visit, word, act, asker, actions.pack(act, visit.group.id, subject, asker, *more))
