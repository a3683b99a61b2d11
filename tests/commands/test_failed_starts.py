import socket

import pytest

from tests.commands.shell import file_of, files_in, query_file, reaching


async def test_a_missing_token_points_to_the_demo(zkbot):
    assert "zkbot demo" in (await zkbot("run")).refusal()
    assert not files_in(zkbot.folder)


async def test_a_rejected_token_is_not_shown(zkbot, tg):
    sentence = (await zkbot("run", **reaching(tg) | {"ZKBOT_TOKEN": "123:hunter2"})).refusal()
    assert "rejected ZKBOT_TOKEN" in sentence and "hunter2" not in sentence


async def test_an_unreachable_server_is_named_without_its_secrets(zkbot):
    address = "http://proxy:hunter2@127.0.0.1:9/bot123:hunter2"
    sentence = (await zkbot("run", ZKBOT_TOKEN="123:hunter2", ZKBOT_API_URL=address)).refusal()
    assert "127.0.0.1:9" in sentence and "cannot be reached" in sentence and "hunter2" not in sentence


async def test_an_unreachable_database_is_named_without_its_password(zkbot, tg):
    outcome = await zkbot("run", **reaching(tg), DATABASE_URL="postgres://zkbot:hunter2@127.0.0.1:9/league")
    assert "league on PostgreSQL cannot be used" in outcome.refusal()
    assert "hunter2" not in outcome.output


async def test_a_bad_setting_stops_the_start(zkbot):
    outcome = await zkbot("run", ZKBOT_TOKEN="123:hunter2", ZKBOT_LANGUAGE="de")
    assert outcome.refusal() == "ZKBOT_LANGUAGE is not valid: it should be 'cs' or 'en'.\n"


async def test_a_file_that_is_not_a_database_is_left_alone(zkbot, tg):
    (zkbot.folder / "notes.txt").write_text("Jana owes Petr a beer.\n" * 50)
    before = files_in(zkbot.folder)
    outcome = await zkbot("run", **reaching(tg), DATABASE_URL="sqlite:///notes.txt")
    assert "notes.txt cannot be used (file is not a database)" in outcome.refusal()
    assert files_in(zkbot.folder) == before


async def test_a_newer_database_is_refused_untouched(zkbot, tg, sqlite_url):
    query_file(file_of(sqlite_url), "UPDATE alembic_version SET version_num = '9999'")
    before = files_in(zkbot.folder)
    assert "newer release" in (await zkbot("run", **reaching(tg), DATABASE_URL=sqlite_url)).refusal()
    assert files_in(zkbot.folder) == before


async def test_workers_do_not_migrate_postgresql(zkbot, tg, cluster):
    outcome = await zkbot("run", **reaching(tg), DATABASE_URL=cluster.url("postgres"))
    assert "run `zkbot migrate` first" in outcome.refusal()


async def test_a_busy_port(zkbot, tg):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"listen on 127.0.0.1:{port}" in (await zkbot("run", **reaching(tg), PORT=port)).refusal()
        assert "--port" in (await zkbot("demo", "--no-browser", "--port", port)).refusal()


@pytest.mark.parametrize(("command", "sign"), [("run", "DYNO"), ("migrate", "K_SERVICE")])
async def test_sqlite_is_refused_on_a_host_that_wipes_its_disk(zkbot, tg, command, sign):
    assert "wipes its disk" in (await zkbot(command, **reaching(tg), **{sign: "web.1"})).refusal()
    assert not files_in(zkbot.folder)
