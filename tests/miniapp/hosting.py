"""A table on the real bot, with its Mini App served. People go by number: the first to sit down is 1."""

import random
import time
from contextlib import asynccontextmanager
from urllib.parse import urlencode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from tests.miniapp.launches import NOW, TOKEN, launch
from tests.support.app_player import in_the_app
from tests.support.harness import with_app
from zkbot import computer
from zkbot.games.core.actor import Actor, Person
from zkbot.miniapp import frames, serving, sights
from zkbot.miniapp.limits import Limits
from zkbot.miniapp.routes import add_app
from zkbot.rules.views import seat_view
from zkbot.store import groups, rounds
from zkbot.values.app_links import parameter_of

NAMES = ("Jana", "Petr", "Žofie", "Karel", "Eva")
STRANGER = 99  # In the group, but unknown to the bot.
UNHURRIED = Limits(burst=10_000)  # The harness's clock stands still.


class Table:
    def __init__(self, harness, friends):
        self.harness, self.friends, self.url = harness, friends, harness.settings["app_url"]
        self._stranger = harness.tg.person("Ota")
        friends.chat.members.append(self._stranger)
        self.parameter, self.tables, self._chance = None, None, random.Random(1)

    def user(self, number):
        return self._stranger.id if number == STRANGER else self.friends.people[number - 1].id

    def launch(self, number, **how):
        user, tg = self.user(number), self.harness.tg
        usual = {"table": self.parameter, "token": tg.token, "name": tg.people[user].first_name}
        return launch(user, **usual | how)

    def link(self, number, **more):
        return f"{self.url}#{urlencode({'tgWebAppData': self.launch(number), **more})}"

    async def sight(self, number=1):
        user, world = Actor(Person(self.user(number), "", "", None)), self.tables.world
        found = await self.harness.app.database.read(
            lambda conn: sights.of_table(conn, world, self.parameter, [user])
        )
        return found[user]

    async def frame(self, number=1):
        return frames.view(await self.sight(number))

    async def deal(self):
        """The latest round, as it is stored."""
        return (await self.friends.game()).deal

    async def moves(self):
        deal = await self.deal()
        record = await self.harness.app.database.read(lambda conn: rounds.record_so_far(conn, deal.id))
        return list(record.moves)

    async def play(self, moves):
        """Makes each move in the app of whoever is on turn."""
        for move in moves.split():
            async with in_the_app(self.link((await self.deal()).round.turn + 1)) as player:
                stamp, hand = player.view["stamp"], player.view["hand"]
                giving_in = move in ("draw", "pass")
                data = hand["give_in"]["tap"] if giving_in else f"p:{stamp}:{hand['revision']}:{move}"
                assert not (answer := await player.tap(data))["refused"], answer

    async def play_out(self):
        while not (round := (await self.deal()).round).over:
            view = seat_view(round, round.turn)
            await self.play(str(computer.choose(computer.Level.EASY, view, (), self._chance)))

    async def alter(self, **fields):
        """Sets fields of the stored deal, and wakes no socket. A round set so cannot be played to its end."""

        def store(conn):
            group = groups.lock_chat(conn, self.friends.chat.id)
            for name, value in fields.items():
                setattr(group.games[1].deal, name, value)
            groups.save(conn, group)

        await self.harness.app.database.write(store)

    def wake(self):
        self.tables.changes._tell(1)

    @property
    def sockets(self):
        """How many are signed in."""
        return len(self.tables.changes._watchers.get(1, ()))


@asynccontextmanager
async def hosted(url, hands=None, top="9b", talon="", *, names=None, seated=None, settings=(), seed=1, **app):
    """Seats people and, given `hands` as "8g Qb | 7r", deals them. `app` is for `add_app`."""
    held = [] if hands is None else hands.split("|")
    harness, served = with_app(url, now=NOW, seed=seed), []

    def add(server, address, token, tables, **how):
        served.append(tables)
        add_app(server, address, token, tables, **how | {"limits": UNHURRIED} | app)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(serving, "add_app", add)
        async with harness:
            friends = await harness.group_of(*names or NAMES[: len(held) or 2], title="U Zeleného stromu")
            await friends.set(**dict(settings))
            await friends.sit(*friends.people[:seated])
            if held:
                await friends.deal(*held, top=top, talon=talon)
            table, group = Table(harness, friends), await friends.state()
            table.parameter, table.tables = parameter_of(group.id, group.games[1].secret), served[0]
            yield table


@asynccontextmanager
async def files_served(path="/hra", **how):
    """The address of the app with no bot behind it: enough for whoever does not sign in."""
    port = unused_port()
    url, app = f"http://127.0.0.1:{port}{path}", web.Application()
    usual = {
        "framed_by": serving.TELEGRAM_WEB,
        "telegram_script": True,
        "limits": Limits(),
        "clock": time.time,
    }
    add_app(app, url, TOKEN, None, **usual | how)
    async with TestServer(app, port=port):
        yield url
