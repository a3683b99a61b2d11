import os
import re

import pytest

from tests.support.process import ROOT
from zkbot.cli import main
from zkbot.settings import Settings, cautions, load_settings, refuse_near_misses

BAD = [
    ("ZKBOT_TOKEN", "hunter2"),
    ("ZKBOT_TOKEN", "bot123:hunter2"),
    ("ZKBOT_TOKEN", " "),
    ("DATABASE_URL", "mysql://zkbot:hunter2@127.0.0.1:9/league"),
    ("DATABASE_URL", "postgres://zkbot:hunter2"),
    ("DATABASE_URL", "postgres://zkbot:a@hunter2@127.0.0.1:9/league"),
    ("DATABASE_URL", "sqlite://data/zkbot.sqlite3"),
    ("DATABASE_URL", "sqlite:///:memory:"),
    ("DATABASE_URL", "zkbot.sqlite3"),
    ("ZKBOT_BACKUPS", "false"),
    ("ZKBOT_BACKUPS", "s3://hunter2/league"),
    ("ZKBOT_API_URL", "127.0.0.1:9"),
    ("ZKBOT_API_URL", "http://127.0.0.1:hunter2"),
    ("ZKBOT_RATE", "-1"),
    ("ZKBOT_RATE", "fast"),
    ("ZKBOT_LANGUAGE", "cz"),
    ("ZKBOT_WEBHOOK_URL", "bot.invalid/hunter2"),
    ("ZKBOT_WEBHOOK_SECRET", "hunter2!"),
    ("ZKBOT_HOST", "127.0.0.1:8080"),
    ("PORT", "65536"),
    ("ZKBOT_METRICS_TOKEN", "hunter2 ž"),
    ("ZKBOT_ALLOWED_CHATS", "-100, 200"),
    ("ZKBOT_ALLOWED_CHATS", ","),
    ("ZKBOT_HANDS", "group"),
    ("ZKBOT_EPHEMERAL_COUNTS", "maybe"),
    ("ZKBOT_LOG_LEVEL", "loud"),
    ("ZKBOT_APP_URL", "http://bot.invalid/app"),
    ("ZKBOT_APP_URL", "bot.invalid/app"),
    ("ZKBOT_APP_URL", "https://bot.invalid/app?hunter2"),
    ("ZKBOT_APP_URL", "https://me:hunter2@bot.invalid/app"),
    ("ZKBOT_APP_URL", "https://bot.invalid/{app}"),
    ("ZKBOT_APP_URL", "https://bot.invalid/healthz"),
    ("ZKBOT_APP_URL", "https://t.me/some_bot/stul"),
    ("ZKBOT_APP_NAME", "t.me/some_bot/stul"),
    ("ZKBOT_APP_NAME", "stůl"),
    *(("ZKBOT_APP_NAME", name) for name in ("1stul", "_stul", "stul_", "muj__stul", "st", "s" * 31)),
]
NAMES = {name for name, _ in BAD}


@pytest.fixture(autouse=True)
def nothing_set(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    for name in [name for name in os.environ if name in NAMES or name.startswith("ZKBOT_")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize(("name", "value"), BAD)
def test_a_bad_setting_is_named_and_not_quoted(monkeypatch, capsys, name, value):
    monkeypatch.setenv(name, value)
    assert main(["migrate"]) == 1
    sentence = capsys.readouterr().err
    assert re.fullmatch(f"{name} is not valid: it should .*\\.\n|{name} is not valid: an @.*\\.\n", sentence)
    assert "hunter2" not in sentence


def test_every_setting_has_a_bad_example_and_is_documented():
    assert {name.removeprefix("ZKBOT_").lower() for name in NAMES} == set(Settings.model_fields)
    for page in (".env.example", "docs/operations.md"):
        assert set(re.findall(r"\w+", (ROOT / page).read_text())) >= NAMES, page


@pytest.mark.parametrize(
    "content",
    [
        b"ZKBOT_TOKEN=1:a\nZKBOT_LANGUAGE=en\nZKBOT_ALLOWED_CHATS=-1,-2",
        b"\xef\xbb\xbfZKBOT_TOKEN=1:a\r\nZKBOT_LANGUAGE=EN\r\nZKBOT_ALLOWED_CHATS=-1 -2\r\n",
        b"export ZKBOT_TOKEN = ' 1:a '\nZKBOT_LANGUAGE=en # Guests\nZKBOT_ALLOWED_CHATS=\"-1, -2,\"\nPORT=\n",
    ],
)
def test_the_env_file_is_read_as_people_write_it(tmp_path, content):
    (tmp_path / ".env").write_bytes(content)
    settings = load_settings()
    assert (settings.require_token(), settings.language, settings.allowed_chats) == ("1:a", "en", {-1, -2})


def test_the_environment_overrides_the_env_file(monkeypatch, tmp_path):
    (tmp_path / ".env").write_text("ZKBOT_RATE=5\nDATABASE_URL=sqlite:///~/league.sqlite3\n")
    monkeypatch.setenv("ZKBOT_RATE", "7")
    settings = load_settings()
    assert (settings.rate, settings.database.database) == (7, str(tmp_path / "league.sqlite3"))


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("ZKBOT_TOKEN=1:hunter2".encode("utf-16"), "not UTF-8"),
        (b"ZKBOT_RATE=5\n\nZKBOT_TOKEN: 1:hunter2\n", "Line 3 of .env"),
        (b"1:hunter2\n", "Line 1 of .env"),
    ],
)
def test_an_env_file_that_cannot_be_read_is_not_passed_over(tmp_path, capsys, content, why):
    (tmp_path / ".env").write_bytes(content)
    assert main(["migrate"]) == 1
    sentence = capsys.readouterr().err
    assert why in sentence and "hunter2" not in sentence


def test_the_example_file_holds_valid_settings(tmp_path):
    example = (ROOT / ".env.example").read_text()
    (tmp_path / ".env").write_text(example)
    assert load_settings().model_dump() == Settings.model_construct().model_dump()
    (tmp_path / ".env").write_text(re.sub(r"(?m)^#(?=[A-Z_]+=)", "", example))
    assert load_settings().port == 8080
    assert cautions(load_settings()) == []
    refuse_near_misses()


POSTGRES = "postgres://zkbot:hunter2@127.0.0.1:9/league"


@pytest.mark.parametrize("place", ["environment", ".env"])
@pytest.mark.parametrize(
    ("name", "value", "meant"),
    [
        ("ZKBOT_ALOWED_CHATS", "-5", "ZKBOT_ALLOWED_CHATS"),
        ("zkbot_allowed_groups", "-5", "ZKBOT_ALLOWED_CHATS"),
        ("ZKBT_ALLOWED_CHATS", "-5", "ZKBOT_ALLOWED_CHATS"),
        ("ALLOWED_CHATS", "-5", "ZKBOT_ALLOWED_CHATS"),
        ("ZKBOT_DATABASE_URL", POSTGRES, "DATABASE_URL"),
        ("ZKBOT_DATABASE", "league.sqlite3", "DATABASE_URL"),
        ("ZKBOT_DB", POSTGRES, "DATABASE_URL"),
        ("DATABASE_URI", POSTGRES, "DATABASE_URL"),
        ("DATABSE_URL", "sqlite:///league.sqlite3", "DATABASE_URL"),
        ("DB_URL", POSTGRES, "DATABASE_URL"),
        ("ZKBOT_PORT", "8080", "PORT"),
        ("ZKBOT_BACKUP_DIR", "/mnt/usb", "ZKBOT_BACKUPS"),
        ("ZKBOT_WEBHOOK", "https://bot.invalid/hunter2", "ZKBOT_WEBHOOK_URL"),
    ],
)
def test_a_near_miss_is_refused_with_the_right_name(monkeypatch, tmp_path, capsys, place, name, value, meant):
    if place == ".env":
        (tmp_path / ".env").write_text(f"{name}={value}")
    else:
        monkeypatch.setenv(name, value)
    assert main(["migrate"]) == 1
    said = capsys.readouterr().err
    assert said == f"zkbot has no setting called {name.upper()}: rename it to {meant}, or remove it.\n"
    assert not (tmp_path / "zkbot").exists()


def test_what_hosts_set_for_themselves_is_no_near_miss(monkeypatch):
    kubernetes = {
        "ZKBOT_PORT": "tcp://10.0.0.1:8080",
        "ZKBOT_PORT_8080_TCP_PORT": "8080",
        "ZKBOT_SERVICE_HOST": "10.0.0.1",
        "ZKBOT_SERVICE_PORT_HTTP": "8080",
        "ZKBOT_APP_PORT": "tcp://10.0.0.2:80",
        "ZKBOT_DB_SERVICE_PORT": "5432",
        "DATABASE_PORT": "tcp://10.0.0.3:5432",
    }
    beside = dict.fromkeys(("DATABASE_PUBLIC_URL", "DATABASE_URL_UNPOOLED", "POSTGRES_URL"), f"{POSTGRES}2")
    others = {"DATABASE_USER": "zkbot", "HOST": "pi", "LANGUAGE": "cs_CZ", "BOT_TOKEN": "1:a"}
    repeated = {"DATABASE_URL": POSTGRES, "DATABASE_URI": POSTGRES, "ZKBOT_ALOWED_CHATS": ""}
    for name, value in (kubernetes | beside | others | repeated | {"ZKBOT_VERSION": "2"}).items():
        monkeypatch.setenv(name, value)
    refuse_near_misses()
    assert cautions(load_settings()) == ["zkbot has no setting called ZKBOT_VERSION: check the spelling."]
