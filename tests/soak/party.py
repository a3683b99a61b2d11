"""A group that plays round after round, going only by what its phones show."""

import asyncio
import time

from tests.support.player import hand_of, next_tap
from tests.support.process import until

PATIENCE = 1.0  # Seconds before a player taps again, or picks their cards up anew.
LONGEST_PATIENCE = 8.0
NAMES = ("Jana", "Petr", "Eva", "Ota", "Iva")


class Party:
    def __init__(self, tg, number, chance):
        self.tg, self.number, self.chance = tg, number, chance
        self.people = [tg.person(name) for name in NAMES[: 2 + number % 4]]
        self.in_private = self.people[number % 2 :: 2]
        self.chat = tg.group(f"Chalupa {number}", self.people, self.people[:1], supergroup=number % 3 == 2)
        self.taps = []
        self._tapped = {}  # When each person last tapped each button.
        self._progress, self._patience = 0, PATIENCE
        self._slowness = 4 if tg.rate else 1  # Screens then lag by design.

    async def sit_down(self):
        admin = self.people[0]
        self.chat.add_bot(admin)
        # No move may be made by the clock: the books trace each one to a tap.
        await self._say(
            "/settings pace 0" if self.number % 2 or self.tg.rate else "/settings pace 300", "mění nastavení"
        )
        if self.number % 3:
            await self._say("/settings pictures off", "mění nastavení")
        await self._say("/new", "Kdo si přisedne")
        for person in self.people[1:]:
            await person.tap(self.chat, "Přisednout", timeout=60)
        if self.number % 5 == 2 and len(self.people) < 5:
            await admin.tap(self.chat, "Lehký", timeout=60)
        await self._say("/deal", "Nahoře:")
        self.link = (await admin.tap(self.chat, "Hrát v soukromí", timeout=60)).url

    async def play(self):
        while True:
            await asyncio.sleep(self.chance.uniform(0.005, 0.04))
            if self._move() or self._deal():
                self._patience = PATIENCE
            elif self._is_overdue(self._progress):
                self._pick_up_cards()
                self._patience = min(2 * self._patience, LONGEST_PATIENCE)

    def hand(self, person):
        return hand_of(person, person.private if person in self.in_private else self.chat)

    def newest(self, label):
        """The newest message with this button that the whole group sees, and the button's data."""
        for message in reversed(self.chat.messages):
            for button in (button for row in message.buttons for button in row):
                if button.label == label and not message.receiver:
                    return message, button.data
        return None

    def press(self, person, message, data):
        self.taps.append(person.press(message, data))
        return self.tg.last_update

    def _move(self):
        for person in self.people:
            hand = self.hand(person)
            if button := hand and next_tap(hand, self.chance):
                # One decision for each state of the hand, whichever button it falls on.
                state = (person, hand.serial, hand.buttons[0][0].data)
                if self._is_time_for(state):
                    self.press(person, hand, button.data)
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
        for person in self.people:
            if person in self.in_private:
                person.follow(self.link)
            elif table:
                self.press(person, *table)

    async def _say(self, words, answer):
        seen = len(self.tg.exposures)
        self.people[0].say(self.chat, words)
        await until(
            lambda: any(e.chat is self.chat and answer in e.text for e in self.tg.exposures[seen:]), 60
        )
