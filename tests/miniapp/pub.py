"""One table over the real rules, kept in memory, with the app served on it."""

import random
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime

from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from tests.miniapp.launches import NOW, TABLE, TOKEN
from tests.support.positions import backwards
from zkbot import computer
from zkbot.league.tally import Ranked, Tally
from zkbot.miniapp.routes import add_app
from zkbot.miniapp.tables import Finished, Sight
from zkbot.rules.cards import pack_for, points
from zkbot.rules.events import Happening
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import DRAW, PASS, Illegal, parse_move
from zkbot.rules.record import Record
from zkbot.rules.round import deal
from zkbot.rules.step import step
from zkbot.rules.views import public_view, seat_view
from zkbot.values.actions import Act
from zkbot.values.buttons import GiveIn, way_to_give_in
from zkbot.values.notes import Note, Phrase
from zkbot.values.options import GroupOptions
from zkbot.values.pages import LeaderboardView, Paging
from zkbot.values.views import HandView, LobbyView, LogLine, Name, Outcome, Placing, TableView, Venue

NAMES = ("Jana", "Petr", "Žofie", "Karel", "Eva")
STRANGER = 99


class Pub:
    """A player's number and user id are both their seat plus one."""

    def __init__(self, round=None, names=None, language="cs", solo=False, seed=1, **rules):
        names = names or NAMES[: len(round.hands) if round else 2]
        self.players = tuple(range(1, len(names) + 1))
        options = GroupOptions(language, round.rules if round else HouseRules(**rules))
        people = {player: Name(name, "", player) for player, name in zip(self.players, names, strict=True)}
        self.venue = Venue(7, "U Zeleného stromu", solo, options, people)
        self.rng, self.now, self.open = random.Random(seed), NOW, True
        self.stamp, self.record = 0, None
        self.watchers, self.shown, self.looks = [], [], 0
        self.table_extras, self.lesson, self.arrived = {}, None, []
        self.lay(round)

    def lay(self, round):
        self.round, self.log, self.withheld, self.moves = round, [], [], []
        self.stamp += 1
        self.revisions = [0] * len(self.players)
        self.changed()

    def deal(self):
        pack, rules = pack_for(len(self.players)), self.venue.options.rules
        sizes, deck = (5,) * len(self.players), tuple(self.rng.sample(pack, len(pack)))
        self.record = Record(rules, sizes, len(sizes) - 1, deck)
        self.lay(deal(rules, sizes, self.record.dealer, deck))

    def play(self, moves):
        for move in moves.split():
            before = self.round
            self.round, events = step(before, parse_move(move), backwards)
            self.moves.append(move)
            self.withheld += [LogLine(event, False) for event in events]
            if not self.round.just_drew:
                self.log, self.withheld = self.log + self.withheld, []
            for seat, hand in enumerate(self.round.hands):
                self.revisions[seat] += seat == before.turn or hand != before.hands[seat]
        self.changed()

    def good_move(self):
        return computer.choose(computer.Level.EASY, seat_view(self.round, self.round.turn), (), self.rng)

    def changed(self):
        for watcher in self.watchers:
            watcher()

    def sight(self, user):
        player = user if user in self.players else None
        if self.round is None:
            return Sight(
                LobbyView(self.venue, self.stamp, self.players, (), {}, frozenset(), 1, False), player
            )
        view, outcome = self._table(), self._outcome()
        if player:
            mine = seat_view(self.round, player - 1)
            view = HandView(view, mine, self.revisions[player - 1], None, False, self.lesson, outcome)
        return Sight(view, player, len(self.log), outcome)

    def _table(self):
        public = public_view(self.round)
        if self.withheld:
            recycled = any(line.event.what is Happening.RECYCLES for line in self.withheld)
            counts = tuple(0 if seat == public.turn else count for seat, count in enumerate(public.counts))
            public = replace(public, counts=counts, talon=0 if recycled else public.talon + 1)
        table = TableView(
            venue=self.venue,
            stamp=self.stamp,
            public=public,
            players=self.players,
            stand_ins=frozenset(),
            absent=(),
            waiting=(),
            log=tuple(self.log[-7:]),
            deadline=datetime.fromtimestamp(NOW + 62, UTC),
            paused=False,
            practice=False,
            beers=0,
            called=False,
            reminders=0,
            may_agree=self.round.can_agree,
            shuffler=None,
            agreed=(),
            private_hands=False,
        )
        return replace(table, **self.table_extras)

    def _outcome(self):
        round = self.round
        if not round.over:
            return None
        places = tuple(
            Placing(
                seat + 1, points(round.hands[seat]) if round.is_in(seat) else None, seat in round.resigned
            )
            for seat in round.places
        )
        lesni = None if round.lesni is None else round.lesni + 1
        return Outcome(self.stamp, places, lesni, False, 12, places[-1].player, 4, 4, (), False, 0)

    @asynccontextmanager
    async def watch(self, guest, changed):
        self.watchers.append(changed)
        try:
            yield
        finally:
            self.watchers.remove(changed)

    async def look(self, guest):
        self.looks += 1
        return self.sight(guest.user.id) if self.open and guest.table == TABLE else None

    async def act(self, guest, tap):
        seat = guest.user.id - 1
        if guest.table != TABLE or guest.user.id not in self.players or tap.args[:1] != (str(self.stamp),):
            return Note(Phrase.STALE)
        if tap.act is Act.DEAL:
            return self.deal()
        if tap.act is Act.RESUME:
            self.table_extras = {}
            return self.changed()
        if tap.args[1:2] != (str(self.revisions[seat]),):
            return Note(Phrase.STALE)
        if seat != self.round.turn:
            return Note(Phrase.NOT_YOUR_TURN)
        if tap.act is Act.HINT:
            return Note(Phrase.HINT, {"move": str(self.good_move())})
        move, way = tap.args[2], way_to_give_in(seat_view(self.round, seat))
        if way and move == way.code(self.round.threat):
            move = str(DRAW if way in (GiveIn.DRAW, GiveIn.TAKE) else PASS)
        with suppress(Illegal):
            return self.play(move)
        return Note(Phrase.STALE)

    async def here(self, guest):
        self.arrived.append(guest.user.id)

    async def seen(self, guest, stamp, revision):
        self.shown.append((guest.user.id, stamp, revision))

    async def standings(self, guest, scope, page, order):
        if guest.user.id not in self.players:
            return None
        rows = [
            Ranked(each, each, Tally(rounds=14 - 2 * each, lesni=6 - each, last=each))
            for each in self.players
        ]
        sizes = dict.fromkeys(self.players, 4)
        return LeaderboardView(self.venue, scope, 2, 12, rows, Paging(page, 1), sizes, 2, order)

    async def replay(self, guest):
        if guest.user.id not in self.players or not self.record:
            return None
        return Finished(self.venue, self.players, replace(self.record, moves=tuple(self.moves)))


@asynccontextmanager
async def serving(pub, path="/hra", port=None, **how):
    """The app's address."""
    port = port or unused_port()
    url, app = f"http://127.0.0.1:{port}{path}", web.Application()
    add_app(app, url, TOKEN, pub, clock=lambda: pub.now, **how)
    async with TestServer(app, port=port):
        yield url
