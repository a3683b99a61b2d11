"""What is offered is accepted, and the use cases need no front end."""

import random
from dataclasses import replace

import pytest

from tests.support.worlds import a_world
from zkbot import computer
from zkbot.games import gate
from zkbot.games.clock import deadlines
from zkbot.games.core.actor import Actor, Person
from zkbot.games.core.answers import Confirm, Done, Refused
from zkbot.games.core.room import enter
from zkbot.games.core.seats import absent_seats, may_agree
from zkbot.games.league import scoring
from zkbot.games.table import dealing, offers, opening
from zkbot.games.table.play import make_move
from zkbot.rules.views import seat_view
from zkbot.store import database, groups, outbox, players
from zkbot.values import actions
from zkbot.values.options import GroupOptions

CHAT = -1
PEOPLE = [Actor(Person(number, f"Hráč {number}", "", None), admin=number == 1) for number in range(1, 8)]
ENDINGS = (actions.AskToStop, actions.Leave, actions.Unseat)
EVERY_OFFER = {
    *(actions.Join, actions.Leave, actions.DealNext, actions.AddComputer, actions.DropComputer),
    *(actions.SetPractice, actions.SetTable, actions.Unseat, actions.Pause, actions.Resume),
    *(actions.StandIn, actions.Kick, actions.Consent, actions.Agree, actions.Disagree),
    *(actions.Nudge, actions.Away, actions.AskToStop),
}


@pytest.fixture
def conn(sqlite_url):
    engine = database.connect(database.parse_url(sqlite_url))
    with engine.begin() as connection:
        groups.create(connection, CHAT, "Chalupa", GroupOptions(), 0)
        yield connection
    engine.dispose()


class Evening:
    """A table at which anyone does anything that they are offered, and time passes in between."""

    def __init__(self, conn, seed):
        self.conn, self.chance, self.now = conn, random.Random(seed), 1_800_000_000.0
        shuffle = lambda cards: tuple(self.chance.sample(cards, len(cards)))  # noqa: E731
        self.world = a_world(clock=lambda: self.now, shuffle=shuffle, lots=self.chance, paced=False)
        self.accepted = set()

    @property
    def group(self):
        return groups.lock_chat(self.conn, CHAT)

    def visit(self, actor, do):
        me = players.find(self.conn, actor.person.user_id)
        with gate.visiting(self.conn, self.world, self.group, actor, me and me.id, None) as visit:
            return do(visit.at(1))

    def perform(self, actor, action):
        return self.visit(actor, lambda visit: gate.perform(visit, action))

    def act(self):
        if 1 not in self.group.games:
            self.perform(self.chance.choice(PEOPLE), actions.AskForTable(practice=False))
        group = self.group
        actor = self.chance.choice(
            PEOPLE[:-1] if group.games[1].running else PEOPLE
        )  # The last falls asleep.
        offered = self.visit(actor, gate.offers_to)
        # By kind first, or the many settings would crowd out the rest.
        kinds = sorted({type(each) for each in offers.at_table(group, group.games[1])}, key=str)
        kind = self.chance.choices(kinds, [0.2 if each in ENDINGS else 1 for each in kinds])[0]
        action = self.chance.choice([a for a in offers.at_table(group, group.games[1]) if type(a) is kind])
        answer = self.perform(actor, action)
        if action not in offered:
            assert isinstance(answer, Refused) or self._came_back(group, actor), action
            return
        assert isinstance(answer, Done | Confirm), (action, answer.note)
        self.accepted.add(kind)
        if isinstance(answer, Confirm):
            assert isinstance(self.perform(actor, answer.choices[0].action), Done), answer

    def move(self):
        with enter(self.conn, self.world, self.group) as entered:
            if (deal := entered.at(1).running) and not self._is_asleep(deal.on_turn.player):
                view = seat_view(deal.round, deal.round.turn)
                make_move(entered.at(1), deal, computer.choose(computer.Level.EASY, view, (), self.chance))

    def wait(self):
        self.now = max(self.now, self.group.deadline or 0)
        for screen in outbox.of_group(self.conn, self.group.id):
            outbox.drop(self.conn, screen.id)  # With no sender, the clock would wait for them.
        if thought := deadlines.attend(self.conn, self.world, self.group.id):
            move = computer.choose(computer.Level.EASY, thought.view, (), self.chance)
            deadlines.play_thought(self.conn, self.world, thought, move)

    def play_until(self, reached):
        """Deals at a new table, and plays on until a round is in that state."""
        admin, deal = PEOPLE[0], None
        for _ in range(500):
            if deal is None:
                self.perform(admin, actions.Stop(self.group.stamp, 0))
                for actor in (*PEOPLE[:3], PEOPLE[-1]):
                    self.perform(actor, actions.AskForTable(practice=False))
                self.perform(admin, actions.DealNext(self.group.stamp))
            elif reached(deal):
                return
            else:
                self.perform(admin, actions.Resume(self.group.stamp))
                (self.wait if self._is_asleep(deal.on_turn.player) else self.move)()
            deal = self.group.games[1].running
        raise AssertionError(f"never {reached.__name__}")

    def _is_asleep(self, player):
        return player > 0 and players.get(self.conn, player).user_id == PEOPLE[-1].person.user_id

    def _came_back(self, group, actor):
        """Any action takes a seat back first, and that may put more on offer."""
        me, deal = players.find(self.conn, actor.person.user_id), group.games[1].running
        return me and deal and any(seat.player == me.id and seat.strikes for seat in deal.seats)


def test_what_is_offered_is_accepted_and_what_is_withheld_is_refused(conn):
    evening = Evening(conn, seed=1)
    for name, value in (("ending", "play_on"), ("finish", "any"), ("pace", "86400")):
        evening.perform(PEOPLE[0], actions.ChangeOption(name, value, typed=True, pointing=False))
    for _ in range(1200):
        evening.chance.choices([evening.act, evening.move, evening.wait], [6, 2, 1.5])[0]()
    # Chance seldom leaves a round alone for long enough that someone goes out, or is given up on.
    for reached in (absent_seats, may_agree) * 20:
        if evening.accepted >= EVERY_OFFER:
            break
        evening.play_until(reached)
        for _ in range(25):
            evening.act()
    assert not EVERY_OFFER - evening.accepted


def test_a_table_is_opened_dealt_and_scored_with_no_person_and_no_chat(conn):
    world = replace(a_world(), listeners=[scoring.on.listen])
    people = [players.create(conn, number, "Hráč", "").id for number in (1, 2)]
    with enter(conn, world, groups.lock_chat(conn, CHAT)) as entered:
        room = entered.at(2)
        opening.open_table(room, people, practice=False, by=None)
        dealing.deal_round(room, by=None)
        while deal := room.running:
            view = seat_view(deal.round, deal.round.turn)
            make_move(room, deal, computer.choose(computer.Level.EASY, view, (), random.Random(deal.moves)))
    group = groups.lock_chat(conn, CHAT)
    assert group.rounds == group.games[2].deal.outcome.number == 1
    assert not outbox.of_group(conn, group.id)
