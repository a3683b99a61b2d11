"""The bot's memory of itself: which updates it has handled, when it was down, and what is failing."""

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from zkbot.store.budgets import set_back
from zkbot.store.models import backup_failure, budgets, deafness, groups, outages, pulse, screens, updates
from zkbot.store.sql import Precompiled, upsert
from zkbot.values.options import DAY

PULSE_EVERY = 5
OUTAGE_AFTER = 15  # A longer silence than this is an outage, and is given back to the players.

_SEEN = Precompiled(upsert(updates, "id"))
_PULSE_AT = select(pulse.c.at)
_LAST_PULSE = _PULSE_AT.with_for_update()
_PULSE = upsert(pulse, "id", update=["at"])
_DEAF = upsert(deafness, "cause", update=["at"])
_OUTAGES = (
    select(outages.c.started, outages.c.ended)
    .where(outages.c.ended > bindparam("since"))
    .order_by(outages.c.ended)
)


def first_sight(conn: Connection, update_id: int, now: float) -> bool:
    """Record an update as handled. False if it has been before."""
    return bool(_SEEN.run(conn, [{"id": update_id, "at": now}]))


def is_overdue(conn: Connection, now: float) -> bool:
    """Whether the pulse has yet to show a start, an outage, or a clock that was set back."""
    last = conn.scalar(_PULSE_AT)
    return last is None or abs(now - last) > OUTAGE_AFTER


def beat(conn: Connection, now: float) -> float | None:
    """Record the pulse, and any outage before it. Returns by how much the clock was set back, if it was."""
    last = conn.scalar(_LAST_PULSE)
    silence: float = 0 if last is None else now - last
    stepped = -silence if silence < -OUTAGE_AFTER else None  # Less may be another worker's clock.
    if silence > OUTAGE_AFTER:
        conn.execute(insert(outages).values(started=last, ended=now))
    if stepped:
        _bring_forward(conn, now, stepped)
    if last is None or silence > 0 or stepped:
        conn.execute(_PULSE, {"id": 1, "at": now})
    return stepped


def _bring_forward(conn: Connection, now: float, stepped: float) -> None:
    """Have every game and screen looked at again, or each would wait for the clock to catch up."""
    conn.execute(update(groups).where(groups.c.game.is_not(None)).values(deadline=now))
    for moment in (screens.c.due_at, screens.c.since):
        conn.execute(update(screens).where(moment > now).values({moment: now}))
    conn.execute(delete(outages).where(outages.c.ended > now))
    set_back(conn, now, stepped)


def note_deafness(conn: Connection, cause: str | None, now: float) -> None:
    if cause:
        conn.execute(_DEAF, {"cause": cause, "at": now})
    conn.execute(delete(deafness).where(deafness.c.cause != (cause or "")))


def deaf_since(conn: Connection, since: float) -> list[str]:
    """The causes that a bot has noted since then."""
    return list(conn.scalars(select(deafness.c.cause).where(deafness.c.at > since)))


def note_backup_failure(conn: Connection, reason: str | None) -> None:
    conn.execute(delete(backup_failure))
    if reason:
        conn.execute(insert(backup_failure).values(reason=reason))


def last_backup_failure(conn: Connection) -> str | None:
    reason: str | None = conn.scalar(select(backup_failure.c.reason))
    return reason


def outages_since(conn: Connection, since: float) -> list[tuple[float, float]]:
    return [(started, ended) for started, ended in conn.execute(_OUTAGES, {"since": since})]


def prune(conn: Connection, now: float) -> None:
    # Telegram repeats an update for a day at most, and reuses ids only after a quiet week.
    conn.execute(delete(updates).where(updates.c.at < now - 2 * DAY))
    conn.execute(delete(outages).where(outages.c.ended < now - 90 * DAY))
    # A claim that was never released is the only sign that a call's outcome is unknown.
    settled = or_(budgets.c.claimed_until == 0, budgets.c.used_at < now - 90 * DAY)
    conn.execute(delete(budgets).where(budgets.c.used_at < now - 120, budgets.c.blocked_until < now, settled))
