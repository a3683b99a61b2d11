"""Starts at which a league could be lost, and their harmless look-alikes."""

import re
import shutil
from pathlib import Path

import pytest
from pydantic import SecretStr

from tests.commands.shell import damage, file_of, files_in, query_file, settings_for
from zkbot.commands.doctor import data
from zkbot.commands.migrate import migrate
from zkbot.commands.refusals import require_safe_database
from zkbot.commands.run import run
from zkbot.errors import Fatal
from zkbot.store.backups import Backups


def refusal(url, folder, **settings):
    """What `run`, `migrate` and `doctor` all say, having touched nothing."""
    settings = settings_for(url, token=SecretStr("1:a"), api_url="http://127.0.0.1:9", **settings)
    before = files_in(folder)
    [finding] = data.check(settings)
    for command in migrate, lambda settings: run(settings, take_over=False):
        with pytest.raises(Fatal, match=re.escape(finding.text)):
            command(settings)
    assert not finding.healthy and files_in(folder) == before
    return finding.text


@pytest.mark.parametrize("left", ["empty file", "empty file and log", "log", "backup", "upgrade's backup"])
def test_a_lost_league_is_not_replaced_by_a_new_one_until_its_traces_are_moved(sqlite_url, tmp_path, left):
    live = file_of(sqlite_url)
    if left == "backup":
        copy = Backups(live, tmp_path / "backups").write(1_800_000_000)
    if left == "upgrade's backup":
        shutil.copy(live, f"{live}.0006.backup")
    live.unlink()
    if "empty" in left:
        live.touch()
    if "log" in left:
        Path(f"{live}-wal").write_bytes(b"the newest moves")

    said = refusal(sqlite_url, tmp_path, backups="off")

    assert f"{live} is {'empty' if 'empty' in left else 'missing'}" in said
    assert f"`zkbot restore {copy.file if left == 'backup' else 'FILE'}`" in said
    for number, path in enumerate(said.partition("move away ")[2].removesuffix(".").split(" and ")):
        shutil.move(path, tmp_path / f"moved-{number}")
    assert migrate(settings_for(sqlite_url)) == 0


def test_backups_in_a_folder_of_their_own_count_but_not_those_of_another_database(sqlite_url, tmp_path):
    for folder in "usb", "backups":
        Backups(file_of(sqlite_url), tmp_path / folder).write(1_800_000_000)
    assert "is missing" in refusal(
        f"sqlite:///{tmp_path}/b/zkbot.sqlite3", tmp_path, backups=f"{tmp_path}/usb"
    )
    for name in "zk.sqlite3", "zkbot-test.sqlite3", "b/zkbot.sqlite3":
        assert migrate(settings_for(f"sqlite:///{tmp_path}/{name}")) == 0
    assert not list(tmp_path.rglob("*.partial*"))


def test_a_damaged_page_is_refused_with_the_newest_backup_that_is_good(sqlite_url, tmp_path):
    live = file_of(sqlite_url)
    good, spoilt = (Backups(live, tmp_path / "backups").write(at).file for at in (1e9, 1.1e9))
    for file in live, spoilt:
        damage(file, "results")
    assert refusal(sqlite_url, tmp_path) == f"The database {live} is damaged: run `zkbot restore {good}`."


def test_another_programs_database_is_not_taken_over(tmp_path):
    query_file(tmp_path / "recipes.db", "CREATE TABLE recipes (name)")
    assert "holds no league" in refusal(f"sqlite:///{tmp_path}/recipes.db", tmp_path)


@pytest.mark.parametrize(
    ("sign", "host"),
    [
        ("RAILWAY_PROJECT_ID", "Railway"),
        ("RENDER", "Render"),
        ("FLY_APP_NAME", "Fly.io"),
        ("IN_ZKBOT_IMAGE", "Docker"),
    ],
)
def test_sqlite_off_a_volume_is_refused(monkeypatch, tmp_path, sign, host):
    monkeypatch.setattr("os.path.ismount", lambda folder: folder in (Path("/"), tmp_path / "volume"))
    bare = f"sqlite:///{tmp_path}/app/z.db"
    require_safe_database(settings_for(bare))
    monkeypatch.setenv(sign, "true")
    assert f"{host} will wipe the league" in refusal(bare, tmp_path)
    for lasting in f"sqlite:///{tmp_path}/volume/db/z.db", "postgresql://127.0.0.1:9/league":
        require_safe_database(settings_for(lasting))
    monkeypatch.setenv("RAILWAY_VOLUME_MOUNT_PATH", f"{tmp_path}/app")
    require_safe_database(settings_for(bare))
