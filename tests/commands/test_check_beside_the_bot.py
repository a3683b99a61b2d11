"""`zkbot check` keeps out of a bot's way: its updates, its groups, its webhook and its settings."""

import asyncio
import io
import signal

import pytest
from sqlalchemy import text

from tests.commands.checking import Checking
from tests.commands.shell import line_with, reaching
from tests.support.harness import Harness
from zkbot.commands.check import alone
from zkbot.commands.check.saving import offer_to_save
from zkbot.commands.check.terminal import Terminal
from zkbot.errors import Fatal
from zkbot.settings import load_settings
from zkbot.store.database import connect, parse_url


def leave_at_once(check):
    check.taps = ["Not in this group"]


async def test_the_bot_gets_every_update_from_before_and_during_the_check(sqlite_url):
    async with Checking(sqlite_url) as check:
        tg = check.tg
        petr, eva = tg.person("Petr"), tg.person("Eva")
        pub, club = tg.group("Hospoda", [petr], admins=[petr]), tg.group("Klub", [eva], admins=[eva])
        pub.add_bot(petr)
        check.upon["3/7"] = lambda: petr.say(pub, "/new")
        check.upon["6/7"] = lambda: club.add_bot(eva)
        check.upon["Tidying"] = lambda: eva.say(eva.private, "/help")
        assert (await check.run()).as_assumed
        assert "holds for the bot's next start: 6." in check.said

    harness = Harness(sqlite_url, now=check.now)
    harness.tg, tg.clock, tg.rate, tg.flood_errors = tg, lambda: harness.now, 0, 0
    async with harness:
        assert petr.button(pub, "Přisednout") and eva.button(club, "Nová hra")
        assert eva.private.messages[-1].from_bot
        assert await harness.sql("SELECT count(*) FROM rounds") == [(0,)]
        assert not any(each.from_bot for each in check.group.messages)
        check.group.add_bot(check.jana)
        await harness.wait(5)
        assert check.jana.button(check.group, "Nová hra")


async def test_only_its_own_updates_before_the_first_other_one_are_acknowledged(sqlite_url):
    async with Checking(sqlite_url) as check:
        petr = check.tg.person("Petr")
        check.upon["Begin"] = lambda: (petr.say(petr.private, "/solo"), leave_at_once(check))
        await check.run()
    assert check.tg.updates.pending[0].update["message"]["text"] == "/solo"


@pytest.mark.parametrize("when", ["1/7", "startgroup"])
async def test_a_queue_too_long_to_see_past_stays_whole(sqlite_url, when):
    async with Checking(sqlite_url) as check:
        check.upon[when] = lambda: [check.jana.say(check.jana.private, "/help") for _ in range(120)]
        with pytest.raises(Fatal, match="Too many updates"):
            await check.run()
    assert (
        sum(each.update.get("message", {}).get("text") == "/help" for each in check.tg.updates.pending) == 120
    )


@pytest.mark.parametrize("upgraded", [False, True])
async def test_a_group_that_had_the_bot_is_left_alone(sqlite_url, upgraded):
    async with Checking(sqlite_url) as check:
        jana, test_group = check.jana, check.group
        check.group = pub = check.tg.group("Hospoda", [jana], admins=[jana], supergroup=False)
        pub.add_bot(jana)

        def try_another():
            check.group = test_group
            check.invite()

        check.upon = {"startgroup": lambda: upgraded and pub.upgrade(), "was in 'Hospoda'": try_another}
        leave_at_once(check)
        await check.run()
    assert not check.upon and check.is_tidy()
    assert pub.has_bot and not any(each.chat is pub for each in check.tg.exposures)


async def test_nobody_comes(sqlite_url):
    async with Checking(sqlite_url) as check:
        check.thinks = 10_000
        check.upon["startgroup"] = lambda: check.jana.say(
            check.jana.private, f"/start@{check.tg.username} chek"
        )
        with pytest.raises(Fatal, match="not added to a new group"):
            await check.run()
    assert "That was not it." in check.said and check.tg.unconfirmed == 1


async def test_it_refuses_beside_a_webhook(sqlite_url):
    async with Checking(sqlite_url) as check:
        check.tg.webhook.set(f"{check.tg.url}/hunter2", "", 40)
        with pytest.raises(Fatal, match=r"a webhook at 127\.0\.0\.1, which"):
            await check.run()
        assert check.tg.webhook.url and set(check.tg.counts) == {"getMe", "getWebhookInfo"}


async def test_it_refuses_beside_a_bot_on_sqlite_without_disturbing_it(zkbot, on_sqlite, sqlite_url):
    outcome = await zkbot("check", **reaching(on_sqlite.tg), DATABASE_URL=sqlite_url)
    assert outcome.status == 1 and outcome.output.endswith("stop it for the check.\n")
    assert "A bot is running on" in outcome.output
    assert not [call for call in on_sqlite.tg.calls if call.status == 409]


async def test_on_postgres_it_tells_a_running_bot_from_one_just_stopped(postgres_url):
    url = parse_url(postgres_url)

    async def refuse_during(act):
        await alone.refuse_running_bot(url, Terminal(print, sleep=lambda _: act()))

    async with Harness(postgres_url) as harness:

        async def beat():
            harness.now += 5
            await harness.app.chores.beat()

        for sign in beat, lambda: harness.sql("INSERT INTO deafness VALUES ('unreachable', 1)"):
            with pytest.raises(Fatal, match="A bot is running"):
                await refuse_during(sign)
        await beat()
    await refuse_during(lambda: asyncio.sleep(0))

    engine = connect(url)
    with engine.begin() as conn:
        conn.execute(text("DROP TABLE pulse, deafness"))  # As before `zkbot migrate`.
    engine.dispose()
    await refuse_during(lambda: asyncio.sleep(0))


@pytest.mark.parametrize("sign", ["ends our poll", "takes the queue"])
async def test_it_refuses_beside_a_bot_that_polls_from_elsewhere(sqlite_url, sign):
    async with Checking(sqlite_url) as check:
        queue = check.tg.updates
        if sign == "ends our poll":
            check.long_poll = 5
        else:
            check.jana.say(check.jana.private, "/help")

        async def rival():
            await check.tg.listening.wait()
            await queue.poll(10**6, 100, 0)

        polling = asyncio.ensure_future(rival())
        with pytest.raises(Fatal, match="Another process reads"):
            await check.run()
        await polling
    assert "setMyCommands" not in check.tg.counts


def test_the_settings_are_saved_only_if_agreed_and_nothing_else_changes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in "ZKBOT_HANDS", "ZKBOT_EPHEMERAL_COUNTS":
        monkeypatch.delenv(name, raising=False)
    real, original = (
        tmp_path / "kept",
        "\ufeff# Příklad\nZKBOT_TOKEN=1:a\nZKBOT_HANDS=private\n#ZKBOT_RATE=20",
    )
    real.write_text(original)
    real.chmod(0o640)
    (tmp_path / ".env").symlink_to(real)
    wanted = {"ZKBOT_HANDS": "both", "ZKBOT_EPHEMERAL_COUNTS": "false"}

    def offer(typed):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        offer_to_save(load_settings(), wanted)
        return capsys.readouterr().out

    for typed in "", "\n", "ne\n":
        assert "Nothing was saved" in offer(typed) and real.read_text() == original
    assert "Saved" in offer(" Ano \n")
    assert (load_settings().hands, load_settings().ephemeral_counts) == ("both", False)
    assert "# Příklad\nZKBOT_TOKEN=1:a\nZKBOT_HANDS=both\n#ZKBOT_RATE=20\n" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640
    assert "You have them already" in offer("")

    monkeypatch.setenv("ZKBOT_EPHEMERAL_COUNTS", "true")
    said = offer("y\n")
    assert "ZKBOT_EPHEMERAL_COUNTS comes from the environment" in said and "Save" not in said


async def test_sigterm_stops_a_check_that_a_shell_started_in_the_background(zkbot, tg):
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # The process inherits this.
    try:
        async with zkbot.start("check", **reaching(tg)) as process:
            await line_with(process, "1/7")
            process.terminate()
            assert await asyncio.wait_for(process.wait(), 20) == 130
    finally:
        signal.signal(signal.SIGINT, before)
