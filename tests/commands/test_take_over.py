"""Whose webhook a start may replace."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.commands.shell import file_of, files_in, reaching, settings_for
from tests.support.postgres import free_port
from tests.support.process import BotProcess, until
from zkbot.commands.take_over import objection
from zkbot.store import schema

HOOK = "http://127.0.0.1:9/hunter2"


def may_start(url, found, wanted):
    return objection(settings_for(url, webhook_url=wanted), found) is None


async def test_a_start_beside_production_is_refused_untouched_until_it_is_told_to_take_over(zkbot, tg):
    tg.webhook.set(HOOK, "", 40)
    said = (await zkbot("run", **reaching(tg))).refusal()
    assert "at 127.0.0.1 that this database did not set" in said and "--take-over" in said
    assert "hunter2" not in said and tg.webhook.url == HOOK and not files_in(zkbot.folder)

    port, url = free_port(), f"sqlite:///{zkbot.folder}/zkbot.sqlite3"
    ours = f"http://127.0.0.1:{port}/hook"
    bot = BotProcess(tg, url, zkbot.folder, PORT=port, ZKBOT_WEBHOOK_URL=ours)
    bot.command += ("--take-over",)
    async with bot:
        await until(lambda: "The database is" in bot.log)
        assert await bot.terminate() == 0
    assert tg.webhook.url == ours

    # Another worker, a new address and a return to polling; then a copy, as on a laptop or a new server.
    assert all(may_start(url, ours, wanted) for wanted in (ours, HOOK, None))
    assert not any(may_start(url, HOOK, wanted) for wanted in (ours, HOOK, None))
    copy = f"sqlite:///{shutil.copy(file_of(url), zkbot.folder / 'copy')}"
    assert may_start(copy, ours, ours) and not may_start(copy, ours, None)


def test_a_new_database_does_not_take_the_updates_even_at_the_same_address(database_url):
    assert may_start(database_url, "", HOOK) and not may_start(database_url, HOOK, HOOK)


def test_a_database_of_the_last_release_keeps_the_webhook_that_it_never_noted(tmp_path):
    file = tmp_path / "zkbot.sqlite3"
    with closing(sqlite3.connect(file)) as frozen:
        frozen.executescript((Path(__file__).parents[1] / "fixtures/format-2.sql").read_text("utf-8"))
    url = f"sqlite:///{file}"
    for _ in "before", "after":
        assert may_start(url, HOOK, HOOK)
        assert not may_start(url, HOOK, None) and not may_start(url, HOOK, f"{HOOK}/new")
        schema.migrate(schema.url_of(file))
