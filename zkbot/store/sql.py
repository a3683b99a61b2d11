"""The one statement that SQLAlchemy has no portable form for."""

from collections.abc import Sequence

from sqlalchemy import Table, TextClause, text


def upsert(table: Table, key: str, update: Sequence[str] = ()) -> TextClause:
    """Insert a row; if `key` is taken, overwrite the `update` columns, or do nothing."""
    given = [column for column in table.columns if column is not table.autoincrement_column]
    columns = ", ".join(f'"{column.name}"' for column in given)
    values = ", ".join(f":{column.key}" for column in given)
    changes = ", ".join(f'"{table.c[key].name}" = excluded."{table.c[key].name}"' for key in update)
    conflict = f"DO UPDATE SET {changes}" if update else "DO NOTHING"
    return text(f"INSERT INTO {table.name} ({columns}) VALUES ({values}) ON CONFLICT ({key}) {conflict}")
