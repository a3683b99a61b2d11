"""/forgetme: a person's name and Telegram id go, and their results stay under a bare number."""

from sqlalchemy import Connection

from zkbot.chat.core.questions import close_question
from zkbot.chat.core.request import ChatVisit
from zkbot.chat.league.namesakes import my_namesake
from zkbot.games.core.answers import Confirm, Done, Refused, yes_or_no
from zkbot.games.core.events import PlayerGone
from zkbot.games.core.rights import require_asker
from zkbot.games.core.room import Room, enter
from zkbot.games.core.world import World
from zkbot.games.league import sheets
from zkbot.games.table import lobby
from zkbot.store import awaited, budgets, forgotten, groups, outbox, players, watchers
from zkbot.store.outbox import Kind
from zkbot.store.players import Player
from zkbot.values import actions
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import GroupOptions

NOBODY = 0  # The chat id of a group that owns such deletions, and nothing else.


def ask_to_forget(visit: ChatVisit) -> Confirm:
    if visit.actor.person is None:
        raise Refused(Phrase.ANONYMOUS)
    question = Note(Phrase.ASK_FORGET_IN_PRIVATE if visit.group.solo else Phrase.ASK_FORGET)
    if guest := my_namesake(visit):
        question = Note(Phrase.ASK_FORGET_BUT_A_GUEST, people={"guest": guest})
    return yes_or_no(visit.table, question, actions.Forget(0, visit.sign()))


def forget(visit: ChatVisit, yes: actions.Forget) -> Done:
    require_asker(visit, yes)
    close_question(visit, yes.ACT, yes.asker)
    conn, me = visit.conn, players.get(visit.conn, visit.me)
    assert me.user_id is not None
    said = Phrase.FORGOTTEN_BUT_A_GUEST if my_namesake(visit) else Phrase.FORGOTTEN
    _leave(visit, me)
    _erase(conn, visit.world, me.user_id, visit.now, but_for=visit.group.id)
    forgotten.note(conn, {forgotten.digest(me.user_id): visit.now})
    return Done(Note(said))


def forget_again(conn: Connection, world: World, requests: forgotten.Requests) -> int:
    """Carry out the requests that this database is too old to know of. Returns how many it erased."""
    if not (undone := forgotten.newer(requests, forgotten.requests_in(conn))):
        return 0
    people = forgotten.still_known(conn, undone)
    for user_id in sorted(people):
        _erase(conn, world, user_id, world.clock(), but_for=None)
    forgotten.note(conn, undone)
    return len(people)


def _erase(conn: Connection, world: World, user_id: int, now: float, but_for: int | None) -> None:
    """Erase a person everywhere. `but_for` is a group that the caller has entered, and taken them out of."""
    if me := players.find(conn, user_id):
        for other in groups.of_player(conn, me.id):
            if other.id != but_for and (group := groups.lock(conn, other.id)):
                with enter(conn, world, group, now) as room:
                    _leave(room, me)
        watchers.forget(conn, me.id)
        players.forget(conn, me.id)
    _clear_private_chat(conn, user_id, now)
    budgets.forget(conn, user_id, now)
    if private := groups.lock_chat(conn, user_id):
        groups.remove(conn, private.id)
    for guest in awaited.guests_for(conn, user_id):
        players.forget(conn, guest)


def _clear_private_chat(conn: Connection, chat_id: int, now: float) -> None:
    """Have the chat's screens deleted on behalf of no group: its own holds the person's id and must go."""
    for screen in outbox.in_chat(conn, chat_id):
        outbox.drop(conn, screen.id)
        if screen.message_id and screen.kind != Kind.PAGE:
            nobody = groups.create(conn, NOBODY, "", GroupOptions(), now)
            outbox.discard(conn, screen._replace(group_id=nobody.id), screen.message_id, now)


def _leave(room: Room, me: Player) -> None:
    sheets.drop_those_of(room, me.id)
    room.tell(PlayerGone(me.id))
    for each in room.tables():
        if each.game.has(me.id):
            lobby.get_up(each, me.id)
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.name == f"whisper:{me.user_id}" or (
            screen.player_id == me.id and screen.kind == Kind.PANEL
        ):
            outbox.drop(room.conn, screen.id)
        elif screen.player_id == me.id and screen.kind == Kind.QUESTION:
            outbox.withdraw(room.conn, screen, room.now)
