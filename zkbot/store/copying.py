"""Moving everything from SQLite to PostgreSQL."""

from sqlalchemy import URL, Connection, Table, delete, func, insert, select, text

from zkbot.errors import Fatal
from zkbot.store import schema
from zkbot.store.database import connect
from zkbot.store.models import groups, metadata, players

_BATCH = 2000


def to_postgres(source: URL, target: URL) -> dict[str, int]:
    """Create the schema and copy every row, all in one transaction. Returns how many rows each table got."""
    schema.refuse_newer(schema.state_of(target))
    engine = connect(target)
    try:
        with schema.reading(source) as old, engine.begin() as new:
            schema.upgrade(new)
            _take_empty(new)
            rows = {table.name: _copy_rows(old, new, table) for table in metadata.sorted_tables}
            for table in metadata.sorted_tables:
                _continue_ids(old, new, table)
            return rows
    finally:
        engine.dispose()


def _take_empty(new: Connection) -> None:
    names = ", ".join(f'"{table.name}"' for table in metadata.sorted_tables)
    new.execute(text(f"LOCK TABLE {names} IN EXCLUSIVE MODE"))
    if any(new.scalar(select(func.count()).select_from(table)) for table in (groups, players)):
        raise Fatal("The PostgreSQL database already holds a league, so nothing was copied: use a new one.")
    # A worker that was started on it has left a pulse, though no one has played.
    for table in reversed(metadata.sorted_tables):
        new.execute(delete(table))


def _copy_rows(old: Connection, new: Connection, table: Table) -> int:
    copied = 0
    for batch in old.execute(select(table)).partitions(_BATCH):
        new.execute(insert(table), [dict(zip(table.c.keys(), row, strict=True)) for row in batch])
        copied += len(batch)
    return copied


def _continue_ids(old: Connection, new: Connection, table: Table) -> None:
    """Move the table's sequence past every id ever issued, as old buttons may name deleted rows."""
    column = table.autoincrement_column
    if column is None:
        return
    issued = old.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = :name"), {"name": table.name})
    last = max(issued or 0, old.scalar(select(func.max(column))) or 0)
    new.execute(select(func.setval(func.pg_get_serial_sequence(table.name, column.name), last + 1, False)))
