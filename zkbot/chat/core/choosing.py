"""Which table a typed command means."""

from zkbot.chat.core.posting import post, withdraw
from zkbot.chat.core.questions import put_question, question_key
from zkbot.chat.core.request import ChatVisit
from zkbot.games.core.answers import Choice, Confirm, Refused
from zkbot.games.core.rights import is_admin, is_opener
from zkbot.games.table import opening
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values import actions
from zkbot.values.actions import Act
from zkbot.values.ids import FIRST_TABLE, NO_TABLE
from zkbot.values.notes import Note, Phrase

_IN_A_ROUND = {"hand", "pause", "resume", "away", "nudge"}
_FROM_A_SEAT = {*_IN_A_ROUND, "deal", "leave"}


def candidates(visit: ChatVisit) -> list[int]:
    """The tables that a command may mean: the one replied to, else the sender's, else any.

    Of several, it means the only one in its topic.
    """
    games, request = visit.group.games, visit.request
    if len(games) <= 1:
        return list(games) or [FIRST_TABLE]
    if table := replied_to(visit):
        return [table]
    tables = list(games)
    if request.command == "table":  # It is shown only in its own topic, unless that is closed.
        tables = [n for n in tables if games[n].thread == request.thread or games[n].topic_closed] or tables
    if request.command in ("join", "stop"):  # These mean the same at each of a cup's tables.
        mine_first = sorted(tables, key=lambda n: visit.my_id not in games[n].queue)
        of_the_cup = [n for n in mine_first if games[n].cup]
        tables = [n for n in tables if n not in of_the_cup[1:]]
    if request.command == "join":
        tables = [n for n in tables if visit.my_id not in games[n].queue] or tables
    elif mine := [n for n in tables if visit.my_id in games[n].queue]:
        tables = [n for n in mine if _can_work(visit.at(n))] or mine
    here = [n for n in tables if games[n].thread == request.thread]
    return here if len(here) == 1 else tables


def replied_to(visit: ChatVisit) -> int | None:
    request = visit.request
    shown = outbox.showing_in(visit.conn, request.chat_id, request.replies_to) if request.replies_to else []
    return next((s.table for s in shown if s.table in visit.group.games and s.kind != Kind.PAGE), None)


def _can_work(visit: ChatVisit) -> bool:
    command, deal = visit.request.command, visit.running
    if command in _IN_A_ROUND:
        return deal is not None and deal.seat_of(visit.my_id) is not None
    return command != "deal" or deal is None


def if_clear(visit: ChatVisit) -> ChatVisit:
    """The visit at the one table that is meant, or at none."""
    tables = candidates(visit)
    return visit.at(tables[0] if len(tables) == 1 else NO_TABLE)


def for_a_pace(visit: ChatVisit) -> list[int]:
    """The tables whose pace the sender may mean. Sitting at one is no proof, as an admin sets them all."""
    if table := replied_to(visit):
        return [table]
    settable = [each for each in visit.tables() if (is_admin(visit) or is_opener(each)) and not each.game.cup]
    here = [each for each in settable if each.game.thread == visit.request.thread]
    return [each.table for each in (here if len(here) == 1 else settable)]


def ask_whose_pace(visit: ChatVisit, tables: list[int], pace: int) -> Confirm:
    me = visit.sign()
    choices = [Choice(actions.PickPace(visit.at(table).stamp, me, pace), table) for table in tables]
    if is_admin(visit):
        choices.append(Choice(actions.PickPace(0, me, pace), NO_TABLE))
    choices.append(Choice(actions.No(Act.PICK_PACE, me), NO_TABLE))
    return Confirm(Note(Phrase.ASK_WHOSE_PACE, {"pace": pace}), Act.PICK_PACE, me, NO_TABLE, tuple(choices))


def offer_lobby(lobby: ChatVisit) -> None:
    """Offer this lobby to someone who has tapped a closed table's button in the group."""
    if not lobby.request.private and lobby.my_id not in lobby.game.queue:
        put_question(lobby, opening.join_or_open(lobby, [lobby], practice=False))


def ask_which(visit: ChatVisit, tables: list[int]) -> None:
    command, seated = visit.request.command, visit.my_id in visit.group.at_tables
    if command in _FROM_A_SEAT and visit.actor.person and not seated:
        raise Refused(Phrase.AT_NO_TABLE)
    picks = tuple(actions.PickTable(each.stamp, command).data(each) for each in map(visit.at, tables))
    payload = Payload(note=Note(Phrase.ASK_WHICH_TABLE, {"about": command}, buttons=picks))
    post(visit.at(NO_TABLE), Kind.QUESTION, _key(visit.my_id), Priority.HAND, payload, player=visit.my_id)


def answered(visit: ChatVisit) -> None:
    """Close the choice of tables. Only its asker may answer, as the command runs for whoever taps."""
    request = visit.request
    shown = outbox.showing_in(visit.conn, request.chat_id, request.message_id) if request.message_id else []
    for question in (each for each in shown if each.kind == Kind.QUESTION):
        if question.player_id not in (None, visit.my_id):
            raise Refused(Phrase.NOT_YOURS)
        withdraw(visit.at(NO_TABLE), _key(question.player_id))


def _key(asker: int | None) -> str:
    return question_key(Act.PICK_TABLE, asker or 0)
