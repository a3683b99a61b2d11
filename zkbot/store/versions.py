"""Whether groups have changed, without reading them. Only for PostgreSQL, where workers share them."""

from sqlalchemy import Connection, text

# A row's xmin changes with each update. What changes only the league, such as a correction, marks a screen.
_VERSIONS = text(
    "SELECT id, xmin::text, (SELECT sum(wanted) FROM screens WHERE group_id = groups.id)"
    " FROM groups WHERE id = ANY(:ids)"
)


def of_groups(conn: Connection, ids: list[int]) -> dict[int, object]:
    """A value for each group that changes whenever the group does."""
    return {group: version for group, *version in conn.execute(_VERSIONS, {"ids": ids})}
