from pydantic import SecretStr

from tests.commands.shell import files_in, reaching, settings_for
from tests.support.process import until
from zkbot.commands.doctor import server
from zkbot.store import webhooks
from zkbot.store.database import connect

HOOK = "http://127.0.0.1:9/hunter2"


def to_fix(outcome):
    found = {line.split()[1]: line for line in outcome.output.splitlines() if not line.startswith("ok")}
    assert outcome.status == bool(found), outcome
    assert "hunter2" not in outcome.output
    return found


async def test_a_first_visit_finds_all_well_and_changes_nothing(zkbot, tg):
    outcome = await zkbot("doctor", **reaching(tg))

    assert not to_fix(outcome)
    assert f"@{tg.username}" in outcome.output
    assert list(zkbot.folder.iterdir()) == []
    assert set(tg.counts) == {"getMe", "getWebhookInfo"}


async def test_every_fault_is_named_in_one_visit(zkbot, tg, postgres_url):
    tg.webhook.set(HOOK, "", 40)
    (zkbot.folder / ".env").write_text("ZKBOT_ALLOWED_CHAT=-5\n")
    absent = postgres_url.replace("zkbot@", "zkbot:hunter2@") + "_absent"

    found = to_fix(await zkbot("doctor", **reaching(tg), DATABASE_URL=absent))

    assert found.keys() == {"settings", "webhook", "database"}
    assert "ZKBOT_ALLOWED_CHAT:" in found["settings"]
    assert "set ZKBOT_WEBHOOK_URL" in found["webhook"]
    assert "does not exist" in found["database"]
    assert tg.webhook.url == HOOK


async def test_a_rejected_token_and_a_missing_schema(zkbot, tg, cluster):
    settings = reaching(tg) | {"ZKBOT_TOKEN": "1:hunter2", "DATABASE_URL": cluster.url("postgres")}
    found = to_fix(await zkbot("doctor", **settings))
    assert "@BotFather" in found["token"]
    assert "zkbot migrate" in found["schema"]


async def test_a_webhook_that_is_missing_elsewhere_or_failing(tg, sqlite_url):
    settings = settings_for(sqlite_url, token=SecretStr(tg.token), api_url=tg.url, webhook_url=HOOK)

    async def webhook():
        _, finding = await server.check(settings)
        assert "hunter2" not in finding.text
        return None if finding.healthy else finding.text

    assert "not registered" in await webhook()
    tg.webhook.set(f"{HOOK}/old", "", 40)
    assert "--take-over" in await webhook()
    engine = connect(settings.database)
    with engine.begin() as conn:
        for address in HOOK, f"{HOOK}/old":
            webhooks.note(conn, settings.database, address)
    engine.dispose()
    assert "is not ZKBOT_WEBHOOK_URL" in await webhook()
    tg.webhook.set(HOOK, "", 40)
    assert await webhook() is None
    jana = tg.person("Jana")
    jana.say(jana.private, "/help")
    await until(lambda: tg.webhook.last_error)
    assert "fails (Connection failed" in await webhook()


async def test_a_game_is_reported_before_and_after_it_is_set_aside(zkbot, on_sqlite, mid_round, sqlite_url):
    async def games():
        await on_sqlite.stop()
        before = files_in(zkbot.folder)
        found = to_fix(await zkbot("doctor", **reaching(on_sqlite.tg), DATABASE_URL=sqlite_url))
        assert files_in(zkbot.folder) == before
        await on_sqlite.start()
        return found["games"]

    await on_sqlite.sql("UPDATE groups SET game = '{}'")
    assert f"cannot read the open game in chat {mid_round.chat.id}" in await games()
    await mid_round.say(mid_round.people[0], "/table")
    on_sqlite.expect_errors("set aside")
    assert f"set aside in chat {mid_round.chat.id}" in await games()
