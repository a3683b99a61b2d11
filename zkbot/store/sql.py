"""Statements beyond SQLAlchemy's usual ones: a portable upsert, and the writes of every move."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, Connection, Table, TextClause, text
from sqlalchemy.dialects import sqlite


def upsert(table: Table, key: str, update: Sequence[str] = ()) -> TextClause:
    """Insert a row; if `key` is taken, overwrite the `update` columns, or do nothing."""
    given = [column for column in table.columns if column is not table.autoincrement_column]
    columns = ", ".join(f'"{column.name}"' for column in given)
    values = ", ".join(f":{column.key}" for column in given)
    changes = ", ".join(f'"{table.c[key].name}" = excluded."{table.c[key].name}"' for key in update)
    conflict = f"DO UPDATE SET {changes}" if update else "DO NOTHING"
    return text(f"INSERT INTO {table.name} ({columns}) VALUES ({values}) ON CONFLICT ({key}) {conflict}")


class Precompiled:
    """A write that goes to the driver as it is, since binding its rows anew would cost more than running it.

    The values must be ones that need no conversion.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], tuple[str, dict[str, Any]]] = {}  # With its constants.

    def run(self, conn: Connection, rows: Sequence[Mapping[str, object]]) -> int:
        """Run it for each row, and return how many rows of its table that changed."""
        shape = (conn.dialect.name, *rows[0])
        if shape not in self._compiled:
            dialect = sqlite.dialect(paramstyle="named") if conn.dialect.name == "sqlite" else conn.dialect
            compiled = self._statement.compile(dialect=dialect, column_keys=list(rows[0]))
            given = {key: value for key, value in (compiled.params or {}).items() if value is not None}
            self._compiled[shape] = str(compiled), given
        sql, constants = self._compiled[shape]
        return conn.exec_driver_sql(sql, [{**constants, **row} for row in rows]).rowcount
