import asyncio

from zkbot.store import groups
from zkbot.store.database import Database, parse_url
from zkbot.values.options import GroupOptions


async def test_two_workers_never_lose_each_others_change_to_a_group(database_url):
    workers = [Database(parse_url(database_url)) for _ in range(2)]

    def stamp(conn):
        group = groups.lock_chat(conn, -1) or groups.create(conn, -1, "", GroupOptions(), 0)
        group.stamp += 1
        groups.save(conn, group)
        return group.stamp

    try:
        stamps = await asyncio.gather(*(worker.write(stamp) for _ in range(30) for worker in workers))
    finally:
        for worker in workers:
            worker.close()
    assert sorted(stamps) == list(range(1, 61))


async def test_sqlite_runs_with_a_write_ahead_log_full_sync_and_foreign_keys(on_sqlite):
    found = [
        await on_sqlite.sql(f"pragma {name}") for name in ("journal_mode", "synchronous", "foreign_keys")
    ]
    assert found == [[("wal",)], [(2,)], [(1,)]]
