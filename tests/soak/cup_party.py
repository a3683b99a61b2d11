"""Six people who play cup after cup at two tables, and the checks on what came of it."""

import asyncio
import time
from collections import defaultdict

from sqlalchemy import select

from tests.soak.books import cards_in
from tests.support.cup_night import NAMES
from tests.support.player import buttons_of, hand_of, is_deciding, next_tap
from zkbot.cup import ranking
from zkbot.presenting.cards import label
from zkbot.rules.record import replay
from zkbot.store import cups, groups, leagues, models, players, rounds

PATIENCE = 2.0  # Seconds before someone taps again.


class CupParty:
    def __init__(self, tg, chance):
        self.tg, self.chance = tg, chance
        self.people = [tg.person(name) for name in NAMES[:6]]
        self.chat = tg.group("Turnaj", self.people, self.people[:1])
        self.chats = {self.chat, *(person.private for person in self.people)}
        self._tried, self._held = {}, {}

    async def play(self):
        if not self.chat.has_bot:
            self.chat.add_bot(self.people[0])
            for person in self.people:
                person.say(person.private, "/start")
        while True:
            await asyncio.sleep(self.chance.uniform(0.03, 0.1))
            self._organise()
            for person in self.people:
                hand = hand_of(person, person.private)
                if (button := hand and self._tap_in(hand)) and self._is_time_for(person, hand.html):
                    person.press(hand, button.data)

    def _tap_in(self, hand):
        """Play to win, as the cup waits for its longest round: keep no ober, and wish for a card held."""
        buttons = buttons_of(hand)
        if is_deciding(hand) and (playable := [each for each in buttons if each.style == "success"]):
            self._held[hand] = " ".join(each.label for each in buttons).split()
            return self.chance.choice(playable)
        wishes = [each for each in buttons if each.label in self._held.get(hand, ()) and each.label != "Zpět"]
        if wishes and buttons[-1].label == "Zpět":
            return max(wishes, key=lambda wish: self._held[hand].count(wish.label))
        return next_tap(hand, self.chance)

    def _organise(self):
        """Take the next step towards a cup that is under way. The first has one stage, and the others two."""
        host, ours = self.people[0], [each for each in self.chat.messages if each.text.startswith("🏆")]
        if not ours or "vyhráv" in ours[-1].text:
            if self._is_time_for(host, len(ours)):
                host.say(self.chat, "/turnaj")
            return
        message = ours[-1]
        offered = {button.label: button.data for button in buttons_of(message)}
        if "Začít" not in offered:
            return
        steps = [(each, "Přihlásit se") for each in self.people if each.first_name not in message.text]
        for choice in ("Blesk", "2 kola" if any("vyhráv" in each.text for each in ours) else "1 kolo"):
            if choice not in message.text:
                steps.append((host, choice if choice in offered else "⚙️ Nastavit"))
        for person, wanted in steps or [(host, "Začít")]:
            if self._is_time_for(person, message.id, wanted):
                person.press(message, offered[wanted])

    def _is_time_for(self, *what):
        now, patience = time.monotonic(), PATIENCE * (4 if self.tg.rate else 1)
        if what in self._tried and now - self._tried[what] < patience:
            return False
        self._tried[what] = now
        return True

    def ended(self, conn):
        group = conn.scalar(select(models.groups.c.id).filter_by(chat_id=self.chat.id))
        return cups.of_group(conn, group or 0)

    def faults(self, conn):
        group = groups.get(conn, conn.scalar(select(models.groups.c.id).filter_by(chat_id=self.chat.id)))
        ended, everyone = self.ended(conn), sorted(players.members_of(conn, group.id))
        played = {each.number: each for each in rounds.finished(conn, group.id, range(1, group.rounds + 1))}
        all_cups = [*(each.cup for each in ended), *filter(None, [cups.open_in(group)])]
        tables = [table for cup in all_cups for stage in cup.stages for table in stage.tables if table.over]
        if sorted(table.round for table in tables) != list(played):
            yield "the cups' tables are not the league's rounds, each once"
        elif any(table.players != played[table.round].by_seat for table in tables):
            yield "a cup's round was not played by those who were drawn"
        for number, _, cup in ended:
            *stages, final = cup.stages
            seated = [sorted(each for table in stage.tables for each in table.players) for stage in stages]
            if seated != [everyone] * min(number, 2) or not final.final or cup.cut_short:
                yield f"cup {number} did not have each stage once and then a final"
            if cup.podium != ranking.podium(
                ranking.standings(cup.stages, cups.rounds_of(conn, group.id, cup.stages))
            ):
                yield f"the podium of cup {number} is not that of its rounds"
            if not any(f"{number}. turnaj vyhrává" in each.text for each in self.chat.messages):
                yield f"the podium of cup {number} never arrived"
        if leagues.standings_of(conn, group.id, -1).rounds:
            yield "a cup's round counted for the match"
        yield from self._leaks(conn, group)

    def _leaks(self, conn, group):
        """Each hand that someone saw must be one that a seat had, and they alone may have seen it."""
        held = defaultdict(set)
        seats = {game.deal.id: [seat.player for seat in game.deal.seats] for game in group.games.values()}
        for round_id in conn.scalars(select(models.rounds.c.id).filter_by(group_id=group.id)).all():
            seated = seats.get(round_id) or rounds.by_id(conn, round_id).by_seat
            users = [players.get(conn, player).user_id for player in seated]
            for position, _ in replay(rounds.record_so_far(conn, round_id)):
                for user, hand in zip(users, position.hands, strict=True):
                    held[user].add(frozenset(map(label, hand)))
        for exposure in self.tg.exposures:
            if exposure.chat in self.chats and exposure.message:
                cards = cards_in(exposure.text, *(button.label for row in exposure.buttons for button in row))
                [viewer] = exposure.viewers or [None]
                if cards and not any(cards <= hand for hand in held[viewer]):
                    yield f"{viewer or 'everyone'} saw cards that are not theirs in a cup"
