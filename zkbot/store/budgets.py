"""Each chat's recent calls and the claim on its next ones, shared by all workers."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, Executable, bindparam, delete, select, update

from zkbot.store.models import budgets
from zkbot.store.sql import Precompiled, upsert


@dataclass(slots=True)
class Budget:
    chat_id: int
    calls: list[float]  # Oldest first.
    claimed_until: float = 0  # A time that has passed means a call whose outcome was never recorded.
    blocked_until: float = 0
    last_reply: float = 0


_COUNTED_FOR = 61  # Seconds after which a call is in no window.

_LOCK = select(budgets).where(budgets.c.chat_id.in_(bindparam("chats", expanding=True)))
_LOCK_FREE = _LOCK.with_for_update(skip_locked=True)
_LOCK_WAITING = _LOCK.order_by(budgets.c.chat_id).with_for_update()
_CREATE = upsert(budgets, "chat_id")
_SAVE = Precompiled(update(budgets).where(budgets.c.chat_id == bindparam("chat")))


def lock(conn: Connection, chats: Collection[int], now: float) -> dict[int, Budget]:
    """Lock these chats' budgets, creating the missing ones and skipping those that another worker holds."""
    found = _select(conn, chats)
    if missing := sorted(set(chats) - set(found)):
        # Reading first keeps the insert from waiting for a row that another worker has locked.
        known = {row.chat_id for row in conn.execute(_LOCK, {"chats": missing})}
        if new := [chat for chat in missing if chat not in known]:
            conn.execute(_CREATE, [{"chat_id": chat} | _row(Budget(chat, []), now) for chat in new])
            found |= _select(conn, new)
    return found


def lock_own(conn: Connection, chats: Collection[int]) -> dict[int, Budget]:
    """Lock the budgets of chats that this worker has claimed, waiting out another's glance at them."""
    return _select(conn, chats, _LOCK_WAITING) if chats else {}


def save(conn: Connection, changed: Iterable[Budget], now: float) -> None:
    if rows := [{"chat": budget.chat_id} | _row(budget, now) for budget in changed]:
        _SAVE.run(conn, rows)


def forget(conn: Connection, chat_id: int, now: float = math.inf) -> None:
    """Delete a budget, unless it still limits its chat: then the next calls would draw a 429."""
    for budget in lock_own(conn, [chat_id]).values():
        if now > max(budget.blocked_until, budget.claimed_until, *(at + _COUNTED_FOR for at in budget.calls)):
            conn.execute(delete(budgets).where(budgets.c.chat_id == chat_id))


def set_back(conn: Connection, now: float, seconds: float) -> None:
    """Follow a clock that was set back by so much."""
    found = lock_own(conn, list(conn.scalars(select(budgets.c.chat_id)))).values()

    def earlier(at: float) -> float:
        return at - seconds if at > now else at

    for budget in found:
        budget.calls = sorted(min(earlier(at), now) for at in budget.calls)
        budget.claimed_until = earlier(budget.claimed_until)
        budget.blocked_until = earlier(budget.blocked_until)
        budget.last_reply = earlier(budget.last_reply)
    save(conn, found, now)


def carry_over(conn: Connection, old_chat: int, new_chat: int, now: float) -> None:
    """Add a group's calls to those of the supergroup that it became, as Telegram may count them together."""
    conn.execute(_CREATE, {"chat_id": new_chat} | _row(Budget(new_chat, []), now))
    found = lock_own(conn, [old_chat, new_chat])
    if (old := found.get(old_chat)) and (new := found.get(new_chat)):
        new.calls = sorted(old.calls + new.calls)
        new.blocked_until = max(old.blocked_until, new.blocked_until)
        save(conn, [new], now)


def release_all(conn: Connection) -> None:
    """Make every claim run out."""
    conn.execute(update(budgets).where(budgets.c.claimed_until > 0).values(claimed_until=1))


def _select(conn: Connection, chats: Collection[int], query: Executable = _LOCK_FREE) -> dict[int, Budget]:
    return {
        chat: Budget(chat, list(map(float, calls.split())), claimed, blocked, last_reply)
        for chat, calls, claimed, blocked, last_reply, _ in conn.execute(query, {"chats": list(chats)})
    }


def _row(budget: Budget, now: float) -> dict[str, str | float]:
    return {
        "calls": " ".join(f"{at:.3f}" for at in budget.calls),
        "claimed_until": budget.claimed_until,
        "blocked_until": budget.blocked_until,
        "last_reply": budget.last_reply,
        "used_at": now,
    }
