"""What happens to chats: the bot comes and goes, members leave, a group becomes a supergroup."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection

from zkbot.chat.core import repeats
from zkbot.chat.core.posting import (
    post_table,
    touch_outlook,
)
from zkbot.games.core.actor import Person
from zkbot.games.core.events import PlayerGone, ReminderDue
from zkbot.games.core.room import Room, enter
from zkbot.games.core.world import World
from zkbot.games.cup import merging as cup_merging
from zkbot.games.league import merging
from zkbot.games.table import lobby, turns
from zkbot.games.table.finish import abandon_game
from zkbot.store import budgets, groups, outbox, players, watchers
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind
from zkbot.values.buttons import Page
from zkbot.values.ids import is_private
from zkbot.values.options import GroupOptions

log = logging.getLogger(__name__)


def lock_or_create(
    conn: Connection, world: World, chat_id: int, title: str, person: Person | None = None
) -> Group | None:
    """Lock a chat's group, making it if need be. None if the operator does not serve it."""
    group = groups.lock_chat(conn, chat_id)
    if not world.serves(*(group.chat_ids if group else (chat_id,))):
        log.info("Ignoring chat %d, which is not in ZKBOT_ALLOWED_CHATS.", chat_id)
        return None
    if group:
        return group
    language = world.language_for(person.language if person and is_private(chat_id) else None)
    return groups.create(conn, chat_id, title, GroupOptions(language=language), world.clock())


def bot_added(conn: Connection, world: World, chat_id: int, title: str, newly: bool) -> None:
    """Greet a group that has added the bot. When only its rights change, try again what it could not send."""
    if group := lock_or_create(conn, world, chat_id, title):
        with enter(conn, world, group) as room:
            if newly:
                repeats.show_once(room, Page.WELCOME)
            allow_pictures_again(room)
            come_back(room)


def come_back(room: Room) -> None:
    for screen in outbox.in_chat(room.conn, room.group.chat_id):
        if screen.behind:
            outbox.look_again(room.conn, screen, room.now)
    for each in () if room.group.present else room.tables():
        post_table(each)
    room.group.present = True


def refuse_pictures(room: Room) -> None:
    room.group.options = replace(room.group.options, pictures=False, pictures_refused=True)


def allow_pictures_again(room: Room) -> None:
    """Switch pictures back on if Telegram refused one, which may only have meant that the bot was muted."""
    if room.group.options.pictures_refused:
        room.group.options = replace(room.group.options, pictures=True, pictures_refused=False)


def note_topic(room: Room, thread: int | None, closed: bool) -> None:
    for game in room.group.games.values():
        if game.thread == thread:
            game.topic_closed = closed


def topic_deleted(room: Room, thread: int | None) -> None:
    for each in room.tables():
        if each.game.thread == thread:
            lobby.move_to_topic(each, None)
            post_table(each)


def bot_removed(conn: Connection, world: World, chat_id: int) -> None:
    """Pause the games of a group that has removed the bot, or stop writing to someone who has blocked it."""
    if is_private(chat_id):
        _blocked(conn, world, chat_id)
    elif (group := groups.lock_chat(conn, chat_id)) and group.chat_id == chat_id:
        with enter(conn, world, group) as room:
            group.present = False
            for each in room.tables():
                if each.running and not each.running.paused:
                    turns.pause(each, each.running, by=None)


def _blocked(conn: Connection, world: World, user_id: int) -> None:
    player = players.find(conn, user_id)
    if player is None:
        return
    players.change(conn, player.id, reachable=False)
    for screen in outbox.in_chat(conn, user_id):
        group = groups.lock(conn, screen.group_id)
        outbox.drop(conn, screen.id)
        if group and screen.loud and screen.kind == Kind.HAND and screen.fresh:
            with enter(conn, world, group) as entered:
                room = entered.at(screen.table)
                if room.running and room.running.on_turn.player == player.id:
                    room.tell(ReminderDue())  # Now in the group.


def member_left(conn: Connection, world: World, chat_id: int, user_id: int) -> None:
    group, player = groups.lock_chat(conn, chat_id), players.find(conn, user_id)
    if group and player and group.chat_id == chat_id:
        with enter(conn, world, group) as room:
            players.set_present(conn, group.id, player.id, False)
            watchers.remove(conn, group.id, player.id)
            room.tell(PlayerGone(player.id))
            for each in room.tables():
                if player.id in each.game.queue:
                    lobby.get_up(each, player.id)
            touch_outlook(room)


def member_joined(conn: Connection, world: World, chat_id: int, user_ids: Iterable[int]) -> None:
    if group := groups.lock_chat(conn, chat_id):
        with enter(conn, world, group) as room:
            for user_id in user_ids:
                if player := players.find(conn, user_id):
                    players.set_present(conn, group.id, player.id, True)
                    touch_outlook(room)


def upgraded(conn: Connection, world: World, old_id: int, new_id: int) -> None:
    """Move a group to its supergroup. Any of three signals may say so, in any order and more than once."""
    group = groups.lock_chat(conn, old_id) or lock_or_create(conn, world, old_id, "")
    if group is None or group.chat_id == new_id:
        return
    with enter(conn, world, group) as room:
        if early := groups.lock_chat(conn, new_id):
            _absorb(room, early)
        group.chat_id, group.former_chat_id, group.present = new_id, old_id, True
        budgets.carry_over(conn, old_id, new_id, room.now)

        for screen in outbox.in_chat(conn, old_id):
            if screen.kind in (Kind.PANEL, Kind.TRASH) or not (screen.fresh or screen.kind in outbox.LASTING):
                outbox.drop(conn, screen.id)
            else:
                outbox.move_to_chat(conn, screen, new_id, room.now)


def _absorb(room: Room, early: Group) -> None:
    """Merge in the group that the supergroup got of its own, by speaking before we knew who it was."""
    conn, group = room.conn, room.group
    with enter(conn, room.world, early, room.now) as other:
        cup_merging.wind_up(other)
        for each in other.tables():
            abandon_game(each)
        for screen in outbox.of_group(conn, early.id):
            if screen.kind == Kind.SHEET:  # It is opened again in the other group.
                outbox.withdraw(conn, screen, room.now)
    cup_merging.absorb(room, early)
    merging.absorb(room, early)
    outbox.hand_over(conn, early.id, group.id)
    groups.remove(conn, early.id)
    touch_outlook(room)
