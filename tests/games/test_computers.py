import random

import pytest

from tests.support.company import stacked
from tests.support.evening import Evening
from tests.support.player import hand_of, next_tap
from zkbot.games import deadlines
from zkbot.rules.cards import parse_cards
from zkbot.rules.house import CHOICES


async def play_solo(evening, person):
    seen, chance = [], random.Random(1)
    while button := next_tap(hand := hand_of(person, person.private), chance):
        seen.append(hand.text)
        await evening.press(person, hand, button.data)
    return seen


async def test_a_newcomer_plays_within_two_taps_in_one_message(evening):
    jana = evening.tg.person("Jana")
    await evening.say(jana, jana.private, "/start")
    await evening.tap(jana, jana.private, "3 soupeři")
    [game] = [message for message in jana.private.messages if message.from_bot]
    assert game.text.count("🤖") == 3 and "Jsi na tahu" in game.text
    await play_solo(evening, jana)
    assert "LESNÍ!" in game.text and len(jana.private.messages) == 2
    assert await evening.sql("select count(*) from results") == [(0,)]
    await evening.tap(jana, jana.private, "Další kolo")
    assert "Nahoře" in game.text


async def test_each_lesson_is_given_for_one_turn_only(lite):
    jana = lite.tg.person("Jana")
    await lite.say(jana, jana.private, "/solo")
    await lite.tap(jana, jana.private, "1 soupeř")
    lessons = []
    for _ in range(6):
        for text in await play_solo(lite, jana):
            lesson = next((line for line in text.splitlines() if "🎓" in line), None)
            if lesson != (lessons or [None])[-1]:
                lessons.append(lesson)
        await lite.tap(jana, jana.private, "Další kolo")
    given = list(filter(None, lessons))
    assert len(given) == len(set(given)) >= 6


async def test_the_hint_names_a_move_and_makes_none(lite):
    jana = lite.tg.person("Jana", language_code="en")
    lite.decks.append(
        stacked([parse_cards("Kg 8r 9r 8a 9a"), parse_cards("Kr 7r 7a 7b 10r")], "8g", "", dealer=1)
    )
    await lite.say(jana, jana.private, "/solo")
    await lite.tap(jana, jana.private, "1 opponent")
    hint = (await lite.tap(jana, jana.private, "Hint")).text.replace("\u00a0", " ")
    assert hint.partition(". ")[0] in ("💡 Try 🍃 K", "💡 Try ❤️ 8", "💡 Try 🌰 8")
    assert await lite.sql("select count(*) from moves") == [(0,)]


async def test_a_round_with_a_computer_is_practice_and_a_person_takes_its_seat(evening):
    company = await evening.company("Jana", "Petr")
    jana, petr = company
    await company.sit(jana)
    for level in ("Silný", "Lehký", "Lehký", "Lehký"):
        await company.tap(jana, f"+ 🤖 {level}")
    await company.tap(petr, "Přisednout")
    await company.tap(petr, "− 🤖 Vodník")
    assert company.last.text.count("🤖") == 2 and "Hejkal · silný" in company.last.text
    company.seated.append(petr)
    await company.deal()
    await company.play_out()
    assert "do ligy se nepočítá" in company.last.text
    assert await evening.sql("select count(*) from results") == [(0,)]


async def test_computers_move_at_a_readable_pace_and_survive_a_restart(database_url):
    async with Evening(database_url, rate=20) as evening:
        company = await evening.company("Jana")
        [jana] = company
        await company.sit()
        for _ in range(3):
            await evening.wait(15)
            await company.tap(jana, "Lehký")
        await company.deal()
        await evening.wait(20)
        await company.play(jana, "Líznout")
        await evening.restart(down_for=1)
        moves = []
        for _ in range(20):
            moves.append((await company.state()).running.moves)
            await evening.wait(1)
        assert moves[0] == 1 and moves[-1] >= 4
        assert all(later - earlier <= 1 for earlier, later in zip(moves, moves[2:], strict=False))
        assert "Na tahu: Jana" in company.table.text


async def leave_it_to_the_computers(company):
    [jana] = company
    await company.sit()
    for level in ("Silný", "Lehký", "Lehký"):
        await company.tap(jana, level)
    await company.say(jana, "/deal")
    await company.say(jana, "/leave")
    await company.tap(jana, "Ano, vzdávám")


@pytest.mark.parametrize("rule", CHOICES)
async def test_with_only_computers_left_the_round_ends_at_once_under_every_house_rule(lite, rule):
    company = await lite.company("Jana")
    await company.set(**{rule: CHOICES[rule][1]})
    await leave_it_to_the_computers(company)
    assert "4. Jana · vzdáno" in company.last.text and (await company.state()).game is None


async def test_computers_that_would_play_for_ever_resign_instead(lite, monkeypatch):
    monkeypatch.setattr(deadlines, "UNATTENDED_MOVES", 3)
    company = await lite.company("Jana")
    await leave_it_to_the_computers(company)
    assert company.last.text.count("vzdáno") == 3
