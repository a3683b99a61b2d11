"""Not sending a group what it has only just been sent."""

from zkbot.chat.core.posting import find, note_key, post
from zkbot.games.core.room import Room
from zkbot.store import outbox
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload, read_payload
from zkbot.values.buttons import Page
from zkbot.values.notes import Note, Phrase

RECENT = 180  # Seconds.


def show(room: Room, page: Page, first: int = 0) -> None:
    """Send a page in a new message, and remember that. A private chat needs no guard against repeats."""
    payload = Payload(
        page=page, numbers=_numbers(room, page, first), asked_at=None if room.group.solo else room.now
    )
    post(room, Kind.PAGE, _key(room, page, first), Priority.REPLY, payload)


def show_once(room: Room, page: Page, first: int = 0) -> Note | None:
    """Send a page, or else bring a recent message with it up to date and return a note that points there."""
    sent = _recent(room, _key(room, page, first))
    if sent is None or read_payload(sent.payload).numbers != _numbers(room, page, first):
        show(room, page, first)
        return None
    if not sent.behind and page is not Page.CHART:
        outbox.want(room.conn, room.group.id, sent.key, room.now, fresh=False)  # No call if nothing differs.
    return None if sent.fresh else Note(Phrase.JUST_SENT)  # It may still be waiting for the budget.


def turned(room: Room, message_id: int | None) -> None:
    """Forget what a message showed, as it is about to show another page."""
    for screen in outbox.in_chat(room.conn, room.group.chat_id):
        if screen.kind == Kind.PAGE and screen.message_id == message_id:
            outbox.forget_content(room.conn, screen)


def announce_once(room: Room, note: Note) -> None:
    key = note_key(note.word, "")
    if _recent(room, key) is None:
        post(room, Kind.NOTE, key, Priority.REPLY, Payload(note=note, asked_at=room.now))


def _recent(room: Room, key: str) -> Screen | None:
    screen = find(room, key)
    asked_at = read_payload(screen.payload).asked_at if screen else None
    return screen if asked_at is not None and 0 <= room.now - asked_at < RECENT else None


def _key(room: Room, page: Page, first: int) -> str:
    return f"page:{page}:{first}" + (f":{room.thread}" if room.thread else "")


def _numbers(room: Room, page: Page, first: int) -> tuple[int, int]:
    # A chart is never edited, so after another round it counts as another page.
    return first, room.group.rounds if page is Page.CHART else 0
