import pytest

from tests.support.evening import prague

HOUR = 3600


def calls(company):
    return company.showing("jsi na tahu")


def pushed(person):
    return [m for m in person.private.messages if m.from_bot and not m.silent]


@pytest.fixture
async def live(evening):
    company = await evening.company("Jana", "Petr")
    await company.deal("9b 9g 7r", "9a 9r 7a")
    return company


@pytest.fixture
async def slow(evening):
    """Jana has just moved, and Petr has been away for five minutes."""
    company = await evening.company("Jana", "Petr")
    await company.set(pace=24 * HOUR, quiet="0-0")
    await company.deal("9b 9g 7r", "9a 9r 7a")
    await evening.wait(300)
    return company


async def test_live_one_mention_comes_after_30_seconds_and_goes_once_answered(evening, live):
    jana, _ = live
    await evening.wait(29)
    assert not calls(live)
    await evening.wait(1)
    [call] = calls(live)
    assert jana.username is None and jana.id in call.mentions and not call.silent
    assert call.buttons[0][0].label == "Moje karty"
    await evening.wait(59)
    assert calls(live) == [call]
    await live.play(jana, "9b")
    assert not calls(live)


async def test_a_reminder_whose_turn_has_passed_is_never_sent(evening, live):
    evening.tg.fail("500", method="sendMessage")
    await evening.wait(30)
    await live.play(live.people[0], "9b")
    await evening.wait(20)
    assert not any("jsi na tahu!" in seen.text for seen in evening.tg.exposures)


async def test_a_buried_table_comes_back_with_the_reminder_as_one_message(evening, live):
    evening.tg.privacy = True
    jana, petr = live
    old = live.table
    for _ in range(10):
        petr.say(live.chat, "bla bla")
    await evening.wait(30)
    assert old.deleted and live.chat.messages[-1] is live.table
    assert calls(live) == [live.table] and jana.id in live.table.mentions and not live.table.silent
    await live.play(jana, "9b")
    assert not calls(live) and "Na tahu: Petr" in live.table.text


async def test_slow_the_notice_is_my_private_hand_and_one_tap_plays_from_it(evening, slow):
    jana, petr = slow
    await evening.say(petr, petr.private, "/start")
    await slow.play(jana, "9b")
    [notice] = pushed(petr)
    assert "Chalupa" in notice.text and "v sobotu ve 12:05" in notice.text and not calls(slow)
    assert notice.text.startswith("👉 Petr, jsi na tahu!")
    await evening.wait(20 * HOUR)
    [warning] = pushed(petr)
    assert warning is not notice and warning.text.startswith("⏳")
    await evening.tap(petr, petr.private, "🌰 9")
    assert "Petr hraje" in slow.table.text


@pytest.mark.parametrize("how", ["never started", "blocked", "blocked unnoticed"])
async def test_slow_the_notice_is_a_mention_where_the_private_chat_is_shut(evening, slow, how):
    jana, petr = slow
    if how != "never started":
        await evening.say(petr, petr.private, "/start")
        petr.block()
        await evening.settle()
    if how == "blocked unnoticed":
        await evening.sql("update players set reachable = :yes", yes=True)
    await slow.play(jana, "9b")
    [call] = calls(slow)
    assert petr.id in call.mentions


async def test_slow_the_notice_is_held_for_a_player_who_was_just_here(evening, slow):
    jana, petr = slow
    await slow.play(jana, "9b")
    await slow.play(petr, "9a")
    await evening.wait(119)
    assert not calls(slow)
    await evening.wait(1)
    assert jana.id in calls(slow)[0].mentions


async def test_slow_one_warning_comes_at_80_percent_and_then_the_timeout(evening, slow):
    await slow.play(slow.people[0], "9b")
    await evening.wait(0.8 * 24 * HOUR - 1)
    assert "krátí" not in calls(slow)[0].text
    await evening.wait(1)
    [warning] = calls(slow)
    assert "čas se krátí" in warning.text and not warning.silent
    await evening.wait(0.2 * 24 * HOUR - 1)
    assert calls(slow) == [warning]
    await evening.wait(1)
    assert "⏰ Petr líže 1 kartu" in slow.table.text


@pytest.mark.parametrize(
    ("button", "in_private", "in_group"),
    [("👉 Soukromě", 1, 0), ("👉 Ve skupině", 0, 1), ("🔕 Neupozorňovat", 0, 0)],
)
async def test_each_player_chooses_where_to_be_reminded(evening, slow, button, in_private, in_group):
    jana, petr = slow
    await evening.say(petr, petr.private, "/settings")
    await evening.tap(petr, petr.private, "Moje nastavení")
    await evening.tap(petr, petr.private, button)
    assert petr.button(petr.private, f"✓ {button}")
    await slow.play(jana, "9b")
    assert (len(pushed(petr)), len(calls(slow))) == (in_private, in_group)


async def test_no_clock_gives_a_notice_but_no_timeout(evening, live):
    await live.set(pace=0)
    await evening.wait(100 * 24 * HOUR)
    state = await live.state()
    assert len(calls(live)) == 1 and "vyprší" not in live.table.text
    assert state.running.moves == 0 and state.deadline > evening.now


async def test_the_pace_changes_in_mid_round(evening, live):
    await evening.wait(60)
    await live.say(live.people[0], "/settings")
    await live.tap(live.people[0], "Tempo")
    await live.tap(live.people[0], "na dálku, 4 h")
    assert "v pátek v 16:01" in live.table.text
    await evening.wait(HOUR)
    assert (await live.state()).running.moves == 0


async def test_quiet_hours_push_nothing_and_stop_the_clock(evening):
    company = await evening.company("Jana", "Petr")
    await company.set(pace=4 * HOUR)
    await evening.wait(prague(2027, 1, 15, 21) - evening.now)
    await company.deal("9b Qa", "9a 7r")
    assert "v sobotu v 11:00" in company.table.text
    await evening.wait(2 * HOUR)
    since = len(evening.tg.calls)
    await company.play(company.people[0], "9b")
    assert "v sobotu ve 12:00" in company.table.text
    await evening.wait(9 * HOUR - 1)
    assert not [call for call in evening.tg.calls[since:] if call.method.startswith("send")]
    await evening.wait(1)
    assert len(calls(company)) == 1


async def test_a_result_in_quiet_hours_is_silent(lite):
    company = await lite.company("Jana", "Petr")
    await company.set(pace=0, zone="Pacific/Auckland")  # Midnight there.
    await company.quick_round(company.people[0])
    assert "LESNÍ" in company.last.text and company.last.silent


async def test_a_short_restart_neither_loses_nor_repeats_a_reminder(evening, live):
    await evening.wait(28)
    await evening.restart(down_for=4)
    [call] = calls(live)
    await evening.restart(down_for=4)
    await evening.wait(10)
    assert calls(live) == [call]


async def test_a_private_notice_that_fails_becomes_one_mention(evening, slow):
    jana, petr = slow
    await evening.say(petr, petr.private, "/start")
    await evening.wait(300)
    evening.tg.fail("502", chat=petr.private, times=None)
    await slow.play(jana, "9b")
    await evening.wait(600)
    assert [petr.id in call.mentions for call in calls(slow)] == [True]
    evening.tg.heal()
    await evening.wait(120)
    assert not pushed(petr) and "Jsi na tahu" in petr.private.messages[-1].text


@pytest.mark.parametrize(
    ("supergroup", "here", "elsewhere", "moved"),
    [
        (True, 0, 20, False),
        (True, 10, 0, True),
        (False, 0, 0, True),
        (False, 0, 20, True),
        (False, 10, 0, True),
    ],
)
async def test_message_ids_tell_how_far_up_the_table_is_only_in_a_supergroup(
    lite, supergroup, here, elsewhere, moved
):
    _, petr = company = await lite.company("Jana", "Petr", supergroup=supergroup)
    await company.set(pictures="off")
    await company.deal("9b 9g 7r", "9a 9r 7a")
    lite.tg.privacy, old = True, company.table
    for chat in [company.chat] * here + [lite.tg.group("Jinde", [petr], supergroup=False)] * elsewhere:
        petr.say(chat, "bla bla")
    await lite.wait(30)
    assert old.deleted == moved and len(company.showing("Nahoře:")) == 1
    assert calls(company) == [company.last] and (company.last is company.table) == moved
