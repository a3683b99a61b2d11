"""Recording what came of a call, and recovering where it failed."""

from sqlalchemy import Connection

from zkbot.bot.sender.delivery import Report, Step, Trouble
from zkbot.chat.core.questions import QUESTION_LASTS
from zkbot.chat.group import news
from zkbot.chat.league import copies
from zkbot.chat.table import audience, covering, hands, picking_up, reminders
from zkbot.games.core.outlook import is_latest
from zkbot.games.core.room import Room, enter
from zkbot.games.core.world import World
from zkbot.store import groups, outbox, pictures
from zkbot.store.budgets import Budget
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.store.payloads import Payload, read_payload

_LONGEST_BACKOFF = 120
_SLOWED_AFTER = 3.5  # Seconds that a table has waited for the budget.
_ATTEMPTS = 10  # For what nobody will miss after ten minutes. Tables, hands and results never give up.
_DISPENSABLE = {Kind.NOTE, Kind.PAGE, Kind.QUESTION, Kind.TRASH}
_PASSING = {Trouble.FLOOD, Trouble.NETWORK, Trouble.MUTED, Trouble.TOPIC_CLOSED, Trouble.UPGRADED}


def release_run(budget: Budget, run: list[Report]) -> None:
    if budget.claimed_until == run[0].delivery.claimed_until:  # Otherwise another worker has taken over.
        budget.claimed_until = 0
    counted = [report for report in run if report.delivery.counted]
    if counted and len(budget.calls) >= len(counted):
        # Telegram counted each at some moment up to its answer.
        booked = zip(budget.calls[-len(counted) :], counted, strict=True)
        made = [max(at, report.at) for at, report in booked if report.trouble is not Trouble.NOT_TRIED]
        budget.calls[-len(counted) :] = made
    for report in run:
        if report.trouble is Trouble.FLOOD:
            budget.blocked_until = report.at + report.retry_after


def settle_all(conn: Connection, world: World, reports: list[Report], now: float) -> None:
    """Plain edits, which most calls are, take one statement between them."""
    plain, others = [], []
    for report in reports:
        delivery = report.delivery
        if _is_plain(report, now) and not report.file_id:
            plain.append((delivery.screen, delivery.digest, delivery.picture_key))
        elif report.trouble is not Trouble.NOT_TRIED:
            others.append(report)
    outbox.all_edited(conn, plain, now)
    for report in others:
        settle(conn, world, report, now)


def settle(conn: Connection, world: World, report: Report, now: float) -> None:
    delivery, claimed = report.delivery, report.delivery.screen
    if delivery.picture_key and report.file_id:
        pictures.remember(conn, delivery.picture_key, report.file_id)
    if _is_plain(report, now):
        outbox.edited(conn, claimed, now, delivery.digest, delivery.picture_key)
        return

    if report.trouble is Trouble.UPGRADED:
        news.upgraded(conn, world, claimed.chat_id, report.new_chat)
    elif report.trouble is Trouble.SHUT_OUT:
        news.bot_removed(conn, world, claimed.chat_id)
    if group := groups.lock(conn, claimed.group_id):
        with enter(conn, world, group, now) as room:
            _record(room.at(claimed.table), report)


def _record(room: Room, report: Report) -> None:
    conn, group, now = room.conn, room.group, room.now
    delivery, claimed = report.delivery, report.delivery.screen
    screen = outbox.get(conn, claimed.id)
    if report.trouble is Trouble.WENT_PUBLIC:
        outbox.discard(conn, claimed._replace(kind=Kind.NOTE), report.message_id, now)
    if screen and report.trouble is Trouble.NETWORK:
        outbox.mark_uncertain(conn, screen)
    if screen is None or screen.chat_id != claimed.chat_id:
        _withdrawn(room, report)
    elif delivery.step is Step.GIVE_UP or (report.trouble and claimed.fresh and delivery.whisper):
        _not_whispered(room, screen, report)
    elif report.trouble:
        _failed(room, screen, report)
    else:
        _shown(room, screen, report)
        if delivery.step is Step.SEND and screen.chat_id == group.chat_id:
            covering.keep_in_view(room)
        if not group.present and screen.chat_id == group.chat_id:
            news.come_back(room)  # News of a removal can arrive after the bot was added again.


def _is_plain(report: Report, now: float) -> bool:
    screen, at = report.delivery.screen, _shown_at(report, now)
    edited = report.delivery.step is Step.EDIT and report.trouble is None
    kept_up = screen.kind in outbox.LASTING and screen.kind != Kind.QUESTION
    return edited and kept_up and not (_told_late(screen, at) or _slowed(screen, at) or _dealt(screen))


def _dealt(screen: Screen) -> bool:
    return screen.kind == Kind.PANEL and screen.priority == Priority.DEALT


def _shown_at(report: Report, now: float) -> float:
    """It may be recorded much later, after a slow call under the same claim."""
    return report.at or now


def _told_late(screen: Screen, now: float) -> bool:
    return screen.kind in (Kind.TABLE, Kind.REMINDER) and audience.is_late(screen, now)


def _slowed(screen: Screen, now: float) -> bool:
    return screen.kind == Kind.TABLE and not screen.failures and now - screen.since > _SLOWED_AFTER


def _is_kept_up(room: Room, screen: Screen) -> bool:
    payload = read_payload(screen.payload)
    if payload.outcome:
        return is_latest(room.group, payload.outcome, screen.table)
    return screen.kind in outbox.LASTING or payload.asked_at is not None or payload.evening is not None


def _withdrawn(room: Room, report: Report) -> None:
    """The screen went while its message was on the way."""
    screen = report.delivery.screen
    sent = report.delivery.step in (Step.SEND, Step.OPEN) and not report.trouble
    if sent and screen.kind in outbox.LASTING and screen.chat_id != room.group.former_chat_id:
        outbox.discard(room.conn, screen, report.message_id, room.now)


def _shown(room: Room, screen: Screen, report: Report) -> None:
    conn, delivery, claimed = room.conn, report.delivery, report.delivery.screen
    if delivery.step is Step.SEND and screen.chat_id == room.group.chat_id:
        news.note_topic(room, claimed.thread_id, closed=False)
        covering.note_message(room, claimed, delivery.content)
    elif delivery.step is Step.SEND:
        covering.uncover_live_hands(room, claimed)
    if screen.wanted == claimed.wanted and not _is_kept_up(room, screen):
        outbox.drop(conn, screen.id)
        return
    if screen.wanted != claimed.wanted and screen.kind not in outbox.LASTING | {Kind.RESULT}:
        return  # It was asked for again meanwhile.

    if delivery.step in (Step.SEND, Step.OPEN):
        replaces = claimed.kind == Kind.TABLE or screen.kind in outbox.LASTING
        if replaces and screen.message_id != report.message_id:  # Ephemeral ids recur.
            outbox.discard(conn, screen, screen.message_id, room.now)
        outbox.sent(conn, screen, report.message_id, claimed.wanted)
        claimed = claimed._replace(message_id=report.message_id)
    if delivery.step is Step.OPEN:
        return  # It stays due: the cards go in by an edit.

    outbox.edited(conn, claimed, room.now, delivery.digest, delivery.picture_key)
    at = _shown_at(report, room.now)
    if _told_late(claimed, at):
        audience.delivered_late(room, claimed)
    elif _slowed(claimed, at):
        hands.note_slowness(room)
    elif _dealt(claimed):
        audience.cards_arrived(room, claimed)
    if screen.kind == Kind.QUESTION and screen.wanted == claimed.wanted:
        outbox.look_again(conn, screen, room.now + QUESTION_LASTS)
    if screen.kind == Kind.REMINDER and delivery.step is Step.SEND and report.message_id:
        reminders.unbury_table(room, screen, report.message_id)


def _not_whispered(room: Room, screen: Screen, report: Report) -> None:
    """A tap has been answered with the link to the private chat; a command gets the buttons."""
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


def _failed(room: Room, screen: Screen, report: Report) -> None:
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
    """A table or a private hand comes back by itself. A panel needs another tap."""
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
