"""A group of friends at the table, acting only through commands and button labels."""

from collections import Counter

from tests.support.leagues import rebuild
from tests.support.player import buttons_of, hand_of, next_tap
from zkbot.league.ledger import Correction, Fix
from zkbot.presenting.cards import label
from zkbot.rules.cards import pack_for, parse_card, parse_cards
from zkbot.store import groups, leagues, players


def stacked(hands, top, talon, dealer):
    """The deck that deals these hands; the cards not named follow in card order."""
    order = [(dealer + step) % len(hands) for step in range(1, len(hands) + 1)]
    dealt = [hands[seat][lap] for lap in range(5) for seat in order if lap < len(hands[seat])]
    named = [*dealt, parse_card(top), *parse_cards(talon)]
    return (*named, *(Counter(pack_for(len(hands))) - Counter(named)).elements())


class Friends:
    def __init__(self, harness, chat, people):
        self.harness, self.chat, self.people = harness, chat, people
        self.seated = []
        self.in_private = set()

    def __iter__(self):
        return iter(self.people)

    async def say(self, person, words, **how):
        return await self.harness.say(person, self.chat, words, **how)

    async def tap(self, person, button):
        return await self.harness.tap(person, self.chat, button)

    async def set(self, **options):
        for name, value in options.items():
            await self.say(self.people[0], f"/settings {name} {value}")

    async def sit(self, *people, **how):
        self.seated = list(people or self.people)
        await self.say(self.seated[0], "/new", **how)
        for person in self.seated[1:]:
            await self.tap(person, "Přisednout")

    async def deal(self, *hands, top="8b", talon="", private=False):
        """Deal, with the hands given by seat if any, and have everyone pick up their cards."""
        if not self.seated:
            await self.sit()
        if hands:
            cards = [parse_cards(hand) for hand in hands]
            dealer = await self.harness.app.database.write(lambda conn: self._prepare(conn, cards))
            self.harness.decks.append(stacked(cards, top, talon, dealer))
        await self.say(self.seated[0], "/deal")
        for person in self.seated:
            if private and person not in self.in_private:
                await self.go_private(person)
            elif person not in self.in_private and not self.hand(person):
                await self.tap(person, "Moje karty")

    async def go_private(self, person):
        person.follow((await self.tap(person, "Hrát v soukromí")).url)
        self.in_private.add(person)
        await self.harness.settle()

    def hand(self, person):
        return hand_of(person, person.private if person in self.in_private else self.chat)

    def buttons(self, person):
        return [button.label for row in self.hand(person).buttons for button in row]

    async def play(self, person, *labels):
        """Tap buttons of one's hand, or else of the table; a card may be given in notation."""
        for text in labels:
            wanted = label(parse_card(text)) if text[-1] in "grba" and text[0] in "1789JQKA" else text
            hand = self.hand(person)
            found = [
                (message, b)
                for message in (
                    [hand] if person in self.in_private else [hand, *self.showing("Nahoře:")[-1:]]
                )
                for b in buttons_of(message)
                if b.label == wanted or b.label.startswith(wanted + " ")
            ]
            assert found, f"{wanted} is not among {self.buttons(person)}"
            toast = await self.harness.press(person, found[0][0], found[0][1].data)
        return toast

    async def step(self):
        """One tap by whoever sees that it is their turn. False if no one does."""
        for person in self.seated:
            hand = self.hand(person)
            if button := hand and next_tap(hand, self.harness.chance):
                await self.harness.press(person, hand, button.data)
                return True
        return False

    async def play_out(self):
        for _ in range(2000):
            if not await self.step():
                return
        raise AssertionError("the round does not end")

    async def quick_round(self, winner):
        """A league round that `winner` wins at their first turn. It sets every deal size to one."""
        others = iter(["7r", "9r", "10r", "Ar"])
        hands = ["Qa" if person is winner else next(others) for person in self.seated or self.people]
        await self.deal(*hands, talon="8a 8r 8g 9g")
        while "Jsi na tahu" not in self.hand(winner).text:
            await self.play(
                next(each for each in self.seated if "Jsi na tahu" in self.hand(each).text), "Líznout"
            )
        await self.play(winner, "Qa")

    @property
    def shared(self):
        """The bot's messages that the whole group sees."""
        return [message for message in self.chat.messages if message.from_bot and not message.receiver]

    @property
    def last(self):
        return self.shared[-1]

    @property
    def table(self):
        return next(message for message in reversed(self.shared) if "Nahoře:" in message.text)

    def showing(self, text):
        return [message for message in self.shared if text in message.text]

    async def state(self):
        return await self.harness.app.database.write(lambda conn: groups.lock_chat(conn, self.chat.id))

    async def game(self):
        """What goes on at the first table."""
        return (await self.state()).games.get(1)

    async def running(self):
        """The round that is being played at the first table."""
        game = await self.game()
        return game and game.running

    def _prepare(self, conn, hands):
        """Set deal sizes to suit the hands, as an admin could, and say who will deal."""
        group = groups.lock_chat(conn, self.chat.id)
        ids = [players.find(conn, person.id).id for person in self.seated]
        match = leagues.match(conn, group.id)
        for player, hand in zip(ids, hands, strict=True):
            if match.size(player) != len(hand):
                leagues.add_correction(
                    conn, group.id, Correction(Fix.SIZE, self.harness.now, 0, player, len(hand))
                )
        rebuild(conn, group.id)
        return ids.index(match.dealer_among(ids) or ids[-1])
