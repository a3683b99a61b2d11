import resource
import shutil
import subprocess

import pytest
from pydantic import SecretStr

from tests.commands.shell import ZKBOT, damage, file_of, files_in, query_file
from tests.support.process import environment
from zkbot.commands.backup import backup
from zkbot.errors import Fatal
from zkbot.settings import Settings


async def test_a_backup_of_a_live_database_is_restored_and_played_on(zkbot, on_sqlite, mid_round, sqlite_url):
    jana, _ = mid_round
    live, copy = file_of(sqlite_url), zkbot.folder / "záloha #1?.sqlite3"
    assert live.with_name(f"{live.name}-wal").stat().st_size, "the newest moves should be only in the log"

    outcome = await zkbot("backup", copy.name, DATABASE_URL=sqlite_url)

    assert outcome.status == 0
    assert outcome.output.startswith(f"Backed up {live} to {copy.name}. It holds 1 group and 1 round, last ")
    assert list(zkbot.folder.glob("záloha*")) == [copy]
    assert copy.stat().st_mode & 0o777 == 0o600
    await mid_round.play(jana, "Líznout")  # A move that the backup does not hold.
    await on_sqlite.stop()
    for file in zkbot.folder.glob(f"{live.name}*"):
        file.unlink()
    shutil.copy(copy, live)
    await on_sqlite.start()
    await mid_round.say(jana, "/table")
    await mid_round.tap(jana, "Moje karty")
    await mid_round.play(jana, "Qa")
    assert query_file(live, "SELECT count(*) FROM results WHERE lesni") == [(2,)]


async def test_no_file_is_overwritten(zkbot, sqlite_url):
    live = file_of(sqlite_url)
    (zkbot.folder / "monday").write_text("an earlier backup")
    (zkbot.folder / "link").symlink_to(live)
    before = files_in(zkbot.folder)

    assert "already exists" in (await zkbot("backup", "monday", DATABASE_URL=sqlite_url)).refusal()
    for target, why in {
        "link": "belongs to the live database",
        f"{live.name}-wal": "belongs to the live database",
        ".": "is a folder",
        "absent/monday": "There is no folder",
    }.items():
        with pytest.raises(Fatal, match=why):
            backup(Settings.model_construct(database_url=SecretStr(sqlite_url)), str(zkbot.folder / target))
    assert files_in(zkbot.folder) == before


async def test_a_wrong_path_is_not_backed_up_as_an_empty_league(zkbot):
    outcome = await zkbot("backup", "copy", DATABASE_URL="sqlite:///misspelt.sqlite3")
    assert "no zkbot database" in outcome.refusal()
    assert not files_in(zkbot.folder)


async def test_a_damaged_database_leaves_no_backup_to_trust(zkbot, sqlite_url):
    live = file_of(sqlite_url)
    damage(live, "results")

    assert "is damaged" in (await zkbot("backup", "copy", DATABASE_URL=sqlite_url)).refusal()
    assert list(files_in(zkbot.folder)) == [live]
    assert "is damaged" in (await zkbot("doctor", DATABASE_URL=sqlite_url)).output


async def test_postgresql_is_left_to_pg_dump(zkbot):
    outcome = await zkbot("backup", "copy", DATABASE_URL="postgres://zkbot:hunter2@127.0.0.1:9/league")
    assert "pg_dump" in outcome.refusal()
    assert "hunter2" not in outcome.output


def test_a_full_disk_is_not_blamed_on_the_live_database(sqlite_url, tmp_path):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    env, command = environment(DATABASE_URL=sqlite_url), [*ZKBOT, "backup", "copy"]
    ran = subprocess.run(
        command, env=env, cwd=tmp_path, preexec_fn=little_room, capture_output=True, text=True
    )
    assert ran.returncode == 1 and f"could not be copied to {tmp_path}" in ran.stderr
    assert not list(tmp_path.glob("copy*"))
