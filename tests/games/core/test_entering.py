import pytest

from tests.support.worlds import a_world
from zkbot.games.core.room import enter
from zkbot.store import groups
from zkbot.store.database import Committed


async def test_subscribers_hear_of_a_commit_and_of_nothing_that_was_rolled_back(harness):
    friends = await harness.group_of("Jana")
    await friends.sit()
    before, heard = await friends.state(), []
    database = harness.app.database
    database.subscribe(heard.append)

    def rename(conn, title):
        with enter(conn, a_world(), groups.lock(conn, before.id)) as room:
            room.group.title = title
        return title.upper()

    with pytest.raises(ZeroDivisionError):
        await database.write(lambda conn: rename(conn, "Lost") and 1 / 0)
    assert heard == [] and (await friends.state()).title == before.title
    await database.write(lambda conn: rename(conn, "Kept"))
    assert heard == [Committed(before.id, before.deadline)]
    assert (await friends.state()).title == "Kept"
