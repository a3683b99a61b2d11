"""Two workers on PostgreSQL, each with one of the players."""

from contextlib import AsyncExitStack
from dataclasses import replace

import pytest
from pydantic import SecretStr

from tests.miniapp.test_live import hosting, tap_of
from tests.support.app_player import in_the_app, launch_from, my_turn
from tests.support.postgres import free_port, pgbouncer, pgbouncer_bin
from zkbot.bot.app import App
from zkbot.bot.world import world_for
from zkbot.settings import Settings


@pytest.mark.parametrize("pooled", [False, True])
async def test_a_move_on_one_worker_reaches_the_other_on_postgres(cluster, postgres_url, pooled):
    if pooled and not pgbouncer_bin():
        pytest.skip("PgBouncer is not installed")
    async with AsyncExitStack() as stack:
        if pooled:
            pooler = await stack.enter_async_context(pgbouncer(cluster))
            postgres_url = postgres_url.replace(f":{cluster.port}/", f":{pooler}/")
        bot = await stack.enter_async_context(hosting(postgres_url, webhook=True))
        friends = await bot.group_of("Jana", "Petr")
        jana, petr = friends
        await friends.deal("9b Qa", "9r 7a")

        here, port = await bot.enter(jana, friends.chat), free_port()
        settings = Settings.model_construct(
            token=SecretStr(bot.tg.token), api_url=bot.tg.url, **bot.settings | {"port": port}
        )
        second = App(settings, replace(world_for(settings), clock=lambda: bot.now), use_proxy=False)
        await second.start()
        stack.push_async_callback(second.stop)
        there = await stack.enter_async_context(in_the_app(launch_from(petr, friends.chat), port=port))

        await here.tap(tap_of(here, "9b"))
        await there.shows(my_turn)
        await there.tap(tap_of(there, "9r"))
        assert (await here.shows(my_turn))["top"] == "9r"
