"""Scripted players who take as long as people do, on any clock, and know only what their phones show."""

import math
import re
from typing import NamedTuple

from tests.support.player import (
    buttons_of,
    hand_of,
    is_deciding,
    named_on_turn,
    next_tap,
    next_tap_by_the_table,
)
from tests.support.referee import table_in

NAMES = ("Jana", "Petr", "Eva", "Karel", "Iva")
SECOND_TAP, REACH, READ = 1, 2, 5  # Seconds: for a wish, for a button that needs no thought, for a result.
SCATTER = 0.25  # Each of those, and each thought, is up to this much shorter or longer.
_MOVES = ("turn", "second tap")
_ACCEPTED = ("Bereš", "Zahráno", "Hraje další")


class Plan(NamedTuple):
    what: str  # "turn", "second tap", or the label of a button in the group.
    since: float
    at: float


def new_group(tg, count):
    """A group and its members, of whom the first is the admin."""
    people = [tg.person(name) for name in NAMES[:count]]
    return tg.group("Chalupa", people, admins=people[:1]), people


class LivePlayers:
    """Call `notice` whenever a screen has changed or a tap is answered, and `act` at `next_at`."""

    def __init__(self, group, people, think, chance, private=False):
        self.think, self.chance, self.private = think, chance, private
        self.group, self.people = group, people
        self.hurry = False  # No time for anything, to get into the middle of a round.
        self.second_taps = []  # From a first tap until the hand offered the second.
        self.sent_away = []  # When a tap on Moje karty led to the private chat. They tap again instead.
        self.pickups = []  # When someone tapped Moje karty.
        self.refused = []  # When a move was refused.
        self._plans, self._taps = {}, {}
        self._pressed, self._thoughts = set(), []
        self._used = {}  # What each had before them at their last move. They know that it is out of date.

    @property
    def next_at(self):
        return min((plan.at for person, plan in self._plans.items() if self._can(person)), default=math.inf)

    @property
    def thoughts(self):
        """From when to when someone was thinking about a move, the one now under way included."""
        return self._thoughts + [
            (plan.since, plan.at) for plan in self._plans.values() if plan.what in _MOVES
        ]

    def notice(self, now):
        for person in self.people:
            if person in self._taps and self._taps[person][1].toast:
                self._read_toast(person, *self._taps.pop(person), now)
            what = None if person in self._taps else self._occasion(person)
            if what is None:
                self._plans.pop(person, None)
            elif person not in self._plans or self._plans[person].what != what:
                usual = {"turn": self.think, "second tap": SECOND_TAP, "Další kolo": READ}.get(what, REACH)
                delay = 0 if self.hurry else usual * self.chance.uniform(1 - SCATTER, 1 + SCATTER)
                self._plans[person] = Plan(what, now, now + delay)
                if what == "second tap" and self._thoughts:
                    self.second_taps.append((self._thoughts[-1][1], now))

    def act(self, now):
        for person, plan in list(self._plans.items()):
            if plan.at > now or not self._can(person):
                continue
            del self._plans[person]
            if plan.what in _MOVES:
                message, button = self._move(person)
                self._thoughts.append((plan.since, plan.at))
            else:
                message, button = self._offers(person, plan.what)
                self.pickups += [now] * (plan.what == "Moje karty")
                self._pressed.add((person, button.data, message))
            self._taps[person] = plan.what, person.press(message, button.data)

    def _hand(self, person):
        return hand_of(person, person.private if self.private else self.group)

    def _is_used(self, person, hand):
        return bool(hand.buttons) and self._used.get((person, "hand")) == hand.buttons

    def _can(self, person):
        """Nobody plays from a hand that still shows the card they have played."""
        hand = self._hand(person)
        if self._plans[person].what != "turn":
            return True
        return hand and re.search("Máš|Jsi na tahu", hand.text) and not self._is_used(person, hand)

    def _occasion(self, person):
        host, table, hand = person is self.people[0], table_in(self.group, self.people), self._hand(person)
        if host and self._offers(person, "Další kolo"):
            for each in self.people:
                if held := self._hand(each):
                    self._used[each, "hand"] = held.buttons
            return "Další kolo"
        if table is None and hand is None:
            return self._in_the_lobby(person)
        if hand is None:
            label = "Hrát v soukromí" if self.private else "Moje karty"
            return label if named_on_turn(table) and self._offers(person, label) else None
        if is_deciding(hand) and not self._is_used(person, hand):
            second = any(button.label in ("Zpět", "Nechat si") for button in buttons_of(hand))
            return "second tap" if second else "turn"
        if self.private or table is None or named_on_turn(table) != person.first_name:
            return None
        return (
            "turn" if self._used.get((person, "table")) != table.html and "Chystám" not in hand.text else None
        )

    def _in_the_lobby(self, person):
        lobby = next((each.text for each in self.group.messages if "▫️" in each.text), "")
        waiting = [each for each in self.people if each.first_name not in lobby]
        if not waiting:
            label, whose = "Rozdat", self.people[0]
        else:
            # One by one, so that the order of the seats is known.
            label, whose = "Přisednout" if lobby else "Nová hra", waiting[0]
        return label if person is whose and self._offers(person, label) else None

    def _offers(self, person, label):
        """The message and its button, unless they have pressed it. Other people's tables are passed over."""
        in_private = self.private and label == "Další kolo"
        for message in reversed(person.sees(person.private if in_private else self.group)):
            for button in buttons_of(message):
                if button.label == label and (
                    label == "Nová hra" or self.people[0].first_name in message.text
                ):
                    return None if (person, button.data, message) in self._pressed else (message, button)
        return None

    def _move(self, person):
        hand, table = self._hand(person), table_in(self.group, self.people)
        self._used[person, "hand"], self._used[person, "table"] = hand.buttons, table and table.html
        if self.private:
            return hand, next_tap(hand, self.chance)
        return next_tap_by_the_table(person.first_name, hand, table, self.chance)

    def _read_toast(self, person, what, tap, now):
        if what == "Hrát v soukromí":
            person.follow(tap.toast.url)
        elif what == "Moje karty" and tap.toast.url:
            self.sent_away.append(now)
            self._pressed.remove((person, tap.data, tap.message))
        elif what in _MOVES and tap.toast.text and not tap.toast.text.startswith(_ACCEPTED):
            self.refused.append(now)
            del self._used[person, "hand"], self._used[person, "table"]
