"""What members and Telegram do to a game, besides failing calls."""

import asyncio
from collections import Counter

COMMANDS = ("/help", "/leaderboard", "/stats", "/table", "/hand", "/resume", "/rules")
SIGNALS = (("to", "from"), ("from", "to"), ("to",), ("from",), ())


class Disruptions:
    def __init__(self, tg, parties, chance):
        self.tg, self.parties, self.chance = tg, parties, chance
        self.deleted = set()
        self.done = Counter()
        self.reordering = False

    async def run(self):
        weights = {
            self.double_tap: 6,
            self.stale_tap: 6,
            self.repeated_update: 6,
            self.borrowed_button: 3,
            self.deleted_table: 3,
            self.deleted_hand: 2,
            self.reordered_updates: 2,
            self.flood: 2,
            self.upgrade: 1,
            self.removal: 0.5,
        }
        while True:
            # Paced by the bot's calls, so that it does not crowd out play on a slow machine.
            next_at = len(self.tg.calls) + self.chance.randrange(1, 30)
            while len(self.tg.calls) < next_at:
                await asyncio.sleep(0.01)
            [act] = self.chance.choices(list(weights), list(weights.values()))
            if await act(self.chance.choice(self.parties)):
                self.done[act.__name__] += 1

    async def double_tap(self, party):
        return any(party.press(tap.person, tap.message, tap.data) for tap in party.taps[-1:])

    async def stale_tap(self, party):
        tap = party.taps and self.chance.choice(party.taps[-200:])
        return tap and party.press(tap.person, tap.message, tap.data)

    async def repeated_update(self, _):
        self.tg.repeat(self.tg.last_update)
        return True

    async def borrowed_button(self, party):
        """Someone else's button, perhaps from another group, sent from one's own hand."""
        person, taps = self.chance.choice(party.people), self.chance.choice([party, *self.parties]).taps
        hand = party.hand(person)
        return hand and taps and party.press(person, hand, taps[-1].data)

    async def deleted_table(self, party):
        found = party.newest("Moje karty")
        return found and self._delete(found[0])

    async def deleted_hand(self, party):
        hand = party.hand(self.chance.choice(party.people))
        return hand and self._delete(hand)

    async def reordered_updates(self, _):
        self.tg.hold()
        self.reordering = True
        try:
            await asyncio.sleep(0.1)
        finally:
            self.reordering = False
            self.tg.release(self.chance)
        return True

    async def flood(self, party):
        person = self.chance.choice(party.people)
        for command in self.chance.choices(COMMANDS, k=12):
            person.say(party.chat, command)
        return True

    async def upgrade(self, party):
        if party.chat.type != "group":
            return False
        party.chat.upgrade(self.chance.choice(SIGNALS))
        return True

    async def removal(self, party):
        party.chat.remove_bot(party.people[0])
        try:
            await asyncio.sleep(0.1)
        finally:
            party.chat.add_bot(party.people[0])
        return True

    def _delete(self, message):
        message.chat.delete(message)
        self.deleted.add(message)
        return True
