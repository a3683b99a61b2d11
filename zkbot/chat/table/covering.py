"""Keeping the live table from being covered by the bot's other messages."""

from math import ceil, inf

from zkbot.chat.core.posting import find, hand_key, touch
from zkbot.games.core.foot import live_table
from zkbot.games.core.room import Room
from zkbot.screens.content import Content
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.snapshot import Deal
from zkbot.values.ids import is_person

# Heights are in lines of text on a phone.
_ROOM = 10  # What is left of a small screen below a table's top card, its buttons and a hand of one row.
_BUBBLE, _ROW, _PICTURE = 2, 2, 8
_SHORT_MESSAGE = _BUBBLE + 2 + _ROW
_CARDS_IN_A_ROW = 5
# These stay in the outbox for as long as they stand in the chat, so they need no counting.
_STANDING = (Kind.TABLE, Kind.QUESTION, Kind.REMINDER, Kind.PAUSE)

_BURIED_UNDER = 6  # Messages.


def note_message(room: Room, screen: Screen, content: Content | None) -> None:
    """Count a message that has just been sent to the group against the tables above it."""
    for game in room.group.games.values():
        if screen.kind == Kind.TABLE and screen.table == game.table:
            game.covered = game.passed_by = 0
        elif screen.kind not in _STANDING and screen.thread_id == game.thread:
            game.covered += _height(content) if content else _ROOM + 1
        else:
            game.passed_by += 1


def count_as_buried(room: Room) -> None:
    room.game.covered += _ROOM + 1


def is_far_above(room: Room, table: Screen, newer_id: int) -> bool:
    """Whether so many messages may lie between a table and a newer one that it is out of sight.

    A basic group shares its ids with the bot's other chats, so there a busy bot errs towards yes.
    """
    return newer_id - (table.message_id or newer_id) - room.game.passed_by > _BURIED_UNDER


def note_chatter(room: Room, message_id: int | None) -> None:
    """Count the table as out of sight if a member's message is far below it."""
    table = find(room, Kind.TABLE)
    if table and message_id and is_far_above(room, table, message_id):
        count_as_buried(room)


def keep_in_view(room: Room) -> None:
    """See that the live table's player on turn can play without scrolling, whatever has come below it."""
    game = live_table(room.group)
    if game is None or (len(room.group.games) == 1 and not game.covered):
        return
    room = room.at(game.table)
    if table := find(room, Kind.TABLE):
        _thin_out(room, table)
        if game.running and 0 < (cover := _cover(room, table)) <= _ROOM:
            _fit_the_hand(room, game.running, cover)


def _thin_out(room: Room, table: Screen) -> None:
    """Delete other tables' lines below this one, all but the newest, if nobody depends on them."""
    lines = [each for each in _below(room, table) if each.kind in (Kind.TABLE, Kind.REMINDER)]
    for screen in lines[:-1]:
        if not screen.fresh and _can_go(room.at(screen.table), screen):
            outbox.withdraw(room.conn, screen, room.now)


def _fit_the_hand(room: Room, deal: Deal, cover: int) -> None:
    """Hurry the edit that shortens the hand on turn, or put the top card into one that stays too tall."""
    rows = ceil(len(set(deal.round.hands[deal.round.turn])) / _CARDS_IN_A_ROW)
    too_tall = cover + _ROW * (rows - 1) >= _ROOM
    if too_tall or not deal.clock.cued:  # A cue that the tempo alone has earned can wait.
        deal.clock.cued |= too_tall
        touch(room, hand_key(Kind.PANEL, deal.on_turn.player), Priority.TURN)


def _cover(room: Room, table: Screen) -> int:
    """The height of all that the bot has sent below a table."""
    return room.game.covered + sum(_likely_height(room, each) for each in _below(room, table))


def _likely_height(room: Room, screen: Screen) -> int:
    game = room.group.games.get(screen.table)
    lobby = screen.kind == Kind.TABLE and game is not None and game.lobby
    return _SHORT_MESSAGE + _ROW * lobby + _PICTURE * bool(screen.picture)


def _below(room: Room, table: Screen) -> list[Screen]:
    """The other tables' messages and the questions that stand below this table's, oldest first."""
    standing = (
        each
        for each in outbox.in_chat(room.conn, table.chat_id)
        if each.kind in _STANDING and each.thread_id == table.thread_id
        if each.table != table.table and (each.message_id or 0) > (table.message_id or inf)
    )
    return sorted(standing, key=lambda each: each.message_id or 0)


def _can_go(room: Room, screen: Screen) -> bool:
    """Whether it is a table's line, and all at that table can play on without it."""
    game = room.open_game
    if screen.kind != Kind.TABLE or game is None or game.lobby:
        return False
    in_chat = (each for each in game.seated if is_person(each) and each not in game.in_app)
    has_hands = all(find(room, hand_key(Kind.HAND, each)) for each in in_chat)
    return has_hands or (game.running is not None and not room.options.live)  # Reminders lead to a slow one.


def _height(content: Content) -> int:
    text = len(content.text.splitlines())
    return _BUBBLE + text + _ROW * len(content.keyboard) + _PICTURE * bool(content.picture)


def can_turn_in_place(room: Room) -> bool:
    """Whether the table's message can be edited into its next lobby or round, rather than sent anew."""
    table = find(room, Kind.TABLE)
    if room.aside:
        return table is None or not table.picture  # A photo cannot become a line of text.
    if not (room.options.live and room.game.deal) or table is None or table.message_id is None or table.fresh:
        return False
    if room.options.pictures and not table.picture:
        return False  # It was sent as a lobby or a line.
    return _cover(room, table) <= _ROOM
