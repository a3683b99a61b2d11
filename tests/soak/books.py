"""The checks after a soak. Each yields what it finds wrong."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import select

from tests.soak.screens import all_groups, stale_screens
from tests.support.leagues import derived_league
from tests.support.player import buttons_of
from zkbot.presenting.cards import label
from zkbot.rules.cards import pack_for, parse_card
from zkbot.rules.moves import parse_move
from zkbot.rules.record import BadRecord, replay
from zkbot.store import leagues, models, players, rounds
from zkbot.values.actions import read_address, unpack
from zkbot.values.ids import address_of

CARD = re.compile("|".join(rf"{re.escape(label(card))}\b" for card in pack_for(2)).replace("\\ ", r"\s"))
MOVED = ("Bereš", "Zahráno", "Hraje další")
GIVING_IN = {"draw": "draw", "take": "draw", "stand": "pass", "keep": "pass", "pass": "pass"}


class Moment(NamedTuple):
    """One state of one person's hand, as a button names it."""

    group: int
    stamp: int
    revision: int
    user: int


def moment_of(data, user):
    action, group, _ = unpack(data)
    act, args = action.ACT, action.args
    return Moment(group, int(args[0]), int(args[1]), user) if act in ("p", "c") else None


def cards_in(*texts):
    return {" ".join(found.split()) for text in texts for found in CARD.findall(text)}


class Books:
    """Relies on each table keeping its seats for the whole soak, and a group's tables differing in size."""

    def __init__(self, conn, tg, taps, deleted, log, app_seats, world, keepers, cup):
        self.app_seats, self.world, self.keepers, self.cup = app_seats, world, keepers, cup
        self.conn, self.tg, self.taps, self.deleted, self.log = conn, tg, taps, deleted, log
        self.groups = [group for group in all_groups(conn) if not group.solo and group.chat_id != cup.chat.id]
        self.hands, self.moves = {}, {}  # By moment.
        self.ends = {}  # By group and stamp: the round's row and its last position.
        self.games = {}  # By group and stamp too.
        self.turns = {}  # The moment at which each turn began, by group, stamp, turn and user.
        self.unplayable = []
        for group in self.groups:
            rows = conn.execute(
                select(models.rounds).filter_by(group_id=group.id, real_cards=False).order_by("id")
            ).all()
            stamps = sorted(set(range(1, group.stamp + 1)) - {game.opened for game in group.games.values()})
            for stamp, row in zip(stamps, rows, strict=True):
                try:
                    self.ends[group.id, stamp] = row, self._replay(group, stamp, row.id)
                except BadRecord as error:
                    self.unplayable.append(f"round {row.id} does not replay: {error}")

    def faults(self):
        checks = (
            self.moves_once,
            self.records,
            self.league,
            self.written,
            self.screens,
            self.results,
            self.leaks,
            self.frames,
            self.cups,
            self.errors,
        )
        return [fault for check in checks for fault in check()]

    @property
    def confirmed(self):
        """The taps that were answered as a move is: with nothing, with the card, or with the cards drawn."""
        played = (tap for tap in self.taps if tap.data.startswith(("p:", "g:")) and tap.toast)
        return [tap for tap in played if not tap.toast.text or tap.toast.text.startswith(MOVED)]

    @property
    def finished(self):
        return {key: end for key, end in self.ends.items() if end[1].over}

    def moves_once(self):
        for moment, times in Counter(self._moment(tap) for tap in self.confirmed).items():
            if times > 1:
                yield f"a move was confirmed {times} times at {moment}"
        for tap in self.confirmed:
            if not _asks_for(tap, self.moves.get(self._moment(tap))):
                yield f"the confirmed move {tap.data} is not stored"
        taps = defaultdict(list)
        for tap in self.taps:
            taps[self._moment(tap)].append(tap)
        for moment, move in self.moves.items():
            if not any(_asks_for(tap, move) for tap in taps[moment]):
                yield f"nobody tapped the stored move at {moment}"

    def records(self):
        yield from self.unplayable
        for group in self.groups:
            for game in group.games.values():
                _, position = self.ends.get((group.id, game.stamp), (None, None))
                if position != game.deal.round:
                    yield f"the snapshot of deal {game.stamp} in group {group.id} is not its record's"

    def league(self):
        for group in self.groups:
            counted = [k for k in self.finished if k[0] == group.id and not self.games[k].next_is_practice]
            counted.sort(key=lambda key: self.ends[key][0].finished_at)
            replayed = [
                [self.games[key].seated[seat] for seat in self.ends[key][1].places] for key in counted
            ]
            stored = list(rounds.in_order(self.conn, group.id))
            in_the_chat = [
                [result.player for result in each.results] for each in stored if not each.real_cards
            ]
            if in_the_chat != replayed or sorted(each.number for each in stored) != [
                *range(1, group.rounds + 1)
            ]:
                yield f"the results of group {group.id} are not those of its records"
            if stored and leagues.load(self.conn, group.id, 1) != derived_league(self.conn, group.id):
                yield f"the league of group {group.id} is not the sum of its results"

    def written(self):
        groups = {group.chat_id: group for group in self.groups}
        return [
            fault for keeper in self.keepers for fault in keeper.faults(self.conn, groups[keeper.chat.id])
        ]

    def cups(self):
        return self.cup.faults(self.conn)

    def screens(self):
        return stale_screens(self.conn, self.tg, self.deleted, self.world)

    def results(self):
        """A live result that the next deal has overtaken must still have been offered, by Minulé kolo."""
        arrived = {
            (exposure.chat, button.data.rpartition(":")[0])
            for exposure in self.tg.exposures
            for button in buttons_of(exposure)
            if exposure.public and button.label in ("Zbylé karty", "Minulé kolo")
        }
        chats = {group.id: self.tg.chats[group.chat_id] for group in self.groups}
        for group, stamp in self.finished:
            address = address_of(group, self.games[group, stamp].table)
            if (chats[group], f"hands:{address}:{stamp}") not in arrived:
                yield f"the result of deal {stamp} never reached group {group}"

    def leaks(self):
        """Tables name a card in words, so a card written as on a button is always from a hand."""
        for exposure in (each for each in self.tg.exposures if each.chat not in self.cup.chats):
            buttons = [button for row in exposure.buttons for button in row]
            if exposure.message and (cards := cards_in(exposure.text, *(b.label for b in buttons))):
                [viewer] = exposure.viewers or [None]
                moment = buttons and buttons[0].data and moment_of(buttons[0].data, viewer)
                if not cards <= self.hands.get(moment or None, set()):
                    yield f"{viewer or 'everyone'} saw cards that are not theirs in {exposure.chat}"
        held = defaultdict(list)
        for moment, hand in self.hands.items():
            held[moment.user].append(hand)
        for tap in self.taps:
            if tap.toast and tap.toast.text.startswith(("Bereš", "Tvoje karty")):
                cards, before = cards_in(tap.toast.text), self._moment(tap)
                after = before and self.hands.get(before._replace(revision=before.revision + 1), set())
                if not any(cards <= hand for hand in ([after] if before else held[tap.person.id])):
                    yield f"{tap.person.id} saw cards that are not theirs in a toast"
        if cards_in(self.log) or self.tg.token in self.log:
            yield "the log holds a card or the token"

    def frames(self):
        for seat in self.app_seats:
            group, _ = read_address(seat.address)
            for stamp, revision, cards in seat.hands:
                moment = Moment(group, stamp, revision, seat.person.id)
                if {label(parse_card(card)) for card in cards} != self.hands.get(moment):
                    yield f"the app showed a hand that was not held at {moment}"
        if "auth_date" in self.log:
            yield "the log holds a launch"

    def errors(self):
        return [
            f"logged: {line}" for line in self.log.splitlines() if " ERROR " in line or "Traceback" in line
        ]

    def _moment(self, tap):
        """When a tap would be a move. The table's button names a turn, and a card's outlives redraws."""
        action, group, _ = unpack(tap.data)
        act, args = action.ACT, action.args
        if act == "g":
            return self.turns.get((group, int(args[0]), int(args[1]), tap.person.id))
        moment = later = moment_of(tap.data, tap.person.id)
        card = moment and args[2].partition(">")[0]
        while later in self.hands:
            if later in self.moves and str(parse_move(self.moves[later]).card) == card:
                return later
            later = later._replace(revision=later.revision + 1)
        return moment

    def _replay(self, group, stamp, round_id):
        record, before, turn = rounds.record_so_far(self.conn, round_id), None, 0
        [game] = [each for each in group.games.values() if len(each.seated) == len(record.deal)]
        self.games[group.id, stamp] = game
        users = [player > 0 and players.get(self.conn, player).user_id for player in game.seated]
        revisions = [0] * len(users)

        def moment(seat):
            return Moment(group.id, stamp, revisions[seat], users[seat])

        for move, (position, _) in zip((None, *record.moves), replay(record), strict=True):
            if before and users[before.turn]:
                self.moves[moment(before.turn)] = move
            for seat, hand in enumerate(position.hands):
                revisions[seat] += bool(before) and (seat == before.turn or hand != before.hands[seat])
                if users[seat]:
                    self.hands[moment(seat)] = set(map(label, hand))
            if not position.just_drew:
                self.turns[group.id, stamp, turn, users[position.turn]] = moment(position.turn)
                turn += 1
            before = position
        return before


def _asks_for(tap, move):
    act, *_, code = tap.data.split(":")
    if act == "c":  # A last ober needs no wish, so choosing it plays it.
        return move is not None and str(parse_move(move).card) == code
    return move == GIVING_IN.get(code.rstrip("0123456789"), code)
