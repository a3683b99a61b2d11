"""The bot's memory of itself: which updates it has handled, and when it was down."""

from sqlalchemy import Connection, bindparam, delete, insert, or_, select

from zkbot.store.models import budgets, outages, pulse, updates
from zkbot.store.sql import upsert
from zkbot.values.options import DAY

PULSE_EVERY = 5
OUTAGE_AFTER = 15  # A longer silence than this is an outage, and is given back to the players.

_SEEN = upsert(updates, "id")
_LAST_PULSE = select(pulse.c.at).with_for_update()
_PULSE = upsert(pulse, "id", update=["at"])
_OUTAGES = (
    select(outages.c.started, outages.c.ended)
    .where(outages.c.ended > bindparam("since"))
    .order_by(outages.c.ended)
)


def first_sight(conn: Connection, update_id: int, now: float) -> bool:
    return bool(conn.execute(_SEEN, {"id": update_id, "at": now}).rowcount)


def beat(conn: Connection, now: float) -> None:
    last = conn.scalar(_LAST_PULSE)
    if last is not None and now - last > OUTAGE_AFTER:
        conn.execute(insert(outages).values(started=last, ended=now))
    if last is None or now > last:
        conn.execute(_PULSE, {"id": 1, "at": now})


def outages_since(conn: Connection, since: float) -> list[tuple[float, float]]:
    return [(started, ended) for started, ended in conn.execute(_OUTAGES, {"since": since})]


def prune(conn: Connection, now: float) -> None:
    # Telegram repeats an update for a day at most, and reuses ids only after a quiet week.
    conn.execute(delete(updates).where(updates.c.at < now - 2 * DAY))
    conn.execute(delete(outages).where(outages.c.ended < now - 90 * DAY))
    # A claim that was never released is the only sign that a call's outcome is unknown.
    settled = or_(budgets.c.claimed_until == 0, budgets.c.used_at < now - 90 * DAY)
    conn.execute(delete(budgets).where(budgets.c.used_at < now - 120, budgets.c.blocked_until < now, settled))
