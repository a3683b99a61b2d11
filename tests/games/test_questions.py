"""A question lapses, and is removed, when its subject changes or after a few minutes."""

import pytest

from tests.faults.table import STALE, about_to_win, dealt


async def ask(company, person, command, yes):
    await company.say(person, command)
    question, button = person.button(company.chat, yes)

    async def has_lapsed():
        return question.deleted and (await company.evening.press(person, question, button.data)).text == STALE

    return has_lapsed


async def test_a_stop_asked_between_rounds_does_not_discard_the_next_round(evening):
    jana, _ = company = await about_to_win(evening)
    await company.play(jana, "Qa")
    has_lapsed = await ask(company, jana, "/stop", "Ano, ukončit")
    await company.deal()
    assert await has_lapsed() and (await company.state()).running


@pytest.mark.parametrize(("command", "yes"), [("/stop", "Ano, ukončit"), ("/leave", "Ano, vzdávám")])
async def test_a_question_about_a_round_ends_with_it(lite, command, yes):
    jana, _ = company = await about_to_win(lite)
    has_lapsed = await ask(company, jana, command, yes)
    await company.play(jana, "Qa")
    assert await has_lapsed()


async def test_a_resign_question_ends_with_its_table(lite):
    jana, petr = company = await dealt(lite)
    has_lapsed = await ask(company, petr, "/leave", "Ano, vzdávám")
    await company.say(jana, "/stop")
    await company.tap(jana, "Ano, ukončit")
    await company.sit()
    assert await has_lapsed()


async def test_a_resign_question_ends_when_its_player_goes_out(lite):
    jana, *_ = company = await lite.company("Jana", "Petr", "Eva")
    await company.set(ending="play_on")
    await company.deal("Qa", "9r", "9a")
    has_lapsed = await ask(company, jana, "/leave", "Ano, vzdávám")
    await company.play(jana, "Qa", "🔔")
    assert await has_lapsed()


async def test_the_offer_to_clear_a_table_ends_when_play_goes_on(lite):
    jana, petr = company = await dealt(lite)
    await company.say(jana, "/pause")
    await lite.wait(7 * 3600)
    has_lapsed = await ask(company, petr, "/new", "Ano, uklidit")
    await company.play(jana, "8g")
    assert await has_lapsed()


async def test_any_question_lapses_after_three_minutes(evening):
    [jana] = company = await evening.company("Jana")
    has_lapsed = await ask(company, jana, "/forgetme", "Ano, smazat")
    await evening.wait(170)
    assert company.showing("smazat")
    await evening.wait(15)
    assert await has_lapsed()
