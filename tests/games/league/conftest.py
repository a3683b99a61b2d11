import pytest

from tests.games.league.rows import WORLD
from zkbot.games.core.room import enter
from zkbot.store import database, groups, players
from zkbot.values.options import GroupOptions


@pytest.fixture
def room(sqlite_url):
    engine = database.connect(database.parse_url(sqlite_url))
    with engine.begin() as conn:
        for user in range(1, 6):
            players.create(conn, user, f"Hráč {user}", "")
        with enter(conn, WORLD, groups.create(conn, -1, "", GroupOptions(), 0)) as entered:
            yield entered
    engine.dispose()
