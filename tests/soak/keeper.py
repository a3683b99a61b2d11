"""An admin who writes real-card rounds down and puts them right, and the check of what came of that."""

import asyncio
import re
from itertools import permutations

from zkbot.league.ledger import Fix
from zkbot.store import guests, leagues, rounds

GUESTS = ("Kuba", "Zdeněk", "Honza", "Radim", "Šimon", "Mirek", "Bořivoj", "Lukáš")
# The nth round is written as order 2n and put right as order 2n + 1, so its places say which round it is.
ORDERS = list(permutations(GUESTS, 5))
ANSWER = re.compile(r"📝 (\d+)\. kolo ligy")
MOST_WAITING = 3


class Keeper:
    def __init__(self, disruptions, chat, admin, chance):
        self.disruptions, self.tg = disruptions, disruptions.tg
        self.chat, self.admin, self.chance = chat, admin, chance
        self.written, self.before_upgrade, self.corrected = 0, 0, set()
        self._pause = 30 if self.tg.rate else 0.4

    async def play(self):
        while True:
            await asyncio.sleep(self.chance.uniform(0, self._pause))
            waiting = [
                each for each in self.chat.messages if each.buttons and each.buttons[0][0].label == "Ano"
            ]
            wrong = {
                number: order for number, order in self.answered().items() if number not in self.corrected
            }
            if len(waiting) >= self.chance.randint(1, MOST_WAITING):
                sheet = self.chance.choice(waiting)  # So not in the order of writing.
                self.admin.press(sheet, sheet.buttons[0][0].data)
            elif wrong and self.chance.random() < 0.5:
                number, order = self.chance.choice(list(wrong.items()))
                self.corrected.add(number)
                self.admin.say(self.chat, f"/oprava {number} {', '.join(ORDERS[order + 1])}")
            # Not while updates are being shuffled, or the bot could not know the order of writing.
            elif 2 * self.written < len(ORDERS) and not self.disruptions.reordering:
                self.admin.say(self.chat, f"/zapis {', '.join(ORDERS[2 * self.written])}")
                self.written += 1
                self.before_upgrade += self.chat.type == "group"

    def answered(self):
        """The last order that the chat has been shown for each round's number."""
        shown = (each.text for each in self.tg.exposures if each.chat is self.chat)
        return {
            int(found[1]): ORDERS.index(tuple(re.findall(r"^\d\. (\w+)$", text, re.MULTILINE)))
            for text in shown
            if (found := ANSWER.search(text))
        }

    def faults(self, conn, group):
        names = guests.of_group(conn, group.id)
        if len(names) != len(set(names.values())):
            yield f"group {group.id} has a guest twice"
        stored = {
            each.number: ORDERS.index(tuple(names[result.player] for result in each.results))
            for each in rounds.in_order(conn, group.id)
            if each.real_cards
        }
        # In a backlog, a supergroup's commands do not wait for those of the group that it was.
        written = sorted(
            (order // 2 for order in stored.values()), key=lambda nth: nth >= self.before_upgrade
        )
        if written != sorted(set(written)):
            yield f"the written rounds of group {group.id} do not count once each, in the order of writing"
        for number, order in self.answered().items():
            if stored.get(number) not in (order, order | 1):
                yield f"written round {number} of group {group.id} is not what the chat was told"
        trail = sorted(each.subject for each in leagues.trail(conn, group.id) if each.fix is Fix.PUT_RIGHT)
        if trail != sorted(number for number, order in stored.items() if order % 2):
            yield f"the trail of group {group.id} does not list the rounds that were put right"
