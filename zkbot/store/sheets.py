"""The sheets that are being filled in, or that await their Ano."""

from dataclasses import replace

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from zkbot.league.sheets import Sheet
from zkbot.store import as_json
from zkbot.store.models import sheets

_OF_GROUP = select(sheets.c.id, sheets.c.data).filter_by(group_id=bindparam("group")).order_by(sheets.c.id)


def add(conn: Connection, group: int, sheet: Sheet) -> Sheet:
    """Store a new sheet, and return it with its id."""
    added = conn.execute(insert(sheets).returning(sheets.c.id), {"group_id": group, **_columns(sheet)})
    return replace(sheet, id=added.scalar_one())


def save(conn: Connection, sheet: Sheet) -> None:
    conn.execute(update(sheets).filter_by(id=sheet.id).values(**_columns(sheet)))


def remove(conn: Connection, sheet: Sheet) -> None:
    conn.execute(delete(sheets).filter_by(id=sheet.id))


def get(conn: Connection, group: int, sheet: int) -> Sheet | None:
    data = conn.scalar(select(sheets.c.data).filter_by(group_id=group, id=sheet))
    return None if data is None else _read(sheet, data)


def of_group(conn: Connection, group: int) -> list[Sheet]:
    return [_read(*row) for row in conn.execute(_OF_GROUP, {"group": group})]


def _read(sheet: int, data: str) -> Sheet:
    return replace(as_json.read(Sheet, data), id=sheet)


def _columns(sheet: Sheet) -> dict[str, object]:
    return {
        "moment": sheet.timing and sheet.timing.moment + len(sheet.rows) - 1,
        "data": as_json.write(replace(sheet, id=0), exclude_defaults=True),
    }
