import pytest

from tests.support.harness import prague

HOUR = 3600


def calls(friends):
    return friends.showing("jsi na tahu")


def pushed(person):
    return [m for m in person.private.messages if m.from_bot and not m.silent]


@pytest.fixture
async def live(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.deal("9b 9g 7r", "9a 9r 7a")
    return friends


@pytest.fixture
async def slow(harness):
    """Jana has just moved, and Petr has been away for five minutes."""
    friends = await harness.group_of("Jana", "Petr")
    await friends.set(pace=24 * HOUR, quiet="0-0")
    await friends.deal("9b 9g 7r", "9a 9r 7a")
    await harness.wait(300)
    return friends


async def test_live_one_mention_comes_after_30_seconds_and_goes_once_answered(harness, live):
    jana, _ = live
    await harness.wait(29)
    assert not calls(live)
    await harness.wait(1)
    [call] = calls(live)
    assert jana.username is None and jana.id in call.mentions and not call.silent
    assert call.buttons[0][0].label == "Moje karty"
    await harness.wait(59)
    assert calls(live) == [call]
    await live.play(jana, "9b")
    assert not calls(live)


async def test_a_private_hand_calls_its_owner_while_the_group_does(harness, live):
    jana, _ = live
    await live.go_private(jana)
    hand = live.hand(jana)
    await harness.wait(30)
    assert calls(live) and live.hand(jana) is hand and hand.text.startswith("👉 Jana, jsi na tahu!")


async def test_a_reminder_whose_turn_has_passed_is_never_sent(harness, live):
    harness.tg.fail("500", method="sendMessage")
    await harness.wait(30)
    await live.play(live.people[0], "9b")
    await harness.wait(20)
    assert not any("jsi na tahu!" in seen.text for seen in harness.tg.exposures)


async def test_a_buried_table_comes_back_with_the_reminder_as_one_message(harness, live):
    harness.tg.privacy = True
    jana, petr = live
    old = live.table
    for _ in range(10):
        petr.say(live.chat, "bla bla")
    await harness.wait(30)
    assert old.deleted and live.chat.messages[-1] is live.table
    assert calls(live) == [live.table] and jana.id in live.table.mentions and not live.table.silent
    await live.play(jana, "9b")
    assert not calls(live) and "Na tahu: Petr" in live.table.text


async def test_slow_the_notice_is_my_private_hand_and_one_tap_plays_from_it(harness, slow):
    jana, petr = slow
    await harness.say(petr, petr.private, "/start")
    await slow.play(jana, "9b")
    [notice] = pushed(petr)
    assert "Chalupa" in notice.text and "v sobotu ve 12:05" in notice.text and not calls(slow)
    assert notice.text.startswith("👉 Petr, jsi na tahu!")
    await harness.wait(20 * HOUR)
    [warning] = pushed(petr)
    assert warning is not notice and warning.text.startswith("⏳")
    await harness.tap(petr, petr.private, "🌰 9")
    assert "Petr hraje" in slow.table.text


@pytest.mark.parametrize("how", ["never started", "blocked", "blocked unnoticed"])
async def test_slow_the_notice_is_a_mention_where_the_private_chat_is_shut(harness, slow, how):
    jana, petr = slow
    if how != "never started":
        await harness.say(petr, petr.private, "/start")
        petr.block()
        await harness.settle()
    if how == "blocked unnoticed":
        await harness.sql("update players set reachable = :yes", yes=True)
    await slow.play(jana, "9b")
    [call] = calls(slow)
    assert petr.id in call.mentions


async def test_slow_the_notice_is_held_for_a_player_who_was_just_here(harness, slow):
    jana, petr = slow
    await slow.play(jana, "9b")
    await slow.play(petr, "9a")
    await harness.wait(119)
    assert not calls(slow)
    await harness.wait(1)
    assert jana.id in calls(slow)[0].mentions


async def test_slow_one_warning_comes_at_80_percent_and_then_the_timeout(harness, slow):
    await slow.play(slow.people[0], "9b")
    await harness.wait(0.8 * 24 * HOUR - 1)
    assert "krátí" not in calls(slow)[0].text
    await harness.wait(1)
    [warning] = calls(slow)
    assert "čas se krátí" in warning.text and not warning.silent
    await harness.wait(0.2 * 24 * HOUR - 1)
    assert calls(slow) == [warning]
    await harness.wait(1)
    assert "⏰ Petr líže 1 kartu" in slow.table.text


@pytest.mark.parametrize(
    ("button", "in_private", "in_group"),
    [("👉 Soukromě", 1, 0), ("👉 Ve skupině", 0, 1), ("🔕 Neupozorňovat", 0, 0)],
)
async def test_each_player_chooses_where_to_be_reminded(harness, slow, button, in_private, in_group):
    jana, petr = slow
    await harness.say(petr, petr.private, "/settings")
    await harness.tap(petr, petr.private, "Moje nastavení")
    await harness.tap(petr, petr.private, button)
    assert petr.button(petr.private, f"✓ {button}")
    await slow.play(jana, "9b")
    assert (len(pushed(petr)), len(calls(slow))) == (in_private, in_group)


async def test_no_clock_gives_a_notice_but_no_timeout(harness, live):
    await live.set(pace=0)
    await harness.wait(100 * 24 * HOUR)
    state = await live.state()
    assert len(calls(live)) == 1 and "vyprší" not in live.table.text  # Those too old to delete are blanked.
    assert state.games[1].running.moves == 0 and state.deadline > harness.now


async def test_the_pace_changes_in_mid_round(harness, live):
    await harness.wait(60)
    await live.say(live.people[0], "/settings")
    await live.tap(live.people[0], "Tempo")
    await live.tap(live.people[0], "na dálku, 4 h")
    assert "v pátek v 16:01" in live.table.text
    await harness.wait(HOUR)
    assert (await live.running()).moves == 0


async def test_quiet_hours_push_nothing_and_stop_the_clock(harness):
    friends = await harness.group_of("Jana", "Petr")
    await friends.set(pace=4 * HOUR)
    await harness.wait(prague(2027, 1, 15, 21) - harness.now)
    await friends.deal("9b Qa", "9a 7r")
    assert "v sobotu v 11:00" in friends.table.text
    await harness.wait(2 * HOUR)
    since = len(harness.tg.calls)
    await friends.play(friends.people[0], "9b")
    assert "v sobotu ve 12:00" in friends.table.text
    await harness.wait(9 * HOUR - 1)
    assert not [call for call in harness.tg.calls[since:] if call.method.startswith("send")]
    await harness.wait(1)
    assert len(calls(friends)) == 1


async def test_a_result_in_quiet_hours_is_silent(on_sqlite):
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.set(pace=0, zone="Pacific/Auckland")  # Midnight there.
    await friends.quick_round(friends.people[0])
    assert "LESNÍ" in friends.last.text and friends.last.silent


async def test_a_short_restart_neither_loses_nor_repeats_a_reminder(harness, live):
    await harness.wait(28)
    await harness.restart(down_for=4)
    [call] = calls(live)
    await harness.restart(down_for=4)
    await harness.wait(10)
    assert calls(live) == [call]


async def test_a_private_notice_that_fails_becomes_one_mention(harness, slow):
    jana, petr = slow
    await harness.say(petr, petr.private, "/start")
    await harness.wait(300)
    harness.tg.fail("502", chat=petr.private, times=None)
    await slow.play(jana, "9b")
    await harness.wait(600)
    assert [petr.id in call.mentions for call in calls(slow)] == [True]
    harness.tg.heal()
    await harness.wait(120)
    assert not pushed(petr) and "Jsi na tahu" in petr.private.messages[-1].text


@pytest.mark.parametrize(
    ("supergroup", "here", "elsewhere", "moved"),
    [
        (True, 0, 20, False),
        (True, 10, 0, True),
        (False, 0, 0, False),
        (False, 0, 20, True),
        (False, 10, 0, True),
    ],
)
async def test_a_reminder_becomes_the_table_only_if_message_ids_say_that_it_may_be_buried(
    on_sqlite, supergroup, here, elsewhere, moved
):
    _, petr = friends = await on_sqlite.group_of("Jana", "Petr", supergroup=supergroup)
    await friends.set(pictures="off")
    await friends.deal("9b 9g 7r", "9a 9r 7a")
    on_sqlite.tg.privacy, old = True, friends.table
    for chat in [friends.chat] * here + [on_sqlite.tg.group("Jinde", [petr], supergroup=False)] * elsewhere:
        petr.say(chat, "bla bla")
    await on_sqlite.wait(30)
    assert old.deleted == moved and len(friends.showing("Nahoře:")) == 1
    assert calls(friends) == [friends.last] and (friends.last is friends.table) == moved
