"""Whole evenings at the shipped settings, refereed. The clock is injected, so load changes no figure."""

import math
import random
from contextlib import asynccontextmanager

from tests.support.harness import Harness
from tests.support.live_players import LivePlayers, new_group
from tests.support.player import buttons_of, hand_of, next_tap
from tests.support.referee import Referee
from tests.support.scorecard import Part, Scorecard
from zkbot.store.database import connect, parse_url

_STUCK_AFTER = 200  # Seconds.


class Evening:
    """One group's tables. The first is live, with its hands in the group."""

    def __init__(self, harness, engine, players, think, seed):
        self.harness, self.engine, self.chance = harness, engine, random.Random(seed)
        self.group, people = new_group(harness.tg, players)
        self.players = LivePlayers(self.group, people, think, self.chance)
        self.referee = Referee(engine, self.group, people)
        self.tables = {self.players: self.referee}
        harness.tg.watch(lambda chat, _: self._look(chat))

    async def play(self, *, rounds=math.inf, seconds=math.inf, until=lambda: False):
        """Let everyone play until a limit is reached. That of rounds is reached with the deal after them."""
        harness, end = self.harness, self.harness.now + seconds
        while len(self.referee.rounds) <= rounds and harness.now < end and not until():
            self._notice()
            [(redraw,)] = await harness.sql(
                "SELECT min(due_at) FROM screens WHERE due_at > :t", t=harness.now
            )
            wait = min(end, redraw or end, *(each.next_at for each in self.tables)) - harness.now
            if wait > 0:
                assert wait < _STUCK_AFTER, "the table is stuck"
                await harness.wait(wait)
                self._notice()
            for players, referee in self.tables.items():
                if players.next_at <= harness.now:
                    players.act(harness.now)
                    await harness.settle()
                    referee.look(harness.now)

    async def open_beside(self, *names, pace=None):
        """Have newcomers open another table, deal there and go where Moje karty leads. Returns them."""
        host, *others = people = [self.harness.tg.person(name) for name in names]
        for person in people:
            self.group.join(person)
        await self.harness.say(host, self.group, "/new")
        for person in others:
            await self.tap(person, host, "Přisednout")
        if pace:
            message, button = await self._offered(host, host, "Rozdat")
            _, address, stamp = button.data.split(":")
            await self.harness.press(host, message, f"tset:{address}:{stamp}:pace:{pace}")
        await self.tap(host, host, "Rozdat")
        for person in people:
            label = "Hrát v soukromí" if pace else "Moje karty"
            person.follow((await self.tap(person, host, label)).url)
            await self.harness.settle()
        return people

    def seat(self, people, table):
        """Have those at another table play in private from now on, at a tap a second."""
        players = LivePlayers(self.group, people, 1, self.chance, private=True)
        self.tables[players] = Referee(self.engine, self.group, people, private=True, table=table)
        return players

    async def move_slowly(self, people):
        """Make one tap in a slow game."""
        for person in people:
            hand = hand_of(person, person.private)
            if button := next_tap(hand, self.chance):
                await self.harness.press(person, hand, button.data)
                break

    async def tap(self, person, host, label):
        """Tap a button at the host's table as soon as it is there, while the others play on."""
        message, button = await self._offered(person, host, label)
        return await self.harness.press(person, message, button.data)

    def card(self, part, since=0, players=None):
        players, card = players or self.players, Scorecard()
        referee = self.tables[players]
        dealt, _ = referee.rounds[-1]
        end = dealt if dealt == self.harness.now else self.harness.now
        card.add(referee, players, part, since, end)
        return card

    async def _offered(self, person, host, label):
        def found():
            messages = (each for each in reversed(person.sees(self.group)) if host.first_name in each.text)
            return next(((m, b) for m in messages for b in buttons_of(m) if b.label == label), None)

        await self.play(seconds=_STUCK_AFTER - 1, until=found)
        return found()

    def _notice(self):
        for players in self.tables:
            players.notice(self.harness.now)

    def _look(self, chat):
        for referee in self.tables.values():
            if chat.owner in referee.people if referee.private else chat is self.group:
                referee.look(self.harness.now)


@asynccontextmanager
async def an_evening(url, players, think, seed):
    """A group that has had the bot for a minute, and is about to tap Nová hra. A 429 fails it."""
    async with Harness(url, rate=20, seed=seed) as harness:
        engine = connect(parse_url(url), begin="BEGIN")
        try:
            evening = Evening(harness, engine, players, think, seed)
            evening.group.add_bot(evening.players.people[0])
            await harness.wait(60)
            yield evening
        finally:
            engine.dispose()


async def beside_two_live_tables(evening, seconds, players):
    """Open two more live tables in mid-round and play at all three. Returns each table's scorecard."""
    await evening.play(seconds=90)
    newcomers = ("Adam", "Bára", "Cyril", "Dana"), ("Filip", "Gábi", "Hana", "Igor")
    for table, people in enumerate([await evening.open_beside(*names[:players]) for names in newcomers], 2):
        evening.seat(people, table)
    since = evening.harness.now
    await evening.play(seconds=seconds)
    return [evening.card(Part.WHOLE, since, each) for each in evening.tables]


async def beside_a_slow_table(evening, moves):
    """Play a slow game over the live one. Returns how long /table for it took after each move."""
    harness, waits = evening.harness, []
    await evening.play(seconds=90)
    slow = await evening.open_beside("Libor", "Milena", pace=24 * 3600)
    for _ in range(moves):
        await evening.move_slowly(slow)
        await evening.play(seconds=evening.chance.uniform(30, 150))
        asked, at = await harness.say(slow[0], evening.group, "/table"), harness.now

        def answered(asked=asked):
            return any("Nahoře:" in each.text for each in evening.group.messages if each.id > asked.id)

        await evening.play(until=answered)
        waits.append(harness.now - at)
    return waits
