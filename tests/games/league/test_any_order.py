"""The league depends only on what was played and when, however it was confirmed or put right."""

import random
from dataclasses import replace
from itertools import count

import pytest

from tests.games.league.rows import WORLD
from tests.support.harness import prague
from zkbot.games import gate
from zkbot.games.core.actor import Actor, Person
from zkbot.games.core.answers import Confirm, Done, NeedsSlowRead
from zkbot.games.league import rewriting, scoring, seasons, sheets, trail
from zkbot.league.ledger import Fix
from zkbot.league.results import Result
from zkbot.rules.cards import pack_for
from zkbot.rules.house import HouseRules
from zkbot.rules.record import Record
from zkbot.store import checkpoints, groups, guests, leagues, players, rounds
from zkbot.values import actions
from zkbot.values.options import GroupOptions, SeasonLength
from zkbot.values.sheets import Amendment

NAMES = {1: "Jana", 2: "Petr", 3: "Eva"}
ADMIN = Actor(Person(1, "Jana", "", None), admin=True)
_chats = count(2)


class Keeper:
    """One group's league, kept through the use cases."""

    def __init__(self, conn, season=SeasonLength.MANUAL):
        self.conn, self.now = conn, prague(2027, 1, 1, 12)
        self.world = replace(WORLD, listeners=(sheets.on.listen,), clock=lambda: self.now)
        self.group = groups.create(conn, -next(_chats), "", GroupOptions(season=season), self.now).id
        with self.visiting() as visit:
            visit.group.season_ends = seasons.season_end(self.now, visit.group.options)
        for player, name in NAMES.items():
            players.change(conn, player, first_name=name)
            players.enrol(conn, self.group, player)
        self.slow_reads = 0

    def visiting(self):
        return gate.visiting(self.conn, self.world, groups.lock(self.conn, self.group), ADMIN, 1, None)

    def do(self, action, prepared=None):
        try:
            with self.visiting() as visit:
                visit.prepared = prepared
                answer = gate.perform(visit, action)
        except NeedsSlowRead as need:
            self.slow_reads += 1
            return self.do(action, need.work(self.conn))
        if isinstance(answer, Confirm):
            return self.do(answer.choices[0].action)
        assert isinstance(answer, Done), answer.note
        return answer

    def waiting(self):
        with self.visiting() as visit:
            return sheets.waiting(visit)

    def write(self, action):
        self.do(action)
        return self.waiting()[-1].id

    def confirm(self, number):
        """Returns the number of the last round that the league then has."""
        [sheet] = [each for each in self.waiting() if each.id == number]
        if sheet.repeats:
            self.do(actions.AmendSheet(sheet.id, Amendment.ANOTHER))
        self.do(actions.ConfirmSheet(sheet.id, sheet.revision))
        return groups.lock(self.conn, self.group).rounds

    def deal(self, dealt):
        record = Record(HouseRules(), tuple(dealt.values()), 0, pack_for(len(dealt)))
        with self.visiting() as visit:
            return rounds.begin(self.conn, self.group, visit.group.season, record, self.now), record

    def finish(self, round_id, record, dealt):
        rounds.close(self.conn, round_id, record, self.now)
        results = [Result(each, seat, seat + 1, seat == 0, dealt[each]) for seat, each in enumerate(dealt)]
        with self.visiting() as visit:
            scoring.score_round(visit, round_id, results)

    def league(self):
        """All that is stored of it, without the numbers and moments that only name its rounds."""
        conn, group = self.conn, groups.lock(self.conn, self.group)
        counted = [each for each in rounds.in_order(conn, group.id) if not each.voided]
        stored = leagues.load(conn, group.id, None)
        return (
            (stored.match, stored.this_match, stored.all_time),
            [leagues.standings_of(conn, group.id, season) for season in range(1, group.season + 1)],
            [leagues.season_dates(conn, group.id, season)[1] for season in range(1, group.season)],
            [(each.season, each.results, leagues.ending(conn, group.id, each.number)) for each in counted],
        )


def typed(places):
    return ", ".join(NAMES[each] for each in places)


@pytest.mark.parametrize("seed", range(6))
def test_any_order_of_mending_gives_the_league_of_the_right_rounds_entered_at_once(room, monkeypatch, seed):
    monkeypatch.setattr(checkpoints, "EVERY", 5)
    monkeypatch.setattr(checkpoints, "_LASTING_EVERY", 10)
    monkeypatch.setattr(rewriting, "MOST_UNDER_LOCK", 3)
    chance, tidy, sloppy = random.Random(seed), Keeper(room.conn), Keeper(room.conn)
    owed, running = [], []  # What the sloppy keeper has yet to do, and the round in the chat.

    def line_up():
        return chance.sample(list(NAMES), chance.choice([2, 3, 3]))

    def enter(sheet, written, right):
        number = sloppy.confirm(sheet)
        if right is None:
            owed.append(lambda: sloppy.do(actions.Void(number, True, 0)))
        elif written != right:
            owed.append(lambda: put_right(number, right))
        if right and chance.random() < 0.2:
            sloppy.do(actions.Void(number, True, 0))
            owed.append(lambda: sloppy.do(actions.Void(number, False, 0)))

    def put_right(number, right):
        sheet = sloppy.write(actions.WriteCorrection(f"{number} {typed(right)}"))
        owed.append(lambda: sloppy.confirm(sheet))

    def write(right, day=""):
        """With nothing `right`, a round that was never played."""
        written = right if right and chance.random() < 0.6 else line_up()
        sheet = sloppy.write(actions.WriteRounds(f"{day} {typed(written)}"))
        owed.append(lambda: enter(sheet, written, right))

    def catch_up(leaving):
        while len(owed) > leaving:
            owed.pop(chance.randrange(len(owed)))()

    def at_once(places):
        tidy.confirm(tidy.write(actions.WriteRounds(typed(places))))

    for day in range(1, 5):
        tidy.now = sloppy.now = prague(2027, 1, day, 19)
        for step in range(12):
            tidy.now = sloppy.now = tidy.now + chance.choice([0, 300])
            roll = chance.random()
            if roll < 0.55 or not step:
                at_once(right := line_up())
                write(right)
            elif roll < 0.65:
                write(None)
            elif running:
                dealt, deals = running.pop()
                for keeper, deal in deals:
                    keeper.finish(*deal, dealt)
            elif roll < 0.85:
                dealt = {each: chance.choice([0, 3, 4, 5]) for each in line_up()}
                running.append((dealt, [(keeper, keeper.deal(dealt)) for keeper in (tidy, sloppy)]))
            elif roll < 0.93:
                season = groups.lock(room.conn, tidy.group).season
                for keeper in tidy, sloppy:
                    keeper.do(actions.CloseSeason(season, 1))
            else:
                for keeper in tidy, sloppy:
                    with keeper.visiting() as visit:
                        trail.correct(visit, trail.signed(visit, Fix.SIZE, 1 + step % 3, 1))
            catch_up(chance.randint(0, 6))
        # The evening's last rounds are written down only the next day, perhaps after the season's end.
        forgotten = [line_up() for _ in range(chance.randint(0, 2))]
        for right in forgotten:
            at_once(right)
        tidy.now = sloppy.now = prague(2027, 1, day + 1, 12)
        for keeper in (tidy, sloppy) if day == 2 else ():
            keeper.do(actions.CloseSeason(groups.lock(room.conn, keeper.group).season, 1))
        for right in forgotten:
            write(right, f"{day}. 1.")
    catch_up(0)

    assert sloppy.league() == tidy.league()
    assert sloppy.slow_reads and any(ending for *_, ending in tidy.league()[-1])


@pytest.mark.parametrize("seed", range(4))
def test_the_calendars_seasons_are_the_same_however_late_their_rounds_come(room, monkeypatch, seed):
    monkeypatch.setattr(checkpoints, "EVERY", 2)
    monkeypatch.setattr(rewriting, "MOST_UNDER_LOCK", 1)
    chance = random.Random(seed)
    tidy, sloppy = (Keeper(room.conn, SeasonLength.MONTH) for _ in range(2))
    fates = ["in time", "in time", "late", "late", "late", "void", "misdated", "unplayed"]
    chance.shuffle(fates)
    late, voided, misdated = [], [], []
    for month, fate in enumerate(fates, 1):
        for day in () if fate == "unplayed" else (10, 28):  # The 28th is February's last evening.
            tidy.now = sloppy.now = prague(2027, month, day, 20)
            places = typed(chance.sample(list(NAMES), 3))
            tidy.confirm(tidy.write(actions.WriteRounds(places)))
            if fate in ("late", "misdated"):
                (late if fate == "late" else misdated).append(f"{day}. {month}. {places}")
                continue
            number = sloppy.confirm(sloppy.write(actions.WriteRounds(places)))
            if fate == "void":
                sloppy.do(actions.Void(number, True, 0))
                voided.append(number)

    tidy.now = sloppy.now = prague(2027, 9, 5, 20)
    dealt = {1: 5, 2: 5}
    running = [(keeper, keeper.deal(dealt)) for keeper in (tidy, sloppy)]
    for keeper, deal in running:
        keeper.finish(*deal, dealt)
    waiting = [sloppy.write(actions.WriteRounds(each)) for each in late]
    for each in misdated:
        number = sloppy.confirm(sloppy.write(actions.WriteRounds("Jana, Petr")))
        waiting.append(sloppy.write(actions.WriteCorrection(f"{number} {each}")))
    chance.shuffle(waiting)
    for sheet in waiting:
        sloppy.confirm(sheet)
    for number in voided:
        sloppy.do(actions.Void(number, False, 0))

    assert sloppy.league() == tidy.league()
    assert sloppy.slow_reads and len(tidy.league()[1]) == len(fates)


def test_a_round_that_comes_in_during_a_slow_hand_over_is_the_heirs_too(room, monkeypatch):
    monkeypatch.setattr(rewriting, "MOST_UNDER_LOCK", 0)
    keeper = Keeper(room.conn)
    keeper.confirm(keeper.write(actions.WriteRounds("Děda, Jana")))
    [guest] = guests.of_group(room.conn, keeper.group)
    hand_over = actions.HandOver(guest, 2, claimed=False)
    with pytest.raises(NeedsSlowRead) as need, keeper.visiting() as visit:
        gate.perform(visit, hand_over)
    prepared = need.value.work(room.conn)
    keeper.confirm(keeper.write(actions.WriteRounds("Děda, Eva")))
    keeper.do(hand_over, prepared)
    tallies = leagues.load(room.conn, keeper.group, None).all_time.tallies
    assert guest not in tallies and tallies[2].lesni == 2
