import random

import pytest

from tests.support.friends import stacked
from tests.support.harness import Harness
from tests.support.player import hand_of, next_tap
from zkbot.games.clock import deadlines
from zkbot.rules.cards import parse_cards
from zkbot.rules.house import CHOICES


async def play_solo(harness, person):
    seen, chance = [], random.Random(1)
    while button := next_tap(hand := hand_of(person, person.private), chance):
        seen.append(hand.text)
        await harness.press(person, hand, button.data)
    return seen


async def test_a_newcomer_plays_within_two_taps_in_one_message(harness):
    jana = harness.tg.person("Jana")
    await harness.say(jana, jana.private, "/start")
    await harness.tap(jana, jana.private, "3 soupeři")
    [game] = [message for message in jana.private.messages if message.from_bot]
    assert game.text.count("🤖") == 3 and "Jsi na tahu" in game.text
    await play_solo(harness, jana)
    assert "LESNÍ!" in game.text and len(jana.private.messages) == 2
    assert await harness.sql("select count(*) from results") == [(0,)]
    await harness.tap(jana, jana.private, "Další kolo")
    assert "Nahoře" in game.text


async def test_each_lesson_is_given_for_one_turn_only(on_sqlite):
    jana = on_sqlite.tg.person("Jana")
    await on_sqlite.say(jana, jana.private, "/solo")
    await on_sqlite.tap(jana, jana.private, "1 soupeř")
    lessons = []
    for _ in range(6):
        for text in await play_solo(on_sqlite, jana):
            lesson = next((line for line in text.splitlines() if "🎓" in line), None)
            if lesson != (lessons or [None])[-1]:
                lessons.append(lesson)
        await on_sqlite.tap(jana, jana.private, "Další kolo")
    given = list(filter(None, lessons))
    assert len(given) == len(set(given)) >= 6


async def test_the_hint_names_a_move_and_makes_none(on_sqlite):
    jana = on_sqlite.tg.person("Jana", language_code="en")
    on_sqlite.decks.append(
        stacked([parse_cards("Kg 8r 9r 8a 9a"), parse_cards("Kr 7r 7a 7b 10r")], "8g", "", dealer=1)
    )
    await on_sqlite.say(jana, jana.private, "/solo")
    await on_sqlite.tap(jana, jana.private, "1 opponent")
    hint = (await on_sqlite.tap(jana, jana.private, "Hint")).text.replace("\u00a0", " ")
    assert hint.partition(". ")[0] in ("💡 Try 🍃 K", "💡 Try ❤️ 8", "💡 Try 🌰 8")
    assert await on_sqlite.sql("select count(*) from moves") == [(0,)]


async def test_a_round_with_a_computer_is_practice_and_a_person_takes_its_seat(harness):
    friends = await harness.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.sit(jana)
    for level in ("Silný", "Lehký", "Lehký", "Lehký"):
        await friends.tap(jana, f"+ 🤖 {level}")
    await friends.tap(petr, "Přisednout")
    await friends.tap(petr, "− 🤖 Vodník")
    assert friends.last.text.count("🤖") == 2 and "Hejkal · silný" in friends.last.text
    friends.seated.append(petr)
    await friends.deal()
    await friends.play_out()
    assert "do ligy se nepočítá" in friends.last.text
    assert await harness.sql("select count(*) from results") == [(0,)]


async def test_computers_move_at_a_readable_pace_and_survive_a_restart(database_url):
    async with Harness(database_url, rate=20) as harness:
        friends = await harness.group_of("Jana")
        [jana] = friends
        await friends.sit()
        for _ in range(3):
            await harness.wait(15)
            await friends.tap(jana, "Lehký")
        await friends.deal()
        await harness.wait(20)
        await friends.play(jana, "Líznout")
        await harness.restart(down_for=1)
        moves = []
        for _ in range(20):
            moves.append((await friends.running()).moves)
            await harness.wait(1)
        assert moves[0] == 1 and moves[-1] >= 4
        assert all(later - earlier <= 1 for earlier, later in zip(moves, moves[2:], strict=False))
        assert "Na tahu: Jana" in friends.table.text


async def leave_it_to_the_computers(friends):
    [jana] = friends
    await friends.sit()
    for level in ("Silný", "Lehký", "Lehký"):
        await friends.tap(jana, level)
    await friends.say(jana, "/deal")
    await friends.say(jana, "/leave")
    await friends.tap(jana, "Ano, vzdávám")


@pytest.mark.parametrize("rule", CHOICES)
async def test_with_only_computers_left_the_round_ends_at_once_under_every_house_rule(on_sqlite, rule):
    friends = await on_sqlite.group_of("Jana")
    await friends.set(**{rule: CHOICES[rule][1]})
    await leave_it_to_the_computers(friends)
    assert "4. Jana · vzdáno" in friends.last.text and await friends.game() is None


async def test_computers_that_would_play_for_ever_resign_instead(on_sqlite, monkeypatch):
    monkeypatch.setattr(deadlines, "UNATTENDED_MOVES", 3)
    friends = await on_sqlite.group_of("Jana")
    await leave_it_to_the_computers(friends)
    assert friends.last.text.count("vzdáno") == 3
