"""Pages that were just sent, and commands that come too late."""

import pytest

from tests.faults.table import about_to_win, calls_since, dealt, limit_to_twenty

JUST_SENT = "už v chatu je"
TOO_LATE = "po víc než 10 minutách"


@pytest.mark.parametrize("label", ["Pravidla", "Tabulka", "Tahák", "Graf"])
async def test_a_button_sends_its_page_once_in_three_minutes(lite, label):
    jana, petr = company = await about_to_win(lite)
    await company.play(jana, "Qa")
    await company.set(pictures="on")
    for command in "/rules", "/leaderboard":
        await company.say(jana, command)
    await lite.wait(180)
    message, button = petr.button(company.chat, label)
    start, toasts = len(lite.tg.calls), []
    for _ in range(20):
        toasts.append((await lite.press(petr, message, button.data)).text)
        await lite.wait(9)
    assert [JUST_SENT in toast for toast in toasts] == [False] + [True] * 19
    assert len(calls_since(lite, start, company.chat)) == 1
    await lite.press(petr, message, button.data)
    assert [call.method[:4] for call in calls_since(lite, start, company.chat)] == ["send"] * 2


async def test_no_toast_points_to_a_page_that_still_waits_for_the_budget(lite):
    jana, petr = company = await lite.company("Jana", "Petr")
    await limit_to_twenty(lite)
    for command in "/help", "/season", "/leaderboard", "/settings":
        await company.say(jana, command)
    assert [(await company.tap(petr, "Pravidla")).text for _ in range(3)] == [""] * 3
    assert not company.showing("Zvláštní karty")
    await lite.wait(60)
    assert JUST_SENT in (await company.tap(petr, "Pravidla")).text
    assert len(company.showing("Zvláštní karty")) == 1


async def test_the_page_that_the_toast_points_to_is_up_to_date(evening):
    jana, petr = company = await about_to_win(evening)
    await company.play(jana, "Qa")
    await company.tap(petr, "Tabulka")
    board = company.last
    await company.quick_round(jana)
    await evening.restart()
    assert JUST_SENT in (await company.tap(petr, "Tabulka")).text
    assert company.showing("Liga celkem") == [board] and "2× LESNÍ" in board.text
    await company.tap(petr, "Sezóny")
    assert not company.showing("Liga celkem")
    await company.tap(petr, "Tabulka")
    assert company.showing("Liga celkem") == [board]
    await company.say(petr, "/tabulka")
    assert len(company.showing("Liga celkem")) == 2


@pytest.mark.parametrize(("age", "obeyed"), [(600, True), (601, False), (7 * 3600, False)])
async def test_commands_from_an_outage_deal_no_round_and_get_one_note(lite, age, obeyed):
    jana, petr = company = await lite.company("Jana", "Petr")
    await company.set(pictures="off")
    await lite.stop()
    for person, command in (jana, "/new"), (petr, "/join"), (jana, "/deal"), (petr, "/rules"):
        person.say(company.chat, command)
    await lite.restart(down_for=age)
    assert ((await company.state()).game is not None) == obeyed == bool((await company.state()).running)
    assert len(company.showing(TOO_LATE)) == (not obeyed) and company.showing("Zvláštní karty")


async def test_late_commands_change_nothing_and_share_a_note_even_if_they_trickle_in(lite):
    jana, _ = company = await dealt(lite)
    before = await company.state()
    lite.tg.clock = lambda: lite.now - 3600
    for command in "/pause", "/resume", "/stop", "/leave", "/hand", "/settings pace 45":
        await company.say(jana, command)
    after = await company.state()
    assert (after.game, after.options) == (before.game, before.options)
    assert company.showing(TOO_LATE) == [company.last]
    await company.say(jana, "/settings")
    assert "Nastavení" in company.last.text
