"""The way in for a command or a tap: find its group and its table, run its route, and deliver the answer."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.chat.core import choosing, repeats
from zkbot.chat.core.posting import announce, post
from zkbot.chat.core.questions import put_question
from zkbot.chat.core.request import ChatVisit, Reply, Request, Where
from zkbot.chat.core.route import Route
from zkbot.chat.group import news
from zkbot.chat.league import namesakes
from zkbot.games import gate
from zkbot.games.core.answers import Confirm, Refused
from zkbot.games.core.world import World
from zkbot.games.table import in_app
from zkbot.store import groups, players
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.players import Player
from zkbot.values.ids import FIRST_TABLE
from zkbot.values.notes import Note, Phrase

KEEPS_FOR = 600  # Seconds. Telegram holds commands for a day while the bot is down.


class Handled(NamedTuple):
    reply: Reply
    language: str


def handle(conn: Connection, world: World, route: Route, request: Request) -> Handled:
    group, known = _arrive(conn, world, route, request)
    if group is None:
        person = request.actor.person
        return Handled(Refused(Phrase.STALE), world.language_for(person.language if person else None))

    if request.chat_id == group.former_chat_id:
        # In the supergroup, that message's id names another message.
        request = replace(request, message_id=None, ephemeral_id=None)
    with gate.visiting(conn, world, group, request.actor, known and known.id, request.thread) as visit:
        visit.prepared = request.prepared
        reply = _run(ChatVisit(**vars(visit), request=request), route, known)
    return Handled(reply, group.options.language)


def _run(visit: ChatVisit, route: Route, known: Player | None) -> Reply:
    try:
        _check_place(visit, route)
        _catch_up(visit, known)
        _check_command(visit, route)
        namesakes.greet(visit)
        if route.at_table:
            tables = _tables_meant(visit)
            if len(tables) > 1:
                choosing.ask_which(visit, tables)
                return None
            visit = visit.at(tables[0])
            in_app.leave(visit, visit.my_id)
        reply = route.handle(visit)
    except Refused as refusal:
        reply = refusal
    if isinstance(reply, Confirm):
        put_question(visit, reply, visit.request.chat_id if visit.request.private else None)
    elif isinstance(reply, Refused) and not visit.request.tapped:
        _say_why(visit, reply.note)
    elif isinstance(reply, Refused) and reply.note.word is Phrase.LOBBY_ELSEWHERE:
        choosing.offer_lobby(visit.at(int(reply.note.args["lobby"])))
    return reply


def _tables_meant(visit: ChatVisit) -> list[int]:
    request = visit.request
    if request.tapped and request.command:
        choosing.answered(visit)
    return [request.table] if request.table else choosing.candidates(visit)


def _arrive(
    conn: Connection, world: World, route: Route, request: Request
) -> tuple[Group | None, Player | None]:
    """Lock the group that the request is about, and find its sender."""
    person = request.actor.person
    if request.private and route.where is Where.FROM_A_SEAT and request.group is not None:
        known = person and players.find(conn, person.user_id)
        group = groups.lock(conn, request.group)
        game = group and group.games.get(request.table or FIRST_TABLE)
        if group and known and game and game.has(known.id) and world.serves(*group.chat_ids):
            return group, known
    if request.private and request.tapped:
        group = groups.lock_chat(conn, request.chat_id)  # An old button must not store a forgotten id again.
    else:
        group = news.lock_or_create(conn, world, request.chat_id, request.title, person)
    return group, person and players.find(conn, person.user_id)


def _check_place(visit: ChatVisit, route: Route) -> None:
    request = visit.request
    if request.tapped and request.group != visit.group.id:
        raise Refused(Phrase.STALE)
    if not route.where.allows(request.private):
        raise Refused(Phrase.GROUP_ONLY if request.private else Phrase.PRIVATE_ONLY)


def _check_command(visit: ChatVisit, route: Route) -> None:
    request = visit.request
    if route.perishable and request.sent_at is not None and visit.now - request.sent_at > KEEPS_FOR:
        raise Refused(Phrase.TOO_LATE, minutes=KEEPS_FOR // 60)
    if route.at_table and request.text and not route.reads_text:  # `/leave Petr` must not unseat its sender.
        raise Refused(Phrase.NO_ARGUMENTS, command=request.command)


def _catch_up(visit: ChatVisit, known: Player | None) -> None:
    """Take in what any request tells us in passing."""
    request, person = visit.request, visit.actor.person
    if person and known and (known.first_name, known.last_name) != (person.first_name, person.last_name):
        players.change(visit.conn, known.id, first_name=person.first_name, last_name=person.last_name)
    # A tap proves nothing: the buttons of a blocked bot, or of a removed one, stay in the chat.
    if not request.tapped and request.private and not (known and known.reachable):
        players.change(visit.conn, visit.register(), reachable=True)
    if request.chat_id == visit.group.chat_id:
        visit.group.title = request.title
        if not request.tapped and not visit.group.present:
            news.come_back(visit)


def _say_why(visit: ChatVisit, note: Note) -> None:
    if visit.request.ephemeral_id and (right := visit.ephemeral_right):
        # No one else saw the command, so no one else should see the answer.
        post(visit, Kind.NOTE, f"whisper:{right.user_id}", Priority.HAND, Payload(note=note, whisper=right))
    elif note.word is Phrase.TOO_LATE:
        repeats.announce_once(visit, note)  # A backlog comes slowly enough for each note to be sent.
    else:
        announce(visit, note)
