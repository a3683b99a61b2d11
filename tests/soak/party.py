"""A table that plays round after round, going only by what its phones show."""

import asyncio
import time
from itertools import chain

from tests.soak.app_seat import AppSeat
from tests.support.app_player import APP_BUTTON
from tests.support.player import buttons_of, hand_of, is_deciding, next_tap, next_tap_by_the_table
from tests.support.process import until
from zkbot.values.actions import unpack

PATIENCE = 1.0  # Seconds before a player taps again, or picks their cards up anew.
LONGEST_PATIENCE = 8.0
NAMES = ("Jana", "Petr", "Eva", "Ota", "Iva")


def parties_of(tg, number, chance):
    """A group's tables. No two have as many seats, which is how the books tell their rounds apart."""
    size = 2 + number % 4
    computer = number % 5 == 2 and size < 5
    others = [each for each in (3, 2, 4) if each != size + computer][: {0: 1, 3: 2}.get(number % 6, 0)]
    seated = [[tg.person(name) for name in NAMES[:count]] for count in (size, *others)]
    chat = tg.group(f"Chalupa {number}", chain(*seated), seated[0][:1], supergroup=number % 3 == 2)
    return [
        Party(tg, number, chance, chat, table, people, computer and table == 1)
        for table, people in enumerate(seated, 1)
    ]


class Party:
    def __init__(self, tg, number, chance, chat, table, people, computer):
        self.tg, self.number, self.chance = tg, number, chance
        self.chat, self.table, self.people, self.computer = chat, table, people, computer
        self.in_app = people[-1:] if (number + table) % 2 == 0 else []
        self.in_chat = [person for person in people if person not in self.in_app]
        self.slow = bool(number % 2 or tg.rate)
        self.aside = table > 1 and not self.slow
        self.in_private = self.in_chat if self.aside else self.in_chat[number % 2 :: 2]
        self.app_seats = []
        self.taps = []
        self._tapped = {}  # When each person last tapped each button.
        self._progress, self._patience = 0, PATIENCE
        self._slowness = 4 if tg.rate else 1  # Screens then lag by design.

    async def sit_down(self):
        """Once the group's earlier tables have been dealt."""
        if self.table == 1:
            await self._set_the_group_up()
        self.people[0].say(self.chat, "/new")
        for person in self.people[1:]:
            await self._tap(person, "Přisednout")
        if self.computer:
            await self._tap(self.people[0], "+ 🤖 Lehký")
        await self._tap(self.people[0], "Rozdat")
        table, data = await until(lambda: self.newest("Moje karty"), 120)
        self.link = (await self._tap(self.people[0], "Moje karty" if self.aside else "Hrát v soukromí")).url
        [link] = [button.url for button in buttons_of(table) if button.label == APP_BUTTON]
        address = data.split(":")[1]
        self.app_seats = [
            AppSeat(person, address, self.tg.launch(person, link), self.chance) for person in self.in_app
        ]

    async def _set_the_group_up(self):
        self.chat.add_bot(self.people[0])
        # No move may be made by the clock: the books trace each one to a tap.
        await self._say("/settings pace 0" if self.slow else "/settings pace 300", "mění nastavení")
        if self.number % 3:
            await self._say("/settings pictures off", "mění nastavení")

    async def _tap(self, person, label):
        await asyncio.sleep(0.6 if self.tg.rate else 0)  # Any sooner would be taken for a double tap.
        return await person.press(*await until(lambda: self.newest(label), 120)).answer(60)

    async def play(self):
        while True:
            await asyncio.sleep(self.chance.uniform(0.005, 0.04))
            if self._move() or self._deal() or self._pick_up_new_cards():
                self._patience = PATIENCE
            elif self._is_overdue(self._progress):
                self._pick_up_cards()
                self._patience = min(2 * self._patience, LONGEST_PATIENCE)

    def hand(self, person):
        return hand_of(person, person.private if person in self.in_private else self.chat)

    def newest(self, label, saying=""):
        """This table's newest message with this button that the whole group sees, and the button's data."""
        for message in reversed(self.chat.messages):
            for button in (button for row in message.buttons for button in row):
                public = button.label == label and not message.receiver and saying in message.text
                if public and unpack(button.data).table == self.table:
                    return message, button.data
        return None

    def press(self, person, message, data):
        self.taps.append(person.press(message, data))
        return self.tg.last_update

    def _move(self):
        table, _ = self.newest("Moje karty", "Nahoře:") or (None, None)
        for person in self.in_chat:
            if (hand := self.hand(person)) and (found := self._choose(person, hand, table)):
                message, button = found
                # One decision for each state of the screens, whichever button it falls on.
                neutral = not is_deciding(hand)
                state = (person, hand.serial, *(b.data for b in buttons_of(hand)[:1]), neutral and table.text)
                if self._is_time_for(state):
                    self.press(person, message, button.data)
                    return True
        return False

    def _choose(self, person, hand, table):
        """Under the real limit a hand in the group is neutral, and only the table says whose turn it is."""
        if self.tg.rate and table and person not in self.in_private:
            return next_tap_by_the_table(person.first_name, hand, table, self.chance)
        button = next_tap(hand, self.chance)
        return button and (hand, button)

    def _pick_up_new_cards(self):
        """A hand in the group goes when its table is sent anew for a round."""
        table = self.newest("Moje karty", "Nahoře:")
        for person in self.in_chat if table else ():
            state = (person, table[0].serial)
            if not (person in self.in_private or self.hand(person) or state in self._tapped):
                self._is_time_for(state)
                self.press(person, *table)
                return True
        return False

    def _deal(self):
        found = self.newest("Další kolo")
        if found and found[1] not in self._tapped and self._is_time_for(found[1]):
            self.press(self.chance.choice(self.people), *found)
            return True
        return False

    def _is_time_for(self, what):
        now = time.monotonic()
        if what not in self._tapped:
            self._progress = now
        elif not self._is_overdue(self._tapped[what]):
            return False
        self._tapped[what] = now
        return True

    def _is_overdue(self, since):
        """Impatient taps would bury a bot that is merely slow, and little would get played."""
        unanswered = self.taps and self.taps[-1].toast is None
        return time.monotonic() - since > self._slowness * (
            LONGEST_PATIENCE / 2 if unanswered else self._patience
        )

    def _pick_up_cards(self):
        self._progress = time.monotonic()
        if found := self.newest("Další kolo"):
            self.press(self.people[0], *found)
        table = self.newest("Moje karty")
        if table is None:
            self.people[0].say(self.chat, "/table")
        for person in self.in_chat:
            if person in self.in_private:
                person.follow(self.link)
            elif table:
                self.press(person, *table)

    async def _say(self, words, answer):
        seen = len(self.tg.exposures)
        self.people[0].say(self.chat, words)
        await until(
            lambda: any(e.chat is self.chat and answer in e.text for e in self.tg.exposures[seen:]), 120
        )
