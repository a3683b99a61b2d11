"""Marking the screens that the sender is to send, edit or delete. Keys are those of the room's table."""

from zkbot.games.core.room import Room
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority, Screen, Touch
from zkbot.store.payloads import NOTHING, Payload
from zkbot.values.ids import is_person
from zkbot.values.notes import Note, Phrase

ONLOOKER_GAP = 5  # Seconds between edits of a private hand whose owner is only watching.
_AT_THE_TABLE = {Kind.TABLE, Kind.PANEL, Kind.REMINDER, Kind.PAUSE, Kind.RESULT}


class _Touches(dict[str, Touch]):
    """The edits that a transaction has asked for so far, which take one statement between them."""


def _allowed(room: Room, kind: str, priority: Priority) -> Priority:
    """Hold the group's messages of a table that is aside to the budget that replies may use."""
    return Priority.REPLY if kind in (Kind.TABLE, Kind.REMINDER, Kind.PAUSE) and room.aside else priority


def hand_key(kind: Kind, player: int) -> str:
    return f"{kind}:{player}"


def note_key(phrase: Phrase, about: object) -> str:
    return f"note:{phrase}:{about}"


def post(
    room: Room,
    kind: Kind,
    key: str,
    priority: Priority,
    payload: Payload = NOTHING,
    *,
    loud: bool = False,
    into: int | None = None,
    player: int | None = None,
    private_chat: int | None = None,
) -> None:
    """Ask for a new message, or to show the screen in the message `into`."""
    game, key, chat_id = room.open_game, outbox.key_at(room.table, key), private_chat or room.group.chat_id
    thread = game.thread if game and kind in _AT_THE_TABLE else room.thread
    values: outbox.Wanted = {
        "kind": kind,
        "priority": _allowed(room, kind, priority),
        "payload": "" if payload is NOTHING else payload.write(),
        "loud": loud,
        "chat_id": chat_id,
        "thread_id": None if private_chat else thread,
        "player_id": player,
    }
    if into is not None:
        if kind != Kind.PANEL:
            _take_over(room, chat_id, into, key)
        values |= {"message_id": into, "digest": None, "picture": None}
    outbox.want(room.conn, room.group.id, key, room.now, fresh=into is None, **values)


def _take_over(room: Room, chat_id: int, message_id: int, key: str) -> None:
    """Drop any page that is still on its way to this message, or it would land on what replaces it."""
    for screen in outbox.showing_in(room.conn, chat_id, message_id):
        if screen.kind == Kind.PAGE and screen.key != key and screen.behind:
            outbox.drop(room.conn, screen.id)


def announce(
    room: Room, note: Note, about: object = "", *, private_chat: int | None = None, loud: bool = False
) -> None:
    """Send a note as a message. Those with the same phrase and subject merge while they wait."""
    key = note_key(note.word, about)
    post(room, Kind.NOTE, key, Priority.REPLY, Payload(note=note), loud=loud, private_chat=private_chat)


def post_table(room: Room, priority: Priority = Priority.TURN, *, loud: bool = False) -> None:
    """Send the table anew at the foot of the chat, in place of its old message.

    A private table gets no first message this way.
    """
    if not room.group.solo and (not room.game.private or find(room, Kind.TABLE)):
        post(room, Kind.TABLE, Kind.TABLE, priority, loud=loud)


def touch(room: Room, key: str, priority: Priority, gap: float = 0) -> None:
    """Have a screen edited, if it exists, no sooner than `gap` seconds after its last edit."""
    priority = _allowed(room, key, priority)
    touches, key = room.kept(_Touches), outbox.key_at(room.table, key)
    wish = Touch(key, priority, gap)
    touches[key] = min(wish, touches.get(key, wish))


def put_off(room: Room, key: str) -> None:
    """Leave to spare budget an edit that this transaction has asked for."""
    touches, key = room.kept(_Touches), outbox.key_at(room.table, key)
    if key in touches:
        touches[key] = Touch(key, Priority.HAND, 0)


def touch_hands(room: Room, player: int) -> None:
    if is_person(player):
        touch(room, hand_key(Kind.HAND, player), Priority.TURN)
        touch(room, hand_key(Kind.PANEL, player), Priority.TURN)


def touch_table(room: Room) -> None:
    """Have the table edited, and the private hands, which show it too."""
    touch(room, Kind.TABLE, Priority.TURN)
    gap = 0 if room.group.solo else ONLOOKER_GAP
    for seat in room.game.deal.seats if room.game.deal else ():
        if is_person(seat.player):
            touch(room, hand_key(Kind.HAND, seat.player), Priority.HAND, gap)


def touch_outlook(room: Room) -> None:
    """Have all edited that says who plays the next round, who deals it, or with how many cards."""
    for each in room.tables():
        touch_table(each)
    for screen in outbox.of_group(room.conn, room.group.id):
        if screen.kind in (Kind.RESULT, Kind.HAND):
            touch(room.at(screen.table), screen.name, Priority.RESULT)
        elif screen.kind in (Kind.PANEL, Kind.REMINDER):
            touch(room.at(screen.table), screen.name, Priority.HAND)  # It may name its table.


def save_touches(room: Room) -> None:
    if touches := room.kept(_Touches):
        outbox.touch(room.conn, room.group.id, touches.values(), room.now)
        touches.clear()


def find(room: Room, key: str) -> Screen | None:
    return outbox.find(room.conn, room.group.id, outbox.key_at(room.table, key))


def screens_at(room: Room) -> list[Screen]:
    return [screen for screen in outbox.of_group(room.conn, room.group.id) if screen.table == room.table]


def withdraw(room: Room, key: str) -> None:
    """Forget a screen, if it exists, and have its message deleted."""
    if screen := find(room, key):
        outbox.withdraw(room.conn, screen, room.now)
