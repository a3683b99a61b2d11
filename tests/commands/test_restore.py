import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.commands.shell import damage, file_of, files_in, query_file, settings_for
from zkbot.commands.restore import restore
from zkbot.errors import Fatal

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1.sql"
TITLES = "SELECT title FROM groups WHERE chat_id < 0"


@pytest.fixture
def backup(tmp_path):
    """From the first release, so that it is also older than the schema."""
    with closing(sqlite3.connect(tmp_path / "záloha #1?")) as frozen:
        frozen.executescript(FORMAT_1.read_text(encoding="utf-8"))
    return tmp_path / "záloha #1?"


def test_a_log_that_a_crash_left_is_kept_with_its_database_and_not_applied(backup, tmp_path, capsys):
    later, live = shutil.copy(backup, tmp_path / "later"), tmp_path / "zkbot.sqlite3"
    with closing(sqlite3.connect(later, isolation_level=None)) as running:
        running.executescript("PRAGMA journal_mode=WAL; UPDATE groups SET title = 'Later'")
        for end in "", "-wal", "-shm":
            shutil.copy(f"{later}{end}", f"{live}{end}")
    settings, original = settings_for(f"sqlite:///{live}"), backup.read_bytes()

    assert restore(settings, str(backup), confirmed=True) == 0

    [kept] = tmp_path.glob("*.replaced")
    said = capsys.readouterr().out
    assert (
        f"{backup} holds 2 groups and 4 rounds" in said
        and f"{live} now holds 2 groups" in said
        and str(kept) in said
    )
    assert query_file(live, TITLES) == query_file(backup, TITLES) != [("Later",)] * 2
    assert live.stat().st_mode & 0o777 == 0o600 and backup.read_bytes() == original
    restore(settings, str(kept), confirmed=True)
    assert query_file(live, TITLES) == [("Later",)] * 2 and not list(tmp_path.glob("*.partial*"))


@pytest.mark.parametrize(
    ("answer", "restored"), [("", False), ("\n", False), ("ne\n", False), (" Y\n", True)]
)
def test_it_asks_first(backup, sqlite_url, tmp_path, monkeypatch, answer, restored):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    before = files_in(tmp_path)
    if restored:
        restore(settings_for(sqlite_url), str(backup), confirmed=False)
        assert query_file(file_of(sqlite_url), TITLES)
    else:
        with pytest.raises(Fatal, match="Nothing was restored"):
            restore(settings_for(sqlite_url), str(backup), confirmed=False)
        assert files_in(tmp_path) == before


@pytest.mark.parametrize("content", [b"", b"Not a database. " * 100])
def test_it_replaces_a_ruined_database_and_keeps_its_log(backup, tmp_path, capsys, content):
    live = tmp_path / "zkbot.sqlite3"
    live.write_bytes(content)
    Path(f"{live}-wal").write_bytes(b"the newest moves")
    restore(settings_for(f"sqlite:///{live}"), str(backup), confirmed=True)
    assert "is empty or damaged" in capsys.readouterr().out and query_file(live, TITLES)
    assert [file.read_bytes() for file in tmp_path.glob("*-wal")] == [b"the newest moves"]


def test_a_wrong_file_is_refused_with_the_cause(backup, sqlite_url, tmp_path):
    whole = backup.read_bytes()
    for name, content in {
        "empty": b"",
        "cut": whole[:-5000],
        "a.gz": b"\x1f\x8b",
        "liga.zkbot": b"{",
    }.items():
        (tmp_path / name).write_bytes(content)
    damage(Path(shutil.copy(backup, tmp_path / "spoilt")), "results")
    query_file(shutil.copy(backup, tmp_path / "newer"), "UPDATE alembic_version SET version_num = '9999'")
    query_file(tmp_path / "foreign", "CREATE TABLE recipes (name)")
    before = files_in(tmp_path)

    for name, why in {
        "absent": "There is no file",
        ".": "is a folder",
        "zkbot.sqlite3": "belongs to the live database",
        "empty": "holds no zkbot database",
        "foreign": "holds no zkbot database",
        "cut": "damaged or cut short",
        "spoilt": "damaged or cut short",
        "a.gz": "not a SQLite database",
        "liga.zkbot": "/import",
        "newer": "newer release",
    }.items():
        with pytest.raises(Fatal, match=why):
            restore(settings_for(sqlite_url), str(tmp_path / name), confirmed=True)
    with pytest.raises(Fatal, match="pg_restore"):
        restore(settings_for("postgres://127.0.0.1:9/league"), str(backup), confirmed=True)
    assert files_in(tmp_path) == before
