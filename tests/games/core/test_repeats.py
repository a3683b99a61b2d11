"""Pages that were just sent, and commands that come too late."""

import pytest

from tests.faults.table import about_to_win, calls_since, dealt, limit_to_twenty

JUST_SENT = "už v chatu je"
TOO_LATE = "po víc než 10 minutách"


@pytest.mark.parametrize("label", ["Pravidla", "Tabulka", "Tahák", "Graf"])
async def test_a_button_sends_its_page_once_in_three_minutes(on_sqlite, label):
    jana, petr = friends = await about_to_win(on_sqlite)
    await friends.play(jana, "Qa")
    await friends.set(pictures="on")
    for command in "/rules", "/leaderboard":
        await friends.say(jana, command)
    await on_sqlite.wait(180)
    message, button = petr.button(friends.chat, label)
    start, toasts = len(on_sqlite.tg.calls), []
    for _ in range(20):
        toasts.append((await on_sqlite.press(petr, message, button.data)).text)
        await on_sqlite.wait(9)
    assert [JUST_SENT in toast for toast in toasts] == [False] + [True] * 19
    assert len(calls_since(on_sqlite, start, friends.chat)) == 1
    await on_sqlite.press(petr, message, button.data)
    assert [call.method[:4] for call in calls_since(on_sqlite, start, friends.chat)] == ["send"] * 2


async def test_no_toast_points_to_a_page_that_still_waits_for_the_budget(on_sqlite):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await limit_to_twenty(on_sqlite)
    for command in "/help", "/season", "/leaderboard", "/settings":
        await friends.say(jana, command)
    assert [(await friends.tap(petr, "Pravidla")).text for _ in range(3)] == [""] * 3
    assert not friends.showing("Zvláštní karty")
    await on_sqlite.wait(60)
    assert JUST_SENT in (await friends.tap(petr, "Pravidla")).text
    assert len(friends.showing("Zvláštní karty")) == 1


async def test_the_page_that_the_toast_points_to_is_up_to_date(harness):
    jana, petr = friends = await about_to_win(harness)
    await friends.play(jana, "Qa")
    await friends.tap(petr, "Tabulka")
    board = friends.last
    await friends.quick_round(jana)
    await harness.restart()
    assert JUST_SENT in (await friends.tap(petr, "Tabulka")).text
    assert friends.showing("Liga celkem") == [board] and "2× LESNÍ" in board.text
    await friends.tap(petr, "Sezóny")
    assert not friends.showing("Liga celkem")
    await friends.tap(petr, "Tabulka")
    assert friends.showing("Liga celkem") == [board]
    await friends.say(petr, "/tabulka")
    assert len(friends.showing("Liga celkem")) == 2


@pytest.mark.parametrize(("age", "obeyed"), [(600, True), (601, False), (7 * 3600, False)])
async def test_commands_from_an_outage_deal_no_round_and_get_one_note(on_sqlite, age, obeyed):
    jana, petr = friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.set(pictures="off")
    await on_sqlite.stop()
    for person, command in (jana, "/new"), (petr, "/join"), (jana, "/deal"), (petr, "/rules"):
        person.say(friends.chat, command)
    await on_sqlite.restart(down_for=age)
    assert (await friends.game() is not None) == obeyed == bool(await friends.running())
    assert len(friends.showing(TOO_LATE)) == (not obeyed) and friends.showing("Zvláštní karty")


async def test_late_commands_change_nothing_and_share_a_note_even_if_they_trickle_in(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    before = await friends.state()
    on_sqlite.tg.clock = lambda: on_sqlite.now - 3600
    for command in "/pause", "/resume", "/stop", "/leave", "/hand", "/settings pace 45":
        await friends.say(jana, command)
    after = await friends.state()
    assert (after.games, after.options) == (before.games, before.options)
    assert friends.showing(TOO_LATE) == [friends.last]
    await friends.say(jana, "/settings")
    assert "Nastavení" in friends.last.text
