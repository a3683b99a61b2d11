"""A use case's question as a message, which can be answered once and lapses."""

from dataclasses import replace

from zkbot.chat.core.posting import find, post, screens_at
from zkbot.chat.core.request import ChatVisit
from zkbot.games import gate
from zkbot.games.core.answers import Answer, Confirm, Refused
from zkbot.games.core.rights import is_admin
from zkbot.games.core.room import Room
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload
from zkbot.values.actions import Act, AnotherTable, No, Yes
from zkbot.values.ids import NO_TABLE
from zkbot.values.notes import Phrase

QUESTION_LASTS = 180


def question_key(act: Act, asker: int) -> str:
    return f"ask:{act}:{asker}"


def has_lapsed(screen: Screen, now: float) -> bool:
    return screen.kind == Kind.QUESTION and now >= screen.since + QUESTION_LASTS


def put_question(room: Room, confirm: Confirm, private_chat: int | None = None) -> None:
    buttons = tuple(choice.action.data(room.at(choice.table)) for choice in confirm.choices)
    payload = Payload(note=replace(confirm.question, buttons=buttons))
    key = question_key(confirm.about, confirm.asker)
    room = room.at(confirm.table)
    post(room, Kind.QUESTION, key, Priority.HAND, payload, player=confirm.asker, private_chat=private_chat)


def withdraw_questions(room: Room, *about: Act) -> None:
    for screen in screens_at(room):
        if screen.kind == Kind.QUESTION and screen.key.split(":")[1] in about:
            outbox.withdraw(room.conn, screen, room.now)


def answer_yes(visit: ChatVisit, yes: Yes) -> Answer:
    """Close the question and do what it asked about. Someone who may not answer it leaves it standing."""
    if yes.asker != visit.my_id and (objection := gate.objection(visit, yes)):
        return objection
    close_question(visit, Act.CLEAR if isinstance(yes, AnotherTable) and yes.subject else yes.ACT, yes.asker)
    return gate.perform(visit, yes)


def answer_no(visit: ChatVisit, no: No) -> None:
    """Close any question, for its asker or an admin. A table's players may refuse to have it cleared."""
    game = visit.group.games.get(visit.request.table or NO_TABLE)
    at_stake = no.question is Act.CLEAR and game is not None and visit.my_id in game.queue
    if not (no.asker == visit.my_id or is_admin(visit) or at_stake):
        raise Refused(Phrase.NOT_YOURS)
    close_question(visit, no.question, no.asker)


def close_question(visit: ChatVisit, act: Act, asker: int) -> None:
    """Take a question down. Refuses if it has lapsed, or has been answered already."""
    # A button's address does not tell the first table from none.
    key = question_key(act, asker)
    question = find(visit.at(visit.request.table or NO_TABLE), key) or find(visit.at(NO_TABLE), key)
    if question:
        outbox.withdraw(visit.conn, question, visit.now)
    if question is None or has_lapsed(question, visit.now):
        raise Refused(Phrase.STALE)
