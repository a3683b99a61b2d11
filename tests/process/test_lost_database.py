"""A real `zkbot run` whose database is lost, damaged or migrated under it."""

import asyncio
import re
import shlex

import pytest

from tests.commands.shell import Shell, damage, file_of, query_file, reaching
from tests.process.test_real_process import Friends
from tests.support.process import BotProcess, until
from zkbot.store import schema
from zkbot.store.database import Damaged, Database, SchemaMoved, connect, parse_url


def advice_in(sentence):
    return shlex.split(re.search(r"`zkbot (restore .*?)`", sentence)[1])


async def test_a_league_loses_its_file_is_restored_by_the_documented_steps_and_plays_on_anywhere(
    tg, tmp_path, postgres_url
):
    live, zkbot = tmp_path / "my home/data/zkbot/zkbot.sqlite3", Shell(tmp_path / "my home")
    async with BotProcess(tg, "", tmp_path, XDG_DATA_HOME=zkbot.folder / "data", HOME=tmp_path) as bot:
        friends = Friends(tg, 2)
        await friends.begin("pictures off")
        assert "1. kolo ligy" in await friends.play_round()
        [copy] = await until(lambda: list(live.parent.glob("backups/*.sqlite3")))
        assert "stop the bot first" in (await zkbot("restore", copy, "--yes")).refusal()
        await bot.kill()
        live.unlink()  # Its log stays behind.

        said = (await zkbot("run", **reaching(tg))).refusal()
        assert advice_in(said) == ["restore", str(copy)]
        restored = await zkbot(*advice_in(said), "--yes")
        assert restored.status == 0 and "holds 1 group and 1 round, last played" in restored.output
        await bot.start()
        friends.people[0].say(friends.chat, "/deal")
        await until(lambda: friends.showing("Na tahu"))
        await friends.open_hands()
        assert "2. kolo ligy" in await friends.play_round()
        assert f"The database is {live}. It holds 1 group and 1 round" in bot.log and "ERROR" not in bot.log

        friends.people[0].say(friends.chat, "/export")
        [exported] = await until(lambda: friends.showing("Celá liga"))

        # Deleted under the running bot, it loses not even the round that no backup holds.
        for file in live.parent.glob("zkbot.sqlite3*"):
            file.unlink()
        assert await asyncio.wait_for(bot.process.wait(), 20) == 1
    _, rescued = advice_in(bot.log.splitlines()[-1])
    assert query_file(rescued, "SELECT rounds FROM groups WHERE chat_id < 0") == [(2,)]

    # The same league, in a new group on PostgreSQL.
    async with BotProcess(tg, postgres_url, tmp_path) as bot:
        jana = friends.people[0]
        friends.chat = chat = tg.group("Chata", friends.people, admins=[jana])
        friends.tapped.clear()
        chat.add_bot(jana)
        jana.say(chat, "/import", reply_to=jana.send_file(chat, *exported.document))
        await until(lambda: friends.showing("Mám ji sem přenést?"))
        await jana.tap(chat, "Ano")
        await until(lambda: friends.showing("Liga je tady, 2 kola"))
        await friends.begin()
        assert "3. kolo ligy" in await friends.play_round()
        jana.say(chat, "/tabulka")
        [board] = await until(lambda: friends.showing("Liga celkem"))
        assert board.text.count("LESNÍ · 3 kola") == 2 and "host" not in board.text and "ERROR" not in bot.log


async def test_a_bot_stops_when_the_schema_moves_past_it_and_leaves_its_updates(tg, sqlite_url, tmp_path):
    jana = tg.person("Jana")
    async with BotProcess(tg, sqlite_url, tmp_path) as bot:
        query_file(file_of(sqlite_url), "UPDATE alembic_version SET version_num = '9999'")
        jana.say(jana.private, "/help")
        assert await asyncio.wait_for(bot.process.wait(), 20) == 1
    assert "another release of zkbot has migrated" in bot.log.splitlines()[-1] and "Traceback" not in bot.log
    assert tg.unconfirmed == 1 and query_file(file_of(sqlite_url), "SELECT * FROM updates") == []


async def test_no_write_runs_beside_a_migration_or_after_it(postgres_url):
    worker, release = Database(parse_url(postgres_url)), connect(parse_url(postgres_url))
    done = []
    with release.begin() as conn:
        schema.upgrade(conn)
        write = asyncio.ensure_future(worker.write(done.append))
        await until(lambda: conn.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").all())
        conn.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SchemaMoved):
        await write
    worker.close()
    release.dispose()
    assert not done


async def test_a_damaged_page_that_play_comes_upon_ends_all_use_of_the_database(sqlite_url):
    damage(file_of(sqlite_url), "results")
    database = Database(parse_url(sqlite_url))
    for table in "results", "groups":
        with pytest.raises(Damaged):
            await database.read(
                lambda conn, table=table: conn.exec_driver_sql(f"SELECT * FROM {table}").all()
            )
    assert isinstance(await database.until_unusable(), Damaged)
    database.close()
