"""What to do about a call that failed: try again, mend the cause, or give up."""

from zkbot.bot.sender.delivery import Report, Step, Trouble
from zkbot.chat.group import news
from zkbot.chat.league import copies
from zkbot.chat.table import picking_up, reminders
from zkbot.games.core.room import Room
from zkbot.store import outbox, pictures
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload

_LONGEST_BACKOFF = 120
_ATTEMPTS = 10  # For what nobody will miss after ten minutes. Tables, hands and results never give up.
_DISPENSABLE = {Kind.NOTE, Kind.PAGE, Kind.QUESTION, Kind.TRASH}
_PASSING = {Trouble.FLOOD, Trouble.NETWORK, Trouble.MUTED, Trouble.TOPIC_CLOSED, Trouble.UPGRADED}


def not_opened(room: Room, screen: Screen, report: Report) -> None:
    """Give up on opening a hand. A tap has had the link to the private chat, and a command gets buttons."""
    claimed, whisper = report.delivery.screen, report.delivery.whisper
    if screen.fresh > claimed.wanted:
        return
    if screen.message_id and report.trouble is not Trouble.WENT_PUBLIC:
        # The old panel may still be there, but keeping it up is no longer an opening.
        on_turn = room.running and room.running.on_turn.player == screen.player_id
        priority = Priority.TURN if on_turn else Priority.HAND
        outbox.keep_message(room.conn, screen, priority)
    else:
        outbox.drop(room.conn, screen.id)
    if screen.kind == Kind.PANEL and whisper and not whisper.query_id:
        picking_up.ask_for_tap(room)


def failed(room: Room, screen: Screen, report: Report) -> None:
    conn, delivery, trouble = room.conn, report.delivery, report.trouble
    thread = delivery.screen.thread_id
    if trouble is Trouble.SHUT_OUT and screen.kind not in _DISPENSABLE:
        outbox.failed(conn, screen, retry_at=None)
    elif trouble is Trouble.NO_PHOTOS and delivery.picture and room.group.options.pictures:
        news.refuse_pictures(room)
    elif trouble is Trouble.BAD_FILE and delivery.picture_key and delivery.file_id:
        pictures.forget(conn, delivery.picture_key)
    elif trouble is Trouble.NO_TOPIC and thread:
        if screen.thread_id == thread:
            outbox.move_to_topic(conn, screen, None, room.now)
        news.topic_deleted(room, thread)
    elif trouble is Trouble.TOO_OLD and delivery.step is Step.DELETE and not delivery.receiver:
        outbox.set_payload(conn, screen, Payload(too_old=True).write())
    elif trouble in _PASSING or (delivery.step is Step.SEND and screen.kind not in _DISPENSABLE):
        if trouble is Trouble.MUTED:
            news.allow_pictures_again(room)
        elif trouble is Trouble.TOPIC_CLOSED:
            news.note_topic(room, thread, closed=True)
        if screen.kind == Kind.HAND and screen.loud:
            reminders.mention_instead(room, screen)
        _try_later(room, screen)
    else:
        _gone(room, screen, report)


def _try_later(room: Room, screen: Screen) -> None:
    if screen.kind in _DISPENSABLE and screen.failures >= _ATTEMPTS:
        _give_up(room, screen)
    else:
        wait = min(0.5 * 2 ** min(screen.failures, 10), _LONGEST_BACKOFF)
        outbox.failed(room.conn, screen, retry_at=room.now + wait)


def _gone(room: Room, screen: Screen, report: Report) -> None:
    """Send a lost table or private hand anew, and forget anything else. A panel needs another tap."""
    claimed = report.delivery.screen
    if screen.fresh > claimed.wanted or screen.message_id != claimed.message_id:
        return  # It has been asked for again since.
    if screen.kind in (Kind.TABLE, Kind.HAND):
        outbox.want(room.conn, screen.group_id, screen.key, room.now, fresh=True)
    else:
        _give_up(room, screen)


def _give_up(room: Room, screen: Screen) -> None:
    outbox.drop(room.conn, screen.id)
    copies.undelivered(room, screen)
