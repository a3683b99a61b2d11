"""When the running bot makes a copy, which it keeps, and how a failure shows."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from subprocess import PIPE

import pytest
from prometheus_client import REGISTRY

from tests.commands.shell import damage, file_of, query_file, settings_for
from zkbot.bot.backing_up import BackingUp
from zkbot.commands.doctor import data
from zkbot.commands.restore import restore
from zkbot.commands.run import forget_the_listed
from zkbot.store.backups import Backups, name_when_replaced
from zkbot.store.database import Damaged
from zkbot.values.options import DAY


class Host:
    """The harness's bot with backups, on a clock of their own so that weeks pass at no cost."""

    def __init__(self, harness, url):
        self.harness, self.url, self.now = harness, url, harness.now
        self.folder = file_of(url).parent / "backups"
        self.backups = Backups(file_of(url), self.folder)
        self.restart()

    def restart(self):
        self.backing_up = BackingUp(self.backups, self.harness.app.database, lambda: self.now)

    async def look(self, days_later=0):
        """The ages of the copies afterwards, in days."""
        self.now += days_later * DAY
        await self.backing_up.look()
        return [(self.now - copy.made) / DAY for copy in self.backups.copies()]

    async def change(self):
        await self.harness.sql("UPDATE groups SET season = season + 1")

    def doctor(self):
        return next(str(line) for line in data.check(settings_for(self.url)) if line.subject == "backups")


@pytest.fixture
def host(on_sqlite, sqlite_url):
    return Host(on_sqlite, sqlite_url)


async def test_a_copy_is_made_when_the_league_has_changed_and_the_newest_is_missing_or_a_day_old(host):
    jana, _ = friends = await host.harness.group_of("Jana", "Petr")
    assert await host.look() == [] and "None yet" in host.doctor()
    await friends.quick_round(jana)
    assert await host.look() == [0]
    [first] = host.folder.iterdir()
    assert (host.folder.stat().st_mode & 0o777, first.stat().st_mode & 0o777) == (0o700, 0o600)
    assert f"{first}. It holds 1 group and 1 round, last played 2027-01-1" in host.doctor()

    await friends.say(jana, "/leaderboard")
    await host.harness.wait(60)
    assert await host.look(2) == [2]
    await friends.quick_round(jana)
    assert await host.look(1) == [0, 3]
    await friends.quick_round(jana)
    host.restart()
    assert await host.look(0.5) == [0.5, 3.5]
    assert await host.look(0.5) == [0, 1, 4]
    shutil.rmtree(host.folder)
    assert await host.look() == [0]


async def test_seven_daily_and_four_weekly_copies_stay_and_no_other_file_goes(host, mid_round):
    host.folder.mkdir()
    foreign = [host.folder / name for name in ("zkbot-2020-01-01.sqlite3", "b-2020-01-01T000000Z.sqlite3")]
    for file in foreign:
        file.write_text("not ours")
    for _ in range(40):
        await host.change()
        ages = await host.look(1)
    assert ages[:7] == [0, 1, 2, 3, 4, 5, 6] and [age - ages[7] for age in ages[7:]] == [0, 7, 14, 21]
    assert len(await host.look(400)) == 11
    assert all(file.exists() for file in foreign)


async def test_a_damaged_copy_does_not_count(host, mid_round):
    await host.look()
    [spoilt] = host.folder.iterdir()
    damage(spoilt, "results")
    os.utime(spoilt, (host.now, host.now))
    assert host.doctor().startswith("FIX") and "is damaged" in host.doctor()
    assert await host.look(0.25) == [0, 0.25] and host.doctor().startswith("ok")


async def test_a_forgotten_name_leaves_the_log_at_once_and_the_backups_in_five_weeks(host, sqlite_url):
    live = file_of(sqlite_url)

    def holders():
        # By another process, as closing a handle here would drop the bot's locks.
        found = subprocess.run(["grep", "-rl", "Bonifac", live.parent], capture_output=True, text=True)
        return found.stdout.splitlines()

    leaver, petr = friends = await host.harness.group_of("Bonifac", "Petr")
    await friends.quick_round(petr)
    await host.look()
    [old] = host.folder.iterdir()
    upgrade = shutil.copy2(old, f"{live}.0006.backup")
    replaced = shutil.copy(old, name_when_replaced(live, host.now))
    other_league = shutil.copy(old, name_when_replaced(live, host.now - 1))
    query_file(other_league, "UPDATE players SET user_id = user_id + 1000, first_name = 'Ota'")
    assert f"{live}-wal" in holders()

    await friends.say(leaver, "/forgetme")
    assert friends.showing("pět týdnů")
    await friends.tap(leaver, "Ano, smazat")

    assert sorted(holders()) == sorted(map(str, [old, upgrade, replaced]))
    assert await host.look(34) == [0, 34]
    assert await host.look(1.5) == [1.5] and holders() == [] and other_league.exists()


@pytest.mark.parametrize("lost", [True, False], ids=["the file is lost", "backups are off"])
async def test_a_restore_brings_back_nobody_who_has_asked_to_be_forgotten(host, sqlite_url, lost):
    harness, live = host.harness, file_of(sqlite_url)
    leaver, petr = friends = await harness.group_of("Bonifac", "Petr")
    await friends.quick_round(petr)
    await friends.say(petr, "/deal")
    await host.look()
    [copy] = host.backups.copies()
    await friends.say(leaver, "/forgetme")
    await friends.tap(leaver, "Ano, smazat")
    if lost:
        await host.look()
    await harness.stop()
    if lost:
        live.unlink()

    settings = settings_for(sqlite_url, backups=None if lost else "off")
    restore(settings, str(copy.file), confirmed=True)
    await harness.start()
    await forget_the_listed(harness.app, settings)

    await friends.say(petr, "/tabulka")
    assert "Neznámý hráč" in friends.last.text and not (await friends.state()).games[1].running
    assert await harness.sql("SELECT first_name FROM players ORDER BY 1") == [("",), ("Petr",)]
    # Whoever comes back by themselves stays.
    await friends.say(leaver, "/join")
    await forget_the_listed(harness.app, settings)
    assert await harness.sql("SELECT count(*) FROM players WHERE first_name = 'Bonifac'") == [(1,)]


async def test_a_reader_delays_the_emptying_of_the_log_but_not_play(on_sqlite, sqlite_url):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.quick_round(petr)
    log = file_of(f"{sqlite_url}-wal")
    with closing(sqlite3.connect(file_of(sqlite_url))) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        await friends.say(jana, "/forgetme")
        assert "Hotovo" in (await friends.tap(jana, "Ano, smazat")).text
        assert b"Jana" in log.read_bytes()
    await on_sqlite.settle()
    assert b"Jana" not in log.read_bytes()


async def test_a_failure_shows_in_the_log_doctor_and_metrics_until_a_copy_is_made(host, mid_round):
    host.folder.write_text("in the way")
    assert await host.look() == []
    host.harness.expect_errors(f"The backup to {host.folder} failed")
    assert REGISTRY.get_sample_value("zkbot_backup_failing") == 1
    host.folder.unlink()
    assert host.doctor().startswith("FIX") and "failed (File exists)" in host.doctor()

    assert await host.look(0.25) == [0]
    assert REGISTRY.get_sample_value("zkbot_backup_failing") == 0
    assert REGISTRY.get_sample_value("zkbot_backup_timestamp_seconds") == host.now
    assert host.doctor().startswith("ok")


async def test_a_damaged_database_costs_no_good_copy_and_stops_the_bot(host, mid_round, sqlite_url):
    await host.look()
    await host.change()
    await host.harness.stop()
    damage(file_of(sqlite_url), "outages")
    await host.harness.start()
    host.restart()
    assert await host.look(400) == [400]
    assert isinstance(await asyncio.wait_for(host.harness.app.database.until_unusable(), 5), Damaged)
    await host.harness.stop()
    host.harness.expect_errors("the copy failed its check")


HALF_WRITTEN = """
import sqlite3, sys
from pathlib import Path
from zkbot.store import files

class Slow(sqlite3.Connection):
    def backup(self, target):
        super().backup(target)
        print(flush=True)
        input()

files.copy_open(sqlite3.connect(sys.argv[1], factory=Slow), Path(sys.argv[2]))
"""


async def test_an_unfinished_copy_is_removed_once_its_process_is_dead(host, sqlite_url):
    host.folder.mkdir()
    (host.folder / "film.mkv.partial").touch()
    command = [sys.executable, "-c", HALF_WRITTEN, file_of(sqlite_url), host.folder / "monday"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE) as writer:
        writer.stdout.readline()
        await host.look()
        assert len(list(host.folder.glob("monday*.partial"))) == 1
        writer.kill()
    await host.look(1)
    assert [file.name for file in host.folder.iterdir()] == ["film.mkv.partial"]
    assert query_file(file_of(sqlite_url), "SELECT * FROM backup_failure") == []
