"""The way in for every command and tap: find the group, lock it, run the use case, save."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.games.chat import chats
from zkbot.games.core import choosing, repeats
from zkbot.games.core.request import Reply, Request
from zkbot.games.core.room import Refused, enter
from zkbot.games.core.visit import UseCase, Visit
from zkbot.games.core.world import World
from zkbot.games.league import seasons
from zkbot.games.table import in_app
from zkbot.store import groups, players
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.players import Player
from zkbot.values.ids import FIRST_TABLE
from zkbot.values.notes import Note, Phrase

KEEPS_FOR = 600  # Seconds. Telegram holds commands for a day while the bot is down.


class Where(Enum):
    ANY = auto()
    GROUP = auto()
    PRIVATE = auto()
    AFAR = auto()  # Also from the private chat, on a game that the sender sits at.


@dataclass(frozen=True, slots=True)
class Route:
    use_case: UseCase
    where: Where = Where.ANY
    ranked: bool = False  # It matters whether the sender is an admin.
    prepare: Callable[[Connection, Request], object] | None = None  # Slow reading, done before the lock.
    perishable: bool = False  # A command that changes a game, which nobody wants done hours later.
    at_table: bool = False  # A command about one table, which may have to be asked for.
    reads_text: bool = False  # Such a command that takes something after it.


class Answer(NamedTuple):
    reply: Reply = None
    language: str = "cs"
    deadline: float | None = None


def handle(conn: Connection, world: World, route: Route, request: Request) -> Answer:
    group, known = _arrive(conn, world, route, request)
    if group is None:
        language = world.language_for(request.person.language if request.person else None)
        return Answer(Note(Phrase.STALE), language)

    if request.chat_id == group.former_chat_id:
        # In the supergroup, that message's id names another message.
        request = replace(request, message_id=None, ephemeral_id=None)
    with enter(conn, world, group) as room:
        reply = _run(Visit.to(room, request, known), route)
    return Answer(reply, group.options.language, group.deadline)


def _run(visit: Visit, route: Route) -> Reply:
    try:
        _check_place(visit, route)
        _catch_up(visit)
        _check_age(visit, route)
        _check_text(visit, route)
        tables = _tables_meant(visit, route)
        if len(tables) > 1:
            choosing.ask_which(visit, tables)
            return None
        visit = visit.at(tables[0])
        if not visit.request.from_app:
            in_app.leave(visit, visit.my_id)
        return route.use_case(visit)
    except Refused as refusal:
        if not visit.request.tapped:
            _say_why(visit, refusal.note)
        return refusal.note


def _tables_meant(visit: Visit, route: Route) -> list[int]:
    request = visit.request
    if request.tapped and request.command:
        choosing.answered(visit)
    if request.table and request.group == visit.group.id:
        return [request.table]
    return choosing.candidates(visit) if route.at_table else [FIRST_TABLE]


def _arrive(
    conn: Connection, world: World, route: Route, request: Request
) -> tuple[Group | None, Player | None]:
    if request.private and route.where is Where.AFAR and request.group is not None:
        known = request.person and players.find(conn, request.person.user_id)
        group = groups.lock(conn, request.group)
        game = group and group.games.get(request.table or FIRST_TABLE)
        if group and known and game and game.has(known.id) and world.serves(*group.chat_ids):
            return group, known
    if request.private and request.tapped:
        group = groups.lock_chat(conn, request.chat_id)  # An old button must not store a forgotten id again.
    else:
        group = chats.lock_or_create(conn, world, request.chat_id, request.title, request.person)
    return group, request.person and players.find(conn, request.person.user_id)


def _check_place(visit: Visit, route: Route) -> None:
    request = visit.request
    if request.tapped and request.group != visit.group.id:
        raise Refused(Phrase.STALE)
    if route.where is Where.GROUP and request.private:
        raise Refused(Phrase.GROUP_ONLY)
    if route.where is Where.PRIVATE and not request.private:
        raise Refused(Phrase.PRIVATE_ONLY)


def _check_age(visit: Visit, route: Route) -> None:
    sent_at = visit.request.sent_at
    if route.perishable and sent_at is not None and visit.now - sent_at > KEEPS_FOR:
        raise Refused(Phrase.TOO_LATE, minutes=KEEPS_FOR // 60)


def _check_text(visit: Visit, route: Route) -> None:
    """`/leave Petr` must not unseat whoever typed it."""
    if route.at_table and visit.request.text and not route.reads_text:
        raise Refused(Phrase.NO_ARGUMENTS, command=visit.request.command)


def _catch_up(visit: Visit) -> None:
    """Take in what any request tells us in passing."""
    request, person, known = visit.request, visit.request.person, visit.known
    if person and known and (known.first_name, known.last_name) != (person.first_name, person.last_name):
        players.change(visit.conn, known.id, first_name=person.first_name, last_name=person.last_name)
    # A tap proves nothing: the buttons of a blocked bot, or of a removed one, stay in the chat.
    if not request.tapped and request.private and not (me := visit.register()).reachable:
        players.change(visit.conn, me.id, reachable=True)
        visit.known = me._replace(reachable=True)
    if request.chat_id == visit.group.chat_id:
        visit.group.title = request.title
        if not request.tapped and not visit.group.present:
            chats.come_back(visit)
    seasons.roll_over(visit)


def _say_why(visit: Visit, note: Note) -> None:
    if visit.request.ephemeral_id and visit.ephemeral_right:
        # No one else saw the command, so no one else should see the answer.
        key = f"whisper:{visit.ephemeral_right.user_id}"
        visit.post(Kind.NOTE, key, Priority.HAND, Payload(note=note, whisper=visit.ephemeral_right))
    elif note.word is Phrase.TOO_LATE:
        repeats.announce_once(visit, note)  # A backlog comes slowly enough for each note to be sent.
    else:
        visit.announce(note)
