"""Four scripted players at an unpaced bot, which cues every turn. They wake when a screen changes."""

import asyncio
import math
import random
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import NamedTuple, TypeVar

from tests.support.player import buttons_of, is_deciding, next_tap
from zkbot.demo import Button, Chat, LocalTelegram, Message, Person

T = TypeVar("T")

NAMES = ("Jana", "Petr", "Eva", "Karel")
PATIENCE = 120  # Seconds without a change, after which the table is stuck.
_ACCEPTED = ("Bereš", "Zahráno", "Hraje další", "Máš navíc", "Hraješ", "Tah máš")  # Also the first release's.


class Choice(NamedTuple):
    person: Person
    message: Message
    button: Button


class Move(NamedTuple):
    taps: int
    wish: bool


class Table:
    def __init__(self, tg: LocalTelegram, private: bool) -> None:
        self.private = private
        self.people = [tg.person(name) for name in NAMES]
        self.group = tg.group("Chalupa", self.people, admins=self.people[:1])
        self.moves: list[Move] = []
        self.round_ends: set[str | None] = set()  # The data of their "Další kolo".
        self._chance = random.Random()
        self._changed = asyncio.Event()
        self._hands: dict[Person, Message] = {}
        self._tapped: dict[Person, list[list[Button]]] = {}  # A hand may lag, and show a turn already taken.
        self._next_round: Choice | None = None
        self._taps = 0  # Of the move being made.
        self._table: Message | None = None  # While a round runs.
        self._asked: set[tuple[Person, Message]] = set()  # For cards, at that table.

    async def open(self) -> None:
        """From adding the bot until everyone holds cards."""
        first, *others = self.people
        self.group.add_bot(first)
        await self._press(first, "Nová hra")
        for person in others:
            await self._press(person, "Přisednout")
        await self._press(first, "Rozdat")
        if self.private:
            for person in self.people:
                person.follow(await self._press(person, "Hrát v soukromí") or "")
        await self._until(lambda: len(self._hands) == len(self.people))

    async def play(self, think: float = 0, moves: float = math.inf, rounds: float = math.inf) -> None:
        """Tap `think` seconds after seeing what to tap."""
        while len(self.moves) < moves:
            choice = await self.ready()
            if len(self.round_ends) >= rounds:
                return
            await asyncio.sleep(think)
            await self.tap(choice)

    async def ready(self) -> Choice:
        """The next tap, once a hand says that it is its owner's turn or a result offers the next round."""
        return await self._until(self._choose)

    async def tap(self, choice: Choice) -> None:
        person, message, button = choice
        if choice is self._next_round:
            self._next_round = None
        else:
            self._tapped[person] = message.buttons
            self._count(message, button)
        toast = await person.press(message, button.data or "").answer(PATIENCE)
        if toast.text and not toast.text.startswith(_ACCEPTED):
            raise RuntimeError(f"The bot refused {button.label}: {toast.text}")

    def notice(self, chat: Chat, message: Message) -> None:
        owner = message.receiver or chat.owner
        if message.deleted:
            if owner and self._hands.get(owner) is message:
                del self._hands[owner]
                self._pick_up()
            return
        first = message.buttons[0][0] if message.buttons else None
        if first and first.label == "Další kolo" and first.data not in self.round_ends:
            self.round_ends.add(first.data)
            self._table = None
            self._next_round = Choice(owner or self.people[0], message, first)
        if owner and (first or "Máš" in message.text):
            self._hands[owner] = message
        if not owner and any(button.label == "Moje karty" for button in buttons_of(message)):
            self._table = message
            self._pick_up()
        self._changed.set()

    def _pick_up(self) -> None:
        if self.private or self._table is None:
            return
        for person in self.people:
            if person not in self._hands and (person, self._table) not in self._asked:
                self._asked.add((person, self._table))
                person.press(self._table, person.button(self.group, "Moje karty")[1].data or "")

    def _choose(self) -> Choice | None:
        if self._next_round:
            return self._next_round
        if len(self._hands) < len(self.people):
            return None  # A round that ended before all held cards would refuse the last of them.
        for person, hand in self._hands.items():
            if is_deciding(hand) and hand.buttons != self._tapped.get(person):
                return Choice(person, hand, next_tap(hand, self._chance))
        return None

    def _count(self, hand: Message, button: Button) -> None:
        self._taps += 1
        wishing = hand.buttons[-1][0].label == "Zpět"
        if wishing or not button.label.endswith(("Sv", "Sp")):  # Those two only open the choice of a wish.
            self.moves.append(Move(self._taps, wishing))
            self._taps = 0

    async def _press(self, person: Person, label: str) -> str | None:
        """Returns the link that the bot answers with, if any."""
        await self._until(
            lambda: any(b.label == label for m in person.sees(self.group) for b in buttons_of(m))
        )
        return (await person.tap(self.group, label, PATIENCE)).url

    async def _until(self, find: Callable[[], T | None]) -> T:
        while not (found := find()):
            self._changed.clear()
            async with asyncio.timeout(PATIENCE):
                await self._changed.wait()
        return found


async def open_tables(tg: LocalTelegram, count: int, private: bool = False) -> list[Table]:
    tables = [Table(tg, private) for _ in range(count)]
    by_chat = {chat: each for each in tables for chat in (each.group, *(p.private for p in each.people))}
    tg.watch(lambda chat, message: chat in by_chat and by_chat[chat].notice(chat, message))
    await asyncio.gather(*(table.open() for table in tables))
    return tables


@asynccontextmanager
async def playing(tables: Iterable[Table], think: float = 0) -> AsyncIterator[None]:
    """They play while the block runs. One that is stuck or refused ends it with an error."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.play(think)) for table in tables]
        yield
        for task in tasks:
            task.cancel()
