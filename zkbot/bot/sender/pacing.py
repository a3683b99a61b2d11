"""When a chat's budget allows the next call, and which screen gets it."""

from collections.abc import Sequence
from typing import NamedTuple

from zkbot.store.budgets import Budget
from zkbot.store.outbox import Kind, Priority, Screen
from zkbot.values.ids import is_private

WINDOW = 60.2  # A little more than Telegram's, since its clock is not ours.
BURST, BURST_WINDOW = 4, 4.0  # About one call a second in any chat.
BULK, BULK_WINDOW = 25, 1.0  # Reminders, across all chats.
BULK_SPACING = 0.05  # Of those that must wait. A little slower, so that each finds its slot free.


class _Share(NamedTuple):
    fill: float  # How much of the window it may fill. The rest stays free for what matters more.
    rush: float  # The part of that which may be spent at once. The rest is spread out.


_PLAY = _Share(1.0, 0.3)
_TABLE = _Share(1.0, 0.15)  # It starts the next move, so spacing it out sets the tempo.
_LATE_TABLE = _Share(1.0, 0.55)  # It may borrow from the next moves, so that no one wait is long.
_NEW_ROUND = _Share(0.85, 0.4)  # Everyone will open a hand, and has only seconds for it.
_CUE = _Share(0.8, 0.3)  # Leaves the calls for a wish, for taking the cue back, and for the table.
_SPARE = _Share(0.7, 0.4)

_CUED_MOVE = 3.3  # Calls: the cue, taking it back, the table, and now and then a wish.
_TABLE_PATIENCE = 8.0  # The table lets the mover's hand go first for this long.
_TABLE_BORROWS_AFTER = 8.0
_PASSED_OVER = 5  # Calls ahead of a new round's table. So many can only be another table's play.
_REPLY_PATIENCE, _REPLY_GAP = 10.0, 20.0  # So busy play delays a reply, but never starves it.
_REPLIES = {Kind.NOTE, Kind.PAGE, Kind.QUESTION, Kind.SHEET, Kind.CHAMPION, Kind.CUP, Kind.PAUSE}


class Limits(NamedTuple):
    rate: int  # Calls a minute in a group; 0 for no pacing at all.
    ephemeral_counts: bool = True

    @property
    def unhurried(self) -> float:
        """Seconds a turn from which the budget can cue a hand in the group, and take that back at once."""
        return _CUED_MOVE * 60 / self.rate if self.rate and self.ephemeral_counts else 0

    def counts(self, screen: Screen) -> bool:
        if screen.kind == Kind.TRASH:
            return self.rate > 0 and bool(screen.payload)  # Only when it has become an edit.
        return self.rate > 0 and (screen.kind != Kind.PANEL or self.ephemeral_counts)


def earliest(screen: Screen, budget: Budget, limits: Limits) -> float:
    """When the chat's budget allows this screen's call."""
    if not limits.counts(screen):
        return budget.blocked_until
    calls = budget.calls
    at = max(budget.blocked_until, free_slot(calls, BURST, BURST_WINDOW))
    if is_private(screen.chat_id):
        return at
    if screen.priority == Priority.DEALT:
        return max(at, free_slot(calls, limits.rate, WINDOW))
    if screen.priority == Priority.OPENING:
        if not screen.fresh and len(calls) >= limits.rate - 1:
            # Or the cards would take each call as it comes free, while the table stays wrong.
            at = max(at, _evenly(calls, limits.rate, _TABLE))
        return max(at, free_slot(calls, limits.rate, WINDOW))
    allowed = _evenly(calls, limits.rate, _share_of(screen))
    if _may_fall_overdue(screen, calls):
        as_play = _evenly(calls, limits.rate, _PLAY)
        allowed = min(allowed, max(_overdue_at(screen, budget), as_play))
    if screen.kind == Kind.TABLE and screen.priority == Priority.TURN:
        borrowing = _evenly(calls, limits.rate, _LATE_TABLE)
        allowed = min(allowed, max(screen.since + _TABLE_BORROWS_AFTER, borrowing))
    return max(at, allowed)


def order(screen: Screen, budget: Budget, now: float) -> tuple[float, float, int]:
    """The key by which a chat's waiting screens are sorted, the most urgent lowest."""
    if screen.priority == Priority.OPENING:
        # A tap's right to a message runs out; the edit that puts the cards in needs none.
        return Priority.OPENING if screen.fresh else Priority.TURN + 0.5, screen.since, screen.id
    if screen.priority == Priority.DEALT:
        return Priority.OPENING + 0.25, screen.since, screen.id
    table = screen.kind == Kind.TABLE
    # A new table queues with the results, so that it lands below the last round's.
    priority: float = max(screen.priority, Priority.RESULT) if table and screen.fresh else screen.priority
    if priority > Priority.TURN and screen.kind != Kind.PANEL and now >= _overdue_at(screen, budget):
        priority = Priority.TURN - 0.5
    return priority, screen.since + table * _TABLE_PATIENCE, screen.id


def spend(screen: Screen, budget: Budget, limits: Limits, now: float) -> None:
    """Book a call in the chat's budget."""
    kept = BURST if is_private(screen.chat_id) else max(limits.rate, BURST)
    budget.calls = [*(at for at in budget.calls if at > now - WINDOW), now][-kept:]
    if _is_reply(screen):
        budget.last_reply = now


def free_slot(calls: Sequence[float], limit: int, window: float) -> float:
    """When a sliding window has room for a call. A token bucket would allow twice the limit at first."""
    return calls[-limit] + window if len(calls) >= limit else 0


def _is_reply(screen: Screen) -> bool:
    return screen.kind in _REPLIES or screen.priority == Priority.REPLY


def _share_of(screen: Screen) -> _Share:
    if screen.priority >= Priority.HAND:
        return _CUE if screen.kind == Kind.PANEL else _SPARE
    if screen.kind == Kind.TABLE:
        return _NEW_ROUND if screen.priority == Priority.RESULT else _TABLE
    return _PLAY


def _may_fall_overdue(screen: Screen, calls: Sequence[float]) -> bool:
    if screen.kind != Kind.TABLE or _is_reply(screen):
        return _is_reply(screen)
    if screen.priority == Priority.RESULT:
        return sum(at > screen.since for at in calls) >= _PASSED_OVER
    return screen.priority == Priority.TURN


def _overdue_at(screen: Screen, budget: Budget) -> float:
    overdue = screen.since + _REPLY_PATIENCE
    if not _is_reply(screen):
        return overdue
    # /table may have taken one reply already, to ask which table is meant.
    sought = screen.kind == Kind.TABLE and screen.fresh
    return max(overdue, budget.last_reply + (_REPLY_PATIENCE if sought else _REPLY_GAP))


def _evenly(calls: Sequence[float], rate: int, share: _Share) -> float:
    """When the next call may go, so that a rush never spends the window and freezes the chat.

    For each earlier call, the calls left must last until that one leaves the window. We may go at once
    while they would last at the longest bearable gap, and otherwise take the gap that shares them evenly.
    """
    limit = max(int(rate * share.fill), 1)
    longest_gap = WINDOW / (limit * (1 - share.rush))
    at = 0.0
    for spent, call in enumerate(reversed(calls[-limit:]), 1):
        left, expiry = limit - spent, call + WINDOW
        even = calls[-1] + (expiry - calls[-1]) / (left + 1)
        if len(calls) > 1:
            # A move is two calls, and the time spent thinking before them counts towards both gaps.
            even = min(even, calls[-2] + 2 * (expiry - calls[-2]) / (left + 2))
        at = max(at, min(expiry - left * longest_gap, even))
    return at
