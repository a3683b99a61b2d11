"""The way in for every command and tap: find the group, lock it, run the use case, save."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection

from zkbot.games import chats, repeats, seasons
from zkbot.games.room import Refused
from zkbot.games.visit import Later, Reply, Request, UseCase, Visit
from zkbot.games.world import World
from zkbot.store import groups, players, upkeep
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.players import Player
from zkbot.values.notes import Note, Word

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


class Answer(NamedTuple):
    reply: Reply = None
    language: str = "cs"
    deadline: float | None = None


def handle(conn: Connection, world: World, route: Route, request: Request) -> Answer:
    now = world.clock()
    if not upkeep.first_sight(conn, request.update_id, now):
        return Answer(Later.NEVER)
    group, known = _arrive(conn, world, route, request)
    if group is None:
        language = world.language_for(request.person.language if request.person else None)
        return Answer(Note(Word.STALE), language)

    if request.chat_id == group.former_chat_id:
        # In the supergroup, that message's id names another message.
        request = replace(request, message_id=None, ephemeral_id=None)
    visit = Visit(conn, world, group, now, request, known)
    try:
        _check_place(visit, route)
        _catch_up(visit)
        _check_age(visit, route)
        reply = route.use_case(visit)
    except Refused as refusal:
        reply = refusal.note
        if request.query_id is None:
            _say_why(visit, reply)
    visit.save()
    return Answer(reply, group.options.language, group.deadline)


def _arrive(
    conn: Connection, world: World, route: Route, request: Request
) -> tuple[Group | None, Player | None]:
    if request.private and route.where is Where.AFAR and request.group is not None:
        known = request.person and players.find(conn, request.person.user_id)
        group = groups.lock(conn, request.group)
        if group and known and group.game and group.game.has(known.id) and world.serves(*group.chat_ids):
            return group, known
    if request.private and request.query_id:
        group = groups.lock_chat(conn, request.chat_id)  # An old button must not store a forgotten id again.
    else:
        group = chats.enter(conn, world, request.chat_id, request.title, request.person)
    return group, request.person and players.find(conn, request.person.user_id)


def _check_place(visit: Visit, route: Route) -> None:
    request = visit.request
    if request.query_id and request.group != visit.group.id:
        raise Refused(Word.STALE)
    if route.where is Where.GROUP and request.private:
        raise Refused(Word.GROUP_ONLY)
    if route.where is Where.PRIVATE and not request.private:
        raise Refused(Word.PRIVATE_ONLY)


def _check_age(visit: Visit, route: Route) -> None:
    sent_at = visit.request.sent_at
    if route.perishable and sent_at is not None and visit.now - sent_at > KEEPS_FOR:
        raise Refused(Word.TOO_LATE, minutes=KEEPS_FOR // 60)


def _catch_up(visit: Visit) -> None:
    """Take in what any request tells us in passing."""
    request, person, known = visit.request, visit.request.person, visit.known
    if person and known and (known.first_name, known.last_name) != (person.first_name, person.last_name):
        players.change(visit.conn, known.id, first_name=person.first_name, last_name=person.last_name)
    # A tap proves nothing: the buttons of a blocked bot, or of a removed one, stay in the chat.
    if request.query_id is None and request.private and not visit.me.reachable:
        players.change(visit.conn, visit.me.id, reachable=True)
        visit.known = visit.me._replace(reachable=True)
    if request.chat_id == visit.group.chat_id:
        visit.group.title = request.title
        if request.query_id is None and not visit.group.present:
            chats.come_back(visit)
    seasons.roll_over(visit)


def _say_why(visit: Visit, note: Note) -> None:
    if visit.request.ephemeral_id and visit.whisper:
        # No one else saw the command, so no one else should see the answer.
        key = f"whisper:{visit.whisper.user_id}"
        visit.post(Kind.NOTE, key, Priority.HAND, Payload(note=note, whisper=visit.whisper))
    elif note.word is Word.TOO_LATE:
        repeats.announce_once(visit, note)  # A backlog comes slowly enough for each note to be sent.
    else:
        visit.announce(note)
