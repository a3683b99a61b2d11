"""Asking before something grave, and taking the answer."""

from collections.abc import Mapping

from zkbot.games.core.arguments import pressed
from zkbot.games.core.rights import is_admin
from zkbot.games.core.room import Refused, has_lapsed, question_key
from zkbot.games.core.visit import Visit
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values.actions import Act, No, Yes
from zkbot.values.notes import Note, Phrase

Args = Mapping[str, str | int] | None


def ask(visit: Visit, phrase: Phrase, yes: Yes, args: Args = None, **people: int) -> None:
    post_question(visit, phrase, yes.ACT, yes.asker, yes.data(visit), args, **people)


def post_question(
    visit: Visit, phrase: Phrase, act: Act, asker: int, yes: str, args: Args = None, **people: int
) -> None:
    note = Note(
        phrase, args or {}, people={"name": asker, **people}, buttons=(yes, No(act, asker).data(visit))
    )
    visit.post(Kind.QUESTION, question_key(act, asker), Priority.HAND, Payload(note=note), player=asker)


def take_answer(visit: Visit, act: Act, *, anyone: bool = False) -> None:
    """A question can be answered once."""
    _close(visit, act, pressed(visit, Yes).asker, anyone)


def answer_no(visit: Visit) -> None:
    """To any question. Whoever plays at a table may refuse to have it cleared."""
    no, game = pressed(visit, No), visit.open_game
    at_stake = no.question is Act.CLEAR and game is not None and visit.my_id in game.queue
    _close(visit, no.question, no.asker, anyone=is_admin(visit) or at_stake)


def _close(visit: Visit, act: Act, asker: int, anyone: bool) -> None:
    if not anyone and asker != visit.my_id:
        raise Refused(Phrase.NOT_YOURS)
    question = visit.find(question_key(act, asker))
    if question:
        outbox.withdraw(visit.conn, question, visit.now)
    if question is None or has_lapsed(question, visit.now):
        raise Refused(Phrase.STALE)
