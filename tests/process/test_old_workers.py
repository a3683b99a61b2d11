"""Real workers of the last release, still running after this release's migration."""

import subprocess
import sys

import pytest
from sqlalchemy import select, update

from tests.commands.first_deal import first_deal
from tests.support.player import buttons_of, hand_of
from tests.support.postgres import free_port
from tests.support.process import ROOT, BotProcess, until
from zkbot.store import models, schema
from zkbot.store.database import connect, parse_url

LAST_RELEASE = "b99b42b"


@pytest.fixture(scope="module")
def last_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    command = f"git archive {LAST_RELEASE} zkbot alembic pyproject.toml"
    archive = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("the last release is not in this checkout's history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def everything_in(url):
    with schema.reading(parse_url(url)) as conn:
        return {table.name: set(conn.execute(select(table))) for table in models.metadata.sorted_tables}


@pytest.mark.parametrize("kind", ["polling on sqlite", "a webhook on postgres"])
async def test_an_old_worker_changes_nothing_and_loses_no_update(last_release, kind, tg, tmp_path, request):
    url, hook = f"sqlite:///{tmp_path}/zkbot.sqlite3", {}
    if "postgres" in kind:
        url, port = request.getfixturevalue("cluster").create("old_workers"), free_port()
        hook = {"ZKBOT_WEBHOOK_URL": f"http://127.0.0.1:{port}/hook", "PORT": port}
    old = BotProcess(tg, url, tmp_path, PYTHONPATH=last_release, **hook)
    if hook:
        subprocess.run([sys.executable, "-m", "zkbot", "migrate"], env=old.env, cwd=tmp_path, check=True)

    async with old:
        group, _ = await first_deal(tg)
        jana = next(each for each in tg.people.values() if each.first_name == "Jana")
        schema.migrate(parse_url(url))
        engine = connect(parse_url(url))
        with engine.begin() as conn:  # As a new worker leaves them: work for the sweep and the sender.
            conn.execute(update(models.groups).values(deadline=1))
            conn.execute(update(models.screens).values(wanted=models.screens.c.wanted + 1, due_at=1))
            conn.execute(update(models.budgets).values(claimed_until=0))
        engine.dispose()
        before, hand = everything_in(url), hand_of(jana, group)

        tap = jana.press(hand, buttons_of(hand)[0].data)
        jana.say(group, "/leaderboard")
        assert "znovu" in (await tap.answer(30)).text
        parts = ("the sender", "an update", "the sweep" if hook else "updates, which Telegram keeps")
        await until(lambda: all(f"refused {part}" in old.log for part in parts))
        assert everything_in(url) == before and not before["set_aside"]

    async with BotProcess(tg, url, tmp_path, **hook) as new:
        await until(lambda: any("Zatím žádné" in message.text for message in group.messages), 60)
    assert "ERROR" not in new.log and not everything_in(url)["set_aside"]
