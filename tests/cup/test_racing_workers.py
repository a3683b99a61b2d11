"""Two connections to PostgreSQL stand for two workers, and are let go at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.support.cup_night import CupNight
from tests.support.harness import Harness
from tests.support.worlds import a_world
from zkbot.games.clock import deadlines
from zkbot.games.core.room import enter
from zkbot.games.table.play import make_move
from zkbot.rules.moves import Move, Verb
from zkbot.store import cups, groups
from zkbot.store.database import connect, parse_url


async def test_tables_that_finish_together_and_two_sweeps_advance_the_cup_once(postgres_url):
    async with Harness(postgres_url) as harness:
        night = await CupNight.of(harness, 6)
        await night.friends.set(pictures="off")
        await night.sign_up(night.friends.people)
        await night.tap(night.host, "Začít")
        group = (await night.friends.state()).id
        await harness.stop()
        engine, world, together = (
            connect(parse_url(postgres_url)),
            a_world(clock=lambda: harness.now),
            Barrier(2),
        )

        def finish(table):
            with engine.begin() as conn:
                together.wait()
                with enter(conn, world, groups.lock(conn, group)) as room:
                    for seat in (0, 1):
                        make_move(room.at(table), room.at(table).deal, Move(Verb.RESIGN, seat=seat))

        def sweep(_):
            with engine.begin() as conn:
                together.wait()
                deadlines.attend(conn, world, group)

        with ThreadPoolExecutor(2) as workers:
            list(workers.map(finish, (1, 2)))
            harness.now += 20
            list(workers.map(sweep, (1, 2)))
        engine.dispose()

        await harness.start()
        first, second = cups.open_in(await night.friends.state()).stages
        assert (sorted(first.rounds), second.rounds) == ([1, 2], [])
        assert await harness.sql("SELECT count(*) FROM rounds") == [(4,)]
        assert "kolo 2/4" in night.message.text
