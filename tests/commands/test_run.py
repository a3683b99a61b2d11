import asyncio
import os
import re
import signal
from contextlib import suppress

import psutil
import psycopg

from tests.commands.first_deal import first_deal
from tests.commands.shell import line_with, query_file, reaching
from tests.support.process import until


async def stop_insistently(process):
    """All that the process says from now on. Hosts may repeat the signal."""
    async with asyncio.timeout(10):
        said = asyncio.create_task(process.stdout.read())
        while process.returncode is None:
            # Not send_signal, which may reap the process first and leave asyncio a status of 255.
            with suppress(ProcessLookupError):
                os.kill(process.pid, signal.SIGTERM)
            await asyncio.sleep(0.02)
        return (await said).decode()


async def test_a_first_run_from_the_env_file_deals_stops_and_logs_no_secret(zkbot, tg):
    (zkbot.folder / ".env").write_text(f"ZKBOT_TOKEN={tg.token}\nZKBOT_RATE=0\nZKBOT_LOG_LEVEL=debug\n")
    # Failures are where libraries quote what they were sending.
    tg.fail("500", "editEphemeralMessageText")
    tg.fail("drop", "getUpdates")

    async with zkbot.start("run", "--or-demo", ZKBOT_API_URL=tg.url) as bot:
        _, cards = await first_deal(tg)
        log = await stop_insistently(bot)

    database = zkbot.folder / "data/zkbot/zkbot.sqlite3"
    assert bot.returncode == 0 and log.endswith("Stopped.\n") and "Traceback" not in log, log
    assert f"The database is {database}." in log
    assert database.stat().st_mode & 0o777 == 0o600
    assert query_file(database, "SELECT count(*) FROM rounds") == [(1,)]
    assert "was not delivered" in log and "Polling failed" in log
    assert tg.token.partition(":")[2] not in log
    assert not [card for card in cards if card in log]
    assert not re.findall(r"\b(?:[789JQKA]|10)[grba]\b", log)


async def test_a_stop_while_the_code_loads_is_clean(zkbot, tg):
    async with zkbot.start("run", **reaching(tg), PYTHONPROFILEIMPORTTIME=1) as bot:
        await line_with(bot, "pydantic")
        said = await stop_insistently(bot)
    assert bot.returncode == 0 and "Stopped." in said and "Traceback" not in said
    assert not tg.calls


async def test_a_stop_does_not_wait_for_a_server_that_never_answers(zkbot):
    callers = []
    async with await asyncio.start_server(lambda _, caller: callers.append(caller), "127.0.0.1") as silent:
        address = f"http://127.0.0.1:{silent.sockets[0].getsockname()[1]}"
        async with zkbot.start("run", ZKBOT_TOKEN="1:a", ZKBOT_API_URL=address) as bot:
            await until(lambda: callers, 60)
            said = await stop_insistently(bot)
        callers[0].close()
    assert bot.returncode == 0 and re.fullmatch(r".* Stopped\.\n", said), said


async def test_a_stop_does_not_wait_for_a_database_that_never_answers(zkbot, tg, postgres_url):
    others = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    async with zkbot.start("run", **reaching(tg), DATABASE_URL=postgres_url) as bot:
        await line_with(bot, "is running")
        with psycopg.connect(postgres_url, autocommit=True) as connection:
            # The first sweep opens the connections that the next will find frozen.
            await until(lambda: connection.execute("SELECT * FROM pulse").fetchall())
            backends = [psutil.Process(pid) for (pid,) in connection.execute(others)]
        try:
            for backend in backends:
                backend.suspend()
            await asyncio.sleep(1.5)
            said = await stop_insistently(bot)
        finally:
            for backend in backends:
                backend.resume()
    assert bot.returncode == 1 and "without waiting" in said, said
