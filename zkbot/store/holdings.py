"""What a database holds. Its queries suit every schema since the first, as a backup may have any."""

import hashlib
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, inspect, text

# Whatever changes a league changes one of these. Play that has not ended a round changes none.
_LEAGUE = (
    "SELECT id, chat_id, options, rounds, season FROM groups ORDER BY id",
    "SELECT id, user_id, first_name, last_name FROM players ORDER BY id",
    "SELECT count(*), max(id) FROM corrections",
    "SELECT group_id, scope, data FROM standings ORDER BY group_id, scope",
)
_LATER_TABLES = ("nicknames", "cups")  # Of the league too, but not in every schema.


class Holdings(NamedTuple):
    groups: int
    rounds: int
    last_played: float | None

    def __str__(self) -> str:
        counts = f"{_count(self.groups, 'group')} and {_count(self.rounds, 'round')}"
        return counts if self.last_played is None else f"{counts}, last played {local_time(self.last_played)}"


def count(conn: Connection) -> Holdings:
    groups = conn.scalar(text("SELECT count(*) FROM groups WHERE chat_id < 0"))
    played = text("SELECT count(*), max(finished_at) FROM rounds WHERE number IS NOT NULL AND NOT voided")
    return Holdings(groups, *conn.execute(played).one())


def has_league(conn: Connection) -> bool:
    """Whether any group has a round or an opening balance."""
    any_result = "SELECT 1 FROM groups WHERE rounds > 0 UNION ALL SELECT 1 FROM corrections LIMIT 1"
    return conn.scalar(text(any_result)) is not None


def fingerprint(conn: Connection) -> bytes:
    """A digest that is equal for two databases with the same leagues, people and settings."""
    digest = hashlib.sha256()
    later = [f"SELECT * FROM {name} ORDER BY 1, 2" for name in _LATER_TABLES if inspect(conn).has_table(name)]
    for query in (*_LEAGUE, *later):
        for row in conn.execute(text(query)):
            digest.update(repr(tuple(row)).encode())
    return digest.digest()


def named_players(conn: Connection) -> set[int]:
    """The players whose name or Telegram id is known."""
    return set(conn.scalars(text("SELECT id FROM players WHERE user_id IS NOT NULL OR first_name <> ''")))


def erased_players(conn: Connection) -> set[int]:
    return set(conn.scalars(text("SELECT id FROM players WHERE user_id IS NULL AND first_name = ''")))


def local_time(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC).astimezone():%Y-%m-%d %H:%M}"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
