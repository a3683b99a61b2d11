"""A group's import in progress: a file to check, a question that awaits its Ano, or a league to take in."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from zkbot.store.database import Committed, tell_after_commit
from zkbot.store.models import imports

_LEASE = 300  # Seconds after which another worker, or this one after a restart, takes the work over.


class Import(NamedTuple):
    id: int
    group_id: int
    file_id: str
    thread_id: int | None
    admin: int | None  # Who has confirmed it.
    due_at: float | None  # None while it awaits its Ano.
    tries: int


def begin(conn: Connection, group: int, file_id: str, thread: int | None, now: float) -> None:
    """Have a file checked, in place of any that the group has not confirmed."""
    conn.execute(delete(imports).filter_by(group_id=group))
    conn.execute(
        insert(imports).values(group_id=group, file_id=file_id, thread_id=thread, due_at=now, tries=0)
    )
    tell_after_commit(conn, Committed(group, None, errand=True))


def of_group(conn: Connection, group: int) -> Import | None:
    row = conn.execute(select(imports).filter_by(group_id=group)).first()
    return Import(*row) if row else None


def await_answer(conn: Connection, job: Import) -> None:
    conn.execute(update(imports).filter_by(id=job.id).values(due_at=None, tries=0))


def confirm(conn: Connection, job: Import, admin: int, now: float) -> None:
    conn.execute(update(imports).filter_by(id=job.id).values(admin=admin, due_at=now))
    tell_after_commit(conn, Committed(job.group_id, None, errand=True))


def end(conn: Connection, job: Import) -> None:
    conn.execute(delete(imports).filter_by(id=job.id))


def next_due(conn: Connection, now: float) -> Import | None:
    row = conn.execute(select(imports).where(imports.c.due_at <= now).order_by(imports.c.due_at)).first()
    return Import(*row) if row else None


def take(conn: Connection, job: Import, now: float) -> bool:
    """Reserve the work for this worker. False if another was quicker."""
    untaken = update(imports).filter_by(id=job.id, due_at=job.due_at)
    return bool(conn.execute(untaken.values(due_at=now + _LEASE, tries=job.tries + 1)).rowcount)


def keep(conn: Connection, job: Import, now: float) -> None:
    conn.execute(update(imports).filter_by(id=job.id).values(due_at=now + _LEASE))
