"""Recording what came of a call."""

from sqlalchemy import Connection

from zkbot.bot.sender import recovery
from zkbot.bot.sender.delivery import Report, Step, Trouble
from zkbot.chat.core.questions import QUESTION_LASTS
from zkbot.chat.group import news
from zkbot.chat.table import audience, covering, hands, reminders
from zkbot.chat.table.private_covering import uncover_live_hands
from zkbot.games.core.outlook import is_latest
from zkbot.games.core.room import Room, enter
from zkbot.games.core.world import World
from zkbot.store import groups, outbox, pictures
from zkbot.store.budgets import Budget
from zkbot.store.outbox import Kind, Screen
from zkbot.store.payloads import read_payload

_SLOWED_AFTER = 3.5  # Seconds that a table has waited for the budget.


def release_run(budget: Budget, run: list[Report]) -> None:
    """End a chat's claim, and book its calls at the times of their answers."""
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
    """Record what came of these calls. Plain edits, which most are, take one statement between them."""
    plain, others = [], []
    for report in reports:
        delivery = report.delivery
        if _is_plain(report, now) and not report.file_id:
            plain.append((delivery.screen, delivery.digest, delivery.picture_key))
        elif report.trouble is not Trouble.NOT_TRIED:
            others.append(report)
    outbox.all_edited(conn, plain, now)
    for report in others:
        _settle(conn, world, report, now)


def _settle(conn: Connection, world: World, report: Report, now: float) -> None:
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
        recovery.not_opened(room, screen, report)
    elif report.trouble:
        recovery.failed(room, screen, report)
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
    return edited and kept_up and not (_told_late(screen, at) or _slowed(screen, at) or screen.dealt_hand)


def _shown_at(report: Report, now: float) -> float:
    """When the call ended. It may be recorded much later, after a slow call under the same claim."""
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
    """Delete a message whose screen went while it was on the way."""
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
        uncover_live_hands(room, claimed)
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
    elif claimed.dealt_hand:
        audience.cards_arrived(room, claimed)
    if screen.kind == Kind.QUESTION and screen.wanted == claimed.wanted:
        outbox.look_again(conn, screen, room.now + QUESTION_LASTS)
    if screen.kind == Kind.REMINDER and delivery.step is Step.SEND and report.message_id:
        reminders.unbury_table(room, screen, report.message_id)
