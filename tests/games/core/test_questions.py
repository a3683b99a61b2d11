"""A question lapses, and is removed, when its subject changes or after a few minutes."""

import pytest

from tests.faults.table import STALE, about_to_win, dealt


async def ask(friends, person, command, yes):
    await friends.say(person, command)
    question, button = person.button(friends.chat, yes)

    async def has_lapsed():
        return question.deleted and (await friends.harness.press(person, question, button.data)).text == STALE

    return has_lapsed


async def test_a_stop_asked_between_rounds_does_not_discard_the_next_round(harness):
    jana, _ = friends = await about_to_win(harness)
    await friends.play(jana, "Qa")
    has_lapsed = await ask(friends, jana, "/stop", "Ano, ukončit")
    await friends.deal()
    assert await has_lapsed() and await friends.running()


@pytest.mark.parametrize(("command", "yes"), [("/stop", "Ano, ukončit"), ("/leave", "Ano, vzdávám")])
async def test_a_question_about_a_round_ends_with_it(on_sqlite, command, yes):
    jana, _ = friends = await about_to_win(on_sqlite)
    has_lapsed = await ask(friends, jana, command, yes)
    await friends.play(jana, "Qa")
    assert await has_lapsed()


async def test_a_resign_question_ends_with_its_table(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite)
    has_lapsed = await ask(friends, petr, "/leave", "Ano, vzdávám")
    await friends.say(jana, "/stop")
    await friends.tap(jana, "Ano, ukončit")
    await friends.sit()
    assert await has_lapsed()


async def test_a_resign_question_ends_when_its_player_goes_out(on_sqlite):
    jana, *_ = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.set(ending="play_on")
    await friends.deal("Qa", "9r", "9a")
    has_lapsed = await ask(friends, jana, "/leave", "Ano, vzdávám")
    await friends.play(jana, "Qa", "🔔")
    assert await has_lapsed()


async def test_the_offer_to_clear_a_table_ends_when_play_goes_on(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    friends.chat.join(eva := on_sqlite.tg.person("Eva"))
    await friends.say(jana, "/pause")
    await on_sqlite.wait(7 * 3600)
    has_lapsed = await ask(friends, eva, "/new", "Ano, uklidit")
    await friends.play(jana, "8g")
    assert await has_lapsed()


async def test_any_question_lapses_after_three_minutes(harness):
    [jana] = friends = await harness.group_of("Jana")
    has_lapsed = await ask(friends, jana, "/forgetme", "Ano, smazat")
    await harness.wait(170)
    assert friends.showing("smazat")
    await harness.wait(15)
    assert await has_lapsed()


async def in_a_match(harness):
    jana, _ = friends = await about_to_win(harness)
    await friends.play(jana, "Qa")
    await friends.say(jana, "/correct")
    return friends


@pytest.mark.parametrize("after", ["three minutes", "a round"])
async def test_the_question_of_restarting_the_match_lapses(on_sqlite, after):
    jana, petr = friends = await in_a_match(on_sqlite)
    assert "jen správce" in (await friends.tap(petr, "Začít partii znovu")).text
    await friends.tap(jana, "Začít partii znovu")
    question, yes = jana.button(friends.chat, "Ano, začít znovu")
    await (friends.quick_round(jana) if after == "a round" else on_sqlite.wait(185))
    assert question.deleted and (await on_sqlite.press(jana, question, yes.data)).text == STALE


async def test_the_first_releases_buttons_still_restart_the_match(on_sqlite):
    jana, _ = friends = await in_a_match(on_sqlite)
    menu = friends.last
    await on_sqlite.press(jana, menu, "page:1:restart:0:0")
    assert [row[0].label for row in menu.buttons] == ["Začít partii znovu", "Zpět"]
    await on_sqlite.press(jana, menu, "restart:1:1")
    assert "Jana začíná partii znovu" in friends.last.text
