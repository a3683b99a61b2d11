"""`zkbot run` as it is deployed: the system's clock and shuffle, so these hold for any deal."""

import random
import sqlite3
from contextlib import closing

import pytest

from tests.support.player import buttons_of, hand_of, next_tap
from tests.support.process import BotProcess, until

NAMES = ["Jana", "Petr", "Eva", "Karel", "Zuzka"]


class Friends:
    def __init__(self, tg, count, private=False):
        self.people = [tg.person(name) for name in NAMES[:count]]
        self.chat = tg.group("Chalupa", self.people, admins=self.people[:1])
        self.chat.add_bot(self.people[0])
        self.private, self.chance, self.tapped = private, random.Random(1), set()
        self.rounds = 0

    def showing(self, text):
        return [m for m in self.chat.messages if m.from_bot and not m.receiver and text in m.text]

    async def begin(self, *settings):
        for words in (*(f"/settings {each}" for each in settings), "/new"):
            self.people[0].say(self.chat, words)
        await until(lambda: self.showing("Kdo si přisedne"))
        for person in self.people[1:]:
            await person.tap(self.chat, "Přisednout", timeout=30)
        await self.deal("Rozdat")

    async def deal(self, label):
        await self.people[0].tap(self.chat, label, timeout=30)
        await until(lambda: self.showing("Na tahu"))
        await self.open_hands()

    async def open_hands(self):
        for person in self.people:
            toast = await person.tap(
                self.chat, "Hrát v soukromí" if self.private else "Moje karty", timeout=30
            )
            if self.private:
                person.follow(toast.url)

    def next_tap(self):
        for person in self.people:
            hand = hand_of(person, person.private if self.private else self.chat)
            # The same buttons again are a hand whose edit has not arrived yet.
            seen = hand and (person.id, repr(hand.buttons))
            if hand and seen not in self.tapped and (button := next_tap(hand, self.chance)):
                self.tapped.add(seen)
                return person, hand, button
        return None

    async def play_round(self):
        self.rounds += 1
        result = f"{self.rounds}. kolo ligy"
        while (found := await until(lambda: bool(self.showing(result)) or self.next_tap())) is not True:
            person, hand, button = found
            toast = await person.press(hand, button.data).answer(30)
            assert not toast.text or toast.text.startswith("Bereš")
        return self.showing(result)[-1].text


@pytest.mark.parametrize("private", [False, True], ids=["in the group", "in private"])
@pytest.mark.parametrize("players", [2, 5])
async def test_a_round_is_played_to_lesni_and_shows_in_the_leaderboard(tg, tmp_path, players, private):
    async with BotProcess(tg, f"sqlite:///{tmp_path}/new/zkbot.sqlite3", tmp_path) as bot:
        friends = Friends(tg, players, private)
        await friends.begin("pictures off")
        result = await friends.play_round()
        friends.people[1].say(friends.chat, "/leaderboard")
        [board] = await until(lambda: friends.showing("Liga celkem"))
    winner = result.partition("Vyhrává ")[2].partition(".")[0]
    assert f"{players}. " in result and "dostane 4 karty" in result
    assert f"{winner} · 1× LESNÍ" in board.text and board.text.count("× LESNÍ") == players
    public = {button.label for seen in tg.exposures if seen.public for button in buttons_of(seen)}
    assert "Moje karty" in public and not any(
        label[0] in "🍃❤🔔🌰" or label == "Nechat si" for label in public
    )
    assert "ERROR" not in bot.log


async def test_a_whole_match_is_played_down_to_the_empty_handed_deal_with_a_kill_after_a_round(
    tg, sqlite_url, tmp_path
):
    async with BotProcess(tg, sqlite_url, tmp_path) as bot:
        friends = Friends(tg, 2)
        await friends.begin("pictures off")
        results = [await friends.play_round()]
        await bot.kill()
        await bot.start()
        while "Partii" not in results[-1]:
            assert len(results) < 10
            await until(lambda: not friends.showing("Na tahu"))
            await friends.deal("Další kolo")
            results.append(await friends.play_round())
    assert "začíná s prázdnou rukou" in results[-2] and "dostane 5 karet" in results[-1]


async def test_a_reminder_that_is_pending_when_the_process_is_killed_comes_once(tg, sqlite_url, tmp_path):
    def stored(statement):
        with (
            closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"), timeout=30)) as database,
            database,
        ):
            return database.execute(statement).fetchall()

    async with BotProcess(tg, sqlite_url, tmp_path) as bot:
        friends = Friends(tg, 2)
        await friends.begin()
        tg.fail("500", method="sendMessage", times=None)
        # A real process has the real clock, so the turn is made 30 s older instead.
        started = "'$.deal.clock.started'"
        older = f"json_set(game, {started}, json_extract(game, {started}) - 30)"
        stored(f"update groups set deadline = 0, game = {older}")
        await until(lambda: stored("select 1 from screens where kind = 'reminder' and failures > 0"))
        await bot.kill()
        tg.heal()
        await bot.start()
        await until(lambda: stored("select 1 from screens where kind = 'reminder' and wanted = shown"))
        assert await bot.terminate() == 0
    assert sum("jsi na tahu!" in seen.text for seen in tg.exposures) == 1
