"""Which table a typed command means."""

from zkbot.games.core.room import question_key
from zkbot.games.core.visit import Visit
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.ids import FIRST_TABLE, NO_TABLE
from zkbot.values.notes import Note, Phrase


def candidates(visit: Visit) -> list[int]:
    """The table replied to, else the sender's, else any. Among several, those in this topic come first."""
    games, request = visit.group.games, visit.request
    if len(games) <= 1:
        return list(games) or [FIRST_TABLE]
    replied = outbox.showing_in(visit.conn, request.chat_id, request.replies_to) if request.replies_to else []
    if tables := [each.table for each in replied if each.table in games and each.kind != Kind.PAGE]:
        return tables[:1]
    mine = {table for table, game in games.items() if visit.my_id in game.queue}
    here = {table for table, game in games.items() if game.thread == request.thread}
    if request.command == "join":  # Nobody joins where they are already.
        mine = set(games) - mine
    elif request.command == "table":  # It is shown only in its own topic, unless that is closed.
        mine &= here | {table for table, game in games.items() if game.topic_closed}
    tables = [table for table in games if table in mine] or list(games)
    return [table for table in tables if table in here] or tables


def if_clear(visit: Visit) -> Visit:
    """At the one table that is meant, or at none."""
    tables = candidates(visit)
    return visit.at(tables[0] if len(tables) == 1 else NO_TABLE)


def ask_which(visit: Visit, tables: list[int]) -> None:
    picks = (
        actions.PickTable(each.stamp, visit.request.command).data(each) for each in map(visit.at, tables)
    )
    payload = Payload(note=Note(Phrase.ASK_WHICH_TABLE, buttons=tuple(picks)))
    visit.at(NO_TABLE).post(Kind.QUESTION, _key(visit), Priority.HAND, payload, player=visit.my_id)


def answered(visit: Visit) -> None:
    visit.at(NO_TABLE).withdraw(_key(visit))


def _key(visit: Visit) -> str:
    return question_key(Act.PICK_TABLE, visit.my_id or 0)
